//! The Letter Boxed jobs.
//!
//! Solving and checking both start from a [`game::Game`], which is a box with its allowed words.

pub mod check;
pub mod contest_file;
pub mod game;
pub mod generate;
pub mod play;
pub mod render;
pub mod solve;
