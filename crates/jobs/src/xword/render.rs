//! One crossword as the bytes of any format.

use anyhow::Result;
use core_xword::{Grid, Slot};
use formats::json::{Object, Value};
use formats::listed;
use formats::xword::{self, Document, Layout, Sheet, grid_json, write_entries, write_grid};

use super::reasons;
use crate::{Format, Medium, Notes};

/// A crossword that is ready to be written.
pub struct Edition {
    /// With none, the answers take its place.
    pub(super) puzzle: Option<Document>,
    pub(crate) solved: Document,
}

impl Edition {
    pub fn puzzle(&self, medium: Medium, notes: &mut Notes) -> Result<Vec<u8>> {
        match (&self.puzzle, medium.format) {
            (None, _) => answers(medium, &self.solved, notes),
            // Without its answers, a crossword may not show which way it is read.
            (Some(puzzle), format) if format.is_drawn() => {
                draw(medium, &Sheet::puzzle(puzzle).oriented_as(&self.solved))
            }
            (Some(puzzle), _) => document(medium.format, puzzle, notes),
        }
    }

    pub fn key(&self, medium: Medium, notes: &mut Notes) -> Result<Vec<u8>> {
        match &self.puzzle {
            Some(puzzle) if medium.format.has_pages() => {
                draw(medium, &Sheet::key_to(puzzle, &self.solved))
            }
            _ => answers(medium, &self.solved, notes),
        }
    }
}

/// Puzzles with their solutions, to be bound together.
pub struct Book {
    pub(super) puzzles: Vec<(Document, Document)>,
    pub(super) title: String,
    pub(super) caption: String,
}

impl Book {
    pub fn whole(&self, medium: Medium) -> Result<Vec<u8>> {
        medium.paint(&Sheet::book(&self.puzzles, &self.title, &self.caption, medium.print))
    }

    pub fn answers(&self, medium: Medium) -> Result<Vec<u8>> {
        medium.paint(&Sheet::book_of_answers(&self.puzzles, &self.title, medium.print))
    }
}

/// The puzzle with the letters of `solution`, and a note of anything that this costs it.
pub fn solved(puzzle: &Document, solution: Grid, notes: &mut Notes) -> Document {
    let solved = puzzle.solved(solution);
    let added = solved.remarks().iter().filter(|remark| !puzzle.remarks().contains(remark));
    added.for_each(|remark| notes.note(remark));
    solved
}

/// For a format that shows a grid as plain rows.
pub fn mention_bars(format: Format, grid: &Grid, notes: &mut Notes) {
    if grid.has_bars() {
        notes.note(format!(
            "the bars are not shown in {}; a picture or ipuz has them",
            format.name()
        ));
    }
}

/// Names the entries that have no clue. Unless clues `are_expected`, having none at all is no fault.
pub(super) fn mention_unclued(solved: &Document, are_expected: bool, notes: &mut Notes) {
    let slots = solved.grid().slots();
    let unclued = slots.iter().filter(|slot| solved.written_clue(slot).is_none());
    let words = Vec::from_iter(unclued.map(|slot| solved.grid().pattern(slot)));
    if !words.is_empty() && (are_expected || words.len() < slots.len()) {
        notes.warn(format!("there is no clue for {}", listed(words, ", ")));
    }
}

pub fn draw(medium: Medium, sheet: &Sheet) -> Result<Vec<u8>> {
    match medium.format {
        Format::Svg => medium.paint(&sheet.picture(medium.print)),
        Format::Pdf => medium.paint(&sheet.pages(medium.print)),
        Format::Manuscript => medium.paint(&sheet.manuscript(medium.print)),
        _ => Ok(sheet.to_text(medium.colour).into()),
    }
}

/// The grid with these slots marked.
pub fn trouble(medium: Medium, document: &Document, slots: &[Slot]) -> Result<Vec<u8>> {
    draw(medium, &Sheet::key(document).marking(reasons::cells(slots)))
}

/// Refuses a crossword whose answers the format could not hold, before they are searched for.
pub fn admit(format: Format, document: &Document) -> Result<()> {
    if let Some(layout @ (Layout::Puz | Layout::Xd)) = layout(format) {
        xword::write(document, layout)?;
    }
    Ok(())
}

pub fn layout(format: Format) -> Option<Layout> {
    Some(match format {
        Format::Grid => Layout::Grid,
        Format::Entries => Layout::Entries,
        Format::Fillin => Layout::FillIn,
        Format::Contest => Layout::Contest,
        Format::Puz => Layout::Puz,
        Format::Ipuz => Layout::Ipuz,
        Format::Xd => Layout::Xd,
        Format::Jpz => Layout::Jpz,
        _ => return None,
    })
}

/// The whole document in a file's layout or as JSON, with a note of what the format cannot hold.
fn document(format: Format, document: &Document, notes: &mut Notes) -> Result<Vec<u8>> {
    if let Some(layout) = layout(format) {
        let written = xword::write(document, layout)?;
        if !written.lost.is_empty() {
            notes.note(format!("not kept in {}: {}", format.name(), written.lost.join(", ")));
        }
        return Ok(written.bytes);
    }
    mention_bars(format, document.grid(), notes);
    let (mut json, mut bytes) = (Object::default(), Vec::new());
    json.field(&mut bytes, "title", document.title())?;
    for (name, text) in [("author", document.author()), ("copyright", document.copyright())] {
        if !text.is_empty() {
            json.field(&mut bytes, name, text)?;
        }
    }
    json.field(&mut bytes, "grid", grid_json(document.grid(), document))?;
    if let Some(words) = document.words() {
        json.field(&mut bytes, "words", Value::from_iter(words.iter()))?;
    }
    json.finish(&mut bytes)?;
    Ok(bytes)
}

/// A solved document. Text and pictures show its answers and do not stand for the file.
pub fn answers(medium: Medium, solved: &Document, notes: &mut Notes) -> Result<Vec<u8>> {
    Ok(match medium.format {
        Format::Grid => {
            mention_bars(Format::Grid, solved.grid(), notes);
            write_grid(solved.grid()).into()
        }
        Format::Entries => write_entries(solved.grid()).into(),
        format if format.is_drawn() => draw(medium, &Sheet::key(solved))?,
        format => document(format, solved, notes)?,
    })
}
