//! xd, the plain-text format: metadata, grid, clues and notes.

mod read;
mod write;

pub(super) use read::read;
pub(crate) use read::recognise;
pub(super) use write::write;
