//! Raising the score of a fill, by large neighbourhood search with simulated annealing.
//!
//! Each step picks a slot that could have a better word, frees a few slots around it, and searches
//! for a fill in which that slot does better. A fill that only ever gains is soon stuck, so a step
//! may lose a little in total. How much it may lose depends on the *temperature*.
//!
//! Familiarity only breaks ties between scores, so a step towards a higher score ignores it. The last
//! part of the time therefore goes back to the best fill, and works on nothing but familiarity.
//!
//! Each thread anneals a fill of its own. Invariant: the best fill, which the threads share, is
//! always a whole fill, and its total never falls.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use index_vec::IndexVec;
use rand::prelude::*;
use web_time::Instant;

use super::filler::Filler;
use super::solver::domains::Domains;
use super::solver::model::{Assignment, Model};
use super::solver::refill::{Attempt, Refiller, keep_words_outside};
use super::solver::score_bound::best_value;
use super::solver::space::{FillSpace, seed_for_thread};
use super::words::classes::classes_from;
use crate::budget::Budget;
use crate::grid::Grid;
use crate::ids::SlotId;
use crate::search::{Space, Stopped, into_inner, lock, run_on_threads, thread_count};

/// Each step multiplies the size of its neighbourhood by a random factor from this range.
const SIZE_JITTER: Range<f32> = 0.7..1.4;

impl Filler<'_> {
    /// Looks for better fills than `fill`, and returns the best that it finds.
    ///
    /// The best fill is the one with the most letters in [preferred](super::Dictionary::prefer)
    /// words, and among those the one with the highest total score. Any
    /// [familiarity](super::Dictionary::set_familiarity) breaks the remaining ties.
    ///
    /// This runs until the budget is spent, unless every slot gets the best word that it could have.
    /// So the budget should have a deadline or an interrupt flag.
    ///
    /// # Panics
    ///
    /// Panics if `fill` is not one of this filler's fills.
    pub fn improve(&self, fill: &Grid, budget: &Budget) -> Grid {
        let mut improved = fill.clone();
        if let Ok(model) = self.model(budget)
            && let Ok(initial) = self.to_assignment(&model, fill, budget)
        {
            let best = anneal_on_threads(&model, initial, self.options.seed, budget);
            model.write_words(&mut improved, |slot| &best[slot]);
        }
        improved
    }
}

fn anneal_on_threads(model: &Model, initial: Assignment, seed: u64, budget: &Budget) -> Assignment {
    let mut root = FillSpace::guided(model, seed, budget);
    if root.start() != Ok(true) {
        return initial;
    }

    let shared = SharedProgress {
        best: Mutex::new(ScoredFill { total: exact_total(model, &initial), fill: initial }),
        is_optimal: AtomicBool::new(false),
    };
    let anneal = |thread: u64| {
        let annealer = Annealer::new(&root, seed_for_thread(seed, thread), &shared);
        // Running out of budget is the usual way to end, and the best fill is already shared.
        let (Ok(()) | Err(Stopped)) = annealer.run(budget);
    };
    run_on_threads(thread_count(budget, root.max_bytes()), || anneal(0), anneal);

    into_inner(shared.best).fill
}

/// What the threads have in common.
struct SharedProgress {
    best: Mutex<ScoredFill>,
    /// Whether some thread has reached a fill in which no slot could do better.
    is_optimal: AtomicBool,
}

/// A fill, with its [`exact_total`].
struct ScoredFill {
    fill: Assignment,
    total: i64,
}

/// A slot, and the words of its current band that score more than its current word.
struct BetterWords {
    slot: SlotId,
    words: Vec<u64>,
}

/// The search of one thread.
struct Annealer<'a, 'm> {
    refiller: Refiller<'m>,
    shared: &'a SharedProgress,
    current: Assignment,
    /// The most that each slot could add to the total, as far as the root can tell.
    best_values: IndexVec<SlotId, i64>,
    /// How many slots to free. It grows when a refill is refuted, and shrinks when one gives up.
    neighbourhood_size: f32,
}

