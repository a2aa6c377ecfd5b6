//! A thread that ends a run which has overstayed its time limit, or has ignored Ctrl-C.
//!
//! It gives a search a moment to stop by itself. It never ends a run that has begun to write its
//! results. It also keeps the progress bar's time up to date.

use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};
use std::{process, thread};

use jobs::Unsolved;

use super::SharedState;

const CHECK_INTERVAL: Duration = Duration::from_millis(10);
/// How long a search has to stop by itself.
const GRACE_PERIOD: Duration = Duration::from_millis(250);
/// A signal that comes twice within this time counts as one. `timeout` sends its signal both to the
/// process and to its group.
const REPEAT_WINDOW: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(super) struct Watchdog {
    inner: Arc<Inner>,
}

struct Inner {
    state: Arc<SharedState>,
    output_if_abandoned: Vec<u8>,
    started: Once,
    /// Whoever calls this first ends the run. If that is the watchdog, the call never returns, and
    /// the command's own call waits until the process has exited.
    right_to_end: Once,
}

impl Watchdog {
    pub(super) fn new(state: Arc<SharedState>, output_if_abandoned: Vec<u8>) -> Self {
        let inner =
            Inner { state, output_if_abandoned, started: Once::new(), right_to_end: Once::new() };
        Self { inner: Arc::new(inner) }
    }

    /// Starts the thread, unless it is running already.
    pub(super) fn start(&self) {
        self.inner.started.call_once(|| {
            let inner = Arc::clone(&self.inner);
            // If there can be no thread, the searches still stop by themselves.
            let _ = thread::Builder::new().spawn(move || inner.watch());
        });
    }

    /// Keeps the watchdog from ever ending the run.
    pub(super) fn disarm(&self) {
        self.inner.right_to_end.call_once(|| {});
    }
}

impl Inner {
    fn watch(&self) -> ! {
        let state = &self.state;
        let has_passed =
            |moment: Option<Instant>, delay| moment.is_some_and(|at| at.elapsed() >= delay);
        let mut interrupted_at = None;
        loop {
            thread::sleep(CHECK_INTERVAL);
            state.progress.show_search(None);

            if interrupted_at.is_none() && state.is_interrupted() {
                interrupted_at = Some(Instant::now());
            }
            if has_passed(interrupted_at, REPEAT_WINDOW) {
                state.is_ctrl_c_fatal.store(true, Ordering::Relaxed);
            }
            if has_passed(interrupted_at, GRACE_PERIOD)
                || has_passed(state.clock.deadline(), GRACE_PERIOD)
            {
                self.right_to_end.call_once(|| self.abandon_run());
            }
        }
    }

    fn abandon_run(&self) -> ! {
        let status = self.state.conclude(Some(&Unsolved::stopped()));
        let _ = io::stdout().write_all(&self.output_if_abandoned);
        process::exit(status.code().into())
    }
}
