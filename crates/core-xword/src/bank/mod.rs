//! Fill-ins, in which every listed word goes into the grid exactly once.
//!
//! Start from [`FillIn`] to solve, count, grade or hint at a puzzle. To make one, use [`lay_out`]
//! or [`number_puzzle`].

mod correction;
mod deduce;
mod generate;
mod givens;
mod hint;
mod lengths;
mod puzzle;
mod reason;
mod solver;
#[cfg(test)]
mod tests;
mod tuning;
mod words;

pub use correction::{Correction, Effort};
pub use deduce::Grade;
pub use generate::{
    GenerateError, Generated, MAX_WORDS_TO_LAY_OUT, lay_out, lay_out_in_time, lay_out_loosely,
    number_puzzle,
};
pub use hint::{Deduction, Hint};
pub use puzzle::{FillIn, TooLarge, Verdict};
pub use words::WordBank;

#[allow(deprecated)]
pub use crate::compat::bank::Mend;
