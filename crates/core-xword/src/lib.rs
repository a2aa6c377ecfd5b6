//! Crossword grids and the two ways to fill them: from a [`bank`] of words that must each be
//! placed exactly once, or by choosing from a dictionary ([`fill`]).
//!
//! Letters are compared exactly, so callers bring the grid and the words to one case first.
//! "Impossible" and "unique" are always proofs. This crate opens no file and prints nothing.
//!
//! ```
//! use core_xword::bank::{FillIn, WordBank};
//! use core_xword::{Budget, Cell, Grid, Outcome, Position};
//!
//! let mut grid = Grid::new(3, 2)?;
//! grid[Position::new(1, 0)] = Cell::Block;
//! grid[Position::new(1, 1)] = Cell::Block;
//! let words = WordBank::from_iter(["TO", "CAT"]);
//! let Outcome::Solved(filled) = FillIn::new(&grid, &words).solve(&Budget::new()) else { panic!() };
//! assert_eq!(filled.pattern(&filled.slots()[0]), "CAT");
//! # Ok::<(), core_xword::SizeError>(())
//! ```

mod alphabet;
pub mod bank;
mod bits;
mod budget;
pub mod check;
mod compat;
pub mod design;
mod explain;
pub mod fill;
mod grid;
mod ids;
mod outcome;
mod related;
pub mod rules;
mod search;
mod share;
mod slots;
mod split;
mod tuning;

pub use budget::{Budget, Progress};
pub use grid::{Cell, Direction, Grid, Position, SizeError};
pub use num_bigint::BigUint;
pub use outcome::{Ending, Mismatch, Obstacle, Outcome};
pub use slots::Slot;
pub use split::{Split, letters};

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

#[cfg(test)]
extern crate self as core_xword; // TEMPORARY
#[cfg(test)]
use testing as plain; // TEMPORARY
