//! One run of a command: its budget, its progress bar, its signals, its inputs and its outputs.
//!
//! A search is cancelled in one way only, through the [`Budget`] that the run hands out. It then
//! stops by itself and says what it has found. Other work, such as loading a list, never looks at
//! the budget. The [`watchdog`] ends a run that passes its time limit during such work.

mod clock;
mod inputs;
mod outputs;
mod progress_bar;
pub(crate) mod signals;
mod watchdog;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use anyhow::Result;
use core_xword::{Budget, Progress};
use jobs::{Cause, Note, Notes, Unsolved};

use self::clock::Clock;
pub(crate) use self::outputs::PuzzleOutputs;
use self::progress_bar::ProgressDisplay;
use self::watchdog::Watchdog;
use crate::status::Status;
use crate::{remedy, report};

/// A run that ends within this time is over before anyone could press Ctrl-C.
const BRIEF_RUN: Duration = Duration::from_millis(20);

/// The time and the threads that a run may use.
#[derive(Clone, Copy, Default)]
pub(crate) struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) threads: Option<usize>,
}

pub(crate) struct Run {
    state: Arc<SharedState>,
    watchdog: Watchdog,
    threads: Option<usize>,
    show_progress: Box<dyn Fn(Progress) + Sync>,
    has_read_stdin: AtomicBool,
}

/// The part of a run that the watchdog's thread and the signal handlers see too.
struct SharedState {
    clock: Clock,
    progress: ProgressDisplay,
    search_began: Once,
    /// The first Ctrl-C sets this.
    interrupted: Arc<AtomicBool>,
    /// Once this is set, another Ctrl-C ends the program at once.
    is_ctrl_c_fatal: Arc<AtomicBool>,
}

impl Run {
    /// Starts the clock. If the watchdog has to end the run, it prints `output_if_abandoned`.
    pub(crate) fn new(limits: Limits, output_if_abandoned: Vec<u8>) -> Self {
        let state = Arc::new(SharedState {
            clock: Clock::start(limits.time),
            progress: ProgressDisplay::new(),
            search_began: Once::new(),
            interrupted: Arc::default(),
            is_ctrl_c_fatal: Arc::default(),
        });
        let watchdog = Watchdog::new(Arc::clone(&state), output_if_abandoned);
        if limits.time.is_some() {
            watchdog.start();
        }

        let show_progress = {
            let began = Instant::now();
            let state = Arc::clone(&state);
            let watchdog = watchdog.clone();
            move |progress| {
                if began.elapsed() > BRIEF_RUN {
                    state.begin_search(&watchdog);
                }
                state.progress.show_search(Some(progress));
            }
        };
        Self {
            state,
            watchdog,
            threads: limits.threads,
            show_progress: Box::new(show_progress),
            has_read_stdin: AtomicBool::new(false),
        }
    }

    /// The budget for a search. Read all inputs first, as reading a pipe restarts the clock.
    ///
    /// Until this is first called, Ctrl-C simply ends the program. From then on it stops the search.
    pub(crate) fn budget(&self) -> Budget<'_> {
        self.state.begin_search(&self.watchdog);
        self.budget_for_brief_search()
    }

    /// The same for a search that is usually over at once, and so would not repay the watchdog's
    /// thread. Ctrl-C goes on ending the program until the search reports that it is taking longer.
    pub(crate) fn budget_for_brief_search(&self) -> Budget<'_> {
        let mut budget =
            Budget::new().interrupted_by(&self.state.interrupted).observed_by(&self.show_progress);
        if let Some(deadline) = self.state.clock.deadline() {
            budget = budget.until(deadline);
        }
        if let Some(threads) = self.threads {
            budget = budget.threads(threads);
        }
        budget
    }

    /// The budget for a command that starts other programs, and must live to end them.
    ///
    /// Any signal that would end this program spends the budget instead, and there is no watchdog.
    pub(crate) fn budget_for_child_processes(&self) -> Result<Budget<'_>> {
        signals::catch_termination(&self.state.interrupted)?;
        Ok(Budget::new().interrupted_by(&self.state.interrupted))
    }

    /// Shows how many of a known number of steps are done.
    pub(crate) fn show_steps(&self, activity: &'static str, done: u64, total: u64) {
        self.state.progress.show_steps(activity, done, total);
    }

    /// Writes `heading: message` to standard error.
    pub(crate) fn say(&self, heading: &str, message: &str) {
        self.state.progress.while_hidden(|| report::say(heading, message));
    }

    /// Writes a note to standard error.
    pub(crate) fn note(&self, message: &str) {
        self.say("note", message);
    }

    /// Says why a search did not find all that was wanted, if it did not. Returns the run's status.
    pub(crate) fn conclude(&self, unsolved: Option<&Unsolved>) -> Status {
        self.watchdog.disarm();
        self.state.conclude(unsolved)
    }

    /// Ends the run, and reports the error if there was one.
    pub(crate) fn finish(self, result: Result<Status>) -> Status {
        self.end_search();
        match result {
            Ok(status) => status,
            Err(error) => match error.downcast_ref() {
                Some(jobs::Error::Unsolved(unsolved)) => self.conclude(Some(unsolved)),
                _ => report::failure(&error),
            },
        }
    }
}

impl Notes for Run {
    fn add(&self, note: Note) {
        self.say(remedy::heading(note.level), &remedy::message_text(&note.message));
    }
}

impl SharedState {
    fn begin_search(&self, watchdog: &Watchdog) {
        self.search_began.call_once(|| {
            signals::catch_ctrl_c(&self.interrupted, &self.is_ctrl_c_fatal);
            self.progress.begin_search();
            watchdog.start();
        });
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    fn conclude(&self, unsolved: Option<&Unsolved>) -> Status {
        self.progress.close();
        match unsolved.map(|unsolved| &unsolved.cause) {
            None if self.is_interrupted() => Status::Interrupted,
            None => Status::Yes,
            Some(Cause::Impossible(reason)) => {
                report::say("no solution", &remedy::message_text(reason));
                Status::No
            }
            Some(Cause::Stopped(known)) => {
                let (status, cause) = if self.is_interrupted() {
                    (Status::Interrupted, "interrupted")
                } else {
                    (Status::OutOfTime, "the time limit came")
                };
                let mut message = format!("{cause} before the search was over");
                if let Some(known) = known {
                    message += &format!("; {known}");
                }
                report::say("unknown", &message);
                status
            }
        }
    }
}
