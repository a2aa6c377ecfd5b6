//! Letter Boxed: the rules, the shortest chain, counting, ranking and generation.
//!
//! Letters are compared exactly, so callers bring the box and the words to one case first.
//! "Impossible" is always a proof. This crate opens no file and prints nothing.
//!
//! ```
//! use core_boxed::{Board, shortest_chain};
//!
//! let board = Board::new(["RIN", "DSB", "UTK", "MCA"])?;
//! let chain = shortest_chain(&board, "DATUM DRUMSTICKS SALSA SUBURBAN");
//! assert_eq!(chain, Ok(vec!["DRUMSTICKS", "SUBURBAN"]));
//! # Ok::<(), core_boxed::BoardError>(())
//! ```

mod board;
mod check;
mod compose;
mod count;
mod enumerate;
mod family;
mod generate;
mod graph;
mod ids;
mod lexicon;
mod obstacle;
mod outcome;
mod rank;
mod reach;
mod scan;
mod selection;
mod shortest;
mod solver;
mod tuning;

pub use board::{Board, BoardError};
pub use check::{Fault, check_chain, check_opening};
pub use compose::{ComposeError, compose};
pub use generate::{GenerateError, generate_board, generate_contest};
pub use lexicon::Lexicon;
pub use num_bigint::BigUint;
pub use outcome::{Obstacle, Outcome, Stopped};
pub use rank::Ranking;
pub use shortest::shortest_chain;
pub use solver::Solver;