impl<'a, 'm> Annealer<'a, 'm> {
    fn new(root: &FillSpace<'m>, seed: u64, shared: &'a SharedProgress) -> Self {
        let model = root.domains.model;
        Self {
            refiller: Refiller::new(root, seed, model.tuning.refill_score_bias),
            shared,
            current: lock(&shared.best).fill.clone(),
            best_values: model.slots.iter().map(|info| best_value(&root.domains, info)).collect(),
            neighbourhood_size: model.tuning.initial_neighbourhood,
        }
    }

    fn run(mut self, budget: &Budget) -> Result<(), Stopped> {
        let model = self.refiller.model;
        if let Some(deadline) = budget.deadline.filter(|_| model.lexicon.bands.has_levels()) {
            let time_left = deadline.saturating_duration_since(Instant::now());
            let last_part = time_left.mul_f32(model.tuning.familiarity_time_share);
            self.raise_scores(&budget.until(deadline - last_part))?;
            self.current = lock(&self.shared.best).fill.clone();
            self.raise_familiarity(budget)?;
        }
        self.raise_scores(budget)
    }

    fn should_go_on(&self, budget: &Budget) -> bool {
        !budget.is_spent()
            && self.refiller.work() <= budget.work_limit
            && !self.shared.is_optimal.load(Relaxed)
    }

    /// Works on the least familiar words most often, until none could be more familiar.
    fn raise_familiarity(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let model = self.refiller.model;
        while self.should_go_on(budget) {
            let penalty = |slot: SlotId| {
                let band = model.slots[slot].band_of(&self.current[slot]);
                model.lexicon.bands.penalty(band).min(self.possible_gain(slot))
            };
            let slots: Vec<(SlotId, i64)> =
                self.current.indices().map(|slot| (slot, penalty(slot))).collect();
            let Ok(&(slot, gain)) =
                slots.choose_weighted(&mut self.refiller.rng, |&(_, gain)| gain * gain)
            else {
                break;
            };
            self.try_better_band(slot, gain)?;
        }
        Ok(())
    }

    fn raise_scores(&mut self, budget: &Budget) -> Result<(), Stopped> {
        while self.should_go_on(budget) {
            if let Some(slot) = self.choose_slot_below_best_band() {
                self.try_better_band(slot, self.possible_gain(slot))?;
            } else if let Some(better) = self.find_better_words_within_band() {
                self.try_better_words(&better)?;
            } else {
                self.shared.is_optimal.store(true, Relaxed);
            }
        }
        Ok(())
    }

    /// What a slot's current word adds to the total, as the search counts it.
    fn current_value(&self, slot: SlotId) -> i64 {
        let model = self.refiller.model;
        let info = &model.slots[slot];
        model.band_value(info, info.band_of(&self.current[slot]))
    }

    fn possible_gain(&self, slot: SlotId) -> i64 {
        self.best_values[slot] - self.current_value(slot)
    }

    fn choose_slot_below_best_band(&mut self) -> Option<SlotId> {
        let slots: Vec<SlotId> =
            self.current.indices().filter(|&slot| self.possible_gain(slot) > 0).collect();
        slots.choose(&mut self.refiller.rng).copied()
    }

    /// Tries to give `slot` a word of a higher band, at some loss to the slots around it. The loss
    /// is in proportion to the `gain` that is hoped for.
    fn try_better_band(&mut self, slot: SlotId, gain: i64) -> Result<(), Stopped> {
        // Drawing the loss from an exponential distribution is the Metropolis rule of annealing.
        // It is drawn beforehand, so that the search can use it as a bound.
        let exponential_draw = -(1.0 - self.refiller.rng.random::<f32>()).ln();
        let max_loss = gain as f32 * self.temperature() * exponential_draw;

        let info = &self.refiller.model.slots[slot];
        let better_bands = classes_from(info.band_of(&self.current[slot]) + 1);
        self.refill_around(slot, max_loss as i64, |domains| {
            domains.narrow(info.band_cell(), better_bands);
        })
    }

