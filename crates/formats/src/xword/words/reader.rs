//! Reads a list of words under one set of assumptions.
//!
//! Every field of the list becomes a word, is counted as unused, or is the cause of an error.

use std::borrow::Cow;
use std::ops::ControlFlow;

use core_xword::bank::WordBank;

use super::decoration::{split_heading, without_bullet, without_enumeration};
use super::{CluedWord, WordList};
use crate::error::Error;
use crate::spelling::Spelling;
use crate::table::fields::{FieldSplitter, separators_in, unquoted};
use crate::table::{Table, TableEntry, TableItem};
use crate::tally::Tally;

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
    assumptions: Assumptions,
    words: WordBank,
    clued_words: Vec<CluedWord>,
    tally: Tally,
}

impl<'a> ListReader<'a> {
    pub(super) fn new(source: &'a str, spelling: Spelling, assumptions: Assumptions) -> Self {
        let mut words = WordBank::default();
        words.set_split(spelling.split());
        let tally = Tally::default();
        Self { source, spelling, assumptions, words, clued_words: Vec::new(), tally }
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
                self.add_word(line, line);
            } else if line.starts_with('#') || line.starts_with("//") {
                self.tally.add_unused("comment", line);
            } else {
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
                    if let Err(error) = self.read_table_entry(&entry) {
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
        Ok(self.finish())
    }

    fn finish(self) -> WordList {
        WordList { words: self.words, clued_words: self.clued_words, notes: self.tally.notes() }
    }

    fn read_table_entry(&mut self, entry: &TableEntry) -> Result<(), Error> {
        let typed = without_bullet(without_enumeration(entry.word)).trim();
        self.read_field(typed)?;

        if let Some(clue) = entry.clue {
            self.clued_words.push(CluedWord {
                word: self.spelling.word(typed),
                typed: typed.to_owned(),
                clue: clue.to_owned(),
            });
        }
        Ok(())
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
                .help("an entry is letters and digits, with any spaces, hyphens or apostrophes"));
        }

        let typed = entry.trim();
        if !typed.is_empty() {
            self.add_word(&self.spelling.word(entry), typed);
        }
        Ok(())
    }

    /// Adds `word`, which is how `typed` is spelled, unless it turns out to be no entry.
    fn add_word(&mut self, word: &str, typed: &str) {
        if word.is_empty() {
            self.tally.add_unused("ornament", typed);
        } else if self.assumptions.labels_are_headings && is_label(word) {
            self.tally.add_unused("heading", typed);
        } else {
            self.tally.kept += 1;
            self.words.push(word);
        }
    }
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
