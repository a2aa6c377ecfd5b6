//! Helping someone who is part way through a fill-in.

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use core_xword::bank::{FillIn, Hint, Verdict};
use core_xword::{Budget, Grid, Outcome, Position, Slot};
use formats::xword::{Answer, ReadOptions};
use formats::{counted, listed};

use super::load::Puzzle;
use super::{reasons, slips};
use crate::summary::count_to;
use crate::{Conclusion, Input, Notes, Summary};

/// Where a puzzle has several solutions, mistakes are counted against the nearest of so many.
const MAX_COMPARED: u64 = 1_000;

/// A partly filled grid.
pub struct Written {
    pub(super) grid: Grid,
    /// What is wrong with entries that cannot even be written in together.
    clash: Option<Mistakes>,
}

#[derive(Clone)]
pub(super) struct Mistakes {
    pub(super) cells: Vec<Position>,
    /// It gives away no right letter.
    pub(super) message: String,
}

/// Writes a partly filled grid, or some entries, into the puzzle's grid.
pub fn read(
    puzzle: &Puzzle,
    input: &Input,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Written> {
    let (answer, remarks) = input.parse(|bytes| Answer::read(bytes, options))?;
    notes.about(input, &remarks);
    let (name, mut grid, mut clash) = (&input.name, puzzle.grid().clone(), None);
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
            let slots = grid.slots();
            for entry in lines.iter().map(|line| &line.value) {
                let named = format!("{} {}", entry.number, entry.direction);
                let slot = slots
                    .iter()
                    .find(|slot| (slot.number, slot.direction) == (entry.number, entry.direction));
                let slot = slot.with_context(|| format!("{name}: the grid has no {named}"))?;
                clash = clash.or(enter(&mut grid, slot, &entry.word));
            }
        }
    }
    Ok(Written { grid, clash })
}

/// Writes a word in, unless it is of the wrong length or disagrees with a letter that is there.
fn enter(grid: &mut Grid, slot: &Slot, word: &str) -> Option<Mistakes> {
    let (mut entered, mut alone) = (grid.clone(), grid.emptied());
    entered.enter(slot, word);
    if entered.pattern(slot) == word {
        *grid = entered;
        return None;
    }
    alone.enter(slot, word);
    let clashing =
        slot.cells().find(|&at| alone[at] != entered[at]).filter(|_| alone.pattern(slot) == word);
    Some(match clashing {
        Some(at) => Mistakes {
            cells: vec![at],
            message: format!("{word} at {slot} clashes with the letter at {at}"),
        },
        None => Mistakes {
            cells: slot.cells().collect(),
            message: format!("{word} does not fit {slot} ({})", grid.pattern(slot)),
        },
    })
}

/// How a partly filled grid stands.
pub(super) enum Standing {
    /// This solution has all its letters.
    Right(Grid),
    /// No solution has them all.
    Wrong(Mistakes),
}

/// Fails if the puzzle itself has no solution, or the budget runs out.
pub(super) fn assess(
    puzzle: &Puzzle,
    Written { grid: progress, clash }: &Written,
    budget: &Budget,
) -> Result<Standing, Summary> {
    if let Some(clash) = clash {
        return Ok(Standing::Wrong(clash.clone()));
    }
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
    let Some(cells) = nearest else {
        return Err(slips::explain(puzzle, ending, true, budget).expect_err("no solution was met"));
    };
    let named =
        cells.iter().map(|&at| format!("{} at {at}", progress[at].text().unwrap_or_default()));
    let (letters, named) = (counted(cells.len(), "letter"), listed(named, "; "));
    let message = match ending {
        Outcome::Solved(()) if compared < MAX_COMPARED => format!("{letters} must change: {named}"),
        _ => format!("the nearest solution that was found differs in {letters}: {named}"),
    };
    Ok(Standing::Wrong(Mistakes { cells, message }))
}

fn solution(puzzle: &Puzzle, written: &Written, budget: &Budget) -> Result<Grid, Summary> {
    match assess(puzzle, written, budget)? {
        Standing::Right(solution) => Ok(solution),
        Standing::Wrong(Mistakes { message, .. }) => {
            Err(Conclusion::Impossible(format!("the grid so far is wrong; {message}")).into())
        }
    }
}

/// The puzzle with the letters so far as givens, if they are right.
pub fn resume(puzzle: &Puzzle, written: &Written, budget: &Budget) -> Result<Puzzle, Summary> {
    solution(puzzle, written, budget)?;
    let grid = &written.grid;
    let cells = Vec::from_iter(grid.positions().filter(|&at| grid[at].text().is_some()));
    Ok(Puzzle { document: puzzle.document.clone().with_givens(grid, &cells) })
}

pub enum Next {
    Entry(Hint),
    Finished,
    /// There are several solutions, and they agree on no entry that is still open.
    Guess,
}

pub fn hint(
    puzzle: &Puzzle,
    written: Option<Written>,
    budget: &Budget,
) -> Result<Result<Next, Summary>> {
    let written = written.unwrap_or_else(|| Written { grid: puzzle.grid().clone(), clash: None });
    let grid = &written.grid;
    let solution = match solution(puzzle, &written, budget) {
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
