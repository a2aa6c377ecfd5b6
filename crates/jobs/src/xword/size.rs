//! The size of a grid, as the user types it.

use core_xword::Grid;

use crate::{Error, Result};

/// The size of a grid, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// The size of a daily newspaper's crossword.
    pub const DAILY: Self = Self::square(15);

    /// A square with this side.
    pub const fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    /// The size of a grid.
    pub fn of(grid: &Grid) -> Self {
        Self { width: grid.width(), height: grid.height() }
    }

    pub(super) fn longer_side(self) -> usize {
        self.width.max(self.height)
    }
}

impl std::str::FromStr for Size {
    type Err = Error;

    /// Reads a side such as `15`, or a width and a height such as `16x15`.
    fn from_str(text: &str) -> Result<Self> {
        let parse_side = |text: &str| {
            text.trim().parse().ok().filter(|side| (1..=Grid::MAX_SIDE).contains(side))
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (parse_side(width), parse_side(height)) {
            (Some(width), Some(height)) => Ok(Self { width, height }),
            _ => Err(Error::refused(format!(
                "give N or WIDTHxHEIGHT, each from 1 to {}",
                Grid::MAX_SIDE
            ))),
        }
    }
}

impl From<Size> for (usize, usize) {
    fn from(size: Size) -> Self {
        (size.width, size.height)
    }
}
