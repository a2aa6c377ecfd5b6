//! Slots and their numbers.

use std::fmt;

use crate::grid::{Cell, Direction, Grid, Position};

/// A maximal run of two or more white cells. It displays as `1 across`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Slot {
    /// The clue number, from 1.
    pub number: usize,
    /// The way that it runs.
    pub direction: Direction,
    /// Its first cell.
    pub start: Position,
    /// Its number of cells.
    pub length: usize,
}

impl Slot {
    /// Its cells, in order.
    pub fn cells(&self) -> impl Iterator<Item = Position> + use<> {
        let Self { start, direction, .. } = *self;
        (0..self.length).map(move |step| start.ahead(direction, step))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.number, self.direction)
    }
}

/// Where one letter of a slot's word goes. A rebus cell makes several.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spot<'g> {
    Open(Position),
    Deferred(Position),
    Given(&'g str),
}

impl Grid {
    /// Every slot by rising number, across before down.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        let mut number = 1;
        for start in self.positions() {
            let before = slots.len();
            for direction in Direction::BOTH {
                if !start.behind(direction).is_some_and(|at| self.joins(at, direction)) {
                    let joins = |step: &usize| self.joins(start.ahead(direction, *step), direction);
                    let length = 1 + (0..).take_while(joins).count();
                    slots.extend((length > 1).then_some(Slot { number, direction, start, length }));
                }
            }
            number += usize::from(slots.len() > before);
        }
        slots
    }

    /// What a slot reads, with `.` for an open cell and `*` for a deferred one.
    pub fn pattern(&self, slot: &Slot) -> String {
        let shown = slot.cells().map(|at| match &self[at] {
            Cell::Filled(text) => text,
            Cell::Deferred => "*",
            _ => ".",
        });
        shown.collect()
    }

    /// The slot's word, if all of its cells are filled.
    pub fn entry(&self, slot: &Slot) -> Option<String> {
        slot.cells().map(|at| self[at].text()).collect()
    }

    /// Writes a word in a slot's empty cells. A filled cell stays, and stands for as many of the
    /// word's letters as it holds.
    pub fn enter(&mut self, slot: &Slot, word: &str) {
        let is_open = |spot: &Spot| {
            if let Spot::Open(at) | Spot::Deferred(at) = *spot { Some(at) } else { None }
        };
        let cells = Vec::from_iter(self.spots(slot).iter().map(is_open));
        for (at, letter) in cells.into_iter().zip(self.split().letters(word)) {
            at.inspect(|&at| self[at].write(letter));
        }
    }

    fn joins(&self, at: Position, direction: Direction) -> bool {
        self.is_white(at) && self.is_white(at.ahead(direction, 1)) && !self.has_bar(at, direction)
    }

    pub(crate) fn spots(&self, slot: &Slot) -> Vec<Spot<'_>> {
        let mut spots = Vec::with_capacity(slot.length);
        for at in slot.cells() {
            match &self[at] {
                Cell::Filled(text) => spots.extend(self.split().letters(text).map(Spot::Given)),
                Cell::Deferred => spots.push(Spot::Deferred(at)),
                _ => spots.push(Spot::Open(at)),
            }
        }
        spots
    }
}
