//! Reads a list of words under one set of assumptions.
//!
//! Every field of the list becomes a word, is counted as unused, or is the cause of an error.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::ControlFlow;

use core_xword::bank::WordBank;

use super::decoration::{split_heading, without_bullet, without_enumeration};
use super::{CluedWord, ListOptions, WordList};
use crate::error::Error;
use crate::spelling::Spelling;
use crate::table::fields::{FieldSplitter, separators_in, unquoted};
use crate::table::{Table, TableEntry, TableItem, is_number};
use crate::tally::Tally;
use crate::text::{clipped, listed};
use crate::xword::markup::Prose;

/// The most characters of an entry that a message quotes.
const MAX_QUOTED_CHARS: usize = 40;

/// How to read the parts of a list that have two meanings. The default takes them at face value.
#[derive(Clone, Copy, Default)]
pub(super) struct Assumptions {
    /// Whether `polar bear` is two entries, and not one.
    pub(super) spaces_separate_words: bool,
    /// Whether `Across`, `Down` and bare numbers are headings, and not entries.
    pub(super) labels_are_headings: bool,
}

/// Collects the words of one list.
pub(super) struct ListReader<'a> {
    /// The whole file, which errors point into.
    source: &'a str,
    spelling: Spelling,
    max_words: Option<usize>,
    assumptions: Assumptions,
    words: WordBank,
    clued_words: Vec<CluedWord>,
    typed_words: HashMap<String, String>,
    tally: Tally,
    /// The entries that lose a sign, a point or a comma in the grid, each with what it becomes.
    changed_entries: Vec<String>,
    /// The entries that are followed by lengths which are not theirs.
    wrong_enumerations: Vec<String>,
}

impl<'a> ListReader<'a> {
    pub(super) fn new(source: &'a str, options: ListOptions, assumptions: Assumptions) -> Self {
        let mut words = WordBank::default();
        words.set_split(options.spelling.split());
        Self {
            source,
            spelling: options.spelling,
            max_words: options.max_words,
            assumptions,
            words,
            clued_words: Vec::new(),
            typed_words: Default::default(),
            tally: Tally::default(),
            changed_entries: Vec::new(),
            wrong_enumerations: Vec::new(),
        }
    }

