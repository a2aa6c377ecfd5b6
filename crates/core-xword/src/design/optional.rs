//! Adds optional entries to a design, one at a time.
//!
//! Each round draws places for the entries that are left, and ranks them by the annealer's cost.
//! The best few are tried in turn: the pattern is repaired around the new entry until it fills.
//! A round that fails takes back the last entries, since they may have left the grid too tight.
//! The invariant is that every design on the stack has been filled.

use rand::prelude::*;

use super::anneal::{Annealer, Schedule};
use super::attempt::{Attempt, Filled};
use super::constraints::Constraints;
use super::pattern::BlockPattern;

/// A round that fails takes back up to this many entries.
const MAX_TAKEN_BACK: usize = 3;
/// A run with no moves, which only works out the cost.
const NO_MOVES: Schedule = Schedule { moves_per_cell: 0, start_temperature: 1.0 };

impl Attempt<'_, '_> {
    /// Adds optional entries until there are `wanted`, or until too many rounds have failed. Returns
    /// the design that had the most.
    pub(super) fn add_optional_entries(&mut self, start: Filled, wanted: usize) -> Filled {
        let mut failures_left = self.designer.tuning().failed_optional_rounds;
        let mut best = start.clone();
        let mut most_added = 0;
        let mut stack = vec![start];
        while most_added < wanted && failures_left > 0 {
            if let Some(extended) = self.add_one_entry(&stack[stack.len() - 1]) {
                if stack.len() > most_added {
                    most_added = stack.len();
                    best = extended.clone();
                }
                stack.push(extended);
            } else {
                failures_left -= 1;
                let taken_back = self.rng.random_range(1..=MAX_TAKEN_BACK);
                stack.truncate(stack.len().saturating_sub(taken_back).max(1));
            }
        }
        best
    }

    fn add_one_entry(&mut self, filled: &Filled) -> Option<Filled> {
        let designer = self.designer;
        let tuning = designer.tuning();
        let Filled { constraints, pattern, fill } = filled;
        let slots = fill.slots();

        let mut candidates = Vec::new();
        for _ in 0..tuning.draws_per_optional_round {
            if let Some(extended) =
                designer.scattered.draw_optional(constraints, &slots, &mut self.rng)
                && let Some(start) = adapted(pattern, &extended)
            {
                let mut annealer = Annealer::new(extended, start, designer.pattern_cost);
                annealer.run(NO_MOVES, self.statistics, &mut self.rng);
                candidates.push(annealer);
            }
        }
        candidates.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        candidates.truncate(tuning.tries_per_optional_round);

        candidates
            .into_iter()
            .find_map(|annealer| self.fill_or_repair(annealer, tuning.fills_per_optional_entry))
    }
}

/// The pattern that keeps the constraints, and as many blocks of `old` as they allow.
fn adapted(old: &BlockPattern, constraints: &Constraints) -> Option<BlockPattern> {
    let mut pattern = constraints.required_blocks;
    for at in constraints.letters.positions().filter(|&at| !old.is_white(at)) {
        // A block that a letter is in the way of is left out.
        let _ = constraints.add_block(&mut pattern, at);
    }
    constraints.add_forced_blocks(&mut pattern).ok()?;
    Some(pattern)
}
