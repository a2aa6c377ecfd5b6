//! Making a failing input smaller, one simplification at a time.

use core_xword::Budget;

use super::TestCase;

/// Holds the simplest input that is known to fail. Every input that it holds has an answer.
pub struct Shrinker<'a, C> {
    pub(super) simplest: C,
    /// Tests whether the program fails on an input in the same way as it first did.
    still_fails: &'a mut dyn FnMut(&C) -> bool,
    budget: &'a Budget<'a>,
    has_improved: bool,
}

impl<C: TestCase> Shrinker<'_, C> {
    /// Keeps a simpler input if it has an answer and still fails. Returns whether it was kept.
    pub(super) fn offer(&mut self, candidate: C) -> bool {
        let is_kept =
            !self.is_out_of_time() && candidate.answer().is_ok() && (self.still_fails)(&candidate);
        if is_kept {
            self.simplest = candidate;
            self.has_improved = true;
        }
        is_kept
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.budget.is_spent()
    }
}

/// Simplifies `case` until no simplification still fails, or until the budget is spent. The last
/// input for which `still_fails` returns true is the simplest.
pub(super) fn shrink<C: TestCase>(
    case: C,
    budget: &Budget,
    still_fails: &mut dyn FnMut(&C) -> bool,
) {
    let mut shrinker = Shrinker { simplest: case, still_fails, budget, has_improved: true };
    while shrinker.has_improved {
        shrinker.has_improved = false;
        C::simplify(&mut shrinker);
    }
}
