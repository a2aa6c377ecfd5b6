//! The progress bar, which is shown only if standard error is a terminal.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use core_xword::Progress;
use indicatif::{ProgressBar, ProgressStyle};

/// A search that ends sooner than this shows no progress.
const QUIET_PERIOD: Duration = Duration::from_millis(500);
/// The share of a search that is done is shown in this many steps.
const SEARCH_STEPS: u64 = 10_000;

pub(super) struct ProgressDisplay {
    state: Mutex<State>,
}

struct State {
    /// This is false if there is no terminal, and once the run has come to its end.
    is_enabled: bool,
    search_began: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl ProgressDisplay {
    pub(super) fn new() -> Self {
        let state = State { is_enabled: io::stderr().is_terminal(), search_began: None, bar: None };
        Self { state: Mutex::new(state) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn begin_search(&self) {
        self.state().search_began = Some(Instant::now());
    }

    /// Redraws the bar of a search. Without any `progress`, only the time that it shows changes.
    pub(super) fn show_search(&self, progress: Option<Progress>) {
        let mut state = self.state();
        let Some(began) = state.search_began else { return };
        if !state.is_enabled || began.elapsed() < QUIET_PERIOD {
            return;
        }

        let bar = state.bar.get_or_insert_with(|| {
            ProgressBar::no_length()
                .with_style(style("searching, {elapsed}"))
                .with_elapsed(began.elapsed())
        });
        if let Some(Progress { covered, found, .. }) = progress {
            if bar.length().is_none() {
                bar.set_style(style("searching {bar:30} {msg}, {elapsed}"));
                bar.set_length(SEARCH_STEPS);
            }
            bar.set_position((covered * SEARCH_STEPS as f64) as u64);
            bar.set_message(format!("about {:.1}%, {found} found", covered * 100.0));
        }
        bar.tick();
    }

    /// Shows how many of a known number of steps are done.
    pub(super) fn show_steps(&self, activity: &'static str, done: u64, total: u64) {
        let mut state = self.state();
        if state.is_enabled {
            let bar = state.bar.get_or_insert_with(|| {
                ProgressBar::new(total)
                    .with_style(style("{msg} {bar:30} {pos} of {len}, {elapsed}"))
            });
            bar.set_message(activity);
            bar.set_position(done);
        }
    }

    /// Takes the bar off the screen while `write` runs.
    pub(super) fn while_hidden<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.state().bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Takes the bar off the screen for good.
    pub(super) fn close(&self) {
        let mut state = self.state();
        state.is_enabled = false;
        if let Some(bar) = state.bar.take() {
            bar.finish_and_clear();
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
