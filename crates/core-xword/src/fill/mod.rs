//! Dictionary fill: choosing a different word for every slot from a large scored list.
//!
//! A [`Dictionary`] collects words, a [`Lexicon`] makes them ready for any number of searches, and
//! a [`Filler`] answers questions about one grid.

mod branch;
mod deal;
mod dictionary;
mod domains;
mod filler;
mod improve;
mod lexicon;
mod model;
mod packed;
mod pattern;
mod propagate;
mod rules;
mod sift;
mod space;
mod taken;
mod taste;
#[cfg(test)]
mod tests;
mod tuning;

pub use dictionary::{Dictionary, TooManyLetters};
pub use filler::{Filler, Options, Scores, Shard};
pub use lexicon::Lexicon;
