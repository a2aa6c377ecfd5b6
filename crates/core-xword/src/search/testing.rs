//! Lets tests force small searches through threads and restarts, and see that they got there.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, ThreadId};
use std::time::Duration;

use super::tuning::SearchTuning;

/// Which of a worker's two searches a test wants to exercise most.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    /// The complete search never counts as too long, and gets at least half of the work.
    CompleteSearch,
    /// The complete search always counts as too long. So restarts get most of the turns, and one
    /// that finds the first solution replaces the tree.
    Restarts,
}

/// A tuning in which all threads join at once, and a turn is a single step.
pub(crate) fn stress_tuning(priority: Priority) -> SearchTuning {
    let too_long_work = match priority {
        Priority::CompleteSearch => f64::INFINITY,
        Priority::Restarts => 0.0,
    };
    SearchTuning {
        single_thread_work_for_one: 0,
        single_thread_work_for_all: 0,
        work_per_turn: 1,
        too_long_work,
        share_worth_finishing: f64::INFINITY,
        complete_search_weight: 1,
        restart_weight: 1000,
        ..SearchTuning::DEFAULT
    }
}

/// Counts the solutions that came from other threads, and those that came from a restart's tree.
pub(crate) struct SolutionSources {
    test_thread: ThreadId,
    from_other_threads: AtomicUsize,
    from_restarts: AtomicUsize,
}

impl SolutionSources {
    pub(crate) fn new() -> Self {
        Self {
            test_thread: thread::current().id(),
            from_other_threads: AtomicUsize::new(0),
            from_restarts: AtomicUsize::new(0),
        }
    }

    /// Records a solution that the current thread has found.
    pub(crate) fn record(&self, is_from_restart: bool) {
        if is_from_restart {
            self.from_restarts.fetch_add(1, Relaxed);
        }

        if thread::current().id() != self.test_thread {
            self.from_other_threads.fetch_add(1, Relaxed);
        } else if self.from_other_threads.load(Relaxed) == 0 {
            // On a busy machine the other threads may not have had a core yet, so give this one up.
            thread::sleep(Duration::from_micros(200));
        }
    }

    pub(crate) fn assert_threads_and_restarts_were_reached(&self) {
        assert!(self.from_other_threads.load(Relaxed) > 0, "no solution came from another thread");
        assert!(self.from_restarts.load(Relaxed) > 0, "no solution came from a restart's tree");
    }
}
