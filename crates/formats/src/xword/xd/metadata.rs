//! xd's `Key: value` lines.

use std::collections::{BTreeMap, HashMap};

use crate::error::Error;
use crate::xword::assemble::MAX_CELL_VALUES;
use crate::xword::date::Date;
use crate::xword::document::Document;
use crate::xword::findings::{quoted, report};
use crate::xword::layout::Layout;

/// The fact that names the character between the words of an answer.
pub(in crate::xword) const SPLIT: &str = "splitcharacter";
pub(super) const SECTIONS_HELP: &str =
    "two blank lines go between the metadata, the grid and the clues";
/// Keys that are not facts.
const RESERVED: [&str; 6] = ["title", "author", "copyright", "notes", "rebus", "special"];
const NO_VALUE: [&str; 2] = ["N/A", "Not set"];

fn is_key(key: &str) -> bool {
    !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || " -_".contains(c))
}

pub(super) fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':').filter(|(key, _)| is_key(key))?;
    Some((key.trim(), value.trim()))
}

pub(super) fn is_no_value(value: &str) -> bool {
    NO_VALUE.iter().any(|none| value.eq_ignore_ascii_case(none))
}

pub(in crate::xword) fn holds_fact(document: &Document, name: &str) -> bool {
    // A date that is not clear goes back only to the format that it came from.
    let is_clear = || document.facts.get(name).is_some_and(|date| Date::parse(date).is_some());
    is_key(name)
        && !RESERVED.contains(&name)
        && (name != "date" || document.layout == Layout::Xd || is_clear())
}

#[derive(Default)]
pub(super) struct Metadata<'a> {
    /// By lower-case key.
    values: BTreeMap<String, &'a str>,
    /// What each key of the grid stands for. The first value is the main one.
    pub(super) rebuses: HashMap<&'a str, Vec<&'a str>>,
    notes: Vec<&'a str>,
    odd_rebuses: Vec<&'a str>,
    without_value: Vec<&'a str>,
    overruled: Vec<String>,
}

impl<'a> Metadata<'a> {
    pub(super) fn read(text: &str, lines: &[&'a str]) -> Result<Self, Error> {
        let mut metadata = Self::default();
        for line in lines {
            let Some((key, value)) = key_and_value(line) else {
                let error = Error::new("expected `Key: value` in this xd file");
                return Err(error.on(text, line, "").help(SECTIONS_HELP));
            };
            match key.to_lowercase().as_str() {
                _ if value.is_empty() => {}
                _ if is_no_value(value) => metadata.without_value.push(line),
                SPLIT if value.chars().count() > 1 => {
                    let error = Error::new("`SplitCharacter` needs one character, such as `|`");
                    return Err(error.on(text, value, ""));
                }
                "rebus" => metadata.add_rebuses(value),
                "notes" => metadata.notes.push(value),
                name => {
                    let earlier = metadata.values.insert(name.to_owned(), value);
                    let earlier = earlier.filter(|&earlier| earlier != value);
                    metadata.overruled.extend(earlier.map(|earlier| format!("`{key}: {earlier}`")));
                }
            }
        }
        Ok(metadata)
    }

    fn add_rebuses(&mut self, pairs: &'a str) {
        for pair in
            pairs.split(|c: char| c == ',' || c.is_whitespace()).filter(|pair| !pair.is_empty())
        {
            // The key may itself be `=`.
            let sign = pair.char_indices().skip(1).find(|&(_, c)| c == '=');
            match sign.map(|(at, _)| (&pair[..at], &pair[at + 1..])) {
                Some((key, value))
                    if !value.is_empty() && core_xword::letters(key).count() == 1 =>
                {
                    let values = self.rebuses.entry(key).or_default();
                    // One value too many is enough for the cell to be refused.
                    if values.len() <= MAX_CELL_VALUES && !values.contains(&value) {
                        values.push(value);
                    }
                }
                _ => self.odd_rebuses.push(pair),
            }
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&'a str> {
        self.values.get(name).copied()
    }

    /// Hands the document all but what the grid has used. `notes` are those of their own section.
    pub(super) fn store(mut self, notes: &str, document: &mut Document) {
        self.values.remove("special");
        if self.get("form").is_some_and(|form| form.eq_ignore_ascii_case("barred")) {
            self.values.remove("form");
        }
        [document.title, document.author, document.copyright] = ["title", "author", "copyright"]
            .map(|name| self.values.remove(name).unwrap_or_default().to_owned());
        let own_section = Some(notes).filter(|notes| !notes.is_empty());
        document.notes = Vec::from_iter(self.notes.iter().copied().chain(own_section)).join("\n");
        for (name, value) in &self.values {
            document.add_fact(name, value);
        }
        if !self.without_value.is_empty() {
            let lines = quoted(&self.without_value);
            document.remarks.push(format!("a key with no real value is left out: {lines}"));
        }
        let warnings = [
            report("a key is repeated, and only its last value is read; left out", &self.overruled),
            report("`Rebus` needs pairs such as 1=HEART; left out", &self.odd_rebuses),
        ];
        document.warnings.extend(warnings.into_iter().flatten());
    }
}
