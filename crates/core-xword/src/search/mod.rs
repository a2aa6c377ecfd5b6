//! Backtracking search, shared by both kinds of fill.
//!
//! A [`Space`] supplies the reasoning. One systematic walk of its tree, split among threads, finds
//! every solution and proves that there are no more. Beside it, scouts make short dives from the
//! root, because a walk that starts badly can stay far from every solution for ever.

mod pool;
mod shard;
mod visit;
mod walk;

pub(crate) use pool::{End, Plan, Report, explore};
pub(crate) use shard::shard_tasks;
pub(crate) use visit::{Quota, Relay};
pub(crate) use walk::{Step, Task, Walk};

/// A choice to branch on.
pub(crate) struct Branch<C> {
    pub(crate) choice: C,
    /// The estimated share of the remaining search in which the choice holds.
    pub(crate) share: f64,
}

/// A puzzle in mid-search. Work is counted in units of roughly a nanosecond.
pub(crate) trait Space: Clone + Send + Sync {
    type Choice: Copy + Send;

    /// Draws the consequences of the puzzle as given. False if it has no solution.
    fn start(&mut self) -> bool;
    /// The next choice, or none at a solution.
    fn choose(&mut self) -> Option<Branch<Self::Choice>>;
    /// Makes or rules out a choice, and draws the consequences. False at a contradiction.
    fn assume(&mut self, choice: Self::Choice, holds: bool) -> bool;
    fn save(&mut self);
    /// Returns to the latest saved state, and forgets it.
    fn restore(&mut self);
    /// Sets up a scout's next dive from the root, and returns the dead ends that it may meet.
    fn begin_dive(&mut self, scout: u64, dive: u64) -> u64;
    fn work(&self) -> u64;
    /// How often each slot has caused a contradiction.
    fn failures(&self) -> Vec<u64>;
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, ..., a restart schedule that suits any search to within a
/// logarithmic factor.
pub(crate) fn luby(index: u64) -> u64 {
    let mut term = index + 1;
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
