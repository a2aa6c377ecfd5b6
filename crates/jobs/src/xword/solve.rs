//! Placing a fill-in's words.

use std::ops::ControlFlow;

use core_xword::bank::Effort;
use core_xword::{Budget, Grid};

use super::progress::Attempt;
use super::{Puzzle, typos};
use crate::summary::SolutionCounter;
use crate::{Summary, Wanted};

/// Searches until all that is wanted has been found, or until `visit` breaks.
///
/// With an `attempt`, it looks only for solutions that keep the letters written so far. A
/// crossword that has its own answers gives just those, so read it as a fill-in to list or count.
pub fn solve(
    puzzle: &Puzzle,
    attempt: Option<&Attempt>,
    wanted: Wanted,
    budget: &Budget,
    mut visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
) -> Summary {
    if let Some(answers) = &puzzle.own_answers {
        let solution = match attempt {
            Some(attempt) => attempt.solution(puzzle, budget),
            None => Ok(answers.grid().clone()),
        };
        return match solution {
            Ok(solution) => {
                let _ = visit(&solution);
                Summary::default()
            }
            Err(unsolved) => unsolved.into(),
        };
    }

    let resumed = match attempt.map(|attempt| attempt.resume(puzzle, budget)).transpose() {
        Ok(resumed) => resumed,
        Err(unsolved) => return Summary::without_solutions(unsolved, wanted),
    };
    let puzzle = resumed.as_ref().unwrap_or(puzzle);
    let fill_in = puzzle.fill_in();

    let mut summary = Summary::default();
    let ending = match wanted {
        Wanted::One => fill_in.solve(budget).map(|solution| {
            let _ = visit(&solution);
        }),
        Wanted::All(limit) => {
            let mut counter = SolutionCounter::up_to(limit);
            fill_in.for_each(budget, |solution| {
                visit(solution)?;
                counter.add_one()
            })
        }
        Wanted::Count(limit) => {
            let (count, ending) = fill_in.count(limit, budget);
            summary.count = Some(count.to_string());
            ending
        }
    };
    summary.unsolved = typos::explain(puzzle, ending, Effort::Quick, budget).err();
    summary
}
