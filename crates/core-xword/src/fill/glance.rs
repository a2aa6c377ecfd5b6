//! What an editor shows between two keystrokes: what propagation alone can tell, and then proofs
//! for just the words that are on the screen.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::filler::Filler;
use super::packed::{CLASSES, LAST_CLASS, fits};
use super::space::Search;
use super::suggest::{Docket, Goal, Standing, Suggestion, ranked};
use crate::bits::ones;
use crate::budget::Budget;
use crate::grid::{Grid, Position};
use crate::outcome::{Obstacle, Outcome};
use crate::search::{Space, Stopped};
use crate::slots::Slot;

/// The words that [`Filler::prove_candidates`] is asked to decide.
#[derive(Clone, Debug)]
pub struct ProofRequest<'a> {
    /// The slot that the words are for.
    pub slot: &'a Slot,
    /// Any fill of the grid. Most words are proved by changing a small part of it.
    pub known_fill: &'a Grid,
    /// Words from [`Filler::candidates`], in the order in which to decide them.
    pub candidates: Vec<Suggestion>,
    /// How many proved words are enough.
    pub wanted: usize,
}

impl Filler<'_> {
    /// The letters that each open cell is left with, before any guess. No fill has another there.
    ///
    /// [`Outcome::Solved`] does not say that there is a fill, and an obstacle names no slot.
    pub fn letters(&self, budget: &Budget) -> Outcome<BTreeMap<Position, Vec<String>>> {
        let narrow = || {
            let (model, alphabet) = (self.model(&self.slots, budget)?, &self.lexicon.alphabet);
            let mut root = Search::never_waiting(&model, budget);
            if !root.start()? {
                return Ok(Outcome::Impossible(Obstacle::Exhausted));
            }
            let letters = |classes: u32| {
                let rarest =
                    if classes >> LAST_CLASS == 1 { CLASSES..alphabet.len() } else { 0..0 };
                let symbols = ones(classes).chain(rarest);
                Vec::from_iter(symbols.map(|symbol| alphabet.spell(symbol as u32).to_owned()))
            };
            let left = model.cells.iter().map(|cell| letters(root.domains.classes(cell.lanes[0])));
            Ok(Outcome::Solved(model.positions.iter().copied().zip(left).collect()))
        };
        narrow().unwrap_or_else(|Stopped| Outcome::Stopped(Vec::new()))
    }

    /// Every word that has a slot's letters, best first, but for those that are refuted before any
    /// guess, which come last. `None` if the budget runs out.
    ///
    /// # Panics
    ///
    /// If the slot is not one of the grid's, or has a deferred cell.
    pub fn candidates(&self, slot: &Slot, budget: &Budget) -> Option<Vec<Suggestion>> {
        let (model, id) = (self.model(&self.slots, budget).ok()?, self.id_of(slot));
        assert!(!model.slots[id].is_partial, "the slot has a deferred cell");
        let mut root = Search::never_waiting(&model, budget);
        let is_consistent = root.start().ok()?;
        let mut words = Vec::from_iter(ranked(&model, id).into_iter().map(|(mut word, packed)| {
            if !is_consistent || !fits(&packed, root.domains.lanes(id)) {
                word.standing = Standing::Refuted;
            }
            word
        }));
        words.sort_by_key(|word| word.standing == Standing::Refuted);
        Some(words)
    }

    /// Decides some of a slot's [candidates](Self::candidates), from the first on, until `enough`
    /// of them are proved and all before those are decided. `observer` is told each word's index
    /// and standing.
    ///
    /// # Panics
    ///
    /// If `fill` is not one of this filler's fills, or a word is not one of the slot's candidates.
    pub fn prove_candidates(
        &self,
        request: ProofRequest<'_>,
        budget: &Budget,
        observer: &(dyn Fn(usize, Standing) + Sync),
    ) {
        let ProofRequest { slot, known_fill: fill, candidates: words, wanted: enough } = request;
        let Ok(model) = self.model(&self.slots, budget) else { return };
        let id = self.id_of(slot);
        let stock = model.slots[id].stock.words.chunks_exact(model.slots[id].chunks);
        let spelled = |word| (self.lexicon.spell(word, model.slots[id].length), word);
        let packed = FxHashMap::from_iter(stock.map(spelled));
        let words = words.into_iter().map(|word| {
            let packed = packed[&word.word].to_vec();
            (word, packed)
        });
        let docket = Docket::new(words.collect(), Goal::Top(enough), observer);
        self.decide(docket, (&model, id), fill, budget);
    }
}
