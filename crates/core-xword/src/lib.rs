//! Crossword grids, and the searches that fill them.
//!
//! A grid can be filled in two ways. In a *fill-in*, each word of a given [`bank`] must be placed
//! exactly once. In a dictionary [`fill`], the search chooses its words from a long scored list.
//!
//! # Invariants
//!
//! - **"Impossible" and "unique" are always proofs.** A search that runs out of its [`Budget`] says
//!   that it [stopped](Outcome::Stopped), and claims nothing more.
//! - **Letters are compared exactly.** Callers bring the grid and the words to one case first.
//! - **A search on one thread is repeatable.** It measures its effort in counted work, not in time.
//! - **Nothing here opens a file or prints**, so the crate works in a browser too.
//!
//! # Example
//!
//! This solves a fill-in of two words, and proves that it has no other solution.
//!
//! ```
//! use core_xword::bank::{FillIn, Verdict, WordBank};
//! use core_xword::{Budget, Cell, Grid, Outcome, Position};
//!
//! // . . .
//! // # # .
//! let mut grid = Grid::new(3, 2)?;
//! grid[Position::new(1, 0)] = Cell::Block;
//! grid[Position::new(1, 1)] = Cell::Block;
//! let words = WordBank::from_iter(["TO", "CAT"]);
//!
//! let outcome = FillIn::new(&grid, &words).judge(&Budget::new());
//! let Outcome::Solved(Verdict::Unique(solution)) = outcome else {
//!     panic!("the puzzle should have one solution");
//! };
//! let entries: Vec<String> = solution.slots().iter().map(|slot| solution.pattern(slot)).collect();
//! assert_eq!(entries, ["CAT", "TO"]);
//! # Ok::<(), core_xword::SizeError>(())
//! ```
//!
//! `examples/fill_grid.rs` is a whole program that fills a grid from a dictionary.
//!
//! # Where to look
//!
//! | Module | What it is for |
//! |---|---|
//! | [`bank`] | Solving, grading and making fill-ins |
//! | [`fill`] | Filling a draft from a dictionary, and suggesting entries |
//! | [`design`] | Making a pattern of blocks around a theme |
//! | [`rules`] | Reviewing a grid against a publisher's house rules |
//! | [`check`] | Checking an answer, with no search |

mod alphabet;
mod argmin;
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
