//! Crossword Compiler's XML, which is often zipped and named `.jpz`.
//!
//! The elements that matter are nested like this:
//!
//! ```text
//! rectangular-puzzle
//!     metadata            the title, the creator and so on
//!     crossword
//!         grid            a `cell` for each cell
//!         word ...        the cells of one answer, under an id
//!         clues ...       a `title`, and `clue`s that each name a word by its id
//! ```

mod element;
mod read;
mod read_cells;
mod read_clues;
mod words;
mod write;
mod xml;

pub(super) use self::read::read;
pub(crate) use self::read::recognise;
pub(super) use self::write::{holds_fact, write};
pub(crate) use self::xml::{decode_as_declared, root_name};
