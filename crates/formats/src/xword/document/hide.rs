//! Hiding a document's answers, to make the puzzle that a solver is given.

use std::collections::BTreeSet;

use core_xword::bank::WordBank;
use core_xword::{Cell, Grid, Position, Slot};

use super::Document;
use crate::xword::layout::Layout;

impl Document {
    /// Makes the crossword as its solver gets it, with only the given letters left in the grid.
    ///
    /// A draft keeps all its letters. So does a drawn grid that has no clues, since nobody could
    /// solve it without them.
    pub fn unsolved(&self) -> Self {
        let is_for_solving = self.layout.is_file() || !self.clues.is_empty();
        let hides_answers = is_for_solving && self.is_finished();
        self.with_cells_emptied(|_| hides_answers)
    }

    /// Makes a fill-in of the crossword.
    ///
    /// The words to place are `words` if they are passed. Otherwise they are the document's own
    /// list, or else the answers of a finished grid. If there are none of these, the result is
    /// `None`.
    ///
    /// A finished crossword is emptied, except for its givens and its rebus cells. All the letters
    /// of a draft become givens, and so do those of a drawn grid when `words` are passed.
    pub fn to_fill_in(&self, words: Option<WordBank>) -> Option<Self> {
        let is_fill_in = self.words.is_some();
        match words {
            Some(words) if is_fill_in || self.layout == Layout::Grid || !self.is_finished() => {
                Some(self.clone().with_words(words))
            }
            Some(words) => Some(self.emptied_for_fill_in().with_words(words)),
            None if is_fill_in => Some(self.clone()),
            None if self.is_finished() => {
                Some(self.emptied_for_fill_in().with_words(self.answers_by_length()))
            }
            None => None,
        }
    }

    /// Gives the solver more letters, by copying `cells` from `solution` into the grid.
    ///
    /// # Panics
    ///
    /// May panic if one of the cells lies outside either grid.
    pub fn with_givens(mut self, solution: &Grid, cells: &[Position]) -> Self {
        for &at in cells {
            self.grid[at] = solution[at].clone();
            self.givens.insert(at);
        }
        self
    }

    /// The answers of a finished grid, shortest first and then in alphabetical order.
    fn answers_by_length(&self) -> WordBank {
        let split = self.grid.split();
        let mut answers: Vec<String> =
            self.grid.slots().iter().map(|slot| self.grid.pattern(slot)).collect();
        answers.sort_by_cached_key(|word| (split.letters(word).count(), word.clone()));

        let mut words = WordBank::from_iter(answers);
        words.set_split(split);
        words
    }

    /// Empties the cells that a solver can fill from a list of words. That leaves the rebus cells
    /// and the cells that are in no slot.
    fn emptied_for_fill_in(&self) -> Self {
        let split = self.grid.split();
        let is_rebus = |at: Position| {
            self.grid[at].text().is_some_and(|text| split.letters(text).nth(1).is_some())
        };
        let in_slots: BTreeSet<Position> = self.grid.slots().iter().flat_map(Slot::cells).collect();
        self.with_cells_emptied(|at| in_slots.contains(&at) && !is_rebus(at))
    }

    /// Empties the white cells that `should_empty` picks, except for the givens.
    fn with_cells_emptied(&self, should_empty: impl Fn(Position) -> bool) -> Self {
        let mut emptied = self.clone();
        for at in self.grid.positions() {
            if self.grid.is_white(at) && !self.givens.contains(&at) && should_empty(at) {
                emptied.grid[at] = Cell::Open;
            }
        }

        // Each clue remembers its answer, so that it survives if the same word is filled in again.
        for (&entry, clue) in &mut emptied.clues {
            clue.hidden_answer = Some(clue.intended_answer(&self.grid, entry));
        }

        // These would give away the answers of the emptied cells.
        emptied.decisions.keep_those_about(&emptied.grid);
        emptied.alternatives.retain(|&at, _| emptied.grid[at].text().is_some());
        emptied.extras.answer_fields.retain(|&at, _| emptied.grid[at].text().is_some());
        emptied
    }
}
