//! Writing a crossword in any layout.

use core_xword::{Cell, Grid};
use serde_json::{Value, json};

use super::assemble::MAX_CELL_BYTES;
use super::document::Document;
use super::drawn::{write_grid, write_with_bars};
use super::entries::write_entries;
use super::layout::Layout;
use super::read::{ReadOptions, read};
use super::{contest, ipuz, jpz, loss, puz, words, xd};
use crate::error::Error;

/// A file of up to this many bytes is within every reader's limits, unless a cell is too long.
const SURELY_READABLE: usize = 4 << 20;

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
        Layout::Grid => write_with_bars(grid).into(),
        Layout::FillIn => (write_with_bars(grid) + "\n" + &words::write(words()?)).into(),
        Layout::Contest => contest::write(grid, words()?)?.into(),
        Layout::Entries => write_entries(grid).into(),
        Layout::Puz => puz::write(document, &mut lost)?,
        Layout::Ipuz => ipuz::write(document).into(),
        Layout::Xd => xd::write(document, &mut lost)?.into(),
        Layout::Jpz => jpz::write(document, &mut lost).into(),
    };
    let has_long_cell =
        grid.cells().iter().filter_map(Cell::text).any(|text| text.len() > MAX_CELL_BYTES);
    if (bytes.len() > SURELY_READABLE || has_long_cell)
        && let Err(error) = read(&bytes, &ReadOptions::default())
    {
        lost.push(format!("the means to open it in crossbox again ({error})"));
    }
    Ok(Written { bytes, lost })
}

/// A grid as JSON: its drawn rows, and its entries with their places and any clues in `document`
/// that were written for them.
pub fn grid_json(grid: &Grid, document: &Document) -> Value {
    let entries = grid.slots().into_iter().map(|slot| {
        let mut entry = json!({
            "number": slot.number,
            "direction": slot.direction.to_string(),
            "row": slot.start.row + 1,
            "column": slot.start.column + 1,
            "word": grid.pattern(&slot),
        });
        if let Some(clue) = document.clue_in(grid, &slot) {
            entry["clue"] = clue.into();
        }
        entry
    });
    json!({ "rows": Value::from_iter(write_grid(grid).lines()), "entries": Value::from_iter(entries) })
}
