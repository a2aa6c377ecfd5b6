//! Putting new letters into a document's grid.
//!
//! A clue belongs to the answer that it was written for, and not to a place in the grid. When the
//! letters change, everything that depended on the old ones is dropped, so that a clue never ends
//! up beside the wrong word.

use std::collections::HashSet;

use core_xword::{Grid, Position, Slot};

use super::Document;
use crate::text::counted;
use crate::xword::answer::read_cells;
use crate::xword::entry_key::{EntryIndex, EntryKey};

impl Document {
    /// Makes the same crossword with the letters of `solution`, and with no words left to place.
    ///
    /// An entry loses its clue if it has become a different word from the one that the clue was
    /// written for. One more [remark](Self::remarks), after the existing ones, names such entries.
    pub fn solved(&self, solution: Grid) -> Self {
        let old_grid = &self.grid;
        let changed_cells = changed_cells(old_grid, &solution);
        let mut solved = Self { grid: solution, words: None, ..self.clone() };

        if !solved.labels.is_empty() && old_grid.slots() != solved.grid.slots() {
            solved.labels.clear();
        }
        solved.alternatives.retain(|at, _| !changed_cells.contains(at));
        let is_spoilt = |at: &Position| changed_cells.contains(at) || !solved.grid.is_white(*at);
        if solved.decisions.secret.iter().any(is_spoilt) {
            solved.decisions.secret.clear();
            solved.note_unread(crate::xword::decisions::LOST_SECRET);
        }
        solved.decisions.keep_those_about(&solved.grid);
        if *old_grid != solved.grid && solved.extras.fields.shift_remove("checksum").is_some() {
            solved.note_unread("the checksum of the old answers");
        }

        let mut dropped = solved.drop_outdated_clues(old_grid);
        let dropped_extra_clues = solved.extras.drop_outdated(&changed_cells, &solved.clues);
        if dropped_extra_clues > 0 {
            dropped.push(format!("{} in other lists", counted(dropped_extra_clues, "clue")));
        }
        solved.remark_on_cases("an entry that has changed loses its clue", &dropped);
        solved
    }

    /// Drops the clues that suited `old_grid` and do not suit the document's own grid. Returns a
    /// description of each one that had any text.
    fn drop_outdated_clues(&mut self, old_grid: &Grid) -> Vec<String> {
        if self.clues.is_empty() {
            return Vec::new();
        }

        let old_entries = EntryIndex::new(old_grid);
        let new_grid = &self.grid;
        let mut dropped = Vec::new();
        self.clues.retain(|&entry, clue| {
            let answer = clue.intended_answer(old_grid, entry);
            if clue.is_still_right(old_grid, new_grid, entry) {
                let is_in_grid = read_cells(new_grid, &clue.cells(new_grid, entry)) == answer;
                clue.hidden_answer = if is_in_grid { None } else { Some(answer) };
                return true;
            }

            if let Some(slot) = old_entries.slot(entry)
                && !clue.prose.text.is_empty()
            {
                dropped.push(format!("{slot}, written for {answer}"));
            }
            false
        });
        dropped
    }

    /// The clue that a slot would have if the document were [solved](Self::solved) by `solution`.
    pub(crate) fn clue_in(&self, solution: &Grid, slot: &Slot) -> Option<&str> {
        let clue = self.full_clue(slot)?;
        if clue.is_still_right(&self.grid, solution, EntryKey::of(slot)) {
            Some(&clue.prose.text)
        } else {
            None
        }
    }
}

/// The cells that have letters in `old_grid`, and other letters or none in `new_grid`.
fn changed_cells(old_grid: &Grid, new_grid: &Grid) -> HashSet<Position> {
    let has_changed = |&at: &Position| {
        let Some(old_text) = old_grid[at].text() else { return false };
        !new_grid.is_white(at) || new_grid[at].text() != Some(old_text)
    };
    old_grid.positions().filter(has_changed).collect()
}
