//! The [`Filler`] itself, and the steps that its methods have in common.
//!
//! Each of its searches is in a module of its own. This one builds their model, and converts between
//! grids and the solver's packed words.

use super::options::Options;
use super::solver::model::{Assignment, Model, ModelInput};
use super::tuning::Tuning;
use super::words::dictionary::{Dictionary, TooManyLetters};
use super::words::lexicon::Lexicon;
use super::words::pattern::SlotPattern;
use crate::budget::Budget;
use crate::grid::{Cell, Grid};
use crate::ids::SlotId;
use crate::search::Stopped;
use crate::slots::Slot;

/// A summary of the scores of a fill's entries.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scores {
    /// The mean score.
    pub mean: f64,
    /// The lowest score.
    pub lowest: i32,
}

/// A grid, together with the words to fill it from.
///
/// A *fill* has a letter in every open cell, and follows these rules:
///
/// - Every entry is a word of the dictionary. The exception is an entry that was already finished
///   in the grid, which stays even if it is not listed.
/// - No entry appears twice.
/// - Deferred cells stay empty. A slot that has some must still have a word that fits its other
///   cells.
///
/// The [module's documentation](crate::fill) has an example.
pub struct Filler<'a> {
    pub(super) grid: &'a Grid,
    /// The slots that have at least one cell that is not deferred.
    pub(super) slots: Vec<Slot>,
    pub(super) lexicon: Lexicon,
    pub(super) options: Options,
    pub(super) tuning: Tuning,
}

impl<'a> Filler<'a> {
    /// Prepares the words that the grid can use. To fill several grids from the same words, use
    /// [`Self::with_lexicon`] instead.
    ///
    /// # Errors
    ///
    /// Fails if the words and the grid have more than 256 different letters between them.
    pub fn new(
        grid: &'a Grid,
        dictionary: Dictionary,
        options: Options,
    ) -> Result<Self, TooManyLetters> {
        let lexicon = Lexicon::new(dictionary, options.min_score);
        let filler = Self::with_lexicon(grid, &lexicon, options)?;

        // The tables are built here, so that the first search does not spend its budget on them.
        for slot in &filler.slots {
            filler.lexicon.table(grid.slot_letters(slot).len());
        }
        Ok(filler)
    }

    /// Pairs a grid with a lexicon, whose words are shared and not copied.
    ///
    /// If the options have a higher [`min_score`](Options::min_score) than the lexicon, that one
    /// applies, at the cost of a copy.
    ///
    /// # Errors
    ///
    /// Fails if the words and the grid have more than 256 different letters between them.
    pub fn with_lexicon(
        grid: &'a Grid,
        lexicon: &Lexicon,
        options: Options,
    ) -> Result<Self, TooManyLetters> {
        let lexicon = lexicon.for_grid(grid, options.min_score)?;
        Ok(Self { grid, slots: slots_to_fill(grid), lexicon, options, tuning: Tuning::DEFAULT })
    }

    /// Sums up the scores of those entries of `fill` that are complete and that a fill may use.
    /// Returns `None` if there are no such entries.
    pub fn scores(&self, fill: &Grid) -> Option<Scores> {
        let entries = self.grid.slots().into_iter().filter_map(|slot| fill.entry(&slot));
        let scores: Vec<i32> = entries.filter_map(|entry| self.lexicon.score(&entry)).collect();

        let lowest = *scores.iter().min()?;
        let total: f64 = scores.iter().map(|&score| f64::from(score)).sum();
        Some(Scores { mean: total / scores.len() as f64, lowest })
    }

    /// A filler with the same words and options for another grid. That grid must have no letter
    /// that this one lacks.
    pub(super) fn for_variant<'g>(&self, grid: &'g Grid) -> Filler<'g> {
        Filler {
            grid,
            slots: slots_to_fill(grid),
            lexicon: self.lexicon.clone(),
            options: self.options.clone(),
            tuning: self.tuning,
        }
    }

    /// The model of the whole grid.
    pub(super) fn model(&self, budget: &Budget) -> Result<Model<'_>, Stopped> {
        self.model_of(&self.slots, budget)
    }

    /// The model of only some of the slots.
    pub(super) fn model_of(&self, slots: &[Slot], budget: &Budget) -> Result<Model<'_>, Stopped> {
        let input = ModelInput {
            grid: self.grid,
            slots,
            lexicon: &self.lexicon,
            options: &self.options,
            tuning: self.tuning,
        };
        Model::new(&input, budget)
    }

    /// The id that a slot has in the model of the whole grid. Panics if it is not in that model.
    pub(super) fn slot_id(&self, slot: &Slot) -> SlotId {
        let index = self.slots.iter().position(|own| own == slot);
        SlotId::new(index.expect("the slot is one of the grid's"))
    }

    /// A copy of the grid, with the words of `assignment` written in.
    pub(super) fn to_grid(&self, model: &Model, assignment: &Assignment) -> Grid {
        let mut grid = self.grid.clone();
        model.write_words(&mut grid, |slot| &assignment[slot]);
        grid
    }

    /// Looks up each entry of `fill` in the table of its slot. Panics if one is not there.
    pub(super) fn to_assignment(
        &self,
        model: &Model,
        fill: &Grid,
        budget: &Budget,
    ) -> Result<Assignment, Stopped> {
        let mut assignment = Assignment::new();
        for (slot, info) in self.slots.iter().zip(&model.slots) {
            let word = SlotPattern::new(&fill.slot_letters(slot), &self.lexicon.alphabet)
                .filter(|entry| entry.length == info.length)
                .filter(|entry| entry.is_finished || info.is_partial)
                .and_then(|entry| entry.matches(&info.table.chunks).next())
                .expect("the grid is one of this filler's fills");
            assignment.push(word.to_vec());

            if budget.is_spent() {
                return Err(Stopped);
            }
        }
        Ok(assignment)
    }
}

fn slots_to_fill(grid: &Grid) -> Vec<Slot> {
    let mut slots = grid.slots();
    slots.retain(|slot| slot.cells().any(|at| grid[at] != Cell::Deferred));
    slots
}
