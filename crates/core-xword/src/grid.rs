//! The grid of a crossword: its cells, and the bars between them.
//!
//! A *bar* is a thick line between two white cells. It ends a word just as a block does.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::split::Split;

/// One square of a grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Cell {
    /// A black square.
    Block,
    /// No square at all, as in the space around a shaped grid.
    Outside,
    /// A white square that is still to be filled.
    Open,
    /// A white square that a dictionary fill leaves for later.
    Deferred,
    /// A white square with a letter, or with several in a rebus.
    Filled(String),
}

impl Cell {
    /// Returns whether words can run through this cell.
    pub fn is_white(&self) -> bool {
        !matches!(self, Self::Block | Self::Outside)
    }

    /// Returns what is written in the cell, or `None` if it is not filled.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Filled(text) => Some(text),
            _ => None,
        }
    }

    /// Fills the cell. If it is filled already, its string is reused to save an allocation.
    pub(crate) fn write(&mut self, letter: &str) {
        match self {
            Self::Filled(text) => letter.clone_into(text),
            _ => *self = Self::Filled(letter.to_owned()),
        }
    }
}

/// The row and column of a cell.
///
/// Both are counted from 0, but they are displayed counted from 1, as in `row 1, column 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    /// The row, counted from the top.
    pub row: usize,
    /// The column, counted from the left.
    pub column: usize,
}

impl Position {
    /// Makes the position at `row` and `column`.
    pub fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Returns the position `steps` cells further on. It may be off the grid.
    pub fn ahead(self, direction: Direction, steps: usize) -> Self {
        match direction {
            Direction::Across => Self::new(self.row, self.column + steps),
            Direction::Down => Self::new(self.row + steps, self.column),
        }
    }

    /// Returns the position one cell back, or `None` if that is past the top or left edge.
    pub fn behind(self, direction: Direction) -> Option<Self> {
        match direction {
            Direction::Across => Some(Self::new(self.row, self.column.checked_sub(1)?)),
            Direction::Down => Some(Self::new(self.row.checked_sub(1)?, self.column)),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// The direction in which a word runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// From left to right.
    Across,
    /// From top to bottom.
    Down,
}

impl Direction {
    /// Both directions, with across first.
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// Returns `A` for across and `D` for down.
    pub fn initial(self) -> char {
        match self {
            Self::Across => 'A',
            Self::Down => 'D',
        }
    }

    /// Returns the other direction.
    pub fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Across => "across",
            Self::Down => "down",
        })
    }
}

/// The error for a grid whose width or height is 0, or is above [`Grid::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid has 1 to {max} rows and columns, not {height} by {width}", max = Grid::MAX_SIDE)]
pub struct SizeError {
    width: usize,
    height: usize,
}

/// A rectangle of cells, which may have bars between them.
///
/// Index it with a [`Position`] to read or change a cell. That panics if the position is off the
/// grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grid {
    width: usize,
    /// The cells, row by row.
    cells: Vec<Cell>,
    /// For each cell and direction, whether a bar follows the cell. A bar next to a block is kept
    /// here, but it does not count until both of its cells are white.
    bars: Vec<[bool; 2]>,
    split: Split,
}

impl Grid {
    /// The most rows or columns that a grid can have.
    pub const MAX_SIDE: usize = 255;

    /// Makes a grid of open cells, with no bars.
    ///
    /// # Errors
    ///
    /// Fails if the width or the height is 0, or is above [`Self::MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let allowed_sides = 1..=Self::MAX_SIDE;
        if !allowed_sides.contains(&width) || !allowed_sides.contains(&height) {
            return Err(SizeError { width, height });
        }

        let cell_count = width * height;
        Ok(Self {
            width,
            cells: vec![Cell::Open; cell_count],
            bars: vec![[false; 2]; cell_count],
            split: Split::default(),
        })
    }

    /// Returns how the text of cells, and of answers to this grid, divides into letters.
    pub fn split(&self) -> Split {
        self.split
    }

    /// Changes how text divides into letters. The cells keep their text.
    pub fn set_split(&mut self, split: Split) {
        self.split = split;
    }

    /// Returns the number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Returns the number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Returns every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Returns every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let width = self.width;
        (0..self.cells.len()).map(move |index| Position::new(index / width, index % width))
    }

    /// Returns whether the position is on the grid and its cell is white.
    pub fn is_white(&self, at: Position) -> bool {
        at.column < self.width && self.cells.get(self.offset(at)).is_some_and(Cell::is_white)
    }

    /// Puts a bar between `at` and the next cell in `direction`.
    ///
    /// # Panics
    ///
    /// May panic if `at` is off the grid.
    pub fn add_bar(&mut self, at: Position, direction: Direction) {
        let offset = self.offset(at);
        self.bars[offset][direction as usize] = true;
    }

    /// Takes away any bar between `at` and the next cell in `direction`.
    ///
    /// # Panics
    ///
    /// May panic if `at` is off the grid.
    pub fn remove_bar(&mut self, at: Position, direction: Direction) {
        let offset = self.offset(at);
        self.bars[offset][direction as usize] = false;
    }

    /// Returns whether `at` and the next cell in `direction` are white and have a bar between them.
    pub fn has_bar(&self, at: Position, direction: Direction) -> bool {
        self.is_white(at)
            && self.bars[self.offset(at)][direction as usize]
            && self.is_white(at.ahead(direction, 1))
    }

    /// Returns whether there is a bar between any two white cells.
    pub fn has_bars(&self) -> bool {
        self.positions()
            .any(|at| self.has_bar(at, Direction::Across) || self.has_bar(at, Direction::Down))
    }

    /// Returns a grid with the same blocks and bars, in which every white cell is open.
    pub fn emptied(&self) -> Self {
        let mut empty = self.clone();
        for cell in &mut empty.cells {
            if cell.is_white() {
                *cell = Cell::Open;
            }
        }
        empty
    }

    /// Returns the index of a position in [`Self::cells`], or in any table laid out the same way.
    pub(crate) fn offset(&self, at: Position) -> usize {
        at.row * self.width + at.column
    }
}

impl Index<Position> for Grid {
    type Output = Cell;

    fn index(&self, at: Position) -> &Cell {
        // Taking the row first makes a column past the edge panic, and not wrap to the next row.
        let row = &self.cells[at.row * self.width..][..self.width];
        &row[at.column]
    }
}

impl IndexMut<Position> for Grid {
    fn index_mut(&mut self, at: Position) -> &mut Cell {
        let row = &mut self.cells[at.row * self.width..][..self.width];
        &mut row[at.column]
    }
}
