//! Taking different puzzles from a numbered series of candidates.
//!
//! Candidates are made in parallel but examined in order, so a book is the same on any number of
//! threads.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use core_xword::{Budget, Progress};

use crate::Result;

/// A series of candidates, and how far it has been gone through.
pub(crate) struct Series {
    next_number: u64,
    /// How many puzzles have been kept, and how many are wanted in all.
    kept: usize,
    wanted: usize,
}

/// What becomes of a candidate.
pub(crate) enum Decision {
    Keep,
    Skip,
    /// Skip it, and look at no more.
    GiveUp,
}

impl Series {
    /// `wanted` is the number of puzzles at which the progress is complete.
    pub(crate) fn new(wanted: usize) -> Self {
        Self { next_number: 0, kept: 0, wanted }
    }

    /// Goes on until `decide` has kept `count` more candidates or has given up. Returns how many it
    /// kept. `make` is given a candidate's number, and returns `None` if that is unsuitable.
    pub(crate) fn take<T: Send>(
        &mut self,
        count: usize,
        budget: &Budget,
        make: impl Fn(u64, &Budget) -> Result<Option<T>> + Sync,
        mut decide: impl FnMut(Option<T>) -> Decision,
    ) -> Result<usize> {
        let kept_before = self.kept;
        while self.kept < kept_before + count {
            for candidate in self.make_batch(kept_before + count - self.kept, budget, &make) {
                match decide(candidate?) {
                    Decision::Keep => self.kept += 1,
                    Decision::Skip => {}
                    Decision::GiveUp => return Ok(self.kept - kept_before),
                }
            }
        }
        Ok(count)
    }

    /// Makes the next `size` candidates. Once one has failed, no other is started.
    fn make_batch<T: Send>(
        &mut self,
        size: usize,
        budget: &Budget,
        make: &(impl Fn(u64, &Budget) -> Result<Option<T>> + Sync),
    ) -> Vec<Result<Option<T>>> {
        let first_number = self.next_number;
        self.next_number += size as u64;

        // The observer is told of the whole book, and not of one batch or one search.
        let made = AtomicUsize::new(self.kept);
        let ignore = |_| {};
        let batch_budget = if self.wanted > 1 { budget.observed_by(&ignore) } else { *budget };

        let has_failed = AtomicBool::new(false);
        batch_budget.share_out(0..size, |offset, own_budget| {
            if has_failed.load(Ordering::Relaxed) {
                return Ok(None);
            }
            let candidate = make(first_number + offset as u64, own_budget);
            match candidate {
                Ok(Some(_)) => {
                    let count = made.fetch_add(1, Ordering::Relaxed) + 1;
                    budget.report(Progress::of_count(count, self.wanted));
                }
                Ok(None) => {}
                Err(_) => has_failed.store(true, Ordering::Relaxed),
            }
            candidate
        })
    }
}
