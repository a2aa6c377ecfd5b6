//! Counts the parts of an input that were not used, so that the user can be told about them.

use std::collections::BTreeMap;
use std::fmt;

use crate::text::{clipped, counted};

/// How many texts of each sort a note quotes.
const MAX_EXAMPLES: usize = 3;
const MAX_EXAMPLE_CHARS: usize = 30;

/// What a spreadsheet leaves around a line that has only one field.
const FIELD_PADDING: [char; 6] = [' ', '\t', ',', ';', '|', '"'];

/// A count of what became of the entries of a list, and of the text around them.
///
/// An entry is either *kept* or *skipped*. Text that was never taken for an entry, such as a title
/// or a comment, is *unused*. `Display` describes only the skipped entries, as in
/// ``skipped 1 of 3 entries: 1 possessive (`cat's`)``. [`Tally::notes`] describes everything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub(crate) kept: usize,
    /// The skipped entries, by the phrase that says why they were skipped.
    skipped: BTreeMap<&'static str, Examples>,
    /// The unused texts, by the noun that says what they were taken for.
    unused: BTreeMap<&'static str, Examples>,
    /// Notes on the list as a whole, such as what was guessed about its columns.
    pub(crate) remarks: Vec<String>,
}

impl Tally {
    /// How many entries were read.
    pub fn kept(&self) -> usize {
        self.kept
    }

    /// How many entries were skipped.
    pub fn skipped(&self) -> usize {
        self.skipped.values().map(|examples| examples.count).sum()
    }

    /// Everything that the user should be told: what was guessed, skipped or left unused.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.remarks.clone();

        if !self.skipped.is_empty() {
            notes.push(self.to_string());
        }

        if !self.unused.is_empty() {
            let descriptions: Vec<String> = self
                .unused
                .iter()
                .map(|(noun, examples)| format!("{} {examples}", counted(examples.count, noun)))
                .collect();
            notes.push(format!("not used: {}", descriptions.join(", ")));
        }

        notes
    }

    /// Counts a skipped entry. `reason` is a phrase that can follow a number, such as `too long`.
    pub(crate) fn add_skipped(&mut self, reason: &'static str, entry: &str) {
        self.skipped.entry(reason).or_default().add(entry);
    }

    /// Counts an unused text. `noun` says in the singular what it was taken for, such as `heading`.
    pub(crate) fn add_unused(&mut self, noun: &'static str, text: &str) {
        self.unused.entry(noun).or_default().add(text);
    }

    /// Counts as unused each line of `text` that has anything on it.
    pub(crate) fn add_unused_lines(&mut self, noun: &'static str, text: &str) {
        for line in text.lines() {
            let content = line.trim_matches(FIELD_PADDING);
            if !content.is_empty() {
                self.add_unused(noun, content);
            }
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let skipped = self.skipped();
        write!(f, "skipped {skipped} of {}", counted(self.kept + skipped, "entry"))?;

        for (index, (reason, examples)) in self.skipped.iter().enumerate() {
            let punctuation = if index == 0 { ':' } else { ',' };
            write!(f, "{punctuation} {} {reason} {examples}", examples.count)?;
        }
        Ok(())
    }
}

/// How many texts of one sort there were, and the first few of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Examples {
    count: usize,
    first_few: Vec<String>,
}

impl Examples {
    fn add(&mut self, text: &str) {
        self.count += 1;
        if self.first_few.len() < MAX_EXAMPLES {
            self.first_few.push(clipped(text, MAX_EXAMPLE_CHARS));
        }
    }
}

impl fmt::Display for Examples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ellipsis = if self.count > self.first_few.len() { ", ..." } else { "" };
        write!(f, "(`{}`{ellipsis})", self.first_few.join("`, `"))
    }
}
