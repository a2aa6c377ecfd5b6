//! A clue, the entries that it covers, and the answer that it was written for.
//!
//! A clue does not know where it is. A document stores it under the key of its first entry, and the
//! methods here take that key as `entry`.

use core_xword::{Grid, Position};
use serde_json::{Map, Value};

use super::answer::{can_spell, read_cells};
use super::entry_key::EntryKey;
use super::markup::Prose;
use crate::spelling::{Accents, is_cell_character};

/// One clue, with all that any format can say about it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Clue {
    pub(super) prose: Prose,
    /// The clue's other fields, as ipuz names them. The other formats use only
    /// [`Self::ENUMERATION`] and [`Self::ANSWER`].
    pub(super) details: Map<String, Value>,
    /// The entries that the answer runs through after its first.
    pub(super) continued: Vec<EntryKey>,
    /// The keys and values from xd's lines such as `A1 ^Hint: purrs`.
    pub(super) metadata: Vec<(String, String)>,
    /// What the entries read before they were emptied. This is never written to a file.
    pub(super) hidden_answer: Option<String>,
    pub(super) staleness: Option<Staleness>,
}

/// Why a clue can no longer be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Staleness {
    /// It was written for this other answer. A dot stands for a letter that was not yet known.
    WrittenFor(String),
    /// It refers to another entry, which has changed or gone since it was written.
    LostReference,
}

impl From<Prose> for Clue {
    fn from(prose: Prose) -> Self {
        Self { prose, ..Self::default() }
    }
}

impl Clue {
    /// The detail that gives the lengths of the answer's words, such as `3,4`.
    pub(super) const ENUMERATION: &str = "enumeration";
    /// The detail that gives the answer, with any spaces and hyphens.
    pub(super) const ANSWER: &str = "answer";

    /// The detail that gives what is printed in place of the clue's number, such as `1,3`.
    pub(super) const LABEL: &str = "label";

    /// Whether the clue has no text and carries nothing else either.
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the answer runs through more than one entry.
    pub(super) fn is_linked(&self) -> bool {
        !self.continued.is_empty()
    }

    /// The detail with this name, if it is there and is text.
    pub(super) fn detail(&self, name: &str) -> Option<&str> {
        self.details.get(name)?.as_str()
    }

    pub(super) fn set_detail(&mut self, name: &str, value: &str) {
        self.details.insert(name.to_owned(), value.into());
    }

    /// The enumeration, with commas between the lengths where ipuz may have spaces. One that is in
    /// words, such as `2 words`, stays as it is.
    pub(super) fn enumeration(&self) -> Option<String> {
        let written = self.detail(Self::ENUMERATION)?;
        if written.contains(char::is_alphabetic) {
            return Some(written.to_owned());
        }
        let lengths: Vec<&str> =
            written.split([' ', ',']).filter(|part| !part.is_empty()).collect();
        Some(lengths.join(","))
    }

    /// The text that shows the enumeration after the clue, such as ` (3,4)`. It is empty if there is
    /// none, or if the clue's own text already ends with it.
    pub(super) fn enumeration_ending(&self) -> String {
        let ending = match self.enumeration() {
            Some(lengths) if !lengths.is_empty() => format!(" ({lengths})"),
            _ => return String::new(),
        };
        let is_shown = self.prose.text.replace(' ', "").ends_with(&ending.replace(' ', ""));
        if is_shown { String::new() } else { ending }
    }

    /// The clue's own label, if that starts with the number in its first cell, as `1,3` does.
    pub(super) fn label_with_number(&self, number: &str) -> Option<&str> {
        let label = self.detail(Self::LABEL)?;
        let rest = label.strip_prefix(number)?;
        (!number.is_empty() && !rest.starts_with(|c: char| c.is_ascii_digit())).then_some(label)
    }

    /// Why the clue cannot be trusted in `grid`. A clue whose old answer is back can be.
    pub(super) fn staleness_in(&self, grid: &Grid, entry: EntryKey) -> Option<&Staleness> {
        let is_answer_back = self.is_for_old_answer_in(grid, &self.cells(grid, entry));
        self.staleness.as_ref().filter(|_| !is_answer_back)
    }

    /// Whether the cells are filled with the answer that this stale clue was written for.
    fn is_for_old_answer_in(&self, grid: &Grid, cells: &[Position]) -> bool {
        let Some(Staleness::WrittenFor(answer)) = &self.staleness else { return false };
        cells.iter().all(|&at| grid[at].text().is_some()) && can_spell(grid, cells, answer)
    }

    /// The cells of the whole answer.
    pub(super) fn cells(&self, grid: &Grid, entry: EntryKey) -> Vec<Position> {
        let mut cells = entry.cells(grid);
        for continuation in &self.continued {
            cells.extend(continuation.cells(grid));
        }
        cells
    }

    /// The [`Self::ANSWER`] detail as bare letters in upper case, without its spaces and hyphens.
    pub(super) fn stated_answer(&self) -> Option<String> {
        let letters = self.detail(Self::ANSWER)?.replace(|c| !is_cell_character(c), "");
        let answer = Accents::Keep.spell(&letters);
        if answer.is_empty() { None } else { Some(answer) }
    }

    /// Whether the clue states an answer while some of that answer's cells are still empty.
    pub(super) fn has_unplaced_answer(&self, grid: &Grid, entry: EntryKey) -> bool {
        self.stated_answer().is_some()
            && self.cells(grid, entry).iter().any(|&at| grid[at].text().is_none())
    }

    /// The answer that the clue was written for, with `.` for each letter that is not known.
    ///
    /// The grid decides if it is filled. Otherwise the hidden answer does, and then the stated one.
    pub(super) fn intended_answer(&self, grid: &Grid, entry: EntryKey) -> String {
        let in_grid = read_cells(grid, &self.cells(grid, entry));
        if !in_grid.contains('.') {
            return in_grid;
        }
        if let Some(hidden) = &self.hidden_answer {
            return hidden.clone();
        }
        self.stated_answer().unwrap_or(in_grid)
    }

    /// Whether a clue that was written for `old_grid` suits `new_grid` too.
    pub(super) fn is_still_right(&self, old_grid: &Grid, new_grid: &Grid, entry: EntryKey) -> bool {
        let cells = self.cells(new_grid, entry);
        if cells != self.cells(old_grid, entry) {
            return false;
        }

        let is_unchanged = cells.iter().all(|&at| old_grid[at] == new_grid[at]);
        is_unchanged
            || can_spell(new_grid, &cells, &self.intended_answer(old_grid, entry))
            || self.is_for_old_answer_in(new_grid, &cells)
    }
}
