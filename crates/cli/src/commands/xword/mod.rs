//! The crossword subcommands.

pub(super) mod check;
pub(super) mod convert;
pub(super) mod fill;
pub(super) mod generate;
mod load;
mod reasons;
mod render;
mod solutions;
pub(super) mod solve;
