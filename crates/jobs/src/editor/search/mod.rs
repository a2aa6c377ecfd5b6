//! The editor's searches: what is asked for, what comes back, and the functions that run them.
//!
//! A request holds everything that its search needs but the words, so it can be run on any thread
//! while the editor goes on changing. Requests and updates can be serialised, for a front end whose
//! threads share no memory.

mod analyse;
mod change;
mod request;
mod update;

use core_xword::Budget;

use crate::dictionary::Words;

pub use self::analyse::list_candidates;
pub use self::request::{
    CandidatesRequest, CheckRequest, DesignTask, FillTask, ProofsRequest, ReplaceTask, SearchId,
    SearchRequest, TaskRequest,
};
pub(super) use self::request::{FillScope, OldFill};
pub use self::update::{
    CandidatesUpdate, CheckUpdate, SearchUpdate, TaskError, TaskOutcome, TaskReport,
};

/// Runs one search until it ends or its budget is spent.
///
/// `report` is called with each update, and always with one that [is the last](SearchUpdate::is_last).
/// It may be called from the search's own threads, if the budget allows any.
///
/// # Panics
///
/// It may panic if `words` are not those that the editor had when it asked for the search.
pub fn run_search(
    request: SearchRequest,
    words: &Words,
    budget: &Budget,
    report: &(dyn Fn(SearchUpdate) + Sync),
) {
    let last_update = match request {
        SearchRequest::Check(request) => {
            let report = |update| report(SearchUpdate::Check(update));
            SearchUpdate::Check(analyse::check(request, words, budget, &report))
        }
        SearchRequest::Candidates(request) => {
            let candidates = list_candidates(&request, words, budget).unwrap_or_default();
            SearchUpdate::Candidates(CandidatesUpdate::Listed(candidates))
        }
        SearchRequest::Proofs(request) => {
            let report = |update| report(SearchUpdate::Candidates(update));
            analyse::prove_candidates(request, words, budget, &report);
            SearchUpdate::Candidates(CandidatesUpdate::ProofsFinished)
        }
        SearchRequest::Task { request, seed } => SearchUpdate::Task(match *request {
            TaskRequest::Fill(task) => change::fill(&task, seed, words, budget),
            TaskRequest::Replace(task) => change::replace(task, seed, words, budget),
            TaskRequest::Design(task) => change::design(task, seed, words, budget),
        }),
    };
    report(last_update);
}
