//! Writing a crossword in any layout.

use std::borrow::Cow;

use core_xword::{Cell, Grid, Slot};
use serde_json::{Value, json};

use super::document::Document;
use super::drawn::write_grid;
use super::layout::Layout;
use super::limits::MAX_CELL_BYTES;
use super::loss;
use super::loss::Feature;
use super::read::{ReadOptions, read};
use crate::error::Error;

/// A file of up to this many bytes is within every reader's limits, unless a cell is too long.
const ALWAYS_READABLE_BYTES: usize = 4 << 20;

/// A written crossword.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The content of the file.
    pub bytes: Vec<u8>,
    /// What the layout could not hold, each as a phrase such as `the clues`.
    pub lost: Vec<String>,
    /// What else the user should know about the file, each as a sentence.
    pub notes: Vec<String>,
}

impl Written {
    pub(super) fn new(bytes: Vec<u8>, lost: Vec<String>) -> Self {
        Self { bytes, lost, notes: Vec::new() }
    }

    /// The output of a writer that has no losses of its own to report.
    pub(super) fn lossless(text: String) -> Self {
        Self::new(text.into_bytes(), Vec::new())
    }
}

/// Writes a crossword, and names whatever the layout could not hold.
///
/// # Errors
///
/// Fails if the layout's limits would make it a different puzzle, as when .puz is asked to hold
/// bars. It also fails if the layout [has a word list](Layout::has_word_list) and the document has
/// none. [`Document::to_fill_in`] makes a document that has one.
pub fn write(document: &Document, layout: Layout) -> Result<Written, Error> {
    let format = layout.format();
    loss::check_refusals(document, format)?;
    let mut document = Cow::Borrowed(document);
    if format.holds(Feature::Prose) && !format.holds(Feature::Enumerations) {
        document.to_mut().spell_out_lengths();
        if layout.remembers_decisions() {
            document.to_mut().spell_out_lengths_of_blank_clues();
        }
    }
    let document = &*document;

    let Written { bytes, lost: lost_by_writer, notes } = (format.write)(document)?;

    let mut lost = loss::predict(document, format);
    lost.extend(lost_by_writer);
    if may_exceed_reading_limits(document.grid(), &bytes)
        && let Err(error) = read(&bytes, &ReadOptions::default())
    {
        lost.push(format!("the means to open it in crossbox again ({error})"));
    }
    Ok(Written { bytes, lost, notes })
}

/// Whether a written file is worth reading back, to find out if it is too large to open again.
fn may_exceed_reading_limits(grid: &Grid, bytes: &[u8]) -> bool {
    let mut cell_texts = grid.cells().iter().filter_map(Cell::text);
    bytes.len() > ALWAYS_READABLE_BYTES || cell_texts.any(|text| text.len() > MAX_CELL_BYTES)
}

/// Describes a grid in JSON, by its drawn rows and its entries.
///
/// An entry has a clue if `document` has one that was written for the entry's word.
pub fn grid_json(grid: &Grid, document: &Document) -> Value {
    let drawing = write_grid(grid);
    let rows: Value = drawing.lines().collect();
    let entries: Value = grid.slots().iter().map(|slot| entry_json(grid, slot, document)).collect();
    json!({ "rows": rows, "entries": entries })
}

fn entry_json(grid: &Grid, slot: &Slot, document: &Document) -> Value {
    let mut entry = json!({
        "number": slot.number,
        "direction": slot.direction.to_string(),
        "row": slot.start.row + 1,
        "column": slot.start.column + 1,
        "word": grid.pattern(slot),
    });
    if let Some(clue) = document.clue_in(grid, slot) {
        entry["clue"] = clue.into();
    }
    entry
}
