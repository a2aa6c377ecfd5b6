//! Fill-ins: every listed word goes into the grid exactly once.

mod belief;
mod generate;
mod givens;
mod matching;
mod model;
mod propagate;
mod puzzle;
mod spell;
mod words;

pub use generate::{GenerateError, Generated, lay_out, number_puzzle};
pub use puzzle::{FillIn, Verdict};
pub use words::WordBank;
