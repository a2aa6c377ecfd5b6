//! Dictionary fill: choosing a different word for every slot from a large scored list.
//!
//! A [`Dictionary`] collects words, a [`Lexicon`] makes them ready for any number of searches, and
//! a [`Filler`] answers questions about one grid.

mod blame;
mod branch;
mod deal;
mod dictionary;
mod domains;
mod filler;
mod glance;
mod improve;
mod lexicon;
mod model;
mod neighbourhood;
mod options;
mod packed;
mod pattern;
mod profile;
mod propagate;
mod queue;
mod refill;
mod repair;
mod replace;
mod rules;
mod score;
mod sift;
mod space;
mod suggest;
mod taken;
mod taste;
#[cfg(test)]
mod tests;
mod tuning;

pub use dictionary::{Dictionary, TooManyLetters};
pub use filler::{Filler, Scores};
pub use glance::ProofRequest;
pub use lexicon::Lexicon;
pub use options::{Options, Shard};
pub(crate) use profile::Shares;
pub use suggest::{Standing, Suggestion};
