//! Identifying the entries of a grid by where they start.

use std::collections::BTreeMap;

use core_xword::{Direction, Grid, Position, Slot};

use super::limits::MAX_LINKED_ENTRIES;

/// An entry's first cell and its direction.
///
/// Clues are stored under these keys. An entry's number would not do, because it changes when a
/// block is added elsewhere in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct EntryKey {
    pub(super) start: Position,
    pub(super) direction: Direction,
}

impl EntryKey {
    pub(super) fn of(slot: &Slot) -> Self {
        Self { start: slot.start, direction: slot.direction }
    }

    /// The white cells from the start up to the next block, bar or edge.
    pub(super) fn cells(self, grid: &Grid) -> Vec<Position> {
        let mut cells = Vec::new();
        let mut at = self.start;
        while grid.is_white(at) {
            cells.push(at);
            if grid.has_bar(at, self.direction) {
                break;
            }
            at = at.ahead(self.direction, 1);
        }
        cells
    }
}

/// The entries of one grid, arranged for looking them up.
pub(super) struct EntryIndex {
    slots: BTreeMap<EntryKey, Slot>,
}

impl EntryIndex {
    pub(super) fn new(grid: &Grid) -> Self {
        Self { slots: grid.slots().into_iter().map(|slot| (EntryKey::of(&slot), slot)).collect() }
    }

    pub(super) fn slot(&self, entry: EntryKey) -> Option<&Slot> {
        self.slots.get(&entry)
    }

    /// The slots that start in a cell, with the across one first.
    pub(super) fn starting_at(&self, start: Position) -> impl Iterator<Item = &Slot> {
        let directions = Direction::BOTH.into_iter();
        directions.filter_map(move |direction| self.slot(EntryKey { start, direction }))
    }

    /// Divides the cells of an answer into the entries that it runs through, in order.
    ///
    /// Returns `None` unless the cells are exactly those of one or more whole entries, and there
    /// are few enough entries for one clue.
    pub(super) fn split_into_entries(&self, cells: &[Position]) -> Option<Vec<EntryKey>> {
        let mut entries = Vec::new();
        let mut rest = cells;
        while let Some(&start) = rest.first() {
            let comes_next = |slot: &&Slot| slot.cells().eq(rest.iter().copied().take(slot.length));
            let slot = self.starting_at(start).find(comes_next)?;
            entries.push(EntryKey::of(slot));
            rest = &rest[slot.length..];
        }

        if entries.is_empty() || entries.len() > MAX_LINKED_ENTRIES {
            return None;
        }
        Some(entries)
    }
}
