//! Crosswords: every layout that holds a grid, and pictures of one.

mod contest;
mod document;
mod drawn;
mod entries;
mod ipuz;
mod loss;
mod markup;
mod picture;
mod puz;
mod read;
mod words;
mod xd;

use core_xword::Grid;
pub use document::Document;
pub use drawn::write_grid;
pub use entries::write_entries;
pub use picture::Sheet;
pub(crate) use puz::is_puz;
pub(crate) use read::recognise;
pub use read::{Answer, ReadOptions, read, read_answer, read_strictly};
use serde_json::{Value, json};
pub use words::read_words;

use crate::error::Error;

/// A way of storing a crossword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// A drawn grid.
    Grid,
    /// A drawn grid, a blank line, and the words.
    FillIn,
    /// The contest's input.
    Contest,
    /// The contest's output, `1,A,CAT`.
    Entries,
    /// Across Lite.
    Puz,
    /// ipuz.
    Ipuz,
    /// xd.
    Xd,
}

/// A written crossword.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The file.
    pub bytes: Vec<u8>,
    /// What the layout could not hold, such as `the clues`.
    pub lost: Vec<String>,
}

/// Writes a crossword, unless the layout's limits would make it a different puzzle.
///
/// [`Layout::FillIn`] and [`Layout::Contest`] need a document with words; see
/// [`Document::to_fill_in`].
pub fn write(document: &Document, layout: Layout) -> Result<Written, Error> {
    let mut lost = loss::audit(document, layout)?;
    let grid = document.grid();
    let words = || document.words().ok_or_else(|| Error::new("this layout needs a list of words"));
    let bytes = match layout {
        Layout::Grid => write_grid(grid).into(),
        Layout::FillIn => (write_grid(grid) + "\n" + &words::write(words()?)).into(),
        Layout::Contest => contest::write(grid, words()?)?.into(),
        Layout::Entries => write_entries(grid).into(),
        Layout::Puz => puz::write(document)?,
        Layout::Ipuz => ipuz::write(document).into(),
        Layout::Xd => xd::write(document, &mut lost)?.into(),
    };
    Ok(Written { bytes, lost })
}

/// A grid as JSON: its drawn rows, and its entries with their places and any clues in `document`.
pub fn grid_json(grid: &Grid, document: &Document) -> Value {
    let entries = grid.slots().into_iter().map(|slot| {
        let mut entry = json!({
            "number": slot.number,
            "direction": slot.direction.to_string(),
            "row": slot.start.row + 1,
            "column": slot.start.column + 1,
            "word": grid.pattern(&slot),
        });
        if let Some(clue) = document.clue(&slot) {
            entry["clue"] = clue.into();
        }
        entry
    });
    json!({ "rows": Value::from_iter(write_grid(grid).lines()), "entries": Value::from_iter(entries) })
}
