//! What crossbox does for a person, whichever front end they use.
//!
//! A *job* is a function that takes inputs and settings, and returns a result. The command line is
//! a thin layer over these jobs. This crate is internal to crossbox and is not a public API.
//!
//! These rules hold throughout:
//!
//! - A job opens no file, prints nothing and needs no thread, so it also runs in WebAssembly.
//! - A job that searches takes a [`core_xword::Budget`], which is the only way to cancel it.
//! - Whatever the user should know beside the result goes to a [`Notes`].
//! - No message names a flag, a key or a button. A [`Message`] may carry a [`Remedy`], which each
//!   front end puts into its own words.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use core_xword::Budget;
//! use jobs::xword::load::Source;
//! use jobs::{Input, NoteList, Wanted};
//!
//! let source = Source::new(Input::from_text("puzzle.txt", "...\n##.\n\nTO\nCAT\n"));
//! let puzzle = source.puzzle(&NoteList::default())?;
//!
//! let mut solution = String::new();
//! jobs::xword::solve::solve(&puzzle, None, Wanted::One, &Budget::new(), |grid| {
//!     solution = formats::xword::write_grid(grid);
//!     ControlFlow::Continue(())
//! });
//! assert_eq!(solution, "CAT\n##O\n");
//! # Ok::<(), jobs::Error>(())
//! ```

pub mod boxed;
pub mod builtin;
pub mod clue_archive;
pub mod clue_help;
pub mod contest;
mod credits;
pub mod dictionary;
pub mod editor;
mod error;
mod format;
mod input;
pub mod lists;
mod message;
mod notes;
pub mod personal;
pub mod phrases;
mod series;
mod summary;
pub mod verdict;
pub mod word_search;
pub mod xword;

pub use credits::Credits;
pub use error::{Error, Result};
pub use format::{Format, RenderOptions};
pub use input::{Input, InputError};
pub use message::{Message, Remedy};
pub use notes::{Level, Note, NoteList, Notes};
pub use summary::{Cause, Summary, Unsolved, Wanted};
