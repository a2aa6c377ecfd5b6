//! Collects the results of attempts, so that the answer does not depend on which thread is faster.
//!
//! Attempts may end in any order, but they are *counted* strictly in order of number. Counting
//! stops as soon as there is enough. The invariant is that the counted attempts are always the
//! first ones, with no gap.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::tuning::Tuning;
use crate::grid::Grid;
use crate::search::{into_inner, lock};

/// A pattern of blocks, and a fill that proves it can be filled.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Design {
    /// The blocks, with the theme's and the draft's letters in place and every other cell open.
    pub pattern: Grid,
    /// The same grid with every cell filled.
    pub fill: Grid,
    /// How much an editor would dislike the pattern. Lower is better.
    pub(super) cost: f32,
    /// Whether it has no more blocks and short entries than a published pattern might.
    pub(super) is_usual: bool,
}

impl Design {
    /// Whether the pattern has no more blocks and short entries than a published one might.
    pub fn is_usual(&self) -> bool {
        self.is_usual
    }
}

/// Gives out the numbers of attempts to threads, and takes their results back.
pub(super) struct AttemptResults {
    collected: Mutex<Collected>,
    next_number: AtomicUsize,
    /// Whether the counted attempts are enough. It is read often, so it is kept outside the lock.
    has_enough: AtomicBool,
    patterns_wanted: usize,
    min_attempts: usize,
    attempts_for_usual: usize,
}

#[derive(Default)]
struct Collected {
    /// The number of attempts that have been counted.
    counted: usize,
    /// The designs of those attempts. No two have the same pattern.
    designs: Vec<Design>,
    /// The results of later attempts, by number. They wait for an earlier attempt to end.
    waiting: BTreeMap<usize, Option<Design>>,
}

impl Collected {
    fn add_if_new(&mut self, design: Design) {
        if self.designs.iter().all(|known| known.pattern != design.pattern) {
            self.designs.push(design);
        }
    }
}

impl AttemptResults {
    /// There is enough once at least `min_attempts` attempts have been counted, and they have given
    /// `patterns_wanted` different patterns. Until `attempts_for_usual`, one of those must be usual.
    pub(super) fn new(patterns_wanted: usize, tuning: &Tuning) -> Self {
        Self {
            collected: Mutex::default(),
            next_number: AtomicUsize::new(0),
            has_enough: AtomicBool::new(false),
            patterns_wanted,
            min_attempts: tuning.min_attempts,
            attempts_for_usual: tuning.attempts_for_usual,
        }
    }

    /// Returns the lowest number that no thread has taken yet.
    pub(super) fn take_next_number(&self) -> usize {
        self.next_number.fetch_add(1, Ordering::Relaxed)
    }

    pub(super) fn has_enough(&self) -> bool {
        self.has_enough.load(Ordering::Relaxed)
    }

    /// Takes the result of an attempt. Returns how many patterns the counted attempts have given.
    pub(super) fn record(&self, number: usize, result: Option<Design>) -> usize {
        let collected = &mut *lock(&self.collected);
        collected.waiting.insert(number, result);

        while !self.has_enough()
            && let Some(next_result) = collected.waiting.remove(&collected.counted)
        {
            if let Some(design) = next_result {
                collected.add_if_new(design);
            }
            collected.counted += 1;

            let has_enough = collected.designs.len() >= self.patterns_wanted
                && collected.counted >= self.min_attempts
                && (collected.counted >= self.attempts_for_usual
                    || collected.designs.iter().any(|design| design.is_usual));
            self.has_enough.store(has_enough, Ordering::Relaxed);
        }
        collected.designs.len()
    }

    /// Returns the best designs, best first, and no more than were wanted.
    pub(super) fn into_best_designs(self) -> Vec<Design> {
        let has_enough = self.has_enough();
        let mut collected = into_inner(self.collected);

        // If the budget ran out, the answer is not repeatable anyway, so any design is welcome.
        if !has_enough {
            for design in std::mem::take(&mut collected.waiting).into_values().flatten() {
                collected.add_if_new(design);
            }
        }

        let mut designs = collected.designs;
        designs.sort_by(|a, b| b.is_usual.cmp(&a.is_usual).then(a.cost.total_cmp(&b.cost)));
        designs.truncate(self.patterns_wanted);
        designs
    }
}
