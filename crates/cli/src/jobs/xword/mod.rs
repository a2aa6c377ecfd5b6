//! The crossword jobs. Those that search keep to a `Budget`, which can also cancel them.

pub mod check;
pub mod convert;
pub mod fill;
pub mod generate;
pub mod load;
mod reasons;
pub mod render;
pub mod solve;
