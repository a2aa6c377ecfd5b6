//! The symmetries that a grid's blocks and bars can have.

use crate::grid::{Direction, Grid, Position};

/// A way to move a grid that must leave its blocks and bars looking the same.
///
/// The cell that the move takes a cell to is called its *twin*. A cell can be its own twin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Symmetry {
    /// The grid looks the same after a half turn.
    #[default]
    Rotational,
    /// The grid looks the same with left and right swapped.
    Mirror,
    /// No symmetry is asked for, so every cell is its own twin.
    None,
}

impl Symmetry {
    /// Returns the twin of `at`, which is the cell that must be a block if `at` is one.
    ///
    /// # Panics
    ///
    /// May panic if `at` is off the grid.
    pub fn twin(self, grid: &Grid, at: Position) -> Position {
        let opposite_row = grid.height() - 1 - at.row;
        let opposite_column = grid.width() - 1 - at.column;
        match self {
            Self::Rotational => Position::new(opposite_row, opposite_column),
            Self::Mirror => Position::new(at.row, opposite_column),
            Self::None => at,
        }
    }

    /// Returns the cell that must have a bar after it in `direction` if `at` has one.
    ///
    /// Returns `None` if `at` is at the far edge of the grid, where there can be no bar.
    pub fn twin_bar(self, grid: &Grid, at: Position, direction: Direction) -> Option<Position> {
        let next = at.ahead(direction, 1);
        if next.row >= grid.height() || next.column >= grid.width() {
            return None;
        }

        // The matching bar lies between the twins of the two cells, and belongs to the earlier one.
        Some(self.twin(grid, at).min(self.twin(grid, next)))
    }

    /// Returns the cells that break the symmetry, row by row.
    ///
    /// A cell breaks it if only one of the cell and its twin is white, or if the cell has a bar
    /// that is not matched.
    pub fn breaches(self, grid: &Grid) -> Vec<Position> {
        let breaks_symmetry = |&at: &Position| {
            grid.is_white(at) != grid.is_white(self.twin(grid, at))
                || self.has_unmatched_bar(grid, at, Direction::Across)
                || self.has_unmatched_bar(grid, at, Direction::Down)
        };
        grid.positions().filter(breaks_symmetry).collect()
    }

    fn has_unmatched_bar(self, grid: &Grid, at: Position, direction: Direction) -> bool {
        let Some(twin) = self.twin_bar(grid, at, direction) else { return false };

        // If a block is in the way of the matching bar, then the block is what breaks the symmetry.
        let twin_can_have_bar = grid.is_white(twin) && grid.is_white(twin.ahead(direction, 1));
        twin_can_have_bar && grid.has_bar(at, direction) && !grid.has_bar(twin, direction)
    }
}
