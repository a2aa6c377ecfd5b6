//! The time and threads that a search may use, how it is cancelled, and how it reports progress.

use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// A rough estimate of the share of all possibilities that has been covered, from 0 to 1.
    pub covered: f64,
    /// The solutions found so far. Solutions of a fill-in that differ only in uncrossed cells may
    /// count as one.
    pub found: u64,
}

impl Progress {
    /// The progress of work that ends once it has found `wanted` results.
    pub fn of_count(found: usize, wanted: usize) -> Self {
        Self { covered: found as f64 / wanted as f64, found: found as u64 }
    }
}

/// The time and threads that a search may use, and whom it reports to.
///
/// # Examples
///
/// An observer can set the flag that interrupts the search. Reports come after fixed amounts of
/// work, so on one thread this stops a search at the same point on every run.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// use core_xword::{Budget, Progress};
///
/// let stop = AtomicBool::new(false);
/// let stop_halfway = |progress: Progress| {
///     if progress.covered > 0.5 {
///         stop.store(true, Ordering::Relaxed);
///     }
/// };
/// let budget = Budget::new().threads(1).observed_by(&stop_halfway).interrupted_by(&stop);
/// assert!(!budget.is_spent());
/// ```
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub(crate) deadline: Option<Instant>,
    pub(crate) max_threads: Option<usize>,
    pub(crate) interrupt: Option<&'a AtomicBool>,
    pub(crate) observer: Option<&'a (dyn Fn(Progress) + Sync)>,
    /// A limit on one thread's work. Unlike a deadline, it ends every run at the same point.
    pub(crate) work_limit: u64,
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Budget<'a> {
    /// A budget with no time limit. A search uses all cores once it has proved long.
    pub fn new() -> Self {
        Self {
            deadline: None,
            max_threads: None,
            interrupt: None,
            observer: None,
            work_limit: u64::MAX,
        }
    }

    /// Stops the search at `deadline`. If the budget already has an earlier deadline, that stays.
    pub fn until(self, deadline: Instant) -> Self {
        let earliest = self.deadline.map_or(deadline, |existing| existing.min(deadline));
        Self { deadline: Some(earliest), ..self }
    }

    /// Uses at most this many threads, and fewer if cores or memory are short.
    ///
    /// With one thread, every run goes the same way. On WebAssembly, every search runs on the
    /// calling thread whatever is asked for here.
    pub fn threads(self, threads: usize) -> Self {
        Self { max_threads: Some(threads), ..self }
    }

    /// Stops the search once `flag` is set.
    pub fn interrupted_by(self, flag: &'a AtomicBool) -> Self {
        Self { interrupt: Some(flag), ..self }
    }

    /// Calls `observer` every few milliseconds, from any of the search's threads.
    pub fn observed_by(self, observer: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { observer: Some(observer), ..self }
    }

    /// Whether the interrupt flag is set or the deadline has passed.
    pub fn is_spent(&self) -> bool {
        self.interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Tells the observer, if there is one, how far the search has come.
    pub fn report(&self, progress: Progress) {
        if let Some(observer) = self.observer {
            observer(progress);
        }
    }

    /// A budget for a short search within a larger task.
    ///
    /// It has one thread and a limit on work, which make that search repeatable, and it has no
    /// observer. The deadline and the interrupt flag still apply.
    pub(crate) fn subsearch(&self, work_limit: u64) -> Self {
        Self { max_threads: Some(1), observer: None, work_limit, ..*self }
    }
}
