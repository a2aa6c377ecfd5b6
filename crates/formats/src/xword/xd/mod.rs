//! xd, the plain-text format.
//!
//! A file has its metadata, its grid, its clues and its notes, with two blank lines between them:
//!
//! ```text
//! Title: Pets
//!
//!
//! CAT
//! ##O
//!
//!
//! A1. Pet ~ CAT
//!
//! D2. Until ~ TO
//! ```
//!
//! The sections may have headings instead, such as `## Grid`. That form can also have Puzzmo's
//! `## Design`, for bars and colours, and its `## Start`, for givens.
//!
//! Version 4 of the format is read too. It is still a draft, so only the older forms are written.

mod clue_answers;
mod clue_line;
mod drawing;
mod metadata;
mod read;
mod read_clues;
mod read_design;
mod read_grid;
mod recognise;
mod sections;
mod write;
mod write_clues;
mod write_design;

pub(super) use self::metadata::{SPLIT_CHARACTER_FACT, holds_fact};
pub(super) use self::read::read;
pub(super) use self::recognise::recognise;
pub(super) use self::write::write;

/// Help for a file whose sections seem to have run together.
const SECTIONS_HELP: &str = "two blank lines go between the metadata, the grid and the clues";
