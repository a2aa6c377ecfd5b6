//! What propagation alone can tell about a grid. It is quick enough for an editor to ask after every
//! keystroke.

use std::collections::BTreeMap;

use super::filler::Filler;
use super::solver::space::FillSpace;
use super::suggest::{Standing, Suggestion, ranked_candidates};
use super::words::classes::{CLASS_COUNT, ClassSet, SHARED_CLASS, fits, has_class};
use crate::alphabet::Alphabet;
use crate::bits::ones;
use crate::budget::Budget;
use crate::grid::Position;
use crate::outcome::{Obstacle, Outcome};
use crate::search::{Space, Stopped};
use crate::slots::Slot;

impl Filler<'_> {
    /// The letters that each open cell is left with before any guess is made. No fill has any other
    /// letter there.
    ///
    /// This does not search. So [`Outcome::Solved`] does not mean that there is a fill, and
    /// [`Outcome::Impossible`] names no slot.
    pub fn letters(&self, budget: &Budget) -> Outcome<BTreeMap<Position, Vec<String>>> {
        let Ok(model) = self.model(budget) else {
            return Outcome::Stopped(Vec::new());
        };
        let mut root = FillSpace::eager(&model, budget);
        match root.start() {
            Ok(true) => {}
            Ok(false) => return Outcome::Impossible(Obstacle::Exhausted),
            Err(Stopped) => return Outcome::Stopped(Vec::new()),
        }

        let letters = model.cells.iter().map(|cell| {
            let classes = root.domains.classes(cell.slot_cell());
            letters_of_classes(classes, &self.lexicon.alphabet)
        });
        Outcome::Solved(model.positions.iter().copied().zip(letters).collect())
    }

    /// Every word that has a slot's given letters, best first. Returns `None` if the budget runs out.
    ///
    /// The words that can be ruled out without a guess are [`Standing::Refuted`], and come last. The
    /// others are [`Standing::Undecided`], and [`Self::prove_candidates`] can decide them.
    ///
    /// # Panics
    ///
    /// Panics if the slot is not one of the grid's, or if it has a deferred cell.
    pub fn candidates(&self, slot: &Slot, budget: &Budget) -> Option<Vec<Suggestion>> {
        let model = self.model(budget).ok()?;
        let slot = self.slot_id(slot);
        assert!(!model.slots[slot].is_partial, "the slot has a deferred cell");

        let mut root = FillSpace::eager(&model, budget);
        let is_consistent = root.start().ok()?;
        let allowed = root.domains.slot_classes(slot);

        let mut suggestions = Vec::new();
        for mut candidate in ranked_candidates(&model, slot) {
            if !is_consistent || !fits(&candidate.packed, allowed) {
                candidate.suggestion.standing = Standing::Refuted;
            }
            suggestions.push(candidate.suggestion);
        }
        suggestions.sort_by_key(|suggestion| suggestion.standing == Standing::Refuted);
        Some(suggestions)
    }
}

/// Every letter that belongs to one of the classes.
fn letters_of_classes(classes: ClassSet, alphabet: &Alphabet) -> Vec<String> {
    let mut symbols: Vec<usize> = ones(classes).collect();
    if has_class(classes, SHARED_CLASS.into()) {
        symbols.extend(CLASS_COUNT..alphabet.len());
    }
    symbols.into_iter().map(|symbol| alphabet.spell(symbol as u32).to_owned()).collect()
}
