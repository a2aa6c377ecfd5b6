//! A crossword that is to be solved, checked or hinted at.

use core_xword::bank::{FillIn, WordBank};
use core_xword::{Cell, Grid};
use formats::xword::{Document, Layout};

use crate::{Error, Remedy, Result};

/// A fill-in: a grid, and the words that must each be placed in it once.
pub struct Puzzle {
    /// The crossword as a fill-in. It always has words.
    pub document: Document,
    /// The crossword with its answers, if those are its only solution.
    pub(super) own_answers: Option<Document>,
}

impl Puzzle {
    /// Treats a document as a fill-in. A finished crossword supplies its own entries as the words.
    /// `name` is what messages call it.
    pub(super) fn new(document: &Document, name: &str) -> Result<Self> {
        if document.grid().cells().contains(&Cell::Deferred) {
            let text = format!("{name}: `*` has no meaning in a fill-in");
            return Err(Error::refused_with(text, Remedy::NameBlock('*')));
        }
        let Some(fill_in) = document.to_fill_in(None) else {
            let remedy = match document.layout() {
                Layout::Grid => Remedy::GiveWordsOrAppendThem,
                _ => Remedy::GiveWords,
            };
            return Err(Error::refused_with(
                format!("{name} has empty cells and no words"),
                remedy,
            ));
        };
        let puzzle = Self { document: fill_in, own_answers: None };
        puzzle.fill_in().check_size().map_err(Error::refused)?;
        Ok(puzzle)
    }

    /// The document that a solution is written with, which supplies its title and clues.
    pub fn for_solution(&self) -> &Document {
        self.own_answers.as_ref().unwrap_or(&self.document)
    }

    pub(super) fn grid(&self) -> &Grid {
        self.document.grid()
    }

    pub(super) fn words(&self) -> &WordBank {
        self.document.words().expect("a fill-in has words")
    }

    /// The solver for this puzzle.
    pub(super) fn fill_in(&self) -> FillIn<'_> {
        FillIn::new(self.grid(), self.words())
    }
}