    /// Finds a slot that could score more without leaving its band. That is possible when there are
    /// more distinct scores than bands.
    fn find_better_words_within_band(&mut self) -> Option<BetterWords> {
        let model = self.refiller.model;
        let mut slots: Vec<SlotId> =
            model.slots.indices().filter(|&slot| !model.slots[slot].is_partial).collect();
        slots.shuffle(&mut self.refiller.rng);
        slots.into_iter().find_map(|slot| self.better_words_within_band(slot))
    }

    fn better_words_within_band(&self, slot: SlotId) -> Option<BetterWords> {
        let model = self.refiller.model;
        let info = &model.slots[slot];
        let score_of = |word: &[u64]| model.lexicon.packed_score(word, info.length);

        let band = info.band_of(&self.current[slot]);
        let current_score = score_of(&self.current[slot])?;
        if current_score >= model.lexicon.bands.top_score(band) {
            return None;
        }

        let mut words = Vec::new();
        for word in self.refiller.domains().words(slot) {
            if info.band_of(word) == band && score_of(word) > Some(current_score) {
                words.extend_from_slice(word);
            }
        }
        if words.is_empty() { None } else { Some(BetterWords { slot, words }) }
    }

    /// Tries to give a slot one of its better words, at no loss in the total of the bands.
    fn try_better_words(&mut self, better: &BetterWords) -> Result<(), Stopped> {
        let max_loss = 0;
        self.refill_around(better.slot, max_loss, |domains| {
            domains.set_words(better.slot, &better.words);
        })
    }

    /// The temperature falls from hot to cold, and then jumps back. Each cooling takes twice as long
    /// as the one before, so a budget of any length is put to use.
    fn temperature(&self) -> f32 {
        let tuning = &self.refiller.model.tuning;
        let elapsed = self.refiller.work() as f32 / tuning.first_cooling_work as f32;
        let share_of_cooling = (1.0 + elapsed).log2().fract();
        let change = tuning.end_temperature - tuning.start_temperature;
        tuning.start_temperature + change * share_of_cooling
    }

    /// Looks for a fill that differs only near `slot`, and whose total is at most `max_loss` lower.
    /// `require_better_word` makes the assumption that `slot` itself does better.
    fn refill_around(
        &mut self,
        slot: SlotId,
        max_loss: i64,
        require_better_word: impl FnOnce(&mut Domains),
    ) -> Result<(), Stopped> {
        let tuning = &self.refiller.model.tuning;
        let size = self.neighbourhood_size * self.refiller.rng.random_range(SIZE_JITTER);
        let freed = self.refiller.neighbourhood(&[slot], size as usize);

        let total = self.refiller.model.total_value(&self.current);
        self.refiller.set_score_target(Some(total - max_loss));
        let attempt = self.refiller.attempt(tuning.improve_dead_ends, |domains| {
            keep_words_outside(domains, &freed, &self.current);
            require_better_word(domains);
        })?;

        match attempt {
            Attempt::Filled(fill) => self.move_to(fill),
            Attempt::Refuted => {
                let larger = self.neighbourhood_size * tuning.neighbourhood_step;
                self.neighbourhood_size = larger.min(self.current.len() as f32);
            }
            Attempt::GaveUp => {
                let smaller = self.neighbourhood_size / tuning.neighbourhood_step;
                self.neighbourhood_size = smaller.max(tuning.min_neighbourhood);
            }
        }
        Ok(())
    }

    /// Makes `fill` the current one, and shares it if it is at least as good as the best.
    fn move_to(&mut self, fill: Assignment) {
        let total = exact_total(self.refiller.model, &fill);
        let mut best = lock(&self.shared.best);
        if total >= best.total {
            *best = ScoredFill { fill: fill.clone(), total };
        }
        self.current = fill;
    }
}

/// The total of a fill by the true score of each whole, listed entry. The search itself sees only
/// the top score of each word's band.
fn exact_total(model: &Model, fill: &Assignment) -> i64 {
    let mut total = 0;
    for (info, word) in model.slots.iter().zip(fill) {
        if !info.is_partial
            && let Some(score) = model.lexicon.packed_score(word, info.length)
        {
            let band = info.band_of(word);
            let overestimate = i64::from(model.lexicon.bands.top_score(band)) - i64::from(score);
            total += model.band_value(info, band) - overestimate * model.point_value;
        }
    }
    total
}
