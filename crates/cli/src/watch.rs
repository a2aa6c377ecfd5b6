//! Keeping a run to its time limit and to Ctrl-C.
//!
//! A search stops by itself when its budget is spent, and says what it has found. Other work, such
//! as loading a list, never looks at the clock. So a sentinel thread waits a moment longer, and then
//! ends a run that has nothing to show. It never cuts short one that has begun to write results.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Once};
use std::thread;
use std::time::{Duration, Instant};

use core_xword::{Budget, Progress};
use jobs::{Conclusion, Notes};

use crate::args::common::Effort;
use crate::bar::Bar;
use crate::status::Status;
use crate::{input, report, signals};

const SENTINEL_STEP: Duration = Duration::from_millis(10);
/// The time that a search has to stop by itself.
const GRACE: Duration = Duration::from_millis(250);
/// A signal that comes twice within this time is one: `timeout` sends it to the process and its group.
const ECHO: Duration = Duration::from_millis(50);

pub(crate) struct Watch {
    shared: Arc<Shared>,
    threads: Option<u16>,
    observer: Box<dyn Fn(Progress) + Sync>,
    caught_ctrl_c: Once,
    posted_sentinel: Once,
}

/// What the sentinel sees too.
struct Shared {
    deadline: Option<Instant>,
    interrupted: Arc<AtomicBool>,
    is_ctrl_c_fatal: Arc<AtomicBool>,
    bar: Bar,
    /// Run by whichever ends the run: the command, or the sentinel, which does not come back.
    ending: Once,
    last_words: Vec<u8>,
}

impl Watch {
    /// Starts the clock. If the sentinel ends the run, `last_words` are its standard output.
    pub(crate) fn start(effort: &Effort, last_words: Vec<u8>) -> Self {
        let started = input::arrival();
        let shared = Arc::new(Shared {
            deadline: effort.time_limit.map(|limit| started + limit),
            interrupted: Arc::default(),
            is_ctrl_c_fatal: Arc::default(),
            bar: Bar::new(started),
            ending: Once::new(),
            last_words,
        });
        let observed = Arc::clone(&shared);
        let watch = Self {
            shared,
            threads: effort.threads,
            observer: Box::new(move |progress| observed.bar.draw(Some(progress))),
            caught_ctrl_c: Once::new(),
            posted_sentinel: Once::new(),
        };
        if effort.time_limit.is_some() {
            watch.post_sentinel();
        }
        watch
    }

    fn post_sentinel(&self) {
        self.posted_sentinel.call_once(|| {
            let shared = Arc::clone(&self.shared);
            // If there can be no thread, the searches still stop by themselves.
            let _ = thread::Builder::new().spawn(move || shared.stand_guard());
        });
    }

    pub(crate) fn bar(&self) -> &Bar {
        &self.shared.bar
    }

    /// Runs a job, and then says its notes, even if it has failed.
    pub(crate) fn run<T>(&self, job: impl FnOnce(&mut Notes) -> T) -> T {
        let mut notes = Notes::default();
        let result = job(&mut notes);
        self.bar().clear();
        notes.0.iter().for_each(|(heading, message)| report::say(heading, message));
        result
    }

    /// Takes over Ctrl-C, which ends the program at once until there is a search to stop.
    pub(crate) fn budget(&self) -> Budget<'_> {
        let Shared { deadline, interrupted, is_ctrl_c_fatal, .. } = &*self.shared;
        self.caught_ctrl_c.call_once(|| signals::catch_ctrl_c(interrupted, is_ctrl_c_fatal));
        self.post_sentinel();
        let budget = Budget::new().interrupted_by(interrupted).observed_by(&self.observer);
        let budget = deadline.map_or(budget, |deadline| budget.until(deadline));
        self.threads.map_or(budget, |threads| budget.threads(threads.into()))
    }

    /// For a search that cannot tell how far it has come.
    pub(crate) fn should_stop(&self) -> bool {
        self.bar().draw(None);
        self.budget().is_spent()
    }

    /// Call before writing a result. From then on it is for the command to end the run.
    #[inline]
    pub(crate) fn claim_ending(&self) {
        self.shared.ending.call_once(|| {});
    }

    /// Says why a search has no solution to show, if it has none.
    pub(crate) fn conclude(&self, conclusion: &Conclusion) -> Status {
        self.claim_ending();
        self.shared.conclude(conclusion)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.claim_ending();
        self.bar().clear();
    }
}

impl Shared {
    fn stand_guard(&self) -> ! {
        let mut pressed = None;
        loop {
            thread::sleep(SENTINEL_STEP);
            pressed = pressed.or_else(|| self.interrupted.load(Relaxed).then(Instant::now));
            self.is_ctrl_c_fatal.store(pressed.is_some_and(|at| at.elapsed() >= ECHO), Relaxed);
            if [pressed, self.deadline].iter().flatten().any(|at| at.elapsed() >= GRACE) {
                self.ending.call_once(|| {
                    let status = self.conclude(&Conclusion::Stopped(None));
                    let _ = std::io::stdout().write_all(&self.last_words);
                    std::process::exit(status as i32)
                });
            }
        }
    }

    fn conclude(&self, conclusion: &Conclusion) -> Status {
        self.bar.clear();
        let is_interrupted = self.interrupted.load(Relaxed);
        match conclusion {
            Conclusion::Solved if is_interrupted => Status::Interrupted,
            Conclusion::Solved => Status::Yes,
            Conclusion::Impossible(reason) => {
                report::say("no solution", reason);
                Status::No
            }
            Conclusion::Stopped(known) => {
                let (status, cause) = match is_interrupted {
                    true => (Status::Interrupted, "interrupted"),
                    false => (Status::OutOfTime, "the time limit came"),
                };
                let known = known.as_ref().map(|known| format!("; {known}")).unwrap_or_default();
                report::say("unknown", format!("{cause} before the search was over{known}"));
                status
            }
        }
    }
}
