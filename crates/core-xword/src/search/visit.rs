//! Gathering solutions from several threads.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::plan::{SearchEnd, SearchReport};
use super::threads::lock;
use crate::budget::Budget;

/// Lets threads take turns with a visitor, and keeps them from it once it has had enough.
pub(crate) struct SharedVisitor<'a, V>(Mutex<Option<V>>, &'a Budget<'a>);

impl<'a, V> SharedVisitor<'a, V> {
    pub(crate) fn new(visitor: V, budget: &'a Budget<'a>) -> Self {
        Self(Mutex::new(Some(visitor)), budget)
    }

    /// Breaks if the visitor does, or if the budget is spent: a visitor's time is not counted as
    /// work, and one solution of a search can stand for more grids than could ever be listed.
    pub(crate) fn visit(&self, call: impl FnOnce(&mut V) -> ControlFlow<()>) -> ControlFlow<()> {
        // A visitor that has panicked is not called again.
        let Ok(mut visitor) = self.0.lock() else { return ControlFlow::Break(()) };
        if visitor.as_mut().is_some_and(|visitor| call(visitor).is_break()) {
            *visitor = None;
        }
        let is_over = visitor.is_none() || self.1.is_spent();
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Makes the report say "satisfied" exactly if the visitor was.
    pub(crate) fn correct_report(&self, report: &mut SearchReport) {
        if lock(&self.0).is_none() {
            report.end = SearchEnd::Satisfied;
        } else if report.end == SearchEnd::Satisfied {
            report.end = SearchEnd::Stopped;
        }
    }
}

/// Ends a count at its limit. With no limit, threads share nothing here.
pub(crate) struct SolutionLimit {
    limit: Option<u64>,
    taken: AtomicU64,
}

impl SolutionLimit {
    pub(crate) fn new(limit: Option<u64>) -> Self {
        Self { limit, taken: AtomicU64::new(0) }
    }

    pub(crate) fn count_solution(&self) -> ControlFlow<()> {
        match self.limit {
            Some(limit) if self.taken.fetch_add(1, Ordering::Relaxed) + 1 >= limit => {
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        }
    }
}
