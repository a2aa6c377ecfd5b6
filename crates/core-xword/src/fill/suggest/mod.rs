//! Finding the words for one slot that extend to a fill of the whole grid.
//!
//! `candidate` ranks the slot's words, `queue` says which word to try next, and `proof` tries it.

mod candidate;
mod proof;
mod queue;

use rustc_hash::FxHashMap;

use self::candidate::Candidate;
pub(super) use self::candidate::ranked_candidates;
pub use self::candidate::{Standing, Suggestion};
use self::proof::Prover;
use self::queue::{CandidateQueue, ProofGoal};
use super::filler::Filler;
use super::solver::model::Model;
use super::solver::space::FillSpace;
use crate::budget::Budget;
use crate::grid::{Cell, Grid};
use crate::ids::SlotId;
use crate::outcome::{Ending, Outcome};
use crate::search::Space;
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
    /// The words for a slot that are proved to extend to a whole fill, best first. With a `limit`,
    /// only that many of the best are returned.
    ///
    /// If the budget runs out, the result also has the undecided words that could still be among
    /// them. The slot's own deferred cells count as open.
    ///
    /// # Panics
    ///
    /// Panics if the slot is not one of the grid's.
    pub fn suggest(
        &self,
        slot: &Slot,
        limit: Option<usize>,
        budget: &Budget,
    ) -> (Vec<Suggestion>, Ending) {
        let mut grid = self.grid.clone();
        for at in slot.cells() {
            if grid[at] == Cell::Deferred {
                grid[at] = Cell::Open;
            }
        }

        let limit = limit.unwrap_or(usize::MAX).max(1);
        self.for_variant(&grid).suggest_for_whole_slot(slot, limit, budget)
    }

    /// Does the job of [`Self::suggest`] for a slot that has no deferred cell.
    fn suggest_for_whole_slot(
        &self,
        slot: &Slot,
        limit: usize,
        budget: &Budget,
    ) -> (Vec<Suggestion>, Ending) {
        let Ok(model) = self.model(budget) else {
            return (Vec::new(), Outcome::Stopped(Vec::new()));
        };
        let slot = self.slot_id(slot);
        let candidates = ranked_candidates(&model, slot);
        let mut queue = CandidateQueue::new(candidates, ProofGoal::BestScoring(limit), &|_, _| {});

        let known_fill = match self.find_or_explain(&model, budget) {
            Outcome::Solved(fill) => fill,
            Outcome::Impossible(obstacle) => return (Vec::new(), Outcome::Impossible(obstacle)),
            Outcome::Stopped(slots) => {
                return (queue.best_suggestions(limit), Outcome::Stopped(slots));
            }
        };
        if let Some(prover) = self.prover(&model, slot, &known_fill, budget) {
            prover.decide(&mut queue, budget);
        }

        let suggestions = queue.best_suggestions(limit);
        let are_all_proved = suggestions.iter().all(|word| word.standing == Standing::Proved);
        let ending =
            if are_all_proved { Outcome::Solved(()) } else { Outcome::Stopped(Vec::new()) };
        (suggestions, ending)
    }

    /// Decides some of a slot's [candidates](Self::candidates), beginning with the first.
    ///
    /// It goes on until the wanted number of words is proved and every word before those is decided,
    /// or until the budget is spent. As each word is decided, `observer` is called with its index in
    /// the request and its standing.
    ///
    /// # Panics
    ///
    /// Panics if the slot is not one of the grid's, if the known fill is not one of this filler's
    /// fills, or if a word is not one of the slot's candidates.
    pub fn prove_candidates(
        &self,
        request: ProofRequest<'_>,
        budget: &Budget,
        observer: &(dyn Fn(usize, Standing) + Sync),
    ) {
        let Ok(model) = self.model(budget) else {
            return;
        };
        let slot = self.slot_id(request.slot);
        let candidates = with_packed_words(&model, slot, request.candidates);
        let mut queue = CandidateQueue::new(candidates, ProofGoal::First(request.wanted), observer);

        if let Some(prover) = self.prover(&model, slot, request.known_fill, budget) {
            prover.decide(&mut queue, budget);
        }
    }

    /// Prepares to prove words for `slot`. Returns `None` if the budget runs out.
    fn prover<'m>(
        &self,
        model: &'m Model<'m>,
        slot: SlotId,
        known_fill: &Grid,
        budget: &Budget<'m>,
    ) -> Option<Prover<'m>> {
        let known_fill = self.to_assignment(model, known_fill, budget).ok()?;
        let seed = self.options.seed;
        let mut root = FillSpace::guided(model, seed, budget);
        if root.start() != Ok(true) {
            return None;
        }
        Some(Prover { root, slot, known_fill, seed })
    }
}

/// Pairs each suggestion with its packed word. Panics if a word is not in the slot's table.
fn with_packed_words(model: &Model, slot: SlotId, suggestions: Vec<Suggestion>) -> Vec<Candidate> {
    let info = &model.slots[slot];
    let packed_words: FxHashMap<String, &[u64]> =
        info.table.words().map(|word| (model.lexicon.spell(word, info.length), word)).collect();

    let with_packed_word = |suggestion: Suggestion| {
        let packed = packed_words.get(&suggestion.word).expect("the word is a candidate");
        Candidate { packed: packed.to_vec(), suggestion }
    };
    suggestions.into_iter().map(with_packed_word).collect()
}
