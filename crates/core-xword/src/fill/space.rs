//! A dictionary fill as the driver sees it: the state, the reasoning, and what to branch on.

use fearless_simd::dispatch;
use index_vec::{IndexVec, index_vec};
use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::branch::{Question, next_question};
use super::domains::Domains;
use super::model::Model;
use super::packed::byte_at;
use super::propagate::{propagate, start};
use super::queue::Waiting;
use super::repair::Repair;
use super::score::raise;
use super::taste::Taste;
use crate::budget::Budget;
use crate::ids::{SlotCellId, SlotId};
use crate::search::{Branch, Space, Stopped};

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Class(SlotCellId, u8),
    /// One of the letters that share the last class.
    Letter(SlotCellId, u8),
}

#[derive(Clone)]
pub(super) struct Search<'m> {
    pub(super) domains: Domains<'m>,
    /// Present in a *hunt*, which wants one good fill soon. A search for all takes letters in order.
    pub(super) taste: Option<Taste>,
    seed: u64,
    /// The least total of the scores of the slots' qualities that a solution may have.
    pub(super) target: Option<i64>,
    /// Present in a scout.
    repair: Option<Repair>,
    /// The work after which letters are judged on smaller samples.
    pub(super) thrifty_after: u64,
    /// Working space for choosing.
    slack: IndexVec<SlotId, f32>,
}

impl<'m> Search<'m> {
    /// A hunt if there is a seed.
    pub(super) fn new(model: &'m Model<'m>, seed: Option<u64>, budget: &Budget<'m>) -> Self {
        let taste = seed.map(|seed| Taste::new(model, seed, model.tuning.greed));
        let waiting = if seed.is_some() { Waiting::FreshOrLong } else { Waiting::Fresh };
        let (domains, slack) =
            (Domains::new(model, waiting, budget), index_vec![0.0; model.slots.len()]);
        Self {
            domains,
            taste,
            seed: seed.unwrap_or(0),
            target: None,
            repair: None,
            thrifty_after: u64::MAX,
            slack,
        }
    }

    /// One that draws every consequence at once.
    pub(super) fn never_waiting(model: &'m Model<'m>, budget: &Budget<'m>) -> Self {
        let mut search = Self::new(model, None, budget);
        search.domains.queue.waiting = Waiting::None;
        search
    }

    #[inline(always)]
    fn branch(&mut self) -> Option<Branch<Choice>> {
        let domains = &mut self.domains;
        if let Some((cell, class)) = self.repair.as_mut().and_then(|repair| repair.next(domains)) {
            return Some(Branch {
                choice: Choice::Class(domains.model.cells[cell].lanes[0], class),
                share: 0.5,
            });
        }
        if let (Some(target), Some(taste)) = (self.target, &mut self.taste)
            && let Some((lane, quality)) = raise(domains, target, &mut taste.rng)
        {
            return Some(Branch { choice: Choice::Class(lane, quality), share: 0.5 });
        }
        let cell = match next_question(domains, self.taste.is_some(), &mut self.slack)? {
            Question::Class(cell) => cell,
            Question::Letter(cell, letter) => {
                return Some(Branch { choice: Choice::Letter(cell.lanes[0], letter), share: 0.5 });
            }
        };
        let classes = domains.classes(cell.lanes[0]);
        let class = match &mut self.taste {
            Some(taste) => {
                taste.favourite(domains, cell, domains.meter.work > self.thrifty_after) as u8
            }
            None => classes.trailing_zeros() as u8,
        };
        let share = 1.0 / f64::from(classes.count_ones());
        Some(Branch { choice: Choice::Class(cell.lanes[0], class), share })
    }
}

impl Space for Search<'_> {
    type Choice = Choice;

    fn start(&mut self) -> Result<bool, Stopped> {
        start(&mut self.domains)
    }

    fn choose(&mut self) -> Result<Option<Branch<Choice>>, Stopped> {
        Ok(dispatch!(self.domains.level, _ => self.branch()))
    }

    fn assume(&mut self, choice: Choice, holds: bool) -> Result<bool, Stopped> {
        let domains = &mut self.domains;
        self.taste.iter_mut().for_each(|taste| taste.is_retrying = !holds);
        match choice {
            Choice::Class(..) if !holds && domains.blame.is_choice_innocent => return Ok(false),
            Choice::Class(lane, class) => domains.choose(lane, class, holds),
            // A lane cannot tell such letters apart, so both lists are cut down instead.
            Choice::Letter(lane, letter) => {
                domains.trail_unknown_cause(lane);
                for lane in [lane, domains.model.twins[lane]] {
                    let slot = domains.model.slot_of(lane);
                    let byte = domains.model.slots[slot].byte_of(lane);
                    let kept =
                        domains.words(slot).filter(|word| (byte_at(word, byte) == letter) == holds);
                    domains.replace_list(slot, &Vec::from_iter(kept.flatten().copied()));
                }
            }
        }
        propagate(domains, self.target)
    }

    fn save(&mut self) {
        self.domains.save();
    }

    fn restore(&mut self) -> bool {
        self.domains.restore();
        true
    }

    fn max_bytes(&self) -> usize {
        let model = self.domains.model;
        let short_lists = 2 * model.tuning.few_words as usize * model.twins.len() / 8;
        // A vector may have slack for twice what it holds.
        2 * 8 * (model.max_stack + short_lists)
    }

    fn begin_restart(&mut self, scout: u64, dive: u64) -> u64 {
        let (model, tuning) = (self.domains.model, &self.domains.model.tuning);
        let seed = Pcg64Mcg::seed_from_u64(self.seed).next_u64() ^ (scout << 40 | dive);
        let greed = tuning.greed / (1.0 + dive as f32 * tuning.greed_decay);
        self.taste = Some(Taste::new(model, seed, greed));
        (self.domains.queue.waiting, self.thrifty_after) = (Waiting::FreshOrLong, u64::MAX);
        let repair = self.repair.get_or_insert_with(|| Repair::new(model));
        repair.begin_restart(&mut self.domains, &mut Pcg64Mcg::seed_from_u64(!seed));
        tuning.dive_dead_ends
    }

    fn work(&self) -> u64 {
        self.domains.meter.work
    }

    fn failures(&self) -> Vec<u64> {
        // A scout's are only weights, which its repairs have set.
        let failures = self.domains.failures.iter().filter(|_| self.repair.is_none());
        failures.map(|failures| failures.ceil() as u64).collect()
    }
}
