//! Pictures of a crossword, for a terminal and for print.
//!
//! A [`Sheet`] says what is shown. [`lists`] collects its clues or words, and [`terminal`] draws
//! it as text. There are three printed layouts: [`puzzle_page`], [`book`] and [`manuscript`]. The
//! other modules draw the parts that those share.

mod arrangement;
mod book;
mod grid;
mod heading;
mod list_blocks;
mod lists;
pub(super) mod loose;
mod manuscript;
mod plans;
mod puzzle_page;
mod secret;
mod terminal;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use core_xword::{Cell, Position};

use super::document::Document;
use crate::text::{clipped, is_right_to_left};

pub use self::book::CrosswordBook;

/// A cell's label is cut short after this many characters.
const MAX_LABEL_LENGTH: usize = 6;

/// A crossword to draw, for a terminal or for print.
///
/// The sheet shows whatever letters the document's grid holds. To hide the answers, make it from
/// [`Document::unsolved`].
///
/// A crossword in a right-to-left script is mirrored, so that its first column is on the right.
#[derive(Clone, Debug)]
pub struct Sheet<'a> {
    document: &'a Document,
    /// The same crossword with its answers, from which a word bank is made.
    solved: Option<&'a Document>,
    /// The cells to highlight as wrong or doubtful.
    problems: BTreeSet<Position>,
    /// Whether this is an answer key, which has no clues or words.
    is_key: bool,
    is_mirrored: bool,
    /// Whether printed cells have clue numbers. A fill-in has none, and neither has its key.
    is_numbered: bool,
}

impl<'a> Sheet<'a> {
    /// Makes a sheet with the grid and its clues. A fill-in gets its words, grouped by length.
    pub fn puzzle(document: &'a Document) -> Self {
        Self {
            document,
            solved: None,
            problems: BTreeSet::new(),
            is_key: false,
            is_mirrored: is_mostly_right_to_left(document),
            is_numbered: document.words().is_none(),
        }
    }

    /// Makes an answer key, which is the numbered grid alone.
    pub fn key(document: &'a Document) -> Self {
        Self { is_key: true, is_numbered: true, ..Self::puzzle(document) }
    }

    /// Makes the answer key to `puzzle`. It shows `solved`, with numbers only if `puzzle` has them.
    pub fn key_to(puzzle: &Document, solved: &'a Document) -> Self {
        Self { is_numbered: puzzle.words().is_none(), ..Self::key(solved) }
    }

    /// Highlights cells that are wrong or doubtful.
    pub fn marking(self, problems: impl IntoIterator<Item = Position>) -> Self {
        Self { problems: problems.into_iter().collect(), ..self }
    }

    /// Lets the letters of `whole` decide whether the sheet is mirrored.
    ///
    /// An empty grid does not show its script, so pass the crossword with its answers here.
    pub fn oriented_as(self, whole: &Document) -> Self {
        Self { is_mirrored: is_mostly_right_to_left(whole), ..self }
    }

    /// Tells the sheet of the crossword with its answers. That [orients](Self::oriented_as) it, and
    /// lets it have a word bank.
    pub fn with_answers(self, solved: &'a Document) -> Self {
        Self { solved: Some(solved), ..self.oriented_as(solved) }
    }

    /// Returns the label in the corner of each cell that has one.
    ///
    /// These are the usual clue numbers, unless the file has labels of its own. Those are kept,
    /// because its clues may refer to them.
    fn cell_labels(&self) -> BTreeMap<Position, String> {
        let mut labels = self.document.cell_labels();
        for label in labels.values_mut() {
            *label = clipped(label, MAX_LABEL_LENGTH);
        }
        labels
    }
}

/// Returns whether most letters of the grid and the word list are of a right-to-left script.
pub(super) fn is_mostly_right_to_left(document: &Document) -> bool {
    let cells = document.grid().cells().iter().filter_map(Cell::text);
    let words = document.words().into_iter().flat_map(|words| words.iter());

    let mut right_to_left = 0;
    let mut left_to_right = 0;
    for character in cells.chain(words).flat_map(str::chars) {
        if is_right_to_left(character) {
            right_to_left += 1;
        } else if character.is_alphabetic() {
            left_to_right += 1;
        }
    }
    right_to_left > left_to_right
}
