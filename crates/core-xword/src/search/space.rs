//! What the driver asks of a solver.

use crate::budget::Budget;

/// The budget ran out in the middle of a step. The state is left half narrowed, and proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// A choice to branch on.
pub(crate) struct Branch<C> {
    pub(crate) choice: C,
    /// The estimated share of the remaining search in which the choice holds.
    pub(crate) share: f64,
}

/// A puzzle in mid-search.
///
/// Narrowing never loses a solution, and a choice either holds in a solution or does not. So any
/// way of choosing gives a tree that has each solution at exactly one leaf.
pub(crate) trait Space: Clone + Send + Sync {
    type Choice: Copy + Send + Sync;

    /// Draws the consequences of the puzzle as given. False if it has no solution.
    fn start(&mut self) -> Result<bool, Stopped>;
    /// The next choice, or none at a solution.
    fn choose(&mut self) -> Result<Option<Branch<Self::Choice>>, Stopped>;
    /// Makes or rules out a choice, and draws the consequences. False at a contradiction.
    ///
    /// A space may backjump, and so answer from the dead end that it has just left. So a choice is
    /// ruled out only straight after the `restore` that undid it, or on a path from a `save`.
    fn assume(&mut self, choice: Self::Choice, holds: bool) -> Result<bool, Stopped>;
    fn save(&mut self);
    /// Returns to the latest saved state, and forgets it. A space that runs short of memory may
    /// drop all of its saved states. Then this is false, and only `start` makes it usable again.
    fn restore(&mut self) -> bool;
    /// Roughly the most memory that a copy of this can come to take.
    fn max_bytes(&self) -> usize;
    /// Sets up a scout's next dive from the root, and returns the dead ends that it may meet.
    fn begin_restart(&mut self, scout: u64, dive: u64) -> u64;
    /// The [`WorkMeter::work`] so far.
    fn work(&self) -> u64;
    /// How often each slot has caused a contradiction.
    fn failures(&self) -> Vec<u64>;
}

/// Counts work, and looks at the budget often enough to stop in the middle of a long step.
#[derive(Clone)]
pub(crate) struct WorkMeter<'a> {
    /// In units of roughly a nanosecond. Unlike time, it is the same on every run.
    pub(crate) work: u64,
    next_look: u64,
    budget: Budget<'a>,
}

impl<'a> WorkMeter<'a> {
    /// Reading the clock then costs about a ten-thousandth of the time.
    const WORK_PER_LOOK: u64 = 250_000;

    pub(crate) fn new(budget: &Budget<'a>, work: u64) -> Self {
        Self { work, next_look: work + Self::WORK_PER_LOOK, budget: *budget }
    }

    #[inline(always)]
    pub(crate) fn check(&mut self) -> Result<(), Stopped> {
        if self.work < self.next_look {
            return Ok(());
        }
        self.next_look = self.work + Self::WORK_PER_LOOK;
        if self.budget.is_spent() { Err(Stopped) } else { Ok(()) }
    }

    /// Checks after a step that takes time but is not counted as work.
    pub(crate) fn check_after(&mut self, uncounted: usize) -> Result<(), Stopped> {
        self.next_look = self.next_look.saturating_sub(uncounted as u64);
        self.check()
    }
}
