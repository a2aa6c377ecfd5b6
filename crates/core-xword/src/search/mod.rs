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

pub(crate) use explore::explore;
pub(crate) use plan::{End, Plan, Report, Visit};
pub(crate) use shard::shard_tasks;
pub(crate) use space::{Branch, Meter, Space, Stopped};
pub(crate) use threads::{JOB_BYTES, lock, thread_count, unwrapped, with_helpers};
pub(crate) use tuning::Tuning;
pub(crate) use visit::{Quota, Relay};
pub(crate) use walk::{Step, Task, Walk};
