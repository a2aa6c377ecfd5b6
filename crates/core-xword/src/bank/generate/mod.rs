//! Making fill-ins that have exactly one solution.
//!
//! A generator first makes the solution. [`Generated`] then empties it, and gives back as few
//! letters as will leave no other solution.
//!
//! A seed must give the same puzzle in every release. So the constants here must not change, and
//! nor may the order in which random numbers are drawn.

mod arrange;
mod canvas;
mod generated;
mod numbers;
mod pack;
mod packing_canvas;
mod placement;
mod separate;
mod starters;

pub use arrange::{MAX_WORDS_TO_LAY_OUT, lay_out, lay_out_in_time, lay_out_loosely};
pub use generated::{GenerateError, Generated};
pub use numbers::number_puzzle;
