//! A fill-in as the driver sees it: the state, the reasoning, and what to branch on.

use fearless_simd::{Level, dispatch};

use super::belief::Belief;
use super::branch::{Brancher, Choice};
use super::domains::Domains;
use super::matching::Matching;
use super::model::Model;
use super::propagate::{lose_symbols, settle};
use super::tuning::Tuning;
use crate::budget::Budget;
use crate::search::{Branch, Space, Stopped};

#[derive(Clone)]
pub(super) struct Search<'m> {
    pub(super) domains: Domains<'m>,
    matching: Matching,
    brancher: Brancher,
    /// Present in a scout, which branches by it.
    pub(super) belief: Option<Box<Belief<'m>>>,
    tuning: &'m Tuning,
    /// Dispatching on it lets bit counts compile to single instructions.
    level: Level,
}

impl<'m> Search<'m> {
    pub(super) fn new(model: &'m Model<'m>, tuning: &'m Tuning, budget: &Budget<'m>) -> Self {
        let (domains, matching) =
            (Domains::new(model, tuning.max_trail, budget), Matching::new(model));
        let brancher = Brancher::new(model);
        Self { domains, matching, brancher, belief: None, tuning, level: Level::new() }
    }

    #[inline(always)]
    fn apply<const NARROW: bool>(&mut self, choice: Choice, holds: bool) -> Result<bool, Stopped> {
        let (domains, flip) = (&mut self.domains, if holds { 0 } else { u64::MAX });
        let possible = match choice {
            Choice::Symbol(cell, symbol) => {
                let lost = domains.symbols(cell) & !(1 << symbol ^ flip);
                domains.set_symbols(cell, domains.symbols(cell) ^ lost);
                let [a, b] = domains.model.cells[cell].map(|lane| domains.model.lanes[lane]);
                lose_symbols::<NARROW>(domains, a, lost) && lose_symbols::<NARROW>(domains, b, lost)
            }
            Choice::Kind(slot, kind) => domains.restrict::<NARROW>(slot, |chunk| {
                u64::from(chunk == kind.index() / 64) << (kind.index() % 64) ^ flip
            }),
        };
        Ok(possible && settle::<NARROW>(domains, &mut self.matching)?)
    }
}

impl Space for Search<'_> {
    type Choice = Choice;

    fn start(&mut self) -> Result<bool, Stopped> {
        self.domains.open()?;
        if let Some(slot) = self.domains.sizes.position(|&size| size == 0) {
            self.domains.failures[slot] += 1;
            return Ok(false);
        }
        let consistent = settle::<false>(&mut self.domains, &mut self.matching)?;
        // The root is kept and copied, so it sheds what it does not need.
        self.domains.forget();
        self.matching.components.free();
        Ok(consistent)
    }

    fn choose(&mut self) -> Result<Option<Branch<Choice>>, Stopped> {
        if let Some(belief) = &mut self.belief
            && let Some(guess) = belief.surest(&mut self.domains)?
        {
            // Estimates are too sure of themselves to measure progress by.
            let share = f64::from(guess.sureness.clamp(0.1, 0.9));
            return Ok(Some(Branch { choice: Choice::Symbol(guess.cell, guess.symbol), share }));
        }
        Ok(self.brancher.choose(&mut self.domains))
    }

    fn assume(&mut self, choice: Choice, holds: bool) -> Result<bool, Stopped> {
        match self.domains.model.narrow {
            true => dispatch!(self.level, _ => self.apply::<true>(choice, holds)),
            false => dispatch!(self.level, _ => self.apply::<false>(choice, holds)),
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
        // The components can take three times as much as the domains.
        let (trail, sets) = (16 * self.tuning.max_trail, 4 * 8 * model.chunks);
        let belief =
            model.lanes.len() * model.symbols + model.pairs().min(self.tuning.max_scouted_pairs);
        trail + sets + 4 * belief
    }

    fn begin_restart(&mut self, scout: u64, dive: u64) -> u64 {
        let fresh = || Box::new(Belief::new(self.domains.model, self.tuning, scout));
        self.belief.get_or_insert_with(fresh).begin_restart(scout > 0 || dive > 0);
        self.tuning.dive_dead_ends * luby(dive)
    }

    fn work(&self) -> u64 {
        self.domains.meter.work
    }

    fn failures(&self) -> Vec<u64> {
        self.domains.failures.raw.clone()
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, ..., a restart schedule that suits any search to within a
/// logarithmic factor.
fn luby(index: u64) -> u64 {
    let mut term = index + 1;
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}
