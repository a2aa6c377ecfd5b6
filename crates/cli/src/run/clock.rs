//! The clock that a time limit is measured by.
//!
//! Reading a large file counts against the limit, but waiting for another program does not. So the
//! clock stops while a pipe is read, and starts again from zero when the pipe ends.

use std::sync::Mutex;
use std::time::{Duration, Instant};

pub(super) struct Clock {
    limit: Option<Duration>,
    /// This is `None` while the clock is stopped.
    started: Mutex<Option<Instant>>,
}

impl Clock {
    pub(super) fn start(limit: Option<Duration>) -> Self {
        Self { limit, started: Mutex::new(Some(Instant::now())) }
    }

    /// When the time is up. There is no such moment without a limit, or while the clock is stopped.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let started = *self.started.lock().expect("nothing panics while it holds the clock");
        Some(started? + self.limit?)
    }

    /// Stops the clock while `wait` runs, and then starts it from zero.
    pub(super) fn restart_after<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.set_started(None);
        let result = wait();
        self.set_started(Some(Instant::now()));
        result
    }

    fn set_started(&self, started: Option<Instant>) {
        *self.started.lock().expect("nothing panics while it holds the clock") = started;
    }
}
