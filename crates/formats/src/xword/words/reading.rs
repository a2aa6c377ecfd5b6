//! The ways of reading a list of words. Each accounts for every field, as a word or in its tally.

use std::borrow::Cow;
use std::ops::ControlFlow::{Break, Continue};

use core_xword::bank::WordBank;

use super::heading::{split_heading, without_bullet, without_enumeration};
use crate::error::Error;
use crate::table::fields::{Splitter, separators_in, unquoted};
use crate::table::{Item, Table};
use crate::tally::Tally;
use crate::word::{Spelling, stray_symbol};

/// The ways in which a list can be read other than plainly.
#[derive(Clone, Copy, Default)]
pub(super) struct Doubts {
    pub(super) spaces_separate: bool,
    /// Whether numbers among words, and `Across` and `Down`, are headings.
    pub(super) skips_labels: bool,
}

/// A word's clue, and the word as it was typed.
#[derive(Clone, Debug)]
pub(super) struct Clued {
    pub(super) word: String,
    pub(super) typed: String,
    pub(super) clue: String,
}

pub(super) struct Reading<'a> {
    /// The whole file, which errors point into.
    source: &'a str,
    spelling: Spelling,
    doubts: Doubts,
    pub(super) words: WordBank,
    pub(super) clues: Vec<Clued>,
    pub(super) tally: Tally,
}

impl<'a> Reading<'a> {
    pub(super) fn new(source: &'a str, spelling: Spelling, doubts: Doubts) -> Self {
        let mut words = WordBank::default();
        words.set_split(spelling.split());
        Self { source, spelling, doubts, words, clues: Vec::new(), tally: Tally::default() }
    }

    /// Takes every field of `list`, a slice of the source, as a word or a heading.
    pub(super) fn fields(mut self, list: &'a str) -> Result<Self, Error> {
        let mut splitter = Splitter::default();
        for line in list.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let is_spelled =
                line.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
            if is_spelled && self.spelling.keeps_capitals() {
                self.keep(line, line);
            } else if line.starts_with('#') || line.starts_with("//") {
                self.tally.leave("comment", line);
            } else {
                self.line(without_enumeration(line), &mut splitter)?;
            }
        }
        Ok(self)
    }

    fn line(&mut self, line: &'a str, splitter: &mut Splitter<'a>) -> Result<(), Error> {
        if line.ends_with(':') {
            self.tally.leave("heading", line);
            return Ok(());
        }
        let mut fields = vec![unquoted(line)];
        for (index, separator) in separators_in(line).enumerate() {
            let mut parts = Vec::new();
            for field in if index == 0 { vec![line] } else { fields } {
                let too_long = || Error::new("this line is too long").on(self.source, line, "");
                let split = splitter.split(field, separator).ok_or_else(too_long)?;
                // A field with a doubled quote is no word, and the error can point into the line.
                parts.extend(
                    split
                        .into_iter()
                        .map(|part| if let Cow::Borrowed(part) = part { part } else { field }),
                );
            }
            fields = parts;
        }
        fields.into_iter().try_for_each(|field| self.field(field))
    }

    /// Takes the table's column of words, with its clues.
    pub(super) fn table(mut self, table: &Table) -> Result<Self, Error> {
        self.tally.remarks.clone_from(&table.notes);
        let flow = table.try_for_each(|item| {
            match item {
                Item::Entry(entry) => {
                    let typed = without_bullet(without_enumeration(entry.word)).trim();
                    if let Err(error) = self.field(typed) {
                        return Break(error);
                    }
                    if entry.score.is_some() && self.tally.remarks.len() == table.notes.len() {
                        self.tally.remarks.push("its column of numbers is not used".to_owned());
                    }
                    self.clues.extend(entry.clue.map(|clue| Clued {
                        word: self.spelling.word(typed),
                        typed: typed.to_owned(),
                        clue: clue.to_owned(),
                    }));
                }
                Item::Skipped(reason, line) => self.tally.skip(reason, line),
                Item::Unused(what, text) => self.tally.leave(what, text),
            }
            Continue(())
        });
        flow.break_value().map_or(Ok(self), Err)
    }

    fn field(&mut self, field: &str) -> Result<(), Error> {
        let (heading, rest) = if field.ends_with(':') { (field, "") } else { split_heading(field) };
        if !heading.is_empty() {
            self.tally.leave("heading", heading);
        }
        let spaces_separate = self.doubts.spaces_separate;
        for entry in
            without_enumeration(without_bullet(rest)).split(|c| spaces_separate && c == ' ')
        {
            if let Some(stray) = stray_symbol(entry) {
                let help =
                    "an entry is letters and digits, with any spaces, hyphens or apostrophes";
                return Err(Error::new("this cannot go in a cell")
                    .on(self.source, stray, "")
                    .help(help));
            }
            self.keep(&self.spelling.word(entry), entry.trim());
        }
        Ok(())
    }

    fn keep(&mut self, word: &str, typed: &str) {
        let is_label = || ["ACROSS", "DOWN"].contains(&word) || !word.contains(char::is_alphabetic);
        match word {
            _ if typed.is_empty() => {}
            "" => self.tally.leave("ornament", typed),
            _ if self.doubts.skips_labels && is_label() => self.tally.leave("heading", typed),
            _ => {
                self.tally.kept += 1;
                self.words.push(word);
            }
        }
    }
}
