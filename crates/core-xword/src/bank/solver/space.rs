//! Joins the parts of the fill-in solver into a [`Space`] that the search driver can explore.

use fearless_simd::{Level, dispatch};

use super::belief::BeliefPropagation;
use super::branch::{Brancher, Choice};
use super::domains::Domains;
use super::matching::Matching;
use super::model::Model;
use super::propagate::{propagate, remove_groups_with};
use crate::bank::tuning::Tuning;
use crate::bits;
use crate::budget::Budget;
use crate::search::{Branch, Space, Stopped};

#[derive(Clone)]
pub(crate) struct FillInSpace<'m> {
    pub(super) domains: Domains<'m>,
    matching: Matching,
    brancher: Brancher,
    /// Only the restart search has this, and it branches by it.
    belief: Option<Box<BeliefPropagation<'m>>>,
    tuning: &'m Tuning,
    /// The processor's features. Dispatching on them turns each bit count into one instruction.
    level: Level,
}

impl<'m> FillInSpace<'m> {
    pub(crate) fn new(model: &'m Model<'m>, tuning: &'m Tuning, budget: &Budget<'m>) -> Self {
        Self {
            domains: Domains::new(model, tuning.max_trail, budget),
            matching: Matching::new(model),
            brancher: Brancher::new(model),
            belief: None,
            tuning,
            level: Level::new(),
        }
    }

    #[cfg(test)]
    pub(crate) fn is_from_restart(&self) -> bool {
        self.belief.is_some()
    }

    #[inline(always)]
    fn apply<const NARROW: bool>(&mut self, choice: Choice, holds: bool) -> Result<bool, Stopped> {
        let domains = &mut self.domains;
        let allowed = |chosen: u64| if holds { chosen } else { !chosen };

        let is_possible = match choice {
            Choice::Symbol(cell, symbol) => {
                let lost = domains.symbols(cell) & !allowed(1 << symbol);
                domains.remove_symbols(cell, lost);
                let model = domains.model;
                let [first, second] = model.cells[cell].map(|view| model.slot_cells[view]);
                remove_groups_with::<NARROW>(domains, first, lost)
                    && remove_groups_with::<NARROW>(domains, second, lost)
            }
            Choice::Group(slot, group) => domains.restrict::<NARROW>(slot, |chunk| {
                allowed(bits::singleton_chunk(group.index(), chunk))
            }),
        };
        Ok(is_possible && propagate::<NARROW>(domains, &mut self.matching)?)
    }
}

impl Space for FillInSpace<'_> {
    type Choice = Choice;

    fn start(&mut self) -> Result<bool, Stopped> {
        self.domains.reset()?;
        if let Some(slot) = self.domains.sizes.position(|&size| size == 0) {
            self.domains.failures[slot] += 1;
            return Ok(false);
        }
        let is_consistent = propagate::<false>(&mut self.domains, &mut self.matching)?;

        // This state is kept, and is copied for each thread, so it drops what it does not need.
        self.domains.drop_saved_states();
        self.matching.free_working_space();
        Ok(is_consistent)
    }

    fn choose(&mut self) -> Result<Option<Branch<Choice>>, Stopped> {
        if let Some(belief) = &mut self.belief
            && let Some(guess) = belief.next_guess(&mut self.domains)?
        {
            // The probabilities are too extreme to measure progress by.
            let share = f64::from(guess.probability.clamp(0.1, 0.9));
            return Ok(Some(Branch { choice: Choice::Symbol(guess.cell, guess.symbol), share }));
        }
        Ok(self.brancher.choose(&mut self.domains))
    }

    fn assume(&mut self, choice: Choice, holds: bool) -> Result<bool, Stopped> {
        if self.domains.model.is_narrow {
            dispatch!(self.level, _ => self.apply::<true>(choice, holds))
        } else {
            dispatch!(self.level, _ => self.apply::<false>(choice, holds))
        }
    }

    fn save(&mut self) {
        self.domains.save();
    }

    fn restore(&mut self) -> bool {
        dispatch!(self.level, _ => self.domains.restore())
    }

    fn max_bytes(&self) -> usize {
        let model = self.domains.model;
        let domain_bytes = size_of::<u64>() * model.chunk_count;
        let component_bytes = 3 * domain_bytes;
        let messages = model.slot_cells.len() * model.symbol_count;
        let claims = model.pair_count().min(self.tuning.max_pairs_for_restarts);
        let belief_bytes = size_of::<f32>() * (messages + claims);
        self.domains.max_trail_bytes() + domain_bytes + component_bytes + belief_bytes
    }

    fn begin_restart(&mut self, worker: u64, restart: u64) -> u64 {
        let belief = self.belief.get_or_insert_with(|| {
            Box::new(BeliefPropagation::new(self.domains.model, self.tuning, worker))
        });
        // The very first restart follows the estimates exactly. The others need noise to differ.
        let is_noisy = worker > 0 || restart > 0;
        belief.begin_restart(is_noisy);
        self.tuning.restart_dead_ends * luby(restart)
    }

    fn work(&self) -> u64 {
        self.domains.meter.work
    }

    fn failures(&self) -> Vec<u64> {
        self.domains.failures.raw.clone()
    }
}

/// A term of the Luby sequence 1, 1, 2, 1, 1, 2, 4, and so on. As a schedule of restarts, it is
/// within a logarithmic factor of the best one for any search.
fn luby(index: u64) -> u64 {
    // Each stretch that ends at a position 2^k - 1 is the stretch before it twice, and then 2^(k-1).
    let mut position = index + 1;
    while !(position + 1).is_power_of_two() {
        position -= (1 << position.ilog2()) - 1;
    }
    position.div_ceil(2)
}
