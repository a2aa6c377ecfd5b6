//! Clues, and which entries they belong to as the grid changes.
//!
//! A clue remembers the slot and the answer that it was written for. Which entry it goes with is
//! worked out afresh from those, so a block that is put in and taken out again costs no clue.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use core_xword::{Direction, Grid, Position, Slot};
use formats::xword::Document;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Clue {
    pub(super) text: String,
    /// With `.` for each cell that was empty.
    pub(super) answer: String,
    row: usize,
    column: usize,
    is_down: bool,
    length: usize,
}

impl Clue {
    fn new(grid: &Grid, slot: &Slot, text: String) -> Self {
        let (Position { row, column }, is_down) = (slot.start, slot.direction == Direction::Down);
        Self { text, answer: answer_in(grid, slot), row, column, is_down, length: slot.length }
    }

    fn cells(&self) -> impl Iterator<Item = (Position, Direction)> + use<> {
        let direction = if self.is_down { Direction::Down } else { Direction::Across };
        let start = Position::new(self.row, self.column);
        (0..self.length).map(move |step| (start.ahead(direction, step), direction))
    }

    /// Whether the slot has every letter that the clue was written for.
    pub(super) fn suits(&self, grid: &Grid, slot: &Slot) -> bool {
        let now = answer_in(grid, slot);
        let [then, now] =
            [&self.answer, &now].map(|word| Vec::from_iter(grid.split().letters(word)));
        then.iter().all(|&then| then == ".")
            || then.len() == now.len()
                && then.iter().zip(now).all(|(&then, now)| then == "." || then == now)
    }
}

fn answer_in(grid: &Grid, slot: &Slot) -> String {
    grid.pattern(slot).replace('*', ".")
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Clues(Vec<Clue>);

impl Clues {
    pub(super) fn of(document: &Document) -> Self {
        let grid = document.grid();
        let clue = |slot: Slot| {
            let text = document.clue(&slot).filter(|text| !text.is_empty())?;
            Some(Clue::new(grid, &slot, text.to_owned()))
        };
        Self(grid.slots().into_iter().filter_map(clue).collect())
    }

    /// The index of each slot's clue. A clue goes with its answer where it was, or else wherever
    /// that answer has moved, or else with a slot that has some of its old cells.
    fn places(&self, grid: &Grid) -> BTreeMap<Slot, usize> {
        let (mut through, mut holding) = (HashMap::new(), HashMap::new());
        for slot in if self.0.is_empty() { Vec::new() } else { grid.slots() } {
            through.extend(slot.cells().map(|at| ((at, slot.direction), slot)));
            holding.extend(grid.entry(&slot).map(|word| (word, slot)));
        }
        let overlapped =
            |clue: &Clue| Vec::from_iter(clue.cells().filter_map(|at| through.get(&at)));
        let in_place = |clue: &Clue| {
            let is_same = |slot: &&Slot| slot.cells().eq(clue.cells().map(|(at, _)| at));
            Vec::from_iter(overlapped(clue).into_iter().take(1).filter(is_same))
        };
        let suited = |clue: &Clue| {
            Vec::from_iter(in_place(clue).into_iter().filter(|slot| clue.suits(grid, slot)))
        };
        let moved = |clue: &Clue| Vec::from_iter(holding.get(&clue.answer));

        let (mut places, mut left) = (BTreeMap::new(), Vec::from_iter((0..self.0.len()).rev()));
        for homes in [&suited as &dyn Fn(_) -> _, &moved, &in_place, &overlapped] {
            left.retain(|&index| {
                let free =
                    homes(&self.0[index]).into_iter().find(|slot| !places.contains_key(*slot));
                free.map(|&slot| places.insert(slot, index)).is_none()
            });
        }
        places
    }

    pub(super) fn by_slot(&self, grid: &Grid) -> BTreeMap<Slot, &Clue> {
        let placed = self.places(grid).into_iter().map(|(slot, index)| (slot, &self.0[index]));
        placed.filter(|(_, clue)| !clue.text.is_empty()).collect()
    }

    /// The clues that have no entry to go with.
    pub(super) fn strays(&self, grid: &Grid) -> usize {
        self.written().count() - self.by_slot(grid).len()
    }

    fn written(&self) -> impl Iterator<Item = &Clue> {
        self.0.iter().filter(|clue| !clue.text.is_empty())
    }

    /// Whether they are the same clues, in whatever order they were written.
    pub(super) fn agree(&self, other: &Self) -> bool {
        BTreeSet::from_iter(self.written()) == BTreeSet::from_iter(other.written())
    }

    /// The clues that were written for other answers than their entries now have.
    pub(super) fn outdated(&self, grid: &Grid) -> usize {
        self.by_slot(grid).iter().filter(|(slot, clue)| !clue.suits(grid, slot)).count()
    }

    /// Gives a slot a clue for the answer that it has now. An empty one keeps strays away.
    pub(super) fn write(&mut self, grid: &Grid, slot: &Slot, text: &str) {
        let clue = (!text.is_empty() || self.strays(grid) > 0)
            .then(|| Clue::new(grid, slot, text.to_owned()));
        let old = self.places(grid).get(slot).map(|&index| index..index + 1);
        self.0.splice(old.unwrap_or(self.0.len()..self.0.len()), clue);
    }

    /// A clue that was written before its entry was whole is for the word that the entry becomes.
    pub(super) fn learn_answers(&mut self, grid: &Grid) {
        for (slot, index) in self.places(grid) {
            if self.0[index].suits(grid, &slot) {
                self.0[index] = Clue::new(grid, &slot, std::mem::take(&mut self.0[index].text));
            }
        }
    }

    /// Whether each could have been written in some grid.
    pub(super) fn are_sound(&self) -> bool {
        self.0.iter().all(|clue| clue.row.max(clue.column).max(clue.length) <= Grid::MAX_SIDE)
    }
}
