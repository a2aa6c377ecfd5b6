//! Searches in the background. Each has a thread of its own, and ends when its handle is dropped.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use core_xword::Budget;

use super::finding::{Fact, Finding};

/// A search that nobody has stopped gives up after this long, so that an idle editor goes quiet.
const PATIENCE: Duration = Duration::from_secs(60);

/// Takes news from any thread to the one that has the editor.
pub type Post = Arc<dyn Fn(News) + Send + Sync>;

/// What a search has found.
pub struct News {
    is_cancelled: Arc<AtomicBool>,
    finding: Finding,
}

impl News {
    /// None if its search has been cancelled since, so that it is about another grid.
    pub(super) fn into_finding(self) -> Option<Finding> {
        (!self.is_cancelled.load(Relaxed)).then_some(self.finding)
    }
}

pub(super) struct Search {
    is_cancelled: Arc<AtomicBool>,
}

impl Search {
    /// `work` may tell of its progress, and returns its last finding.
    pub(super) fn start(
        post: &Post,
        work: impl FnOnce(&Budget, &(dyn Fn(Fact) + Sync)) -> Finding + Send + 'static,
    ) -> Self {
        let (search, post) = (Self { is_cancelled: Arc::default() }, Arc::clone(post));
        let is_cancelled = Arc::clone(&search.is_cancelled);
        thread::spawn(move || {
            // Linux lowers this thread alone, so a key is drawn at once however busy the cores are.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(5);
            let tell = |finding| post(News { is_cancelled: Arc::clone(&is_cancelled), finding });
            let budget =
                Budget::new().interrupted_by(&is_cancelled).until(Instant::now() + PATIENCE);
            tell(work(&budget, &|fact| tell(Finding::Fact(fact))));
        });
        search
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Relaxed);
    }
}
