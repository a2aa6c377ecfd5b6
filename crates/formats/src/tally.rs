//! Keeping account of what a list held that did not become a word.

use std::collections::BTreeMap;
use std::fmt;

use crate::text::{clipped, counted};

const MAX_EXAMPLES: usize = 3;
const MAX_EXAMPLE_CHARS: usize = 30;

/// What became of a list's entries. It displays what was skipped, and why.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub(crate) kept: usize,
    /// By the reason.
    skipped: BTreeMap<&'static str, Examples>,
    /// By what the text was taken for.
    unused: BTreeMap<&'static str, Examples>,
    pub(crate) remarks: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Examples {
    count: usize,
    first: Vec<String>,
}

impl Examples {
    fn add(&mut self, text: &str) {
        self.count += 1;
        if self.first.len() < MAX_EXAMPLES {
            self.first.push(clipped(text, MAX_EXAMPLE_CHARS));
        }
    }
}

impl fmt::Display for Examples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = if self.count > self.first.len() { ", ..." } else { "" };
        write!(f, "(`{}`{more})", self.first.join("`, `"))
    }
}

impl Tally {
    /// How many entries were read.
    pub fn kept(&self) -> usize {
        self.kept
    }

    /// How many were skipped.
    pub fn skipped(&self) -> usize {
        self.skipped.values().map(|examples| examples.count).sum()
    }

    /// All that the list's owner should be told: what was skipped, left unused or guessed.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.remarks.clone();
        if !self.skipped.is_empty() {
            notes.push(self.to_string());
        }
        let unused = self
            .unused
            .iter()
            .map(|(what, examples)| format!("{} {examples}", counted(examples.count, what)));
        if !self.unused.is_empty() {
            notes.push(format!("not used: {}", Vec::from_iter(unused).join(", ")));
        }
        notes
    }

    pub(crate) fn skip(&mut self, reason: &'static str, entry: &str) {
        self.skipped.entry(reason).or_default().add(entry);
    }

    /// `what` is a noun, such as `heading`.
    pub(crate) fn leave(&mut self, what: &'static str, text: &str) {
        self.unused.entry(what).or_default().add(text);
    }

    /// Leaves each line of `text` that has anything on it.
    pub(crate) fn leave_lines(&mut self, what: &'static str, text: &str) {
        let lines = text.lines().map(|line| line.trim_matches([' ', '\t', ',', ';', '|', '"']));
        lines.filter(|line| !line.is_empty()).for_each(|line| self.leave(what, line));
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = counted(self.kept + self.skipped(), "entry");
        write!(f, "skipped {} of {entries}", self.skipped())?;
        for (index, (reason, examples)) in self.skipped.iter().enumerate() {
            write!(
                f,
                "{} {} {reason} {examples}",
                if index == 0 { ':' } else { ',' },
                examples.count
            )?;
        }
        Ok(())
    }
}
