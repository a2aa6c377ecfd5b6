//! Writing a crossword as the bytes of any format.
//!
//! Every function here that returns bytes fails if the format cannot hold the crossword at all, or
//! if a PDF needs a character that the font lacks. A lesser loss gets a note.

use core_xword::{Grid, Slot};
use formats::json::{Object, Value};
use formats::listed;
use formats::xword::{self, Document, Layout, Sheet, grid_json, write_entries, write_grid};

use super::drafting::describe_stale_clue;
use super::reasons;
use crate::{Format, Notes, RenderOptions, Result};

/// The puzzle with the letters of `solution`. It notes anything that this drops, such as the clue
/// of an entry that has changed.
pub fn solved(puzzle: &Document, solution: Grid, notes: &dyn Notes) -> Document {
    let solved = puzzle.solved(solution);
    for remark in solved.remarks() {
        if !puzzle.remarks().contains(remark) {
            notes.note(remark.as_str());
        }
    }
    solved
}

/// Writes a solved crossword. Plain text and pictures show only its answers.
pub fn answers(options: RenderOptions, solved: &Document, notes: &dyn Notes) -> Result<Vec<u8>> {
    match options.format {
        Format::GRID => {
            mention_bars(Format::GRID, solved.grid(), notes);
            Ok(write_grid(solved.grid()).into())
        }
        Format::ENTRIES => Ok(write_entries(solved.grid()).into()),
        format if format.is_drawn() => draw(options, &Sheet::key(solved)),
        format => store(format, solved, notes),
    }
}

/// Draws a sheet, in a format that [is drawn](Format::is_drawn).
pub fn draw(options: RenderOptions, sheet: &Sheet) -> Result<Vec<u8>> {
    match options.format {
        Format::Svg => options.paint(&sheet.for_screen(options.setup)),
        Format::Pdf => options.paint(&sheet.for_paper(options.setup)),
        Format::Manuscript => options.paint(&sheet.for_editor(options.setup)),
        _ => Ok(sheet.to_text(options.colour).into()),
    }
}

/// Draws the grid with these slots marked.
pub fn draw_marked(options: RenderOptions, document: &Document, slots: &[Slot]) -> Result<Vec<u8>> {
    draw(options, &Sheet::key(document).marking(reasons::cells_of(slots)))
}

/// Refuses a crossword whose answers the format could not hold, so that no search is wasted.
pub fn check_writable(format: Format, document: &Document) -> Result<()> {
    // These are the two formats for solutions that refuse some grids, such as those with bars.
    if let Format::Stored(layout @ (Layout::Puz | Layout::Xd)) = format {
        xword::write(document, layout)?;
    }
    Ok(())
}

/// Notes that a format which shows a grid as plain rows has no place for its bars.
pub fn mention_bars(format: Format, grid: &Grid, notes: &dyn Notes) {
    if grid.has_bars() {
        notes.note(format!("the bars are not shown in {format}; a picture or ipuz has them"));
    }
}

/// Names the entries that have no clue, if there are any.
pub(super) fn warn_of_unclued(solved: &Document, notes: &dyn Notes) {
    let grid = solved.grid();
    let mut unclued = grid.slots();
    unclued.retain(|slot| solved.written_clue(slot).is_none());
    if !unclued.is_empty() {
        let words = listed(unclued.iter().map(|slot| grid.pattern(slot)), ", ");
        notes.warn(format!("there is no clue for {words}"));
    }
}

/// Names each clue that can no longer be trusted. If there are many, they share one warning.
pub fn warn_of_stale_clues(document: &Document, notes: &dyn Notes) {
    const MAX_WARNINGS: usize = 3;

    let stale = document.stale_clues();
    if stale.len() > MAX_WARNINGS {
        let slots = listed(stale.iter().map(|(slot, _)| slot), ", ");
        notes.warn(format!("{} clues were written before the grid changed: {slots}", stale.len()));
        return;
    }
    for (slot, staleness) in stale {
        notes.warn(describe_stale_clue(document.grid(), &slot, staleness));
    }
}

/// Writes the whole document as a stored puzzle or as JSON, and notes what that leaves out.
pub(super) fn store(format: Format, document: &Document, notes: &dyn Notes) -> Result<Vec<u8>> {
    let Format::Stored(layout) = format else {
        mention_bars(format, document.grid(), notes);
        return Ok(to_json(document, None).expect("writing to memory does not fail"));
    };
    let written = xword::write(document, layout)?;
    if !written.lost.is_empty() {
        notes.note(format!("not kept in {format}: {}", written.lost.join(", ")));
    }
    for note in written.notes {
        notes.note(note);
    }
    Ok(written.bytes)
}

/// Only a crossword that is not all that was asked for has a `status`.
pub(super) fn to_json(document: &Document, status: Option<&str>) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut json = Object::default();
    json.field(&mut bytes, "title", document.title())?;
    for (name, text) in [("author", document.author()), ("copyright", document.copyright())] {
        if !text.is_empty() {
            json.field(&mut bytes, name, text)?;
        }
    }
    json.field(&mut bytes, "grid", grid_json(document.grid(), document))?;
    if let Some(words) = document.words() {
        json.field(&mut bytes, "words", words.iter().collect::<Value>())?;
    }
    if let Some(status) = status {
        json.field(&mut bytes, "status", status)?;
    }
    json.finish(&mut bytes)?;
    Ok(bytes)
}
