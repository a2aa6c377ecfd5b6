//! Fill-ins: every listed word goes into the grid exactly once.

mod belief;
mod branch;
mod components;
mod deduce;
mod domains;
mod generate;
mod givens;
mod hint;
mod matching;
mod mend;
mod model;
mod propagate;
mod puzzle;
mod space;
mod spell;
#[cfg(test)]
mod tests;
mod tuning;
mod words;

pub use deduce::Grade;
pub use generate::{GenerateError, Generated, lay_out, number_puzzle};
pub use hint::Hint;
pub use mend::Mend;
pub use puzzle::{FillIn, TooLarge, Verdict};
pub use words::WordBank;
