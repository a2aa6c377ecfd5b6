//! Crossword Compiler's XML, which as `.jpz` is often zipped.

mod cells;
mod clues;
mod read;
mod write;
mod xml;

pub(super) use read::read;
pub(crate) use read::recognise;
pub(super) use write::{FACTS, write};
pub(crate) use xml::{declared_text, root_name};
