//! Search under assumptions: many short searches that start from the same root.
//!
//! Improving a fill, suggesting words and replacing entries all work this way. Most of their
//! searches assume that every slot outside a small neighbourhood keeps its word from a known fill.
//! The model is built and the root is propagated only once, so each search is cheap.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::domains::Domains;
use super::model::{Assignment, Model};
use super::neighbourhood::Neighbourhood;
use super::propagate::propagate;
use super::space::FillSpace;
use super::value_order::ValueOrder;
use crate::ids::SlotId;
use crate::search::{DepthFirstSearch, SearchStep, Space, Stopped, Subtree};

/// How one short search ended.
pub(crate) enum Attempt {
    /// It found this fill.
    Filled(Assignment),
    /// It proved that the assumptions leave no fill.
    Refuted,
    /// It reached its limit on dead ends.
    GaveUp,
}

/// Runs the short searches of one thread, and returns to the root after each.
///
/// Once a method has failed with [`Stopped`], the refiller must not be used again.
pub(crate) struct Refiller<'m> {
    pub(crate) model: &'m Model<'m>,
    pub(crate) rng: Pcg64Mcg,
    search: DepthFirstSearch<FillSpace<'m>>,
}

impl<'m> Refiller<'m> {
    /// Copies `root`, which must have been started. `score_bias` says how strongly the searches
    /// favour words with high scores.
    pub(crate) fn new(root: &FillSpace<'m>, seed: u64, score_bias: f32) -> Self {
        let model = root.domains.model;
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut space = root.clone();
        space.value_order = Some(ValueOrder::new(model, rng.next_u64(), score_bias));
        Self { model, rng, search: DepthFirstSearch::new(space) }
    }

    /// The state under the current assumptions.
    pub(crate) fn domains(&self) -> &Domains<'m> {
        &self.search.space.domains
    }

    /// The work done so far, including that for the root.
    pub(crate) fn work(&self) -> u64 {
        self.search.space.work()
    }

    /// Makes later attempts accept only the fills whose total reaches `target`, if there is one.
    pub(crate) fn set_score_target(&mut self, target: Option<i64>) {
        self.search.space.score_target = target;
    }

    /// The slots of `centre`, and up to `extra_slots` random ones around them.
    pub(crate) fn neighbourhood(&mut self, centre: &[SlotId], extra_slots: usize) -> Neighbourhood {
        Neighbourhood::around(self.model, centre, extra_slots, &mut self.rng)
    }

    /// Applies `assume` and propagates it, runs `body`, and then undoes the assumption.
    ///
    /// If the assumption leads straight to a contradiction, this returns `None` without running
    /// `body`. Calls can be nested.
    pub(crate) fn with_assumption<T>(
        &mut self,
        assume: impl FnOnce(&mut Domains),
        body: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let space = &mut self.search.space;
        space.domains.save();
        assume(&mut space.domains);

        let is_consistent = propagate(&mut space.domains, space.score_target)?;
        let result = if is_consistent { Some(body(self)?) } else { None };

        self.search.space.domains.restore();
        Ok(result)
    }

    /// Looks for a fill under `assume`, and gives up after `max_dead_ends`.
    pub(crate) fn attempt(
        &mut self,
        max_dead_ends: u64,
        assume: impl FnOnce(&mut Domains),
    ) -> Result<Attempt, Stopped> {
        self.search.space.domains.decay_failures(self.model.tuning.refill_failures_kept);
        let attempt =
            self.with_assumption(assume, |refiller| refiller.run_search(max_dead_ends))?;
        Ok(attempt.unwrap_or(Attempt::Refuted))
    }

    fn run_search(&mut self, max_dead_ends: u64) -> Result<Attempt, Stopped> {
        self.search.begin(Subtree::whole())?;
        let attempt = match self.search.advance(u64::MAX, max_dead_ends)? {
            SearchStep::Solution => Attempt::Filled(self.domains().assignment()),
            SearchStep::Finished => Attempt::Refuted,
            SearchStep::Paused => Attempt::GaveUp,
        };
        self.search.return_to_root()?;
        Ok(attempt)
    }
}

/// Assumes that every slot outside `freed` keeps the word that it has in `fill`.
pub(crate) fn keep_words_outside(domains: &mut Domains, freed: &Neighbourhood, fill: &Assignment) {
    for (slot, word) in fill.iter_enumerated() {
        if !freed.contains(slot) {
            domains.set_words(slot, word);
        }
    }
}
