//! Helping someone who is part way through a fill-in.

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use core_xword::bank::{FillIn, Hint, Verdict};
use core_xword::{Budget, Grid, Outcome, Position};
use formats::counted;
use formats::xword::{Answer, ReadOptions};

use super::load::Puzzle;
use super::{reasons, slips};
use crate::jobs::summary::count_to;
use crate::jobs::{Conclusion, Input, Notes, Summary};

/// Where a puzzle has several solutions, mistakes are counted against the nearest of so many.
const MAX_COMPARED: u64 = 1_000;

/// The puzzle's grid with the letters of a partly filled grid, or of some entries, written in.
pub fn read(
    puzzle: &Puzzle,
    input: &Input,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Grid> {
    let (answer, remarks) = input.parse(|bytes| Answer::read(bytes, options))?;
    notes.about(input, &remarks);
    let (name, mut grid) = (&input.name, puzzle.grid().clone());
    match answer {
        Answer::Grid(written) => {
            let size = |grid: &Grid| format!("{} rows of {}", grid.height(), grid.width());
            ensure!(
                size(&written) == size(&grid),
                "{name} has {}, and the puzzle {}",
                size(&written),
                size(&grid)
            );
            for at in written.positions() {
                ensure!(
                    written.is_white(at) == grid.is_white(at),
                    "{name} and the puzzle have different blocks at {at}"
                );
                if written[at].text().is_some() {
                    grid[at] = written[at].clone();
                }
            }
        }
        Answer::Entries(lines, _) => {
            let (slots, mut entered) = (grid.slots(), Vec::new());
            for entry in lines.iter().map(|line| &line.value) {
                let named = format!("{} {}", entry.number, entry.direction);
                let slot = slots
                    .iter()
                    .find(|slot| (slot.number, slot.direction) == (entry.number, entry.direction));
                let slot = slot.with_context(|| format!("{name}: the grid has no {named}"))?;
                grid.enter(slot, &entry.word);
                entered.push((slot, &entry.word));
            }
            if let Some((slot, word)) =
                entered.iter().find(|(slot, word)| grid.pattern(slot) != **word)
            {
                bail!(
                    "{name}: {word} does not fit {slot}, by its length or by a word that crosses it"
                );
            }
        }
    }
    Ok(grid)
}

/// How a partly filled grid stands.
pub(super) enum Standing {
    /// This solution has all its letters.
    Right(Grid),
    /// No solution has them all, and the nearest differs in these cells.
    Wrong(Vec<Position>),
}

/// Fails if the puzzle itself has no solution, or the budget runs out.
pub(super) fn assess(
    puzzle: &Puzzle,
    progress: &Grid,
    budget: &Budget,
) -> Result<Standing, Summary> {
    let keeps_givens = progress
        .positions()
        .all(|at| puzzle.grid()[at].text().is_none() || puzzle.grid()[at] == progress[at]);
    match keeps_givens.then(|| FillIn::new(progress, puzzle.words()).solve(budget)) {
        None | Some(Outcome::Impossible(_)) => {}
        Some(outcome) => return reasons::explain(progress, outcome).map(Standing::Right),
    }
    let (mut nearest, mut compared) = (None::<Vec<Position>>, 0);
    let ending = puzzle.fill_in().for_each(&budget.threads(1), |solution| -> ControlFlow<()> {
        let is_wrong =
            |&at: &Position| progress[at].text().is_some() && progress[at] != solution[at];
        let wrong = Vec::from_iter(
            progress.positions().filter(|&at| solution[at].text().is_some()).filter(is_wrong),
        );
        nearest = nearest.take().filter(|own| own.len() <= wrong.len()).or(Some(wrong));
        count_to(Some(MAX_COMPARED), &mut compared)
    });
    match nearest {
        Some(wrong) => Ok(Standing::Wrong(wrong)),
        None => Err(slips::explain(puzzle, ending, true, budget).expect_err("no solution was met")),
    }
}

/// Says where, and gives away no right letter.
pub(super) fn describe(progress: &Grid, wrong: &[Position]) -> String {
    let named =
        wrong.iter().map(|&at| format!("{} at {at}", progress[at].text().unwrap_or_default()));
    format!(
        "{} must change: {}",
        counted(wrong.len(), "letter"),
        reasons::some_of(named.collect(), "; ")
    )
}

fn solution(puzzle: &Puzzle, progress: &Grid, budget: &Budget) -> Result<Grid, Summary> {
    match assess(puzzle, progress, budget)? {
        Standing::Right(solution) => Ok(solution),
        Standing::Wrong(cells) => {
            let reason = format!("the grid so far is wrong; {}", describe(progress, &cells));
            Err(Conclusion::Impossible(reason).into())
        }
    }
}

/// The puzzle with the letters so far as givens, if they are right.
pub fn resume(puzzle: &Puzzle, progress: &Grid, budget: &Budget) -> Result<Puzzle, Summary> {
    solution(puzzle, progress, budget)?;
    let written = Vec::from_iter(progress.positions().filter(|&at| progress[at].text().is_some()));
    Ok(Puzzle { document: puzzle.document.clone().with_givens(progress, &written) })
}

pub enum Next {
    Entry(Hint),
    Finished,
    /// There are several solutions, and they agree on no entry that is still open.
    Guess,
}

pub fn hint(
    puzzle: &Puzzle,
    progress: Option<&Grid>,
    budget: &Budget,
) -> Result<Result<Next, Summary>> {
    let grid = progress.unwrap_or(puzzle.grid());
    let solution = match solution(puzzle, grid, budget) {
        Ok(solution) if solution == *grid => return Ok(Ok(Next::Finished)),
        Ok(solution) => solution,
        Err(summary) => return Ok(Err(summary)),
    };
    let fill_in = FillIn::new(grid, puzzle.words());
    if let Some(hint) = fill_in.hint(&solution, budget) {
        return Ok(Ok(Next::Entry(hint)));
    }
    match reasons::explain(grid, fill_in.judge(budget)) {
        _ if budget.is_spent() => Ok(Err(Conclusion::Stopped(None).into())),
        Ok(Verdict::Unique(_)) => bail!("this fill-in has too many words of one length for a hint"),
        judged => Ok(judged.map(|_| Next::Guess)),
    }
}
