//! Raising a fill's score by large neighbourhood search: a few slots at a time are freed and
//! refilled. Each thread anneals a fill of its own, so a refill may lose a little. Invariant: the
//! shared best is always a whole fill, and its total never falls.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use index_vec::IndexVec;
use rand::prelude::*;

use super::domains::Fill;
use super::model::{Model, SlotInfo};
use super::packed::byte_at;
use super::refill::{Attempt, Refiller, keep};
use super::space::Search;
use crate::budget::Budget;
use crate::ids::SlotId;
use crate::search::{Space, Stopped, thread_count, with_helpers};

/// Returns the best fill found before the budget runs out, or sooner if none can be better.
pub(super) fn improve(model: &Model, first: Fill, seed: u64, budget: &Budget) -> Fill {
    let mut root = Search::new(model, Some(seed), budget);
    if root.start() != Ok(true) {
        return first;
    }
    let best = Mutex::new((total(model, &first), first));
    let is_perfect = AtomicBool::new(false);
    let climb =
        |number: u64| _ = Climber::new(&root, seed ^ number << 40).run(&best, &is_perfect, budget);
    with_helpers(thread_count(budget, root.most_bytes()), || climb(0), climb);
    best.into_inner().unwrap_or_else(PoisonError::into_inner).1
}

fn quality(slot: &SlotInfo, word: &[u64]) -> usize {
    byte_at(word, slot.length).into()
}

fn value(model: &Model, fill: &Fill, slot: SlotId) -> i64 {
    model.value(&model.slots[slot], quality(&model.slots[slot], &fill[slot]))
}

/// The exact total, where the search sees only each quality's top score.
fn total(model: &Model, fill: &Fill) -> i64 {
    let value = |(slot, word): (&SlotInfo, &Vec<u64>)| {
        let (quality, lexicon) = (quality(slot, word), model.lexicon);
        let score = lexicon.packed_score(word.clone(), slot.length)?;
        Some(model.value(slot, quality) - i64::from(lexicon.qualities[quality]) + i64::from(score))
    };
    model.slots.iter().zip(fill).filter(|(slot, _)| !slot.is_partial).filter_map(value).sum()
}

/// One thread's part.
struct Climber<'m> {
    refiller: Refiller<'m>,
    /// How many slots to free. It grows while refills are refuted, and shrinks when they time out.
    freed: f32,
}

impl<'m> Climber<'m> {
    fn new(root: &Search<'m>, seed: u64) -> Self {
        let tuning = &root.domains.model.tuning;
        Self { refiller: Refiller::new(root, seed, tuning.refill_greed), freed: tuning.first_freed }
    }

    fn run(
        &mut self,
        best: &Mutex<(i64, Fill)>,
        is_perfect: &AtomicBool,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let (model, lock) =
            (self.refiller.model, || best.lock().unwrap_or_else(PoisonError::into_inner));
        let (mut current, domains) = (lock().1.clone(), &self.refiller.search().domains);
        let top = |slot: &SlotInfo| {
            model.value(slot, domains.classes(slot.quality_lane()).ilog2() as usize)
        };
        let tops = IndexVec::<SlotId, _>::from_iter(model.slots.iter().map(top));
        while !budget.is_spent() && !is_perfect.load(Relaxed) {
            let gain = |slot: SlotId| tops[slot] - value(model, &current, slot);
            let weak = Vec::from_iter(current.indices().filter(|&slot| gain(slot) > 0));
            let Some(&focus) = weak.choose(&mut self.refiller.rng) else {
                is_perfect.store(true, Relaxed);
                break;
            };
            let loss =
                gain(focus) as f32 * self.heat() * -(1.0 - self.refiller.rng.random::<f32>()).ln();
            if let Some(fill) = self.refill(&current, focus, loss as i64)? {
                let (total, mut best) = (total(model, &fill), lock());
                if total >= best.0 {
                    *best = (total, fill.clone());
                }
                current = fill;
            }
        }
        Ok(())
    }

    /// It falls again and again, ever more slowly, so that any length of time is put to use.
    fn heat(&self) -> f32 {
        let tuning = &self.refiller.model.tuning;
        let ([hot, cold], coolings) =
            (tuning.heat, 1.0 + self.refiller.work() as f32 / tuning.first_cooling as f32);
        hot + (cold - hot) * coolings.log2().fract()
    }

    /// Looks for a fill that is at most `loss` worse, with a better word at `focus` and changes only near it.
    fn refill(
        &mut self,
        current: &Fill,
        focus: SlotId,
        loss: i64,
    ) -> Result<Option<Fill>, Stopped> {
        let (model, tuning) = (self.refiller.model, &self.refiller.model.tuning);
        let more = (self.freed * self.refiller.rng.random_range(0.7..1.4)) as usize;
        let freed = self.refiller.neighbourhood([focus], more);
        let values = current.indices().map(|slot| value(model, current, slot));
        self.refiller.search().target = Some(values.sum::<i64>() - loss);
        let attempt = self.refiller.attempt(tuning.refill_dead_ends, |domains| {
            keep(domains, current, &freed);
            let slot = &model.slots[focus];
            domains.narrow(slot.quality_lane(), u32::MAX << (quality(slot, &current[focus]) + 1));
        })?;
        match attempt {
            Attempt::Filled(fill) => return Ok(Some(fill)),
            Attempt::Refuted => {
                self.freed = (self.freed * tuning.freed_step).min(current.len() as f32)
            }
            Attempt::Undecided => {
                self.freed = (self.freed / tuning.freed_step).max(tuning.least_freed)
            }
        }
        Ok(None)
    }
}
