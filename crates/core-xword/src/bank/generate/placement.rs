//! Where words lie, and the rectangles around them.

use crate::grid::{Direction, Position};

/// Where a word starts, and which way it runs.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) start: Position,
    pub(super) direction: Direction,
}

impl Placement {
    /// The placement that has a word's letter number `index` in the cell `at`, unless the word
    /// would then start off the top or the left of the canvas.
    pub(super) fn through(at: Position, direction: Direction, index: usize) -> Option<Self> {
        let start = match direction {
            Direction::Across => Position::new(at.row, at.column.checked_sub(index)?),
            Direction::Down => Position::new(at.row.checked_sub(index)?, at.column),
        };
        Some(Self { start, direction })
    }

    /// The cell of the word's letter number `index`.
    pub(super) fn cell(self, index: usize) -> Position {
        self.start.ahead(self.direction, index)
    }
}

/// The placement of each word of a list. A word that is left out has none.
pub(super) type Layout = Vec<Option<Placement>>;

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Size {
    pub(super) fn area(self) -> usize {
        self.width * self.height
    }

    pub(super) fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    pub(super) fn fits_within(self, limit: Self) -> bool {
        self.width <= limit.width && self.height <= limit.height
    }
}

/// The smallest rectangle around some cells. It includes both of its corners.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) first: Position,
    pub(super) last: Position,
}

impl Bounds {
    pub(super) fn of_word(placement: Placement, length: usize) -> Self {
        Self { first: placement.start, last: placement.cell(length - 1) }
    }

    pub(super) fn union(self, other: Self) -> Self {
        let top = self.first.row.min(other.first.row);
        let left = self.first.column.min(other.first.column);
        let bottom = self.last.row.max(other.last.row);
        let right = self.last.column.max(other.last.column);
        Self { first: Position::new(top, left), last: Position::new(bottom, right) }
    }

    /// How many rows or columns away a cell is, whichever is more.
    pub(super) fn distance_to(self, at: Position) -> usize {
        let rows = at.row.abs_diff(at.row.clamp(self.first.row, self.last.row));
        let columns = at.column.abs_diff(at.column.clamp(self.first.column, self.last.column));
        rows.max(columns)
    }

    pub(super) fn size(self) -> Size {
        Size {
            width: self.last.column - self.first.column + 1,
            height: self.last.row - self.first.row + 1,
        }
    }
}
