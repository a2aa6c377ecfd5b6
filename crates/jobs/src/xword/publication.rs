//! A crossword, or a book of them, that is ready to be written.
//!
//! Writing fails as it does in [`render`](super::render).

use core_xword::Budget;
use core_xword::bank::Grade;
use formats::page::Setup;
use formats::xword::{CrosswordBook, Document, Sheet};

use super::play;
use super::render::{answers, draw, mention_bars, store, to_json};
use super::worksheet::with_first_letters;
use crate::{Credits, Format, RenderOptions, Result, Unsolved};

/// A crossword that is ready to be written, as a puzzle and as an answer key.
pub struct Publication {
    /// What the main output shows. If this is `None`, it shows the answers.
    pub(super) puzzle: Option<Document>,
    pub(crate) solved: Document,
    /// Why the crossword is only the best that could be made in time, if it is.
    pub unsolved: Option<Unsolved>,
}

impl Publication {
    /// Writes the main output.
    pub fn puzzle(&self, options: RenderOptions, budget: &Budget) -> Result<Vec<u8>> {
        if options.format == Format::Html {
            return self.playable(options, budget);
        }
        let Some(puzzle) = &self.puzzle else {
            return answers(options, &self.solved, options.notes);
        };
        if options.format == Format::Json && self.unsolved.is_some() {
            mention_bars(options.format, puzzle.grid(), options.notes);
            Ok(to_json(puzzle, Some("unknown")).expect("writing to memory does not fail"))
        } else if options.format.is_drawn() {
            let puzzle = with_first_letters(puzzle, self.solved.grid(), options.setup);
            draw(options, &Sheet::puzzle(&puzzle).with_answers(&self.solved))
        } else {
            store(options.format, puzzle, options.notes)
        }
    }

    /// Writes the answer key.
    pub fn key(&self, options: RenderOptions, budget: &Budget) -> Result<Vec<u8>> {
        match &self.puzzle {
            _ if options.format == Format::Html => self.playable(options, budget),
            Some(puzzle) if options.format.has_pages() => {
                draw(options, &Sheet::key_to(puzzle, &self.solved))
            }
            _ => answers(options, &self.solved, options.notes),
        }
    }

    fn playable(&self, options: RenderOptions, budget: &Budget) -> Result<Vec<u8>> {
        let fill_in = self.puzzle.as_ref().filter(|puzzle| puzzle.words().is_some());
        play::page_as_it_is(fill_in.unwrap_or(&self.solved), options.setup, budget, options.notes)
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
