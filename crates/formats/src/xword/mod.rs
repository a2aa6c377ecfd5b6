//! Crosswords: every layout that holds a grid, and pictures of one.

pub(crate) mod across_lite;
mod answer;
mod cell_style;
mod clue;
pub(crate) mod contest;
mod date;
mod decisions;
mod document;
pub(crate) mod drawn;
pub(crate) mod entries;
mod entry_key;
mod extras;
pub(crate) mod format_table;
pub(crate) mod ipuz;
pub(crate) mod jpz;
mod layout;
pub(crate) mod limits;
mod loss;
mod markup;
mod picture;
pub(crate) mod playable;
pub(crate) mod puz;
mod read;
mod text_layouts;
mod words;
mod write;
pub(crate) mod xd;

pub use clue::Staleness;
pub use decisions::Decisions;
pub use document::Document;
pub use drawn::write_grid;
pub use entries::write_entries;
pub use layout::Layout;
pub use picture::{CrosswordBook, Sheet};
pub use read::{Answer, ReadOptions, read, read_answer, read_strictly, recognise};
pub use words::{ListOptions, ListRow, WordList, read_words};
pub use write::{Written, grid_json, write};

pub use crate::table::{ColumnGuess, Columns};
