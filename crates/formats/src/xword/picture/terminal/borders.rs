//! The box-drawing characters between the cells of a grid.
//!
//! A border is named by the cell to its right or below it. The last borders of the grid therefore
//! belong to positions that are one past its last row or column.

use core_xword::{Cell, Direction, Grid, Position};

/// The character where lines meet. Its index is a sum of [`UP`], [`DOWN`], [`LEFT`] and [`RIGHT`].
const JUNCTIONS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Border {
    /// There is no cell on either side.
    Absent,
    Thin,
    /// A bar, which ends an entry.
    Thick,
}

/// The borders of one grid. Left and right are as they are before any mirroring.
pub(super) struct Borders<'a> {
    pub(super) grid: &'a Grid,
    pub(super) is_mirrored: bool,
}

impl Borders<'_> {
    /// Returns the character on the left of a cell.
    pub(super) fn left_of(&self, position: Position) -> char {
        match self.before(position, Direction::Across) {
            Border::Absent => ' ',
            Border::Thin => '│',
            Border::Thick => '┃',
        }
    }

    /// Returns the character that is repeated along the top of a cell.
    pub(super) fn above(&self, position: Position) -> char {
        match self.before(position, Direction::Down) {
            Border::Absent => ' ',
            Border::Thin => '─',
            Border::Thick => '━',
        }
    }

    /// Returns the character at the top left corner of a cell. In a mirrored grid the character
    /// is mirrored too.
    pub(super) fn corner(&self, position: Position) -> char {
        let has_left_border = |cell| self.before(cell, Direction::Across) != Border::Absent;
        let has_top_border = |cell| self.before(cell, Direction::Down) != Border::Absent;
        let cell_above = position.behind(Direction::Down);
        let previous_cell = position.behind(Direction::Across);

        let mut arms = 0;
        if cell_above.is_some_and(has_left_border) {
            arms += UP;
        }
        if has_left_border(position) {
            arms += DOWN;
        }
        if previous_cell.is_some_and(has_top_border) {
            arms += if self.is_mirrored { RIGHT } else { LEFT };
        }
        if has_top_border(position) {
            arms += if self.is_mirrored { LEFT } else { RIGHT };
        }
        JUNCTIONS[arms]
    }

    /// Returns the border that is crossed by a step in `direction` that ends at `position`.
    fn before(&self, position: Position, direction: Direction) -> Border {
        let previous = position.behind(direction);
        let touches_a_cell =
            self.has_cell(position) || previous.is_some_and(|previous| self.has_cell(previous));

        if !touches_a_cell {
            Border::Absent
        } else if previous.is_some_and(|previous| self.grid.has_bar(previous, direction)) {
            Border::Thick
        } else {
            Border::Thin
        }
    }

    /// Returns whether there is a white cell or a block at `position`.
    fn has_cell(&self, position: Position) -> bool {
        position.row < self.grid.height()
            && position.column < self.grid.width()
            && self.grid[position] != Cell::Outside
    }
}
