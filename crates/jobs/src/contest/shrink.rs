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

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;
    use crate::contest::{BoxedCase, XwordCase};

    /// The length of the longest of some random inputs, before and after it is shrunk against a
    /// program that always fails.
    fn lengths_before_and_after<C: TestCase>() -> (usize, usize) {
        let mut rng = Pcg64::seed_from_u64(1);
        let cases = (0..10).map(|_| C::random(&mut rng));
        let longest = cases.max_by_key(|case| case.text().len()).unwrap();

        let mut simplest = longest.clone();
        shrink(longest.clone(), &Budget::new(), &mut |case| {
            simplest = case.clone();
            true
        });
        assert!(C::read(simplest.text().as_bytes()).is_ok() && simplest.answer().is_ok());
        (longest.text().len(), simplest.text().len())
    }

    #[test]
    fn a_shrunk_input_is_far_shorter_and_still_valid() {
        for (before, after) in
            [lengths_before_and_after::<BoxedCase>(), lengths_before_and_after::<XwordCase>()]
        {
            assert!(after < before / 2, "{before} bytes became {after}");
        }
    }
}
