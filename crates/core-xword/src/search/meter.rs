//! Counts a solver's work, and uses the count to decide when to check the budget.

use crate::budget::Budget;

/// The budget ran out in the middle of a step. The state is left half narrowed, and proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// A count of work that checks the budget often enough to stop in the middle of a long step.
#[derive(Clone)]
pub(crate) struct WorkMeter<'a> {
    /// The work so far, in units of roughly a nanosecond. The solver adds to it directly.
    pub(crate) work: u64,
    /// The value of `work` at which the budget is next checked.
    next_check: u64,
    budget: Budget<'a>,
}

impl<'a> WorkMeter<'a> {
    /// At this interval, reading the clock costs about a ten-thousandth of the time.
    const WORK_PER_CHECK: u64 = 250_000;

    /// A meter that starts at `work`.
    pub(crate) fn new(budget: &Budget<'a>, work: u64) -> Self {
        Self { work, next_check: work + Self::WORK_PER_CHECK, budget: *budget }
    }

    /// Fails if a check is due and the budget is spent. It is cheap enough for an inner loop.
    #[inline(always)]
    pub(crate) fn check(&mut self) -> Result<(), Stopped> {
        if self.work < self.next_check {
            return Ok(());
        }
        self.next_check = self.work + Self::WORK_PER_CHECK;
        if self.budget.is_spent() { Err(Stopped) } else { Ok(()) }
    }

    /// Like [`Self::check`], after a step that took time but does not count as work. The size of
    /// that step only brings the next check nearer.
    pub(crate) fn check_after(&mut self, uncounted_work: usize) -> Result<(), Stopped> {
        self.next_check = self.next_check.saturating_sub(uncounted_work as u64);
        self.check()
    }
}
