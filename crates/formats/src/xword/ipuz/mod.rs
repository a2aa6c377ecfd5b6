//! ipuz, the JSON format. ipuz is a trademark of Puzzazz, Inc.
//!
//! The reader takes each field that it understands out of the file. What is left goes into the
//! document's `Extras`, and the writer puts it back.

mod cells;
mod clues;
mod fields;
mod links;
mod read;
mod write;

pub(super) use fields::FACTS;
pub(super) use read::read;
pub(crate) use read::{object, recognise};
pub(super) use write::write;
