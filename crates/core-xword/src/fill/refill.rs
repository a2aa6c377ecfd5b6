//! Short searches from one root, each under its own assumptions: what improving, suggesting and
//! replacing are all made of.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::domains::{Domains, Fill};
use super::model::Model;
use super::neighbourhood::Freed;
use super::propagate::propagate;
use super::space::Search;
use super::taste::Taste;
use crate::ids::SlotId;
use crate::search::{DepthFirstSearch, SearchStep, Space, Stopped, Subtree};

pub(super) enum Attempt {
    Filled(Fill),
    /// The assumptions leave no fill.
    Refuted,
    Undecided,
}

/// One thread's search. Between attempts it is back where it was. Once stopped, it is of no use.
pub(super) struct Refiller<'m> {
    pub(super) model: &'m Model<'m>,
    walk: DepthFirstSearch<Search<'m>>,
    pub(super) rng: Pcg64Mcg,
}

impl<'m> Refiller<'m> {
    /// `root` must have been started.
    pub(super) fn new(root: &Search<'m>, seed: u64, greed: f32) -> Self {
        let (model, mut search) = (root.domains.model, root.clone());
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        search.taste = Some(Taste::new(model, rng.next_u64(), greed));
        Self { model, walk: DepthFirstSearch::new(search), rng }
    }

    pub(super) fn search(&mut self) -> &mut Search<'m> {
        &mut self.walk.space
    }

    pub(super) fn work(&self) -> u64 {
        self.walk.space.work()
    }

    /// Runs `then` with `assume` and its consequences in force. `None` if they contradict.
    pub(super) fn supposing<T>(
        &mut self,
        assume: impl FnOnce(&mut Domains),
        then: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let Search { domains, target, .. } = self.search();
        domains.save();
        assume(domains);
        let result = if propagate(domains, *target)? { Some(then(self)?) } else { None };
        self.search().restore();
        Ok(result)
    }

    /// Looks for a fill under `assume`, and gives up after so many dead ends.
    pub(super) fn attempt(
        &mut self,
        dead_ends: u64,
        assume: impl FnOnce(&mut Domains),
    ) -> Result<Attempt, Stopped> {
        let memory = self.model.tuning.refill_memory;
        self.search().domains.fade_failures(memory);
        let attempt = self.supposing(assume, |Self { walk, .. }| {
            walk.begin(Subtree::whole())?;
            let attempt = match walk.advance(u64::MAX, dead_ends)? {
                SearchStep::Solution => Attempt::Filled(walk.space.domains.fill()),
                SearchStep::Finished => Attempt::Refuted,
                SearchStep::Paused => Attempt::Undecided,
            };
            walk.return_to_root()?;
            Ok(attempt)
        });
        Ok(attempt?.unwrap_or(Attempt::Refuted))
    }

    pub(super) fn neighbourhood(
        &mut self,
        seeds: impl IntoIterator<Item = SlotId>,
        more: usize,
    ) -> Freed {
        self.model.neighbourhood(seeds, more, &mut self.rng)
    }
}

/// Holds each slot that is not freed to its word in `fill`.
pub(super) fn keep(domains: &mut Domains, fill: &Fill, freed: &Freed) {
    for slot in fill.indices().filter(|&slot| !freed[slot]) {
        domains.replace_list(slot, &fill[slot]);
    }
}
