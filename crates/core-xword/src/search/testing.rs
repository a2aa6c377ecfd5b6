//! Driving small searches through threads and scouts, and seeing that they got there.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, ThreadId};
use std::time::Duration;

use super::tuning::SearchTuning;

/// Threads join at once, and a turn is one step. If `is_hopeless`, scouts get most turns, and one
/// that finds the first solution replaces the tree.
pub(crate) fn stress_tuning(priority: Priority) -> SearchTuning {
    let is_hopeless = priority == Priority::Restarts;
    let hopeless = if is_hopeless { 0.0 } else { f64::INFINITY };
    let (favour, restart_weight, well_begun) = (1, 1000, f64::INFINITY);
    SearchTuning {
        single_thread_work_for_one: 0,
        single_thread_work_for_all: 0,
        work_per_turn: 1,
        hopeless,
        well_begun,
        favour,
        restart_weight,
        ..SearchTuning::DEFAULT
    }
}

/// Counts the solutions that came from other threads, and from scouts' trees.
pub(crate) struct SolutionSources {
    own_thread: ThreadId,
    from_helpers: AtomicUsize,
    from_scouts: AtomicUsize,
}

impl SolutionSources {
    pub(crate) fn new() -> Self {
        let (from_helpers, from_scouts) = Default::default();
        Self { own_thread: thread::current().id(), from_helpers, from_scouts }
    }

    pub(crate) fn record(&self, is_from_scout: bool) {
        self.from_scouts.fetch_add(is_from_scout.into(), Relaxed);
        if thread::current().id() != self.own_thread {
            self.from_helpers.fetch_add(1, Relaxed);
        } else if self.from_helpers.load(Relaxed) == 0 {
            // On a busy machine the other threads may not have had a core yet.
            thread::sleep(Duration::from_micros(200));
        }
    }

    pub(crate) fn assert_threads_and_restarts_were_reached(&self) {
        assert!(self.from_helpers.load(Relaxed) > 0, "no solution came from another thread");
        assert!(self.from_scouts.load(Relaxed) > 0, "no solution came from a scout's tree");
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    CompleteSearch,
    Restarts,
}
