//! Making a failing input small, one simplification at a time.

use std::time::Instant;

use super::Case;

/// Holds the simplest input known to fail. Every input that it holds has an answer.
pub struct Shrinker<'a, C> {
    pub(super) best: C,
    /// Whether the program fails on an input as it did at first, or `None` to end the search.
    fails: &'a mut dyn FnMut(&C) -> Option<bool>,
    deadline: Instant,
    has_progressed: bool,
}

impl<C: Case> Shrinker<'_, C> {
    /// Keeps `candidate`, which must be simpler than the best, if it has an answer and fails.
    pub(super) fn offer(&mut self, candidate: C) -> bool {
        if self.is_spent() || candidate.answer().is_err() {
            return false;
        }
        match (self.fails)(&candidate) {
            Some(true) => {
                (self.best, self.has_progressed) = (candidate, true);
                return true;
            }
            Some(false) => {}
            None => self.deadline = Instant::now(),
        }
        false
    }

    pub(super) fn is_spent(&self) -> bool {
        Instant::now() >= self.deadline
    }
}

/// Simplifies `case` until no step leaves it failing, or until the deadline.
pub(super) fn shrink<C: Case>(
    case: C,
    deadline: Instant,
    fails: &mut dyn FnMut(&C) -> Option<bool>,
) {
    let mut shrinker = Shrinker { best: case, fails, deadline, has_progressed: true };
    while std::mem::take(&mut shrinker.has_progressed) {
        C::simplify(&mut shrinker);
    }
}