    /// Reads every field of `list` as a word or a heading. `title` is what stood above the list.
    pub(super) fn read_all_fields(mut self, title: &str, list: &'a str) -> Result<WordList, Error> {
        self.tally.add_unused_lines("title", title);

        let mut splitter = FieldSplitter::default();
        for line in list.lines().map(str::trim).filter(|line| !line.is_empty()) {
            // Most lines are a word that needs no more work.
            let is_bare_word =
                line.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());

            if is_bare_word && self.spelling.keeps_capitals() {
                self.add_word(line, line)?;
            } else if line.starts_with('#') || line.starts_with("//") {
                self.tally.add_unused("comment", line);
            } else {
                self.check_enumeration(line);
                self.read_line(without_enumeration(line), &mut splitter)?;
            }
        }
        Ok(self.finish())
    }

    /// Reads only the column of words of a table, and its column of clues if it has one.
    pub(super) fn read_table(mut self, table: &Table) -> Result<WordList, Error> {
        let mut has_scores = false;
        let outcome = table.try_for_each(|item| {
            match item {
                TableItem::Entry(entry) => {
                    has_scores |= entry.score.is_some();
                    if let Err(error) = self.read_table_entry(&entry, table.is_html) {
                        return ControlFlow::Break(error);
                    }
                }
                TableItem::Skipped { reason, text } => self.tally.add_skipped(reason, text),
                TableItem::Unused { noun, text } => self.tally.add_unused(noun, text),
            }
            ControlFlow::Continue(())
        });
        if let ControlFlow::Break(error) = outcome {
            return Err(error);
        }

        self.tally.remarks.extend_from_slice(&table.notes);
        if has_scores {
            self.tally.remarks.push("its column of numbers is not used".to_owned());
        }
        let mut list = self.finish();
        list.set_guess(table.guess.clone());
        Ok(list)
    }

    fn finish(self) -> WordList {
        let mut notes = self.tally.notes();
        if !self.changed_entries.is_empty() {
            let entries = listed(&self.changed_entries, ", ");
            notes.push(format!("signs, points and commas take no cell, so {entries}"));
        }
        if !self.wrong_enumerations.is_empty() {
            let entries = listed(&self.wrong_enumerations, ", ");
            notes.push(format!("the lengths in brackets do not fit their word in {entries}"));
        }
        WordList {
            words: self.words,
            clued_words: self.clued_words,
            typed_words: self.typed_words,
            notes,
            guess: None,
        }
    }

    fn read_table_entry(&mut self, entry: &TableEntry, is_html: bool) -> Result<(), Error> {
        let from_html = is_html.then(|| self.read_html(entry.word).text);
        let field = from_html.as_deref().unwrap_or(entry.word);
        self.check_enumeration(field);
        let typed = without_bullet(without_enumeration(field)).trim();
        // Text that was read from HTML is no part of the file, so an error cannot point at it.
        if is_html && let Some(symbol) = Spelling::stray_symbol(typed) {
            let entry = clipped(typed, MAX_QUOTED_CHARS);
            return Err(Error::new(format!("the {symbol} in `{entry}` cannot go in a cell"))
                .help(advice_on_symbol(symbol, typed)));
        }
        self.read_field(typed)?;

        let clue = entry.clue.unwrap_or_default();
        let clue = if is_html { self.read_html(clue) } else { Prose::plain(clue) };
        if clue.has_linked_picture() {
            self.tally.add_unused("linked picture", typed);
        }
        let picture_name = entry.picture.map(str::to_owned);
        if !clue.text.is_empty() || picture_name.is_some() {
            let word = self.spelling.word(typed);
            let phrase = self.spelling.spell(typed);
            self.clued_words.push(CluedWord {
                word,
                typed: typed.to_owned(),
                phrase,
                clue,
                picture_name,
            });
        }
        Ok(())
    }

    /// Reads a field of Anki's, without the recordings that it names as `[sound:FILE]`.
    fn read_html(&mut self, field: &str) -> Prose {
        let mut html = field.replace("&nbsp;", " ");
        while let Some(start) = html.find("[sound:")
            && let Some(length) = html[start..].find(']')
        {
            self.tally.add_unused("sound", &html[start..=start + length]);
            html.replace_range(start..=start + length, "");
        }
        Prose::from_foreign_html(html.trim())
    }

    /// Records an entry such as `seal (5)`, whose lengths are wrong.
    fn check_enumeration(&mut self, field: &str) {
        let entry = without_enumeration(field);
        let lengths = field[entry.len()..].split(|c: char| !c.is_ascii_digit());
        let total: usize =
            lengths.filter_map(|length| length.parse::<u8>().ok()).map(usize::from).sum();
        let is_one_entry =
            separators_in(entry).next().is_none() && split_heading(field).0.is_empty();
        if total > 0 && is_one_entry {
            let word = self.spelling.word(without_bullet(entry));
            if self.words.split().letters(&word).count() != total {
                self.wrong_enumerations.push(format!("`{}`", clipped(field, MAX_QUOTED_CHARS)));
            }
        }
    }

    fn read_line(&mut self, line: &'a str, splitter: &mut FieldSplitter<'a>) -> Result<(), Error> {
        if line.ends_with(':') {
            self.tally.add_unused("heading", line);
            return Ok(());
        }

        let Some(fields) = split_at_every_separator(line, splitter) else {
            return Err(Error::new("this line is too long").on(self.source, line, ""));
        };
        for field in fields {
            self.read_field(field)?;
        }
        Ok(())
    }

    fn read_field(&mut self, field: &str) -> Result<(), Error> {
        let (heading, rest) = split_heading(field);
        if !heading.is_empty() {
            self.tally.add_unused("heading", heading);
        }

        let text = without_enumeration(without_bullet(rest));
        if self.assumptions.spaces_separate_words {
            text.split(' ').try_for_each(|entry| self.read_entry(entry))
        } else {
            self.read_entry(text)
        }
    }

    fn read_entry(&mut self, entry: &str) -> Result<(), Error> {
        if let Some(symbol) = Spelling::stray_symbol(entry) {
            return Err(Error::new("this cannot go in a cell")
                .on(self.source, symbol, "")
                .help(advice_on_symbol(symbol, entry)));
        }

        let typed = entry.trim();
        if !typed.is_empty() {
            let word = self.spelling.word(entry);
            // A comma may well stand between two forms of a word, as in `rojo, roja`.
            if is_number_with_marks(typed) || (self.max_words.is_some() && typed.contains(',')) {
                let typed = clipped(typed, MAX_QUOTED_CHARS);
                self.changed_entries.push(format!("{typed} is {}", self.spelling.word(&typed)));
            }
            self.add_word(&word, typed)?;
        }
        Ok(())
    }

    /// Adds `word`, which is how `typed` is spelled, unless it turns out to be no entry.
    fn add_word(&mut self, word: &str, typed: &str) -> Result<(), Error> {
        if let Some(most) = self.max_words
            && self.words.len() == most
        {
            return Err(Error::new(format!("at most {most} words can be laid out")));
        }
        if word.is_empty() {
            self.tally.add_unused("ornament", typed);
        } else if self.assumptions.labels_are_headings && is_label(word) {
            self.tally.add_unused("heading", typed);
        } else {
            self.tally.kept += 1;
            self.words.push(word);
            // Only a list to lay out has a limit, and only such a list is shown as a table.
            if self.max_words.is_some() && word != typed {
                self.typed_words.insert(word.to_owned(), typed.to_owned());
            }
        }
        Ok(())
    }
}

