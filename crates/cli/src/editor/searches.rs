//! Runs the editor's searches, each on a thread of its own.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use core_xword::Budget;
use core_xword::fill::Suggestion;
use jobs::dictionary::Words;
use jobs::editor::{
    CandidatesRequest, SearchId, SearchRequest, SearchUpdate, list_candidates, run_search,
};

/// How long searches may take.
#[derive(Clone, Copy)]
pub(super) struct TimeLimits {
    /// A background search gives up after this long, so that an idle editor goes quiet.
    pub(super) background: Duration,
    /// A key waits at most this long for the words of a slot.
    pub(super) foreground: Duration,
}

impl Default for TimeLimits {
    fn default() -> Self {
        // Listing a slot's words usually takes a tenth of the foreground limit.
        Self { background: Duration::from_secs(60), foreground: Duration::from_millis(200) }
    }
}

/// Takes an update from a search's thread to the thread that owns the editor.
type Deliver = dyn Fn(SearchId, SearchUpdate) + Send + Sync;

/// The searches that are running. Dropping it cancels them all.
pub(super) struct SearchThreads {
    /// Setting a search's flag cancels it.
    cancel_flags: HashMap<SearchId, Arc<AtomicBool>>,
    limits: TimeLimits,
    deliver: Arc<Deliver>,
}

impl SearchThreads {
    pub(super) fn new(
        limits: TimeLimits,
        deliver: impl Fn(SearchId, SearchUpdate) + Send + Sync + 'static,
    ) -> Self {
        Self { cancel_flags: HashMap::new(), limits, deliver: Arc::new(deliver) }
    }

    pub(super) fn start(&mut self, id: SearchId, request: SearchRequest, words: Arc<Words>) {
        let cancel_flag = Arc::new(AtomicBool::new(false));
        self.cancel_flags.insert(id, Arc::clone(&cancel_flag));

        let deliver = Arc::clone(&self.deliver);
        let deadline = Instant::now() + self.limits.background;
        thread::spawn(move || {
            lower_thread_priority();
            let budget = Budget::new().interrupted_by(&cancel_flag).until(deadline);
            run_search(request, &words, &budget, &|update| deliver(id, update));
        });
    }

    /// Cancels a search, or forgets one that has ended.
    pub(super) fn stop(&mut self, id: SearchId) {
        if let Some(cancel_flag) = self.cancel_flags.remove(&id) {
            cancel_flag.store(true, Ordering::Relaxed);
        }
    }

    /// Lists a slot's candidates on the calling thread.
    pub(super) fn list_candidates_now(
        &self,
        request: &CandidatesRequest,
        words: &Words,
    ) -> Option<Vec<Suggestion>> {
        let budget = Budget::new().until(Instant::now() + self.limits.foreground);
        list_candidates(request, words, &budget)
    }

    #[cfg(test)]
    pub(super) fn is_idle(&self) -> bool {
        self.cancel_flags.is_empty()
    }
}

impl Drop for SearchThreads {
    fn drop(&mut self) {
        for cancel_flag in self.cancel_flags.values() {
            cancel_flag.store(true, Ordering::Relaxed);
        }
    }
}

/// Lets a key be drawn at once, however busy the searches keep the cores.
fn lower_thread_priority() {
    // Only on Linux does this lower one thread and not the whole process.
    #[cfg(target_os = "linux")]
    {
        const NICENESS: i32 = 5;
        let _ = rustix::process::nice(NICENESS);
    }
}
