//! The interface between the search driver and a solver.

use super::meter::Stopped;

/// A choice to branch on. The search first assumes that it holds, and later that it does not.
pub(crate) struct Branch<C> {
    pub(crate) choice: C,
    /// The estimated share of the current subtree in which the choice holds, from 0 to 1.
    pub(crate) share: f64,
}

/// A puzzle in mid-search, with the reasoning that narrows it down.
///
/// Narrowing must never lose a solution, and in any solution a choice either holds or does not. So
/// every way of choosing gives a tree that has each solution at exactly one leaf.
///
/// A method fails with [`Stopped`] if the budget runs out while it is at work.
pub(crate) trait Space: Clone + Send + Sync {
    /// A statement about a solution, such as "this cell holds that letter".
    type Choice: Copy + Send + Sync;

    /// Draws the consequences of the puzzle as given. Returns false if it has no solution.
    fn start(&mut self) -> Result<bool, Stopped>;

    /// Picks the next choice to branch on. Returns `None` if the current state is a solution.
    fn choose(&mut self) -> Result<Option<Branch<Self::Choice>>, Stopped>;

    /// Assumes that `choice` holds, or that it does not, and draws the consequences. Returns false
    /// at a contradiction.
    ///
    /// A space that backjumps may answer from the dead end that it has just left. So a caller rules
    /// a choice out in only two places: straight after the `restore` that undid it, or while it
    /// replays a path after a `save`.
    fn assume(&mut self, choice: Self::Choice, holds: bool) -> Result<bool, Stopped>;

    /// Pushes the current state on a stack of saved states.
    fn save(&mut self);

    /// Pops the latest saved state, and returns to it.
    ///
    /// A space that runs short of memory may drop all of its saved states. This then returns false,
    /// and only `start` makes the space usable again.
    fn restore(&mut self) -> bool;

    /// Roughly the most memory that one copy of this space can come to take.
    fn max_bytes(&self) -> usize;

    /// Prepares for a restart from the root, and returns how many dead ends that restart may meet.
    ///
    /// `worker` numbers the thread, and `restart` that thread's restarts. Both count from 0, and
    /// serve to make each restart differ from the others.
    fn begin_restart(&mut self, worker: u64, restart: u64) -> u64;

    /// The work done so far, as counted by the space's [`WorkMeter`](super::WorkMeter).
    fn work(&self) -> u64;

    /// For each slot, how many contradictions it has had a part in.
    fn failures(&self) -> Vec<u64>;
}
