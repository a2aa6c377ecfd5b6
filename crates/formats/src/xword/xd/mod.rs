//! xd, the plain-text format: metadata, grid, clues and notes, and Puzzmo's `Design` and `Start`.

mod clues;
mod design;
mod grid;
mod metadata;
mod read;
mod sections;
mod write;

pub(super) use metadata::{SPLIT, holds_fact};
pub(super) use read::read;
pub(crate) use read::recognise;
pub(super) use write::write;
