//! Giving a fill-in the starter words that make it exactly one grade.
//!
//! A *starter* is a whole word that is printed in the grid. Starters are added greedily, each time
//! taking the one that leaves a person stuck on the fewest slots without making the puzzle too easy.

use super::generated::{GenerateError, Generated, check_budget};
use crate::bank::deduce::{Deducer, Grade};
use crate::bank::puzzle::FillIn;
use crate::budget::Budget;
use crate::grid::Grid;
use crate::outcome::Outcome;
use crate::slots::Slot;

/// Only this many slots are tried for each starter, so that a huge puzzle does not take too long.
const MAX_SLOTS_TRIED: usize = 60;
/// Newspapers like starters of about this length, which help without giving too much away.
const USUAL_STARTER_LENGTH: usize = 5;
/// A hard puzzle that takes more work than this to judge gets another starter.
const HARD_JUDGING_WORK: u64 = 20_000_000;

/// A set of starters, and what they lead to.
struct Trial {
    starters: Vec<Slot>,
    grade: Grade,
    /// Whether the puzzle has the grade that is wanted, and one solution.
    is_success: bool,
    /// The slots that stand in the way of that.
    stuck_slots: Vec<Slot>,
}

impl Generated {
    /// Makes the same puzzle with starter words in place of its givens, so that it has the grade
    /// `wanted` and one solution.
    ///
    /// Returns `None` if no such starters were found. The puzzle may be too easy even with none.
    ///
    /// # Errors
    ///
    /// Fails if the budget runs out.
    pub fn graded(&self, wanted: Grade, budget: &Budget) -> Result<Option<Self>, GenerateError> {
        let mut current = self.try_starters(Vec::new(), wanted, budget)?;
        if current.grade < wanted {
            return Ok(None);
        }
        while !current.is_success {
            let Some(next) = self.add_best_starter(&current, wanted, budget)? else {
                return Ok(None);
            };
            current = next;
        }

        // A later starter may have made an earlier one needless. The last is certainly needed.
        let mut starters = current.starters;
        for index in (0..starters.len().saturating_sub(1)).rev() {
            let mut fewer = starters.clone();
            fewer.remove(index);
            let trial = self.try_starters(fewer, wanted, budget)?;
            if trial.is_success {
                starters = trial.starters;
            }
        }
        Ok(Some(Self { puzzle: self.grid_with(&starters), doubtful_givens: 0, ..self.clone() }))
    }

    /// Tries one more starter in each of the slots where `current` is stuck, and returns the best.
    /// Returns `None` if every one makes the puzzle too easy.
    fn add_best_starter(
        &self,
        current: &Trial,
        wanted: Grade,
        budget: &Budget,
    ) -> Result<Option<Trial>, GenerateError> {
        let mut candidates = current.stuck_slots.clone();
        candidates.retain(|slot| !current.starters.contains(slot));
        candidates.sort_by_key(|slot| slot.length.abs_diff(USUAL_STARTER_LENGTH));

        let mut best: Option<Trial> = None;
        for slot in candidates.into_iter().take(MAX_SLOTS_TRIED) {
            let mut starters = current.starters.clone();
            starters.push(slot);
            let trial = self.try_starters(starters, wanted, budget)?;
            if trial.is_success {
                return Ok(Some(trial));
            }

            let is_better =
                best.as_ref().is_none_or(|best| trial.stuck_slots.len() < best.stuck_slots.len());
            if trial.grade >= wanted && is_better {
                best = Some(trial);
            }
        }
        Ok(best)
    }

    /// The empty grid with the starters written in.
    fn grid_with(&self, starters: &[Slot]) -> Grid {
        let mut grid = self.key.emptied();
        for at in starters.iter().flat_map(Slot::cells) {
            grid[at] = self.key[at].clone();
        }
        grid
    }

    fn try_starters(
        &self,
        starters: Vec<Slot>,
        wanted: Grade,
        budget: &Budget,
    ) -> Result<Trial, GenerateError> {
        let grid = self.grid_with(&starters);
        let puzzle = FillIn::new(&grid, &self.words);
        let mut deducer = Deducer::new(&puzzle).ok_or(GenerateError::Stopped)?;
        let grade = deducer.clone().grade(budget).ok_or(GenerateError::Stopped)?;

        deducer.advance(wanted, budget);
        let mut stuck_slots = Vec::new();
        for (&slot, &is_placed) in puzzle.slots.iter().zip(&deducer.is_placed) {
            if !is_placed {
                stuck_slots.push(slot);
            }
        }

        // Deductions that fill the grid prove it unique too, but the solver is always asked as well.
        let mut is_success = false;
        if grade == wanted {
            let work_limit = if wanted == Grade::Hard { HARD_JUDGING_WORK } else { u64::MAX };
            let (solutions, ending) = puzzle.try_solving(2, &budget.subsearch(work_limit));
            if ending == Outcome::Solved(()) {
                match solutions.as_slice() {
                    [first, second] => {
                        stuck_slots.retain(|slot| first.entry(slot) != second.entry(slot))
                    }
                    _ => is_success = true,
                }
            }
        }

        check_budget(budget)?;
        Ok(Trial { starters, grade, is_success, stuck_slots })
    }
}
