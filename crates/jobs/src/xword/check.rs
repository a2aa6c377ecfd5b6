//! Judging an answer to a fill-in, or whether it has exactly one.

use std::time::{Duration, Instant};

use anyhow::Result;
use core_xword::check::{check_entries, check_grid};
use core_xword::{Budget, Cell, Grid, Position, Slot, bank};
use formats::xword::{Answer, ReadOptions, write_grid};
use formats::{counted, listed};

use super::load::Puzzle;
use super::progress::{self, Mistakes, Standing, Written};
use super::{reasons, slips};
use crate::verdict::{Kind, Place, Verdict};
use crate::{Conclusion, Input, Notes, Summary};

/// No job waits longer than this for the givens that would leave one solution.
const GIVENS_TIME: Duration = Duration::from_secs(3);

/// A verdict, and for its picture the grid to show and the cells to mark.
pub struct Finding {
    pub verdict: Verdict,
    pub shown: Grid,
    pub marked: Vec<Position>,
    /// Two solutions and where they differ, as lines of text for a reader who has no picture.
    pub comparison: Vec<String>,
}

impl Finding {
    fn new(verdict: Verdict, shown: Grid) -> Self {
        Self { verdict, shown, marked: Vec::new(), comparison: Vec::new() }
    }

    fn blaming(mut self, slots: &[Slot]) -> Self {
        self.verdict.slots = Some(slots.iter().map(Slot::to_string).collect());
        Self { marked: reasons::cells(slots), ..self }
    }
}

pub fn judge_answer(
    puzzle: &Puzzle,
    input: &Input,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Finding> {
    let (answer, remarks) = input.parse(|bytes| Answer::read(bytes, options))?;
    notes.about(input, &remarks);
    let (grid, words) = (puzzle.grid(), puzzle.words().iter());
    let checked = match &answer {
        Answer::Grid(answer) => check_grid(grid, words, answer).map(|()| answer.clone()),
        Answer::Entries(lines, _) => {
            check_entries(grid, words, &Vec::from_iter(lines.iter().map(|line| line.value.clone())))
        }
    };
    let right = Verdict::new(Kind::Right, "every word is in its place");
    let fault = match checked {
        Ok(filled) => return Ok(Finding::new(right, filled)),
        Err(fault) => fault,
    };
    let (mut verdict, mut shown) = (Verdict::new(Kind::Wrong, &fault), grid.clone());
    match (answer, fault.slot()) {
        (Answer::Entries(lines, text), Some(index)) => {
            verdict.point_at(&input.name, &text, lines[index].span.clone())
        }
        (Answer::Grid(answer), Some(_)) => {
            grid.positions().for_each(|at| shown[at] = answer[at].clone())
        }
        (_, None) => {}
    }
    let slot = fault.slot().and_then(|index| grid.slots().get(index).copied());
    Ok(Finding::new(verdict, shown).blaming(slot.as_slice()))
}

pub fn judge_progress(puzzle: &Puzzle, written: Written, budget: &Budget) -> Finding {
    let standing = progress::assess(puzzle, &written, budget);
    let written = written.grid;
    match standing {
        Ok(Standing::Right(solution)) => {
            let message =
                match written.positions().filter(|&at| written[at] != solution[at]).count() {
                    0 => "every word is in its place".to_owned(),
                    left => format!("so far, with {} to go", counted(left, "cell")),
                };
            Finding::new(Verdict::new(Kind::Right, message), written)
        }
        Ok(Standing::Wrong(Mistakes { cells: marked, message })) => {
            let mut verdict = Verdict::new(Kind::Wrong, message);
            let at_fault = written
                .slots()
                .into_iter()
                .filter(|slot| slot.cells().any(|at| marked.contains(&at)));
            verdict.slots = Some(at_fault.map(|slot| slot.to_string()).collect());
            verdict.wrong_cells =
                Some(marked.iter().map(|&at| Place::new(at, written[at].text())).collect());
            Finding { marked, ..Finding::new(verdict, written) }
        }
        Err(summary) => unsolved(puzzle, summary),
    }
}

pub fn judge_puzzle(puzzle: &Puzzle, budget: &Budget) -> Finding {
    match slips::explain(puzzle, puzzle.fill_in().judge(budget), true, budget) {
        Ok(bank::Verdict::Unique(solution)) => {
            let mut verdict = Verdict::new(Kind::Unique, "the puzzle has exactly one solution");
            verdict.difficulty = puzzle.fill_in().grade(budget).map(|grade| grade.to_string());
            verdict
                .details
                .extend(verdict.difficulty.iter().map(|grade| format!("difficulty: {grade}")));
            Finding::new(Verdict { solutions: Some(vec![rows(&solution)]), ..verdict }, solution)
        }
        Ok(bank::Verdict::Ambiguous(first, second)) => ambiguous(puzzle, first, &second, budget),
        Err(summary) => unsolved(puzzle, summary),
    }
}

fn unsolved(puzzle: &Puzzle, Summary { conclusion, slots, .. }: Summary) -> Finding {
    let verdict = match conclusion {
        Conclusion::Impossible(reason) => Verdict::new(Kind::Impossible, reason),
        Conclusion::Stopped(known) => Verdict::unknown(known),
        Conclusion::Solved => unreachable!("only an unsolved puzzle is explained"),
    };
    Finding::new(verdict, puzzle.grid().clone()).blaming(&slots.unwrap_or_default())
}

fn ambiguous(puzzle: &Puzzle, first: Grid, second: &Grid, budget: &Budget) -> Finding {
    let marked = Vec::from_iter(first.positions().filter(|&at| first[at] != second[at]));
    let cells = counted(marked.len(), "cell");
    let message = format!("the puzzle has more than one solution; two differ in {cells}");
    let mut verdict = Verdict::new(Kind::Ambiguous, message);
    verdict.solutions = Some(vec![rows(&first), rows(second)]);
    verdict.differing_cells = Some(marked.iter().map(|&at| Place::new(at, None)).collect());

    let named = listed(&marked, "; ");
    verdict.details.push(format!("they differ at: {named}"));
    verdict.details.push(match settling_givens(puzzle, &first, budget) {
        Some(givens) => {
            let letter = |at: Position| first[at].text().unwrap_or_default();
            let named = Vec::from_iter(givens.iter().map(|&at| format!("{} at {at}", letter(at))));
            verdict.givens =
                Some(givens.iter().map(|&at| Place::new(at, Some(letter(at)))).collect());
            format!("to leave only the first, give: {}", named.join("; "))
        }
        None => "the givens that would settle it were not found in time".to_owned(),
    });

    let mut stars = first.emptied();
    marked.iter().for_each(|&at| stars[at] = Cell::Deferred);
    let [a, b, stars] = [&first, second, &stars].map(rows);
    let comparison = (0..a.len()).map(|row| format!("  {}   {}   {}", a[row], b[row], stars[row]));
    Finding { verdict, shown: first, marked, comparison: comparison.collect() }
}

/// The cells to give so that `solution` is the only one, if they are found in time.
pub(super) fn settling_givens(
    puzzle: &Puzzle,
    solution: &Grid,
    budget: &Budget,
) -> Option<Vec<Position>> {
    puzzle.fill_in().settling_givens(solution, &budget.until(Instant::now() + GIVENS_TIME))
}

fn rows(grid: &Grid) -> Vec<String> {
    write_grid(grid).lines().map(str::to_owned).collect()
}
