//! What a search may spend.

use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// A rough estimate of the share of all possibilities covered, from 0 to 1.
    pub covered: f64,
    /// Solutions so far. A fill-in's that differ only in uncrossed cells may count as one.
    pub found: u64,
}

/// The time and threads that a search may use, and whom it reports to.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub(crate) deadline: Option<Instant>,
    pub(crate) threads: Option<usize>,
    pub(crate) interrupt: Option<&'a AtomicBool>,
    pub(crate) observer: Option<&'a (dyn Fn(Progress) + Sync)>,
    /// A limit on one thread's work, which unlike a deadline ends every run at the same point.
    pub(crate) work: u64,
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Budget<'a> {
    /// No time limit, and all cores once a search has proved long.
    pub fn new() -> Self {
        Self { deadline: None, threads: None, interrupt: None, observer: None, work: u64::MAX }
    }

    /// Stops at `deadline`, or at an earlier one that was set before.
    pub fn until(self, deadline: Instant) -> Self {
        Self { deadline: Some(self.deadline.map_or(deadline, |set| set.min(deadline))), ..self }
    }

    /// Uses at most this many threads: fewer if cores or memory are short. With one,
    /// every run goes the same way.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Stops once `flag` is set.
    pub fn interrupted_by(self, flag: &'a AtomicBool) -> Self {
        Self { interrupt: Some(flag), ..self }
    }

    /// Calls `observer` every few milliseconds.
    pub fn observed_by(self, observer: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { observer: Some(observer), ..self }
    }

    /// Whether the deadline has passed or the interrupt flag is set.
    pub fn is_spent(&self) -> bool {
        self.interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// For a short, quiet, repeatable search within a larger task.
    pub(crate) fn subsearch(&self, work: u64) -> Self {
        Self { threads: Some(1), observer: None, work, ..*self }
    }
}
