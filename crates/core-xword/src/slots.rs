//! Finds and numbers the slots of a grid, and reads and writes the words in them.

use std::fmt;

use crate::grid::{Cell, Direction, Grid, Position};

/// The place for one word: two or more white cells in a line, from one edge, block or bar to the
/// next. It displays as `1 across`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Slot {
    /// The clue number, counted from 1.
    pub number: usize,
    /// The direction in which the word runs.
    pub direction: Direction,
    /// The first cell.
    pub start: Position,
    /// The number of cells. The word has more letters than this if a cell holds a rebus.
    pub length: usize,
}

impl Slot {
    /// Returns the positions of the slot's cells, in order.
    pub fn cells(&self) -> impl Iterator<Item = Position> + use<> {
        let Self { start, direction, length, .. } = *self;
        (0..length).map(move |step| start.ahead(direction, step))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.number, self.direction)
    }
}

/// What the grid says about one letter of a slot's word.
///
/// Each cell stands for one letter, except that a rebus cell gives several.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SlotLetter<'grid> {
    /// The letter is unknown, and goes in this open cell.
    Open(Position),
    /// The letter is unknown, and goes in this deferred cell.
    Deferred(Position),
    /// The grid has this letter already.
    Given(&'grid str),
}

impl<'grid> SlotLetter<'grid> {
    /// Returns the letter if the grid has it already.
    pub(crate) fn given(self) -> Option<&'grid str> {
        match self {
            Self::Given(letter) => Some(letter),
            Self::Open(_) | Self::Deferred(_) => None,
        }
    }

    /// Returns the cell that the letter is to be written in, or `None` if the letter is given.
    pub(crate) fn empty_cell(self) -> Option<Position> {
        match self {
            Self::Open(at) | Self::Deferred(at) => Some(at),
            Self::Given(_) => None,
        }
    }
}

impl Grid {
    /// Returns every slot in order of number. Of two with the same number, across comes first.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        let mut number = 1;
        for start in self.positions() {
            let mut is_numbered = false;
            for direction in Direction::BOTH {
                if let Some(length) = self.length_of_slot_from(start, direction) {
                    slots.push(Slot { number, direction, start, length });
                    is_numbered = true;
                }
            }
            if is_numbered {
                number += 1;
            }
        }
        slots
    }

    /// Returns the text of a slot, with `.` for an open cell and `*` for a deferred one.
    ///
    /// # Panics
    ///
    /// Panics if the slot runs off this grid.
    pub fn pattern(&self, slot: &Slot) -> String {
        let cell_texts = slot.cells().map(|at| match &self[at] {
            Cell::Filled(text) => text,
            Cell::Deferred => "*",
            _ => ".",
        });
        cell_texts.collect()
    }

    /// Returns the word in a slot, or `None` if one of its cells is not filled.
    ///
    /// # Panics
    ///
    /// May panic if the slot runs off this grid.
    pub fn entry(&self, slot: &Slot) -> Option<String> {
        slot.cells().map(|at| self[at].text()).collect()
    }

    /// Writes a word in the empty cells of a slot.
    ///
    /// A filled cell stays as it is, and stands for as many of the word's letters as it holds.
    ///
    /// # Panics
    ///
    /// Panics if the slot runs off this grid.
    pub fn enter(&mut self, slot: &Slot, word: &str) {
        let destinations: Vec<Option<Position>> =
            self.slot_letters(slot).into_iter().map(SlotLetter::empty_cell).collect();

        for (destination, letter) in destinations.into_iter().zip(self.split().letters(word)) {
            if let Some(at) = destination {
                self[at].write(letter);
            }
        }
    }

    /// Returns one item for each letter of the word that goes in a slot.
    pub(crate) fn slot_letters(&self, slot: &Slot) -> Vec<SlotLetter<'_>> {
        let mut letters = Vec::with_capacity(slot.length);
        for at in slot.cells() {
            match &self[at] {
                Cell::Filled(text) => {
                    letters.extend(self.split().letters(text).map(SlotLetter::Given));
                }
                Cell::Deferred => letters.push(SlotLetter::Deferred(at)),
                _ => letters.push(SlotLetter::Open(at)),
            }
        }
        letters
    }

    /// Returns the length of the slot that starts at a cell, or `None` if none starts there.
    fn length_of_slot_from(&self, start: Position, direction: Direction) -> Option<usize> {
        if let Some(previous) = start.behind(direction)
            && self.is_joined_to_next(previous, direction)
        {
            return None;
        }

        let mut length = 1;
        while self.is_joined_to_next(start.ahead(direction, length - 1), direction) {
            length += 1;
        }
        (length > 1).then_some(length)
    }

    /// Returns whether a word can run from `at` into the next cell in `direction`.
    fn is_joined_to_next(&self, at: Position, direction: Direction) -> bool {
        self.is_white(at) && self.is_white(at.ahead(direction, 1)) && !self.has_bar(at, direction)
    }
}
