//! Giving a fill-in the starter words that make it exactly one grade.

use super::generated::{GenerateError, Generated, check};
use crate::bank::deduce::{Grade, Pencil};
use crate::bank::puzzle::{Aim, FillIn};
use crate::budget::Budget;
use crate::grid::Grid;
use crate::outcome::Outcome;
use crate::slots::Slot;

/// Only so many slots are tried for each starter, which keeps a huge puzzle linear in them.
const MAX_TRIED: usize = 60;
/// The length of starter that newspapers like: long enough to help, and no giveaway.
const USUAL_STARTER: usize = 5;
/// A hard puzzle that takes more work than this to judge gets another starter.
const JUDGING_WORK: u64 = 20_000_000;

impl Generated {
    /// The same puzzle with, for givens, just the starter words that give it this grade and one
    /// solution. `None` if none were found, as for one that is too easy with none at all.
    pub fn graded(&self, wanted: Grade, budget: &Budget) -> Result<Option<Self>, GenerateError> {
        let mut starters: Vec<Slot> = Vec::new();
        let mut best = self.trial(&starters, wanted, budget)?;
        while !best.is_done && best.grade >= wanted {
            let mut open = self.key.slots();
            open.retain(|slot| best.stuck.contains(slot) && !starters.contains(slot));
            open.sort_by_key(|slot| slot.length.abs_diff(USUAL_STARTER));
            let mut next: Option<(Slot, Trial)> = None;
            for slot in open.into_iter().take(MAX_TRIED) {
                let trial = self.trial(&[&starters[..], &[slot]].concat(), wanted, budget)?;
                let is_better = next
                    .as_ref()
                    .is_none_or(|(_, own)| trial.is_done || trial.stuck.len() < own.stuck.len());
                if trial.grade >= wanted && is_better && next.insert((slot, trial)).1.is_done {
                    break;
                }
            }
            let Some((slot, trial)) = next else { return Ok(None) };
            starters.push(slot);
            best = trial;
        }
        // A later starter may have made an earlier one needless.
        for index in (0..starters.len().saturating_sub(1)).rev() {
            let fewer = [&starters[..index], &starters[index + 1..]].concat();
            if self.trial(&fewer, wanted, budget)?.is_done {
                starters = fewer;
            }
        }
        Ok(best.is_done.then(|| Self {
            puzzle: self.started(&starters),
            doubtful_givens: 0,
            ..self.clone()
        }))
    }

    fn started(&self, starters: &[Slot]) -> Grid {
        let mut grid = self.key.emptied();
        starters.iter().flat_map(Slot::cells).for_each(|at| grid[at] = self.key[at].clone());
        grid
    }

    fn trial(
        &self,
        starters: &[Slot],
        wanted: Grade,
        budget: &Budget,
    ) -> Result<Trial, GenerateError> {
        let grid = self.started(starters);
        let puzzle = FillIn::new(&grid, &self.words);
        let mut pencil = Pencil::new(&puzzle).ok_or(GenerateError::Stopped)?;
        let grade = pencil.clone().grade(budget).ok_or(GenerateError::Stopped)?;
        pencil.advance(wanted, budget);
        let stuck =
            puzzle.slots.iter().zip(&pencil.is_placed).filter(|(_, is_placed)| !**is_placed);
        let mut stuck = Vec::from_iter(stuck.map(|(&slot, _)| slot));
        // The solver has the last word on uniqueness. Deductions would prove it too, if they finish.
        let mut is_done = false;
        if grade == wanted {
            let judging =
                budget.subsearch(if wanted == Grade::Hard { JUDGING_WORK } else { u64::MAX });
            match puzzle.first_few(2, Aim::Trial, &judging) {
                (found, Outcome::Solved(())) if found.len() == 1 => is_done = true,
                (found, Outcome::Solved(())) => {
                    stuck.retain(|slot| found[0].entry(slot) != found[1].entry(slot))
                }
                _ => {}
            }
        }
        check(budget)?;
        Ok(Trial { grade, is_done, stuck })
    }
}

/// What some starters lead to.
struct Trial {
    grade: Grade,
    /// Whether that is the grade wanted, with one solution.
    is_done: bool,
    /// The slots that are in the way of that.
    stuck: Vec<Slot>,
}
