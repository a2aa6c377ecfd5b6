//! One whole search: on this thread at first, and on several once it has proved long.

use super::plan::{End, Plan, Report, Visit};
use super::pool::Pool;
use super::space::Space;
use super::threads::{thread_count, with_helpers};
use super::worker::{Job, Worker};
use crate::budget::Budget;

/// Visits each solution once. Threads may overlap in `visit`, even after it has returned a break.
pub(crate) fn explore<S: Space>(
    mut root: S,
    mut plan: Plan<S::Choice>,
    budget: &Budget,
    visit: &Visit<S>,
) -> Report {
    let Ok(alive) = root.start() else { return Report::default() };
    let tasks = if alive { std::mem::take(&mut plan.tasks) } else { Vec::new() };
    let tally =
        Report { end: End::Stopped, found: 0, work: root.work(), failures: root.failures() };
    let pool = Pool::new(tasks, tally);
    let job = &Job { root: &root, plan: &plan, budget, visit, pool: &pool };

    let mut first = Worker::new(job, 0);
    first.run(if plan.first_only { plan.tuning.solo_for_one } else { plan.tuning.solo_for_all });
    // A worker has two copies of the state: its walk's and its scout's.
    let threads = if pool.has_ended() { 1 } else { thread_count(budget, 2 * root.most_bytes()) };
    with_helpers(threads, || first.finish(), |number| Worker::new(job, number).finish());
    pool.into_report()
}
