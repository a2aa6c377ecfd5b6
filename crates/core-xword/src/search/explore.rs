//! One whole search: on this thread at first, and on several once it has proved long.

use super::plan::{SearchEnd, SearchPlan, SearchReport, SolutionVisitor};
use super::pool::Pool;
use super::space::Space;
use super::threads::{run_on_threads, thread_count};
use super::worker::{Job, Worker};
use crate::budget::Budget;

/// Visits each solution once. Threads may overlap in `visit`, even after it has returned a break.
pub(crate) fn run_search<S: Space>(
    mut root: S,
    mut plan: SearchPlan<S::Choice>,
    budget: &Budget,
    visit: &SolutionVisitor<S>,
) -> SearchReport {
    let Ok(alive) = root.start() else { return SearchReport::default() };
    let tasks = if alive { std::mem::take(&mut plan.subtrees) } else { Vec::new() };
    let tally = SearchReport {
        end: SearchEnd::Stopped,
        found: 0,
        work: root.work(),
        failures: root.failures(),
    };
    let pool = Pool::new(tasks, tally);
    let job = &Job { root: &root, plan: &plan, budget, visit, pool: &pool };

    let mut first = Worker::new(job, 0);
    first.run(if plan.first_only {
        plan.tuning.single_thread_work_for_one
    } else {
        plan.tuning.single_thread_work_for_all
    });
    // A worker has two copies of the state: its walk's and its scout's.
    let threads = if pool.has_ended() { 1 } else { thread_count(budget, 2 * root.max_bytes()) };
    run_on_threads(threads, || first.finish(), |number| Worker::new(job, number).finish());
    pool.into_report()
}
