//! Pictures of a crossword, for a terminal and for print.

mod book;
mod grid;
mod lists;
mod manuscript;
mod page;
mod plans;
mod terminal;

use std::collections::{BTreeMap, BTreeSet};

use core_xword::{Cell, Direction, Position, Slot};

use super::document::Document;
use crate::text::{clipped, is_right_to_left};

const LONGEST_LABEL: usize = 6;

/// A crossword to draw. Whatever letters its grid holds are shown.
///
/// One in a right-to-left script is mirrored, so that its first column is on the right.
#[derive(Clone, Debug)]
pub struct Sheet<'a> {
    document: &'a Document,
    problems: BTreeSet<Position>,
    is_key: bool,
    is_mirrored: bool,
    /// Whether it is a fill-in or the key to one, whose pages have no clue numbers.
    is_fill_in: bool,
}

/// A heading and its items, each with the number that goes before it, if any.
type List = (String, Vec<(String, String)>);

/// Whether most of the letters in the grid and the words are of a right-to-left script.
fn is_read_from_the_right(document: &Document) -> bool {
    let words = document.words.iter().flat_map(|words| words.iter());
    let texts = document.grid.cells().iter().filter_map(Cell::text).chain(words);
    let letters = texts.flat_map(str::chars).filter(|c| c.is_alphabetic());
    letters.map(|c| if is_right_to_left(c) { 1 } else { -1 }).sum::<i64>() > 0
}

impl<'a> Sheet<'a> {
    /// The grid with its clues or, for a fill-in, its words grouped by length.
    pub fn puzzle(document: &'a Document) -> Self {
        Self {
            document,
            problems: BTreeSet::new(),
            is_key: false,
            is_fill_in: document.words.is_some(),
            is_mirrored: is_read_from_the_right(document),
        }
    }

    /// The grid alone.
    pub fn key(document: &'a Document) -> Self {
        Self { is_key: true, is_fill_in: false, ..Self::puzzle(document) }
    }

    /// The grid alone, numbered only if `puzzle` is.
    pub fn key_to(puzzle: &Document, solved: &'a Document) -> Self {
        Self { is_fill_in: puzzle.words.is_some(), ..Self::key(solved) }
    }

    /// Marks cells that are at fault or in doubt.
    pub fn marking(self, problems: impl IntoIterator<Item = Position>) -> Self {
        Self { problems: problems.into_iter().collect(), ..self }
    }

    /// Mirrors the sheet or not by the letters of `whole`, such as the answers that it hides.
    pub fn oriented_as(self, whole: &Document) -> Self {
        Self { is_mirrored: is_read_from_the_right(whole), ..self }
    }

    /// What stands in the cells' corners. Clues may refer to each other by a file's own labels.
    fn labels(&self) -> BTreeMap<Position, String> {
        let mut labels = self.document.cell_labels();
        labels.values_mut().for_each(|label| *label = clipped(label, LONGEST_LABEL));
        labels
    }

    fn lists(&self) -> Vec<List> {
        match &self.document.words {
            _ if self.is_key => Vec::new(),
            Some(words) => {
                let mut by_length: BTreeMap<usize, Vec<(String, String)>> = BTreeMap::new();
                for word in words.iter() {
                    by_length
                        .entry(self.document.grid.split().letters(word).count())
                        .or_default()
                        .push((String::new(), word.to_owned()));
                }
                let unit = if words.iter().all(|word| word.chars().all(char::is_numeric)) {
                    "digit"
                } else {
                    "letter"
                };
                by_length.values_mut().for_each(|words| words.sort());
                by_length
                    .into_iter()
                    .map(|(length, words)| (crate::counted(length, unit), words))
                    .collect()
            }
            None => {
                let lists = [("Across", Direction::Across), ("Down", Direction::Down)];
                let lists =
                    lists.map(|(heading, direction)| (heading.to_owned(), self.clues(direction)));
                lists.into_iter().filter(|(_, clues)| !clues.is_empty()).collect()
            }
        }
    }

    fn clues(&self, direction: Direction) -> Vec<(String, String)> {
        let slots =
            self.document.grid.slots().into_iter().filter(|slot| slot.direction == direction);
        let labels = self.labels();
        let label = |slot: &Slot| labels.get(&slot.start).cloned().unwrap_or("?".to_owned());
        slots.filter_map(|slot| Some((label(&slot), self.clue(&slot)?))).collect()
    }

    /// With its label and its lengths, if it has them.
    fn clue(&self, slot: &Slot) -> Option<String> {
        let clue = self.document.clues.get(&(slot.start, slot.direction))?;
        let label = clue.detail("label").map(|label| format!("[{label}] "));
        let lengths = clue.enumeration().map(|lengths| format!(" ({lengths})"));
        Some(label.unwrap_or_default() + &clue.prose.text + &lengths.unwrap_or_default())
    }
}
