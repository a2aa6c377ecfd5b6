//! xd's `Key: value` lines.

use std::collections::{BTreeMap, HashMap};

use core_xword::letters;

use super::SECTIONS_HELP;
use crate::error::Error;
use crate::xword::date::{DATE_FACT, Date};
use crate::xword::decisions;
use crate::xword::document::{Document, quoted_list};
use crate::xword::layout::Layout;
use crate::xword::limits::MAX_CELL_VALUES;

/// This fact names the character that stands between the words of an answer.
pub(crate) const SPLIT_CHARACTER_FACT: &str = "splitcharacter";

/// These keys have a meaning of their own, so no fact can be written under them.
const RESERVED_KEYS: [&str; 6] = ["title", "author", "copyright", "notes", "rebus", "special"];

/// The keys that start with this hold a constructor's [decisions](crate::xword::decisions).
pub(super) const DECISION_PREFIX: &str = "crossbox-";
/// Some programs write these for a value that they do not have.
const PLACEHOLDERS: [&str; 2] = ["N/A", "Not set"];

fn is_key(key: &str) -> bool {
    !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || " -_".contains(c))
}

/// Splits a line such as `Title: Pets` into its key and its value.
pub(super) fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    if is_key(key) { Some((key.trim(), value.trim())) } else { None }
}

pub(super) fn is_placeholder(value: &str) -> bool {
    PLACEHOLDERS.iter().any(|placeholder| value.eq_ignore_ascii_case(placeholder))
}

/// Whether xd can hold the document's fact of this name.
pub(crate) fn holds_fact(document: &Document, name: &str) -> bool {
    // A date that is not clear goes back only to the format that it came from.
    if name == DATE_FACT && document.layout != Layout::Xd {
        return document.facts.get(name).is_some_and(|date| Date::parse(date).is_some());
    }
    is_key(name) && !RESERVED_KEYS.contains(&name) && !name.starts_with(DECISION_PREFIX)
}

/// The metadata section of a file that is being read.
#[derive(Default)]
pub(super) struct Metadata<'a> {
    /// The keys here are in lower case.
    values: BTreeMap<String, &'a str>,
    /// The answers that each rebus key in the grid stands for. The first is the main one.
    pub(super) rebuses: HashMap<&'a str, Vec<&'a str>>,
    notes: Vec<&'a str>,

    malformed_rebuses: Vec<&'a str>,
    placeholder_lines: Vec<&'a str>,
    /// The lines whose key came again with another value.
    overruled_lines: Vec<String>,
}

impl<'a> Metadata<'a> {
    pub(super) fn read(text: &str, lines: &[&'a str]) -> Result<Self, Error> {
        let mut metadata = Self::default();
        for line in lines {
            let Some((key, value)) = key_and_value(line) else {
                let error = Error::new("expected `Key: value` in this xd file");
                return Err(error.on(text, line, "").help(SECTIONS_HELP));
            };
            if value.is_empty() {
                continue;
            }
            if is_placeholder(value) {
                metadata.placeholder_lines.push(line);
                continue;
            }

            match key.to_lowercase().as_str() {
                SPLIT_CHARACTER_FACT if value.chars().count() > 1 => {
                    let error = Error::new("`SplitCharacter` needs one character, such as `|`");
                    return Err(error.on(text, value, ""));
                }
                "rebus" => metadata.add_rebuses(value),
                "notes" => metadata.notes.push(value),
                name => {
                    if let Some(earlier) = metadata.values.insert(name.to_owned(), value)
                        && earlier != value
                    {
                        metadata.overruled_lines.push(format!("`{key}: {earlier}`"));
                    }
                }
            }
        }
        Ok(metadata)
    }

    /// Reads the value of a `Rebus` line, such as `1=HEART 2=CLUB`.
    fn add_rebuses(&mut self, line: &'a str) {
        let pairs = line.split(|c: char| c == ',' || c.is_whitespace());
        for pair in pairs.filter(|pair| !pair.is_empty()) {
            let Some((key, answer)) = split_rebus_pair(pair) else {
                self.malformed_rebuses.push(pair);
                continue;
            };
            // One answer too many is enough for the cell to be refused, so no more are kept.
            let answers = self.rebuses.entry(key).or_default();
            if answers.len() <= MAX_CELL_VALUES && !answers.contains(&answer) {
                answers.push(answer);
            }
        }
    }

    /// The value of a key, which must be given in lower case.
    pub(super) fn get(&self, key: &str) -> Option<&'a str> {
        self.values.get(key).copied()
    }

    /// Puts into the document everything that does not just describe the grid. `notes_section` is
    /// the text of the file's own section for notes.
    pub(super) fn store(mut self, notes_section: &'a str, document: &mut Document) {
        self.values.remove("special");
        if self.get("form").is_some_and(|form| form.eq_ignore_ascii_case("barred")) {
            self.values.remove("form");
        }

        let mut take = |key: &str| self.values.remove(key).unwrap_or_default().to_owned();
        document.title = take("title");
        document.author = take("author");
        document.copyright = take("copyright");
        if !notes_section.is_empty() {
            self.notes.push(notes_section);
        }
        document.notes = self.notes.join("\n");
        let mut decision_pairs = BTreeMap::new();
        for (name, &value) in &self.values {
            if let Some(key) = name.strip_prefix(DECISION_PREFIX) {
                decision_pairs.insert(key.to_owned(), value.to_owned());
            } else {
                document.add_fact(name, value);
            }
        }
        decisions::apply_pairs(decision_pairs, document);

        if !self.placeholder_lines.is_empty() {
            let lines = quoted_list(&self.placeholder_lines);
            document.remark(format!("a key with no real value is left out: {lines}"));
        }
        document.warn_of_cases(
            "a key is repeated, and only its last value is read; left out",
            &self.overruled_lines,
        );
        document.warn_of_cases(
            "`Rebus` needs pairs such as 1=HEART; left out",
            &self.malformed_rebuses,
        );
    }
}

/// Splits a pair such as `1=HEART` into its key, which must be one cell wide, and its answer.
fn split_rebus_pair(pair: &str) -> Option<(&str, &str)> {
    // The key may itself be `=`, so the search starts after it.
    let (sign, _) = pair.char_indices().skip(1).find(|&(_, c)| c == '=')?;
    let key = &pair[..sign];
    let answer = &pair[sign + 1..];
    if letters(key).count() == 1 && !answer.is_empty() { Some((key, answer)) } else { None }
}
