//! The progress bar, on a terminal only.

use std::io::IsTerminal;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use core_xword::Progress;
use indicatif::{ProgressBar, ProgressStyle};

/// A search that ends sooner than this shows no progress.
const QUIET_FOR: Duration = Duration::from_millis(500);
const STEPS: f64 = 10_000.0;

pub(crate) struct Bar {
    started: Instant,
    is_wanted: bool,
    shown: Mutex<Option<ProgressBar>>,
}

impl Bar {
    pub(crate) fn new(started: Instant) -> Self {
        Self { started, is_wanted: std::io::stderr().is_terminal(), shown: Mutex::default() }
    }

    fn shown(&self) -> MutexGuard<'_, Option<ProgressBar>> {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn draw(&self, progress: Option<Progress>) {
        if !self.is_wanted || self.started.elapsed() < QUIET_FOR {
            return;
        }
        let mut shown = self.shown();
        let bar = shown.get_or_insert_with(|| {
            let template = match progress {
                Some(_) => "searching {bar:30} {msg}, {elapsed}",
                None => "searching, {elapsed}",
            };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::new(STEPS as u64).with_style(style).with_elapsed(self.started.elapsed())
        });
        if let Some(Progress { covered, found, .. }) = progress {
            bar.set_position((covered * STEPS) as u64);
            bar.set_message(format!("about {:.1}%, {found} found", covered * 100.0));
        }
        bar.tick();
    }

    /// Takes the bar off the screen, as must be done before anything is written there.
    pub(crate) fn clear(&self) {
        if let Some(bar) = self.shown().take() {
            bar.finish_and_clear();
        }
    }

    /// Runs `write` with the bar out of the way.
    pub(crate) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &*self.shown() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
