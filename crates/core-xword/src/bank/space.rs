//! A fill-in as the driver sees it: the state, the reasoning, and what to branch on.

use fearless_simd::{Level, dispatch};

use super::belief::Belief;
use super::domains::Domains;
use super::matching::Matching;
use super::model::Model;
use super::propagate::{lose_symbols, settle};
use super::tuning::Tuning;
use crate::budget::Budget;
use crate::ids::{CellId, KindId, SlotId};
use crate::search::{Branch, Space, Stopped, luby};

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Symbol(CellId, u8),
    Kind(SlotId, KindId),
}

#[derive(Clone)]
pub(super) struct Search<'m> {
    pub(super) domains: Domains<'m>,
    matching: Matching,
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
        Self { domains, matching, belief: None, tuning, level: Level::new() }
    }

    /// The undecided slot with the fewest kinds for the trouble that it has caused (dom/wdeg).
    fn tightest_slot(&mut self) -> Option<SlotId> {
        let Domains { sizes, failures, meter, .. } = &mut self.domains;
        meter.work += 2 * sizes.len() as u64;
        let keys = (0..).zip(sizes.iter().zip(&*failures)).map(|(slot, (&size, &failures))| {
            // Positive floats order as their bits do, which keeps this loop free of branches.
            let room = size as f32 / (failures as i64 + 1) as f32;
            if size > 1 { u64::from(room.to_bits()) << 32 | slot } else { u64::MAX }
        });
        keys.min().filter(|&key| key != u64::MAX).map(|key| SlotId(key as u32))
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
        Ok(self.tightest_slot().map(|slot| {
            let kind = self.domains.kinds(slot).next().expect("an undecided slot has kinds");
            let share = 1.0 / f64::from(self.domains.sizes[slot]);
            Branch { choice: Choice::Kind(slot, kind), share }
        }))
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

    fn most_bytes(&self) -> usize {
        let model = self.domains.model;
        // The components can take three times as much as the domains.
        let (trail, sets) = (16 * self.tuning.max_trail, 4 * 8 * model.chunks);
        let belief =
            model.lanes.len() * model.symbols + model.pairs().min(self.tuning.max_scouted_pairs);
        trail + sets + 4 * belief
    }

    fn begin_dive(&mut self, scout: u64, dive: u64) -> u64 {
        let fresh = || Box::new(Belief::new(self.domains.model, self.tuning, scout));
        self.belief.get_or_insert_with(fresh).begin_dive(scout > 0 || dive > 0);
        self.tuning.dive_dead_ends * luby(dive)
    }

    fn work(&self) -> u64 {
        self.domains.meter.work
    }

    fn failures(&self) -> Vec<u64> {
        self.domains.failures.raw.clone()
    }
}
