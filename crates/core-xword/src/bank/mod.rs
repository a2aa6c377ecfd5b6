//! Fill-ins: every listed word goes into the grid exactly once.

mod belief;
mod components;
mod domains;
mod generate;
mod givens;
mod matching;
mod model;
mod propagate;
mod puzzle;
mod space;
mod spell;
#[cfg(test)]
mod tests;
mod tuning;
mod words;

pub use generate::{GenerateError, Generated, lay_out, number_puzzle};
pub use puzzle::{FillIn, TooLarge, Verdict};
pub use words::WordBank;
