//! The clues of a draft, and the entries that they belong to as the grid changes.
//!
//! A clue remembers the cells and the answer that it was written for. Its present slot is worked
//! out from those whenever it is needed. No clue is therefore lost when a block is put in and then
//! taken out again.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use core_xword::{Direction, Grid, Position, Slot};
use formats::xword::{Document, Staleness};
use serde::{Deserialize, Serialize};

use super::references::Renumbering;

/// Stands for an empty cell in the answer that a clue was written for.
const EMPTY_CELL: &str = ".";

/// A clue, and what the grid was like when it was written.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Clue {
    /// Italics stand between `<i>` and `</i>`.
    pub(super) text: String,
    /// The letters that the slot had, with [`EMPTY_CELL`] for each empty cell.
    pub(super) answer: String,
    pub(super) start: Position,
    pub(super) direction: Direction,
    pub(super) length: usize,
    /// Whether it refers to an entry that could not be followed through a change of the grid.
    pub(super) has_lost_reference: bool,
}

impl Clue {
    fn new(grid: &Grid, slot: &Slot, text: &str) -> Self {
        Self {
            text: text.to_owned(),
            answer: answer_in(grid, slot),
            start: slot.start,
            direction: slot.direction,
            length: slot.length,
            has_lost_reference: false,
        }
    }

    /// Returns why the clue cannot be trusted in this slot, if it cannot.
    pub(super) fn staleness(&self, grid: &Grid, slot: &Slot) -> Option<Staleness> {
        if !self.fits(grid, slot) {
            Some(Staleness::WrittenFor(self.answer.clone()))
        } else if self.has_lost_reference {
            Some(Staleness::LostReference)
        } else {
            None
        }
    }

    /// Returns whether the slot has every letter that the clue was written for.
    pub(super) fn fits(&self, grid: &Grid, slot: &Slot) -> bool {
        let clued_letters: Vec<&str> = grid.split().letters(&self.answer).collect();
        if clued_letters.iter().all(|&letter| letter == EMPTY_CELL) {
            return true;
        }

        let answer = answer_in(grid, slot);
        let letters: Vec<&str> = grid.split().letters(&answer).collect();
        clued_letters.len() == letters.len()
            && clued_letters
                .into_iter()
                .zip(letters)
                .all(|(clued, present)| clued == EMPTY_CELL || clued == present)
    }
}

fn answer_in(grid: &Grid, slot: &Slot) -> String {
    // A pattern shows a deferred cell as a star, but to a clue it is as empty as any other.
    grid.pattern(slot).replace('*', EMPTY_CELL)
}

/// All the clues of a draft, in the order in which they were first written.
///
/// A clue with no text is a placeholder. It keeps a stray clue from moving into a slot whose own
/// clue has been deleted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Clues {
    pub(super) list: Vec<Clue>,
}

impl Clues {
    pub(super) fn from_document(document: &Document) -> Self {
        let grid = document.grid();
        let stale: BTreeMap<Slot, &Staleness> = document.stale_clues().into_iter().collect();
        let mut list = Vec::new();
        for slot in grid.slots() {
            if let Some(text) = document.typed_clue(&slot)
                && !text.is_empty()
            {
                let mut clue = Clue::new(grid, &slot, &text);
                match stale.get(&slot) {
                    Some(Staleness::WrittenFor(answer)) => clue.answer.clone_from(answer),
                    Some(Staleness::LostReference) => clue.has_lost_reference = true,
                    None => {}
                }
                list.push(clue);
            }
        }
        Self { list }
    }

    /// Returns the clue of each slot that has one.
    pub(super) fn by_slot(&self, grid: &Grid) -> BTreeMap<Slot, &Clue> {
        self.assign_to_slots(grid)
            .into_iter()
            .map(|(slot, index)| (slot, &self.list[index]))
            .filter(|(_, clue)| !clue.text.is_empty())
            .collect()
    }

    /// Counts the stray clues, which have no slot to go with.
    pub(super) fn count_strays(&self, grid: &Grid) -> usize {
        self.with_text().count() - self.by_slot(grid).len()
    }

    /// Counts the clues that can no longer be trusted.
    pub(super) fn count_stale(&self, grid: &Grid) -> usize {
        self.by_slot(grid).iter().filter_map(|(slot, clue)| clue.staleness(grid, slot)).count()
    }

    /// Returns whether both hold the same clues, in whatever order they were written.
    pub(super) fn is_equivalent_to(&self, other: &Self) -> bool {
        let own: BTreeSet<&Clue> = self.with_text().collect();
        own == other.with_text().collect()
    }

