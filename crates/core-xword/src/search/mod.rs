//! Backtracking search, shared by both kinds of fill.
//!
//! A [`Space`] supplies the reasoning. One systematic walk of its tree, split among threads, finds
//! every solution and proves that there are no more. Beside it, scouts make short dives from the
//! root, because a walk that starts badly can stay far from every solution for ever.

mod explore;
mod plan;
mod pool;
mod shard;
mod space;
#[cfg(test)]
pub(crate) mod testing;
mod threads;
mod tuning;
mod visit;
mod walk;
mod worker;

pub(crate) use explore::run_search;
pub(crate) use plan::{Goal, SearchEnd, SearchPlan, SearchReport, SolutionVisitor};
pub(crate) use shard::shard_subtrees;
pub(crate) use space::{Branch, Space, Stopped, WorkMeter};
pub(crate) use threads::{JOB_BYTES, into_inner, lock, run_on_threads, thread_count};
pub(crate) use tuning::SearchTuning;
pub(crate) use visit::{SharedVisitor, SolutionLimit};
pub(crate) use walk::{DepthFirstSearch, SearchStep, Subtree};
