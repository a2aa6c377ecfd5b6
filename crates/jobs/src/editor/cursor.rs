//! The cursor in the grid, and the region that it can mark.

use std::ops::RangeInclusive;

use core_xword::{Direction, Grid, Position, Slot};

/// Which way to move along a row, a column or a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// To the right, down, or towards the end.
    Forward,
    /// To the left, up, or towards the start.
    Backward,
}

/// Where typing goes.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    /// The cell that the cursor is on, which may be a block.
    pub position: Position,
    /// The direction in which typing moves the cursor.
    pub direction: Direction,
    /// While a region is marked, it is the rectangle between this cell and the cursor.
    pub anchor: Option<Position>,
}

impl Cursor {
    /// Makes a cursor on the first white cell of the grid.
    pub(super) fn at_start(grid: &Grid) -> Self {
        let first_white = grid.positions().find(|&position| grid.is_white(position));
        Self {
            position: first_white.unwrap_or(Position::new(0, 0)),
            direction: Direction::Across,
            anchor: None,
        }
    }

    /// Returns the slot that runs through the cursor in its direction, if there is one.
    pub fn slot(&self, grid: &Grid) -> Option<Slot> {
        grid.slots().into_iter().find(|slot| {
            slot.direction == self.direction && slot.cells().any(|cell| cell == self.position)
        })
    }

    /// Returns whether a cell is in the marked region.
    pub fn is_marked(&self, cell: Position) -> bool {
        let Some(anchor) = self.anchor else {
            return false;
        };
        between(anchor.row, self.position.row).contains(&cell.row)
            && between(anchor.column, self.position.column).contains(&cell.column)
    }

    /// Returns the cells of the marked region in reading order, if there is a region.
    pub(super) fn region(&self, grid: &Grid) -> Option<Vec<Position>> {
        self.anchor?;
        Some(grid.positions().filter(|&cell| self.is_marked(cell)).collect())
    }

    /// Returns the cells of the marked region, and unmarks it.
    pub(super) fn take_region(&mut self, grid: &Grid) -> Option<Vec<Position>> {
        let region = self.region(grid);
        self.anchor = None;
        region
    }

    /// Starts a region at the cursor, or unmarks the region that there is.
    pub(super) fn toggle_region(&mut self) {
        self.anchor = match self.anchor {
            Some(_) => None,
            None => Some(self.position),
        };
    }

    /// Goes back to the start if the grid has shrunk from under the cursor or its region.
    pub(super) fn keep_inside(&mut self, grid: &Grid) {
        let is_anchor_inside = self.anchor.is_none_or(|anchor| contains(grid, anchor));
        if !contains(grid, self.position) || !is_anchor_inside {
            *self = Self::at_start(grid);
        }
    }

    /// Moves by one cell, white or not, unless the cursor is at the edge of the grid.
    pub(super) fn step(&mut self, grid: &Grid, direction: Direction, motion: Motion) {
        if let Some(next) = neighbour(self.position, direction, motion)
            && contains(grid, next)
        {
            self.position = next;
        }
    }

    /// Moves to a cell, or turns if the cursor is there already. It also turns to face along the
    /// cell's only entry.
    pub(super) fn move_or_turn(&mut self, grid: &Grid, cell: Position) {
        if !contains(grid, cell) {
            return;
        }
        let wants_turn = cell == self.position && self.anchor.is_none();
        self.position = cell;
        self.anchor = None;
        let turned = Self { direction: self.direction.turned(), ..*self };
        if (wants_turn || self.slot(grid).is_none()) && turned.slot(grid).is_some() {
            *self = turned;
        }
    }

    /// Moves to a cell, and marks the region from where the cursor was.
    pub(super) fn mark_to(&mut self, grid: &Grid, cell: Position) {
        if contains(grid, cell) && cell != self.position {
            self.anchor.get_or_insert(self.position);
            self.position = cell;
        }
    }

    /// Moves by one cell within the slot. Returns false if the slot ends here.
    pub(super) fn step_in_slot(&mut self, grid: &Grid, motion: Motion) -> bool {
        let Some(next) = neighbour(self.position, self.direction, motion) else {
            return false;
        };

        // A bar belongs to the earlier of the two cells that it separates.
        let earlier = self.position.min(next);
        if !grid.is_white(next) || grid.has_bar(earlier, self.direction) {
            return false;
        }

        self.position = next;
        true
    }

    /// Moves to the first or the last cell of the slot.
    pub(super) fn go_to_slot_end(&mut self, grid: &Grid, motion: Motion) {
        while self.step_in_slot(grid, motion) {}
    }

    /// Moves to the first cell of a slot, and faces along it.
    pub(super) fn go_to(&mut self, slot: &Slot) {
        self.position = slot.start;
        self.direction = slot.direction;
    }

    /// Moves to the next or the previous slot in the order of the clues, and wraps round.
    pub(super) fn go_to_adjacent_slot(&mut self, grid: &Grid, motion: Motion) {
        let start = match self.slot(grid) {
            Some(slot) => slot.start,
            None => self.position,
        };
        let here = (self.direction, start);

        let slots = slots_in_clue_order(grid);
        let order = |slot: &Slot| (slot.direction, slot.start);
        let next = match motion {
            Motion::Forward => slots.iter().find(|slot| order(slot) > here).or(slots.first()),
            Motion::Backward => slots.iter().rfind(|slot| order(slot) < here).or(slots.last()),
        };
        if let Some(slot) = next {
            self.go_to(slot);
        }
    }
}

/// Returns the across slots by number, and then the down slots by number.
pub(super) fn slots_in_clue_order(grid: &Grid) -> Vec<Slot> {
    let mut slots = grid.slots();
    slots.sort_by_key(|slot| slot.direction);
    slots
}

fn neighbour(cell: Position, direction: Direction, motion: Motion) -> Option<Position> {
    match motion {
        Motion::Forward => Some(cell.ahead(direction, 1)),
        Motion::Backward => cell.behind(direction),
    }
}

fn contains(grid: &Grid, cell: Position) -> bool {
    cell.row < grid.height() && cell.column < grid.width()
}

fn between(one_end: usize, other_end: usize) -> RangeInclusive<usize> {
    one_end.min(other_end)..=one_end.max(other_end)
}
