//! The crossword jobs. Those that search keep to a `Budget`, which can also cancel them.

pub mod check;
pub mod convert;
pub mod design;
pub mod entry;
pub mod fill;
pub mod generate;
pub mod load;
pub mod progress;
pub mod reasons;
pub mod render;
pub mod review;
mod slips;
pub mod solve;
