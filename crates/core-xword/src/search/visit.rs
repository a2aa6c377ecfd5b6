//! Collects solutions from several threads.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::plan::{SearchEnd, SearchReport};
use super::threads::lock;
use crate::budget::Budget;

/// A function that is called with the space at each solution. A break ends the search.
pub(crate) type SolutionVisitor<'a, S> = dyn Fn(&S) -> ControlFlow<()> + Sync + 'a;

/// Lets threads call a visitor one at a time, and never again once it has returned a break.
pub(crate) struct SharedVisitor<'a, V> {
    /// The visitor, or `None` once it has returned a break.
    visitor: Mutex<Option<V>>,
    budget: &'a Budget<'a>,
}

impl<'a, V> SharedVisitor<'a, V> {
    pub(crate) fn new(visitor: V, budget: &'a Budget<'a>) -> Self {
        Self { visitor: Mutex::new(Some(visitor)), budget }
    }

    /// Runs `call` on the visitor. Breaks if the visitor has done so, or if the budget is spent.
    ///
    /// The budget is checked here because a visitor's time is not counted as work, and one solution
    /// of a search can stand for more grids than could ever be listed.
    pub(crate) fn visit(&self, call: impl FnOnce(&mut V) -> ControlFlow<()>) -> ControlFlow<()> {
        let Ok(mut guard) = self.visitor.lock() else {
            // The visitor has panicked, so it is not called again.
            return ControlFlow::Break(());
        };
        let Some(visitor) = guard.as_mut() else {
            return ControlFlow::Break(());
        };

        if call(visitor).is_break() {
            *guard = None;
            return ControlFlow::Break(());
        }
        if self.budget.is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Makes the report say `Satisfied` exactly if the visitor returned a break.
    ///
    /// The driver cannot tell that break from one that [`Self::visit`] made for a spent budget.
    pub(crate) fn correct_report(&self, report: &mut SearchReport) {
        let is_satisfied = lock(&self.visitor).is_none();
        if is_satisfied {
            report.end = SearchEnd::Satisfied;
        } else if report.end == SearchEnd::Satisfied {
            report.end = SearchEnd::Stopped;
        }
    }
}

/// Ends a count of solutions when it reaches a limit.
pub(crate) struct SolutionLimit {
    limit: Option<u64>,
    counted: AtomicU64,
}

impl SolutionLimit {
    pub(crate) fn new(limit: Option<u64>) -> Self {
        Self { limit, counted: AtomicU64::new(0) }
    }

    /// Counts one more solution, and breaks if that reaches the limit.
    pub(crate) fn count_solution(&self) -> ControlFlow<()> {
        // With no limit, the threads need not contend for the counter.
        let Some(limit) = self.limit else {
            return ControlFlow::Continue(());
        };
        let counted = self.counted.fetch_add(1, Ordering::Relaxed) + 1;
        if counted >= limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
