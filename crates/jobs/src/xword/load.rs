//! Reading a crossword: as a document, as a fill-in to solve, or as a draft to fill.

use core_xword::{Cell, Grid};
use formats::Spelling;
use formats::xword::{self, Columns, Document, Layout, ListOptions, ReadOptions, WordList};

use super::book::title_of_file;
use super::{Puzzle, Size, own_answers};
use crate::{Credits, Error, Input, Message, Notes, Remedy, Result};

/// A crossword that has not been parsed yet.
pub struct Source {
    /// The crossword, in any format.
    pub input: Input,
    /// The words to place, if they are not in the input.
    pub words: Option<Input>,
    /// What the columns of that list hold, if the user has said.
    pub columns: Option<Columns>,
    /// How to read blocks and letters.
    pub options: ReadOptions,
    /// Whether to hold the input to the contest's exact layout and limits.
    pub strict: bool,
    /// What to put in place of the crossword's own credits.
    pub credits: Credits,
}

impl Source {
    /// A crossword that is to be read in the usual way.
    pub fn new(input: Input) -> Self {
        let options = ReadOptions::default();
        let credits = Credits::default();
        Self { input, words: None, columns: None, options, strict: false, credits }
    }

    /// Reads the crossword. It is a fill-in if it came with words.
    ///
    /// # Errors
    ///
    /// Fails if the crossword or its words cannot be read, or if it is given two sets of words.
    pub fn document(&self, notes: &dyn Notes) -> Result<Document> {
        let mut document = if self.strict {
            self.input.parse(xword::read_strictly)?
        } else {
            self.input.parse(|bytes| xword::read(bytes, &self.options))?
        };
        for warning in document.warnings() {
            notes.warn(format!("{}: {warning}", self.input.name));
        }
        notes.about(&self.input, document.remarks());
        self.credits.apply(&mut document);

        match &self.words {
            Some(list) => self.add_words(document, list, notes),
            None => Ok(document),
        }
    }

    /// Makes a fill-in from a grid and a separate list of words.
    fn add_words(&self, document: Document, input: &Input, notes: &dyn Notes) -> Result<Document> {
        if document.words().is_some() {
            let text = format!("{} has words of its own", self.input.name);
            return Err(Error::refused_with(text, Remedy::LeaveOutWords));
        }
        let mut options = ListOptions::default();
        options.grid = Some(document.grid());
        options.spelling = self.options.spelling();
        options.columns = self.columns.as_ref();
        let list = read_words(input, options, notes)?;
        if list.clues().next().is_some() {
            notes.note(format!("{}: its clues are not used", input.name));
        }

        let fill_in = document.to_fill_in(Some(list.words().clone())).unwrap_or(document);
        fill_in.check_marks(&self.options.blocks).map_err(|error| self.input.error(error))?;
        Ok(fill_in)
    }

    /// Reads the crossword as a puzzle to solve. If it has clues and its own answers, those are its
    /// only solution. Any other crossword is a fill-in.
    ///
    /// # Errors
    ///
    /// Fails as [`Source::fill_in`] does.
    pub fn puzzle(&self, notes: &dyn Notes) -> Result<Puzzle> {
        let document = self.document(notes)?;
        let mut puzzle = Puzzle::new(&document, &self.input.name)?;
        puzzle.own_answers = Some(document).filter(own_answers::has_own_answers);
        Ok(puzzle)
    }

    /// Reads the crossword as a fill-in, whether or not it has clues.
    ///
    /// # Errors
    ///
    /// Fails as [`Source::document`] does, or if the grid has empty cells and there are no words.
    pub fn fill_in(&self, notes: &dyn Notes) -> Result<Puzzle> {
        Puzzle::new(&self.document(notes)?, &self.input.name)
    }

    /// Reads the crossword as a draft to fill from a dictionary. Any words of its own are dropped.
    ///
    /// # Errors
    ///
    /// Fails as [`Source::document`] does.
    pub fn draft(&self, notes: &dyn Notes) -> Result<Document> {
        let draft = self.document(notes)?;
        let name = &self.input.name;
        if draft.words().is_some() {
            let text = format!("{name}: its words are not used");
            notes.note(Message::with_remedy(text, Remedy::SolveFillIn));
            return Ok(draft.solved(draft.grid().clone()));
        }
        if draft.layout() == Layout::Grid
            && self.options.blocks.is_empty()
            && seems_to_use_x_for_blocks(draft.grid())
        {
            let text = format!("{name}: X is read as a letter");
            notes.note(Message::with_remedy(text, Remedy::NameBlock('X')));
        }
        Ok(draft)
    }
}

/// Whether the grid has no blocks, and most of its letters are X.
fn seems_to_use_x_for_blocks(grid: &Grid) -> bool {
    let letters: Vec<&str> = grid.cells().iter().filter_map(Cell::text).collect();
    let xs = letters.iter().filter(|&&letter| letter == "X").count();
    xs > 1 && xs * 2 > letters.len() && !grid.cells().contains(&Cell::Block)
}

/// A crossword in which every cell is open.
///
/// # Errors
///
/// Fails if the size is past the limit for a grid.
pub fn blank(size: Size, spelling: Spelling) -> Result<Document> {
    let mut grid = Grid::new(size.width, size.height)?;
    grid.set_split(spelling.split());
    Ok(Document::of_grid(grid))
}

/// Reads the words that a new puzzle is to be made of, with any clues.
///
/// # Errors
///
/// Fails if the list cannot be read, or if it has no words or too many.
pub fn read_words_to_lay_out(
    input: &Input,
    spelling: Spelling,
    columns: Option<&Columns>,
    notes: &dyn Notes,
) -> Result<WordList> {
    let mut options = ListOptions::default();
    options.spelling = spelling;
    options.columns = columns;
    options.max_words = Some(core_xword::bank::MAX_WORDS_TO_LAY_OUT);
    let list = read_words(input, options, notes)?;
    if let Some(word) = likely_heading(input, &list, spelling) {
        let name = &input.name;
        notes
            .note(format!("{name}: {word} is read as a word; if it is a heading, put # before it"));
    }
    Ok(list)
}

/// The first word of a list, if it has the first line to itself, and either is the file's own name or
/// has a blank line below it.
fn likely_heading<'a>(input: &Input, list: &'a WordList, spelling: Spelling) -> Option<&'a str> {
    let first = list.words().iter().next()?;
    let text = formats::decode(&input.bytes).ok()?;
    let lines: Vec<String> = text.trim().lines().take(4).map(|line| spelling.word(line)).collect();
    let top = lines.first()?;

    // A list may have a blank line after every word.
    let stands_apart =
        matches!(&lines[..], [_, second, _, fourth] if second.is_empty() && !fourth.is_empty());
    let is_file_name = spelling.word(&title_of_file(&input.name)) == first;
    (top == first && (stands_apart || is_file_name)).then_some(first)
}

fn read_words(input: &Input, options: ListOptions, notes: &dyn Notes) -> Result<WordList> {
    let list = input.parse(|bytes| WordList::read_with(bytes, options))?;
    for note in list.notes() {
        let guess = list.column_guess().filter(|guess| guess.note == *note);
        let alternative = guess.map(|guess| guess.alternative.as_ref().map(Columns::to_string));
        let text = format!("{}: {note}", input.name);
        notes.note(Message { text, remedy: alternative.map(Remedy::NameColumns) });
    }
    if list.words().is_empty() {
        return Err(Error::refused(format!("{} holds no words", input.name)));
    }
    Ok(list)
}
