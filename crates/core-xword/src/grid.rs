//! The grid: cells, and the bars between them.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::split::Split;

/// One square of a grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// A black square.
    Block,
    /// No square at all, as around a shaped grid.
    Outside,
    /// A white square to be filled.
    Open,
    /// A white square that a dictionary fill leaves for later.
    Deferred,
    /// A white square with a letter, or with several in a rebus.
    Filled(String),
}

impl Cell {
    /// Whether words run through this cell.
    pub fn is_white(&self) -> bool {
        !matches!(self, Self::Block | Self::Outside)
    }

    /// What is written in the cell.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Filled(text) => Some(text),
            _ => None,
        }
    }

    /// Fills the cell, reusing its storage.
    pub(crate) fn write(&mut self, letter: &str) {
        match self {
            Self::Filled(text) => letter.clone_into(text),
            _ => *self = Self::Filled(letter.to_owned()),
        }
    }
}

/// A cell's place, counted from 0. It displays counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Position {
    /// The position at `row` and `column`.
    pub fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The position `steps` cells further on, which may be off the grid.
    pub fn ahead(self, direction: Direction, steps: usize) -> Self {
        match direction {
            Direction::Across => Self::new(self.row, self.column + steps),
            Direction::Down => Self::new(self.row + steps, self.column),
        }
    }

    /// The position one cell back, unless that is past the top or left edge.
    pub fn behind(self, direction: Direction) -> Option<Self> {
        Some(match direction {
            Direction::Across => Self::new(self.row, self.column.checked_sub(1)?),
            Direction::Down => Self::new(self.row.checked_sub(1)?, self.column),
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// The way that a word runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl Direction {
    /// Across, then down.
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// `A` or `D`.
    pub fn initial(self) -> char {
        if self == Self::Across { 'A' } else { 'D' }
    }

    /// The other direction.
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

/// A width or height is 0 or above [`Grid::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid has 1 to {max} rows and columns, not {height} by {width}", max = Grid::MAX_SIDE)]
pub struct SizeError {
    width: usize,
    height: usize,
}

/// A rectangle of cells. Index it with a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: usize,
    cells: Vec<Cell>,
    /// For each cell and direction, whether a bar follows it.
    bars: Vec<[bool; 2]>,
    split: Split,
}

impl Grid {
    /// The most rows or columns.
    pub const MAX_SIDE: usize = 255;

    /// A grid of open cells.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if ![width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            return Err(SizeError { width, height });
        }
        let size = width * height;
        let (cells, bars) = (vec![Cell::Open; size], vec![[false; 2]; size]);
        Ok(Self { width, cells, bars, split: Split::default() })
    }

    /// How the text of cells, and of answers to this grid, divides into letters.
    pub fn split(&self) -> Split {
        self.split
    }

    /// Changes how text divides into letters. The cells keep their text.
    pub fn set_split(&mut self, split: Split) {
        self.split = split;
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let width = self.width;
        (0..self.cells.len()).map(move |index| Position::new(index / width, index % width))
    }

    /// Whether the position is on the grid and white.
    pub fn is_white(&self, at: Position) -> bool {
        at.column < self.width && self.cells.get(self.offset(at)).is_some_and(Cell::is_white)
    }

    /// Puts a bar between `at` and the next cell in `direction`.
    pub fn add_bar(&mut self, at: Position, direction: Direction) {
        let offset = self.offset(at);
        self.bars[offset][direction as usize] = true;
    }

    /// Takes away any bar between `at` and the next cell in `direction`.
    pub fn remove_bar(&mut self, at: Position, direction: Direction) {
        let offset = self.offset(at);
        self.bars[offset][direction as usize] = false;
    }

    /// Whether a bar parts `at` from the next cell in `direction`, both being white.
    pub fn has_bar(&self, at: Position, direction: Direction) -> bool {
        self.is_white(at)
            && self.bars[self.offset(at)][direction as usize]
            && self.is_white(at.ahead(direction, 1))
    }

    /// Whether a bar parts any two white cells.
    pub fn has_bars(&self) -> bool {
        self.positions().any(|at| Direction::BOTH.iter().any(|&way| self.has_bar(at, way)))
    }

    /// The same shape with every white cell open.
    pub fn emptied(&self) -> Self {
        let mut empty = self.clone();
        empty.cells.iter_mut().filter(|cell| cell.is_white()).for_each(|cell| *cell = Cell::Open);
        empty
    }

    pub(crate) fn offset(&self, at: Position) -> usize {
        at.row * self.width + at.column
    }
}

impl Index<Position> for Grid {
    type Output = Cell;

    fn index(&self, at: Position) -> &Cell {
        &self.cells[at.row * self.width..][..self.width][at.column]
    }
}

impl IndexMut<Position> for Grid {
    fn index_mut(&mut self, at: Position) -> &mut Cell {
        &mut self.cells[at.row * self.width..][..self.width][at.column]
    }
}
