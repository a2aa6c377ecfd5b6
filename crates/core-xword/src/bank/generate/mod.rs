//! Making fill-ins that have exactly one solution.
//!
//! What a seed gives is promised, so the constants here and the order of random draws must stay.

mod arrange;
mod canvas;
mod generated;
mod numbers;
mod pack;
mod placement;
mod starters;
mod weave;

pub use arrange::lay_out;
pub use generated::{GenerateError, Generated};
pub use numbers::number_puzzle;
