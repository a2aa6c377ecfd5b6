//! Where typing goes, and the marked region.

use core_xword::{Direction, Grid, Position, Slot};

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) at: Position,
    pub(super) direction: Direction,
    /// The marked region is the rectangle from here to the cursor.
    pub(super) mark: Option<Position>,
    /// The cell that the last key typed in, whose letter a combining mark would join.
    pub(super) typed: Option<Position>,
}

impl Cursor {
    pub(super) fn at_start(grid: &Grid) -> Self {
        let at = grid.positions().find(|&at| grid.is_white(at)).unwrap_or(Position::new(0, 0));
        Self { at, direction: Direction::Across, mark: None, typed: None }
    }

    /// For a grid that may have another size.
    pub(super) fn keep_on(&mut self, grid: &Grid) {
        let is_off = |at: &Position| at.row >= grid.height() || at.column >= grid.width();
        if self.mark.iter().chain([&self.at]).any(is_off) {
            *self = Self::at_start(grid);
        }
    }

    pub(super) fn slot(&self, grid: &Grid) -> Option<Slot> {
        let holds =
            |slot: &Slot| slot.direction == self.direction && slot.cells().any(|at| at == self.at);
        grid.slots().into_iter().find(holds)
    }

    pub(super) fn is_marked(&self, at: Position) -> bool {
        let spans = |a: usize, b: usize, place| (a.min(b)..=a.max(b)).contains(&place);
        self.mark.is_some_and(|mark| {
            spans(mark.row, self.at.row, at.row) && spans(mark.column, self.at.column, at.column)
        })
    }

    pub(super) fn region(&self, grid: &Grid) -> Option<Vec<Position>> {
        self.mark.map(|_| grid.positions().filter(|&at| self.is_marked(at)).collect())
    }

    /// One cell on or back, onto blocks too, as far as the edge.
    pub(super) fn step(&mut self, grid: &Grid, direction: Direction, is_forward: bool) {
        let next =
            if is_forward { Some(self.at.ahead(direction, 1)) } else { self.at.behind(direction) };
        let is_on = |at: &Position| at.row < grid.height() && at.column < grid.width();
        self.at = next.filter(is_on).unwrap_or(self.at);
    }

    /// One cell on or back within the slot. False if it ends here.
    pub(super) fn step_in_slot(&mut self, grid: &Grid, is_forward: bool) -> bool {
        let from = self.at;
        self.step(grid, self.direction, is_forward);
        if !grid.is_white(self.at) || grid.has_bar(from.min(self.at), self.direction) {
            self.at = from;
        }
        self.at != from
    }

    pub(super) fn go_to(&mut self, slot: &Slot) {
        (self.at, self.direction) = (slot.start, slot.direction);
    }

    /// To the next slot or the one before, through the acrosses and then the downs.
    pub(super) fn skip(&mut self, grid: &Grid, is_forward: bool) {
        let slots = in_clue_order(grid);
        let here = (self.direction, self.slot(grid).map_or(self.at, |slot| slot.start));
        let next = match is_forward {
            true => slots.iter().find(|slot| (slot.direction, slot.start) > here).or(slots.first()),
            false => {
                slots.iter().rfind(|slot| (slot.direction, slot.start) < here).or(slots.last())
            }
        };
        next.inspect(|slot| self.go_to(slot));
    }
}

pub(super) fn in_clue_order(grid: &Grid) -> Vec<Slot> {
    let mut slots = grid.slots();
    slots.sort_by_key(|slot| slot.direction);
    slots
}
