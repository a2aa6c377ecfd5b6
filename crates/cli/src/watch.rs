//! Keeping an eye on a search: the time limit, Ctrl-C and the progress bar.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::time::{Duration, Instant};

use cli::jobs::{Conclusion, Notes};
use core_xword::{Budget, Progress};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

use crate::args::common::Effort;
use crate::{Status, report};

/// A search that ends sooner than this shows no progress.
const QUIET_FOR: Duration = Duration::from_millis(500);
const BAR_STEPS: f64 = 10_000.0;

type Observer = Box<dyn Fn(Progress) + Sync>;

pub(crate) struct Watch {
    deadline: Option<Instant>,
    threads: Option<u16>,
    interrupted: Arc<AtomicBool>,
    takeover: Once,
    bar: Arc<Bar>,
    observer: Observer,
}

impl Watch {
    /// Starts the clock.
    pub(crate) fn start(effort: &Effort) -> Self {
        let (started, interrupted, takeover) = (Instant::now(), Arc::default(), Once::new());
        let bar = Arc::new(Bar {
            started,
            is_wanted: std::io::stderr().is_terminal(),
            shown: Mutex::default(),
        });
        let observed = Arc::clone(&bar);
        let observer: Observer = Box::new(move |progress| observed.draw(Some(progress)));
        let deadline = effort.time_limit.map(|limit| started + limit);
        Self { deadline, threads: effort.threads, interrupted, takeover, bar, observer }
    }

    /// Runs a job, and then says its notes.
    pub(crate) fn run<T>(&self, job: impl FnOnce(&mut Notes) -> T) -> T {
        report::noting(|notes| (job(notes), self.clear()).0)
    }

    /// Takes over Ctrl-C, which ends the program at once until there is a search to stop.
    pub(crate) fn budget(&self) -> Budget<'_> {
        // Without the handler Ctrl-C still stops the program, only less gracefully.
        self.takeover
            .call_once(|| _ = signal_hook::flag::register(SIGINT, self.interrupted.clone()));
        let budget = Budget::new().interrupted_by(&self.interrupted).observed_by(&self.observer);
        let budget = self.deadline.map_or(budget, |deadline| budget.until(deadline));
        self.threads.map_or(budget, |threads| budget.threads(threads.into()))
    }

    /// For a search that cannot tell how far it has come.
    pub(crate) fn should_stop(&self) -> bool {
        self.bar.draw(None);
        self.budget().is_spent()
    }

    /// Takes the bar off the screen, as must be done before anything is written there.
    pub(crate) fn clear(&self) {
        if let Some(bar) = self.bar.shown.lock().unwrap_or_else(PoisonError::into_inner).take() {
            bar.finish_and_clear();
        }
    }

    /// Runs `write` with the bar out of the way.
    pub(crate) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &*self.bar.shown.lock().unwrap_or_else(PoisonError::into_inner) {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Says why a search has no solution to show, if it has none.
    pub(crate) fn conclude(&self, conclusion: &Conclusion) -> Status {
        self.clear();
        let is_interrupted = self.interrupted.load(Ordering::Relaxed);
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

impl Drop for Watch {
    fn drop(&mut self) {
        self.clear();
    }
}

struct Bar {
    started: Instant,
    is_wanted: bool,
    shown: Mutex<Option<ProgressBar>>,
}

impl Bar {
    fn draw(&self, progress: Option<Progress>) {
        if !self.is_wanted || self.started.elapsed() < QUIET_FOR {
            return;
        }
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        let bar = shown.get_or_insert_with(|| {
            let template = if progress.is_some() {
                "searching {bar:30} {msg}, {elapsed}"
            } else {
                "searching, {elapsed}"
            };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::new(BAR_STEPS as u64)
                .with_style(style)
                .with_elapsed(self.started.elapsed())
        });
        if let Some(Progress { covered, found, .. }) = progress {
            bar.set_position((covered * BAR_STEPS) as u64);
            bar.set_message(format!("about {:.1}%, {found} found", covered * 100.0));
        }
        bar.tick();
    }
}
