//! Writing a crossword as the bytes of any format.
//!
//! Every function here that returns bytes fails if the format cannot hold the crossword at all, or
//! if a PDF needs a character that the font lacks. A lesser loss gets a note.

use core_xword::bank::Grade;
use core_xword::{Budget, Grid, Slot};
use formats::json::{Object, Value};
use formats::listed;
use formats::page::Setup;
use formats::xword::{
    self, CrosswordBook, Document, Layout, Sheet, grid_json, write_entries, write_grid,
};

use super::load::Credits;
use super::reasons;
use super::worksheet::with_first_letters;
use crate::{Format, Notes, RenderOptions, Result};

/// A crossword that is ready to be written, as a puzzle and as an answer key.
pub struct Publication {
    /// What the main output shows. If this is `None`, it shows the answers.
    pub(super) puzzle: Option<Document>,
    pub(crate) solved: Document,
    /// Why the crossword is only the best that could be made in time, if it is.
    pub unsolved: Option<crate::Unsolved>,
}

impl Publication {
    /// Writes the main output.
    pub fn puzzle(
        &self,
        options: RenderOptions,
        budget: &Budget,
        notes: &dyn Notes,
    ) -> Result<Vec<u8>> {
        if options.format == Format::Html {
            return self.playable(options, budget, notes);
        }
        let Some(puzzle) = &self.puzzle else {
            return answers(options, &self.solved, notes);
        };
        if options.format == Format::Json && self.unsolved.is_some() {
            mention_bars(options.format, puzzle.grid(), notes);
            Ok(to_json(puzzle, Some("unknown")).expect("writing to memory does not fail"))
        } else if options.format.is_drawn() {
            let puzzle = with_first_letters(puzzle, self.solved.grid(), options.setup);
            draw(options, &Sheet::puzzle(&puzzle).with_answers(&self.solved))
        } else {
            store(options.format, puzzle, notes)
        }
    }

    /// Writes the answer key.
    pub fn key(
        &self,
        options: RenderOptions,
        budget: &Budget,
        notes: &dyn Notes,
    ) -> Result<Vec<u8>> {
        match &self.puzzle {
            _ if options.format == Format::Html => self.playable(options, budget, notes),
            Some(puzzle) if options.format.has_pages() => {
                draw(options, &Sheet::key_to(puzzle, &self.solved))
            }
            _ => answers(options, &self.solved, notes),
        }
    }

    fn playable(
        &self,
        options: RenderOptions,
        budget: &Budget,
        notes: &dyn Notes,
    ) -> Result<Vec<u8>> {
        let fill_in = self.puzzle.as_ref().filter(|puzzle| puzzle.words().is_some());
        super::play::page(fill_in.unwrap_or(&self.solved), options.setup, budget, notes)
    }
}

/// Puzzles that are to be bound together.
pub struct Book {
    puzzles: Vec<BookPuzzle>,
    credits: formats::page::Credits,
    /// Whether the puzzles are versions of one worksheet.
    pub(super) is_class_set: bool,
}

struct BookPuzzle {
    puzzle: Document,
    solved: Document,
    grade: Option<Grade>,
}

impl Book {
    pub(super) fn new(credits: &Credits) -> Self {
        Self { puzzles: Vec::new(), credits: credits.for_pages(), is_class_set: false }
    }

    pub(super) fn add(&mut self, puzzle: Document, solved: Document, grade: Option<Grade>) {
        self.puzzles.push(BookPuzzle { puzzle, solved, grade });
    }

    /// If the book has no author or copyright of its own, it takes one that all its puzzles share.
    /// A puzzle that has none takes the book's.
    pub(super) fn adopt_shared_credits(&mut self) {
        let shared = |field: fn(&Document) -> &str| {
            let mut values = self.puzzles.iter().map(|own| field(&own.puzzle));
            let first = values.next().unwrap_or_default();
            if values.all(|value| value == first) { first.to_owned() } else { String::new() }
        };
        if self.credits.author.is_empty() {
            self.credits.author = shared(Document::author);
        }
        if self.credits.copyright.is_empty() {
            self.credits.copyright = shared(Document::copyright);
        }
        for BookPuzzle { puzzle, .. } in &mut self.puzzles {
            if puzzle.author().is_empty() {
                puzzle.set_author(&self.credits.author);
            }
            if puzzle.copyright().is_empty() {
                puzzle.set_copyright(&self.credits.copyright);
            }
        }
    }

    /// Writes the puzzles, with the answers at the back unless the setup leaves those out.
    pub fn whole(&self, options: RenderOptions) -> Result<Vec<u8>> {
        options.paint(&self.for_setup(options.setup).pages(options.setup))
    }

    /// Writes only the answers.
    pub fn answers(&self, options: RenderOptions) -> Result<Vec<u8>> {
        options.paint(&self.for_setup(options.setup).answers(options.setup))
    }

    fn for_setup(&self, setup: &Setup) -> CrosswordBook {
        let mut book = CrosswordBook::default();
        book.credits = self.credits.clone();
        book.is_class_set = self.is_class_set;
        for BookPuzzle { puzzle, solved, grade } in &self.puzzles {
            let caption = grade.map_or("", |grade| setup.grade_name(grade));
            book.add(with_first_letters(puzzle, solved.grid(), setup), solved.clone(), caption);
        }
        book
    }
}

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

/// Names each clue that can no longer be trusted.
pub fn warn_of_stale_clues(document: &Document, notes: &dyn Notes) {
    for (slot, staleness) in document.stale_clues() {
        notes.warn(super::drafting::describe_stale_clue(document.grid(), &slot, staleness));
    }
}

/// Writes the whole document as a stored puzzle or as JSON, and notes what that leaves out.
fn store(format: Format, document: &Document, notes: &dyn Notes) -> Result<Vec<u8>> {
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
fn to_json(document: &Document, status: Option<&str>) -> std::io::Result<Vec<u8>> {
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
