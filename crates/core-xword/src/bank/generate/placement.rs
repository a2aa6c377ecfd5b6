//! Where words lie, and the rectangle round them.

use crate::grid::{Direction, Position};

/// Where a word starts and which way it runs.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) start: Position,
    pub(super) direction: Direction,
}

/// The smallest rectangle around some cells, both corners included.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) first: Position,
    pub(super) last: Position,
}

impl Bounds {
    pub(super) fn of(placement: Placement, length: usize) -> Self {
        Self {
            first: placement.start,
            last: placement.start.ahead(placement.direction, length - 1),
        }
    }

    pub(super) fn with(self, other: Self) -> Self {
        let (a, b) = (self, other);
        Self {
            first: Position::new(a.first.row.min(b.first.row), a.first.column.min(b.first.column)),
            last: Position::new(a.last.row.max(b.last.row), a.last.column.max(b.last.column)),
        }
    }

    /// The rows or the columns from here to a cell, whichever are more.
    pub(super) fn distance(self, at: Position) -> usize {
        let rows = at.row.abs_diff(at.row.clamp(self.first.row, self.last.row));
        rows.max(at.column.abs_diff(at.column.clamp(self.first.column, self.last.column)))
    }

    /// Width and height.
    pub(super) fn size(self) -> (usize, usize) {
        (self.last.column - self.first.column + 1, self.last.row - self.first.row + 1)
    }
}
