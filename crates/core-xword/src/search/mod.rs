//! The backtracking search that both kinds of fill share.
//!
//! A solver implements [`Space`], which says what to branch on and what follows from each choice.
//! [`run_search`] then drives it with two searches that take turns:
//!
//! - The *complete search* goes through the whole tree depth first, and can be split among threads.
//!   It finds every solution, and proves that there are no more.
//! - The *restart search* makes many short runs from the root, each called a *restart*. It is there
//!   because a depth-first search that starts badly can stay far from every solution indefinitely.
//!
//! Effort is measured in *work*, which the solver counts in units of roughly a nanosecond. Unlike
//! time, work is the same on every run, so a search on one thread is repeatable.

mod depth_first;
mod meter;
mod plan;
mod pool;
mod run;
mod shard;
mod space;
#[cfg(test)]
pub(crate) mod testing;
mod threads;
mod tuning;
mod visit;
mod worker;

pub(crate) use depth_first::{DepthFirstSearch, SearchStep, Subtree};
pub(crate) use meter::{Stopped, WorkMeter};
pub(crate) use plan::{Goal, SearchEnd, SearchPlan, SearchReport};
pub(crate) use run::run_search;
pub(crate) use shard::shard_subtrees;
pub(crate) use space::{Branch, Space};
pub(crate) use threads::{JOB_BYTES, into_inner, lock, run_on_threads, thread_count};
pub(crate) use tuning::SearchTuning;
pub(crate) use visit::{SharedVisitor, SolutionLimit, SolutionVisitor};
