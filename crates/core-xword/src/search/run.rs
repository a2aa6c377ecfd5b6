//! Runs one whole search: on the calling thread at first, and on several once it has proved long.

use super::meter::Stopped;
use super::plan::{Goal, SearchEnd, SearchPlan, SearchReport};
use super::pool::WorkPool;
use super::space::Space;
use super::threads::{run_on_threads, thread_count};
use super::visit::SolutionVisitor;
use super::worker::{SearchContext, Worker};
use crate::budget::Budget;

/// Searches the subtrees that `plan` names, and calls `visit` once for each solution.
///
/// Several threads may be in `visit` at once, even after it has returned a break. Wrap the visitor
/// in a [`SharedVisitor`](super::SharedVisitor) to prevent both.
pub(crate) fn run_search<S: Space>(
    mut root: S,
    mut plan: SearchPlan<S::Choice>,
    budget: &Budget,
    visit: &SolutionVisitor<S>,
) -> SearchReport {
    let subtrees = match root.start() {
        Ok(true) => std::mem::take(&mut plan.subtrees),
        // The root is already a contradiction, so there is nothing to search.
        Ok(false) => Vec::new(),
        Err(Stopped) => return SearchReport::default(),
    };
    let report_at_root = SearchReport {
        end: SearchEnd::Stopped,
        found: 0,
        work: root.work(),
        failures: root.failures(),
    };
    let pool = WorkPool::new(subtrees, report_at_root);
    let context = SearchContext { root: &root, plan: &plan, budget, visit, pool: &pool };

    let mut first_worker = Worker::new(&context, 0);
    first_worker.run_until(match plan.goal {
        Goal::FirstSolution => plan.tuning.single_thread_work_for_one,
        Goal::AllSolutions => plan.tuning.single_thread_work_for_all,
    });

    let threads = if pool.has_ended() {
        1
    } else {
        // A worker has two copies of the state: one for each of its two searches.
        thread_count(budget, root.max_bytes().saturating_mul(2))
    };
    run_on_threads(
        threads,
        || first_worker.run_to_end(),
        |number| Worker::new(&context, number).run_to_end(),
    );

    pool.into_report()
}