/// Whether an entry is a number such as `-15` or `3.14`, which means something else without its marks.
fn is_number_with_marks(typed: &str) -> bool {
    is_number(typed) && typed.contains(['-', '.', ','])
}

/// Says how to write an entry without a symbol that cannot go in a cell.
fn advice_on_symbol(symbol: &str, entry: &str) -> String {
    match symbol {
        "/" if entry.contains(char::is_alphabetic) => {
            let example = first_form(entry);
            format!(
                "write one form, such as `{}`, or write each form on a line of its own",
                clipped(example.trim(), MAX_QUOTED_CHARS)
            )
        }
        "(" | "[" => {
            "move what is in the brackets to the clue, or take the brackets away".to_owned()
        }
        "{" if entry.contains("{{c") => {
            "a cloze card has no front and back; export cards that have both".to_owned()
        }
        "/" | "&" | "+" | "%" | "$" | "@" | "=" => {
            "spell the symbol out as a word, or take it away".to_owned()
        }
        _ => "an entry is letters and digits, with any spaces, hyphens or apostrophes".to_owned(),
    }
}

/// The first of the forms that an entry gives with slashes. They may be whole phrases, as in
/// `el gato/la gata`, or single words, as in `el/la estudiante`.
fn first_form(entry: &str) -> String {
    let word_count = |text: &str| text.split_whitespace().count();
    if let Some((first, second)) = entry.split_once('/')
        && !second.contains('/')
        && word_count(first) == word_count(second)
    {
        return first.to_owned();
    }
    let first_words: Vec<&str> =
        entry.split(' ').filter_map(|word| word.split('/').next()).collect();
    first_words.join(" ")
}

fn is_label(word: &str) -> bool {
    word == "ACROSS" || word == "DOWN" || !word.contains(char::is_alphabetic)
}

/// Splits a line at each separator that it has, so that `CAT, COW; TEN` gives three fields.
///
/// Returns `None` if the line is too long.
fn split_at_every_separator<'a>(
    line: &'a str,
    splitter: &mut FieldSplitter<'a>,
) -> Option<Vec<&'a str>> {
    if separators_in(line).next().is_none() {
        return Some(vec![unquoted(line)]);
    }

    let mut fields = vec![line];
    for separator in separators_in(line) {
        let mut smaller_fields = Vec::new();
        for field in fields {
            for part in splitter.split(field, separator)? {
                smaller_fields.push(match part {
                    Cow::Borrowed(part) => part,
                    // A copy had a doubled quote, so it is no word. Keeping the text that it came
                    // from lets the error point into the line.
                    Cow::Owned(_) => field,
                });
            }
        }
        fields = smaller_fields;
    }
    Some(fields)
}