    /// Gives a slot a clue for its present answer. An empty text deletes the slot's clue.
    pub(super) fn set(&mut self, grid: &Grid, slot: &Slot, text: &str) {
        let old_index = self.assign_to_slots(grid).get(slot).copied();

        if text.is_empty() && self.count_strays(grid) == 0 {
            if let Some(index) = old_index {
                self.list.remove(index);
            }
            return;
        }

        let clue = Clue::new(grid, slot, text);
        match old_index {
            Some(index) => self.list[index] = clue,
            None => self.list.push(clue),
        }
    }

    /// Records the present cells and answer of every clue that still fits its slot.
    ///
    /// In this way, a clue that was written for an unfinished entry becomes the clue of the word
    /// that the entry turns into.
    pub(super) fn update_answers(&mut self, grid: &Grid) {
        for (slot, index) in self.assign_to_slots(grid) {
            let clue = &mut self.list[index];
            if clue.fits(grid, &slot) {
                let has_lost_reference = clue.has_lost_reference;
                *clue = Clue { has_lost_reference, ..Clue::new(grid, &slot, &clue.text) };
            }
        }
    }

    /// Renumbers the clues' references to other entries, and flags those that cannot be followed.
    pub(super) fn follow_references(&mut self, before: &Grid, after: &Grid) {
        if self.list.is_empty() {
            return;
        }
        let Some(renumbering) = Renumbering::between(before, after) else { return };
        for clue in &mut self.list {
            let followed = renumbering.follow(&clue.text);
            clue.text = followed.text;
            clue.has_lost_reference |= followed.has_lost_reference;
        }
    }

    fn with_text(&self) -> impl Iterator<Item = &Clue> {
        self.list.iter().filter(|clue| !clue.text.is_empty())
    }

    /// Returns the index of each slot's clue.
    ///
    /// Every clue tries for a strong match before any clue tries for a weaker one. Among equally
    /// strong matches, the clue that was written last gets the slot.
    fn assign_to_slots(&self, grid: &Grid) -> BTreeMap<Slot, usize> {
        let mut assigned = BTreeMap::new();
        if self.list.is_empty() {
            return assigned;
        }

        let lookup = SlotLookup::new(grid);
        let mut unassigned: Vec<usize> = (0..self.list.len()).rev().collect();
        for kind in MatchKind::STRONGEST_FIRST {
            for index in std::mem::take(&mut unassigned) {
                let matches = lookup.matches(&self.list[index], kind);
                if let Some(slot) = matches.into_iter().find(|slot| !assigned.contains_key(slot)) {
                    assigned.insert(slot, index);
                } else {
                    unassigned.push(index);
                }
            }
        }
        assigned
    }
}

/// A way in which a slot can be the one that a clue was written for.
#[derive(Clone, Copy)]
enum MatchKind {
    /// The slot has the same cells, and the clue still fits its letters.
    Unchanged,
    /// The slot holds the clue's answer, anywhere in the grid.
    SameAnswer,
    /// The slot has the same cells, whatever its letters.
    SameCells,
    /// The slot runs the same way through some of the same cells.
    Overlapping,
}

impl MatchKind {
    const STRONGEST_FIRST: [Self; 4] =
        [Self::Unchanged, Self::SameAnswer, Self::SameCells, Self::Overlapping];
}

/// The slots of a grid, indexed by their cells and by their answers.
struct SlotLookup<'a> {
    grid: &'a Grid,
    by_cell: HashMap<(Position, Direction), Slot>,
    by_answer: HashMap<String, Slot>,
}

impl<'a> SlotLookup<'a> {
    fn new(grid: &'a Grid) -> Self {
        let mut by_cell = HashMap::new();
        let mut by_answer = HashMap::new();
        for slot in grid.slots() {
            for cell in slot.cells() {
                by_cell.insert((cell, slot.direction), slot);
            }
            if let Some(answer) = grid.entry(&slot) {
                by_answer.insert(answer, slot);
            }
        }
        Self { grid, by_cell, by_answer }
    }

    fn matches(&self, clue: &Clue, kind: MatchKind) -> Vec<Slot> {
        let only_match = match kind {
            MatchKind::Unchanged => self.same_cells(clue).filter(|slot| clue.fits(self.grid, slot)),
            MatchKind::SameAnswer => self.by_answer.get(&clue.answer).copied(),
            MatchKind::SameCells => self.same_cells(clue),
            MatchKind::Overlapping => return self.overlapping(clue),
        };
        only_match.into_iter().collect()
    }

    fn same_cells(&self, clue: &Clue) -> Option<Slot> {
        let slot = self.by_cell.get(&(clue.start, clue.direction)).copied();
        slot.filter(|slot| slot.start == clue.start && slot.length == clue.length)
    }

    fn overlapping(&self, clue: &Clue) -> Vec<Slot> {
        (0..clue.length)
            .map(|step| clue.start.ahead(clue.direction, step))
            .filter_map(|cell| self.by_cell.get(&(cell, clue.direction)).copied())
            .collect()
    }
}
