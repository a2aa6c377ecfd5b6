//! Dictionary fill: choosing a different word for every slot from a large scored list.

mod branch;
mod dictionary;
mod filler;
mod improve;
mod layout;
mod lexicon;
mod propagate;
mod rules;
mod sift;

pub use dictionary::{Dictionary, TooManyLetters};
pub use filler::{Filler, Options, Scores, Shard};
