//! The crossword jobs.
//!
//! [`load`] reads a crossword, and [`render`] writes one. In between:
//!
//! - A *fill-in* comes with its words. It is the subject of [`solve`], [`check`], [`progress`]
//!   and [`hint`].
//! - A *draft* takes words from a dictionary. It is the subject of [`fill`], [`entry`], [`design`]
//!   and [`review`].
//! - [`generate`] makes a new puzzle, and [`convert`] prepares one for another format.

pub mod book;
pub mod check;
pub(crate) mod clue_text;
pub mod convert;
pub mod design;
pub mod drafting;
pub mod entry;
pub mod fill;
pub mod generate;
pub mod hint;
pub mod lengths;
pub mod load;
mod own_answers;
pub mod play;
pub mod progress;
mod publication;
mod puzzle;
pub mod reasons;
pub mod render;
pub mod review;
mod size;
pub mod solve;
pub mod theme_choice;
mod typos;
pub mod worksheet;

pub use self::publication::{Book, Publication};
pub use self::puzzle::Puzzle;
pub use self::size::Size;
