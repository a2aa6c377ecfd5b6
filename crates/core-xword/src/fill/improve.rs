//! Raising a fill's score by large neighbourhood search: a few slots at a time are freed and
//! refilled. Each thread anneals a fill of its own, so a refill may lose a little. Invariant: the
//! shared best is always a whole fill, and its total never falls.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use index_vec::IndexVec;
use rand::prelude::*;

use super::domains::{Domains, Fill};
use super::model::{Model, SlotInfo};
use super::refill::{Attempt, Refiller, keep};
use super::score::best_value;
use super::space::Search;
use crate::budget::Budget;
use crate::ids::SlotId;
use crate::search::{Space, Stopped, into_inner, lock, run_on_threads, thread_count};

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
    run_on_threads(thread_count(budget, root.max_bytes()), || climb(0), climb);
    into_inner(best).1
}

fn value(model: &Model, fill: &Fill, slot: SlotId) -> i64 {
    model.value(&model.slots[slot], model.slots[slot].quality(&fill[slot]))
}

/// The exact total, where the search sees only each quality's top score.
fn total(model: &Model, fill: &Fill) -> i64 {
    let value = |(slot, word): (&SlotInfo, &Vec<u64>)| {
        let (quality, lexicon) = (slot.quality(word), model.lexicon);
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
        let model = self.refiller.model;
        let (mut current, domains) = (lock(best).1.clone(), &self.refiller.search().domains);
        let tops = IndexVec::<SlotId, _>::from_iter(
            model.slots.iter().map(|slot| best_value(domains, slot)),
        );
        while !budget.is_spent() && !is_perfect.load(Relaxed) {
            let gain = |slot: SlotId| tops[slot] - value(model, &current, slot);
            let weak = Vec::from_iter(current.indices().filter(|&slot| gain(slot) > 0));
            let refilled = if let Some(&focus) = weak.choose(&mut self.refiller.rng) {
                let luck = -(1.0 - self.refiller.rng.random::<f32>()).ln();
                let (slot, loss) = (&model.slots[focus], gain(focus) as f32 * self.heat() * luck);
                let better = u32::MAX << (slot.quality(&current[focus]) + 1);
                self.refill(&current, focus, loss as i64, |domains| {
                    domains.narrow(slot.quality_lane(), better)
                })?
            } else if let Some((focus, better)) = self.better_of_one_quality(&current) {
                self.refill(&current, focus, 0, |domains| domains.replace_list(focus, &better))?
            } else {
                is_perfect.store(true, Relaxed);
                break;
            };
            if let Some(fill) = refilled {
                let (total, mut best) = (total(model, &fill), lock(best));
                if total >= best.0 {
                    *best = (total, fill.clone());
                }
                current = fill;
            }
        }
        Ok(())
    }

    /// A quality may stand for several scores. This finds a slot with words that outscore its own
    /// all the same, and those words.
    fn better_of_one_quality(&mut self, current: &Fill) -> Option<(SlotId, Vec<u64>)> {
        let (model, mut slots) = (self.refiller.model, Vec::from_iter(current.indices()));
        slots.retain(|&slot| !model.slots[slot].is_partial);
        slots.shuffle(&mut self.refiller.rng);
        let domains = &self.refiller.search().domains;
        slots.into_iter().find_map(|slot| {
            let (info, own) = (&model.slots[slot], &current[slot]);
            let score = |word: &[u64]| model.lexicon.packed_score(word.to_vec(), info.length);
            let least = score(own)
                .filter(|&own_score| own_score < model.lexicon.qualities[info.quality(own)])?;
            let alike = domains.words(slot).filter(|word| info.quality(word) == info.quality(own));
            let better =
                Vec::from_iter(alike.filter(|word| score(word) > Some(least)).flatten().copied());
            (!better.is_empty()).then_some((slot, better))
        })
    }

    /// It falls again and again, ever more slowly, so that any length of time is put to use.
    fn heat(&self) -> f32 {
        let tuning = &self.refiller.model.tuning;
        let ([hot, cold], coolings) =
            (tuning.heat, 1.0 + self.refiller.work() as f32 / tuning.first_cooling as f32);
        hot + (cold - hot) * coolings.log2().fract()
    }

    /// Looks for a fill that is at most `loss` worse, with changes only near `focus`, whose word
    /// `raise` makes a better one.
    fn refill(
        &mut self,
        current: &Fill,
        focus: SlotId,
        loss: i64,
        raise: impl FnOnce(&mut Domains),
    ) -> Result<Option<Fill>, Stopped> {
        let (model, tuning) = (self.refiller.model, &self.refiller.model.tuning);
        let more = (self.freed * self.refiller.rng.random_range(0.7..1.4)) as usize;
        let freed = self.refiller.neighbourhood([focus], more);
        let values = current.indices().map(|slot| value(model, current, slot));
        self.refiller.search().target = Some(values.sum::<i64>() - loss);
        let attempt = self.refiller.attempt(tuning.refill_dead_ends, |domains| {
            keep(domains, current, &freed);
            raise(domains);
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
