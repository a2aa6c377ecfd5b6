//! Judging an answer to a fill-in, or whether the fill-in has exactly one solution.

use std::time::Duration;

use core_xword::bank::{self, Effort};
use core_xword::check::{check_entries, check_grid};
use core_xword::{Budget, Cell, Grid, Position, Slot};
use formats::xword::{Answer, ReadOptions, Sheet, write_grid};
use formats::{counted, listed};
use web_time::Instant;

use super::progress::{Assessment, Attempt, Mistakes, describe_letter};
use super::{Puzzle, reasons, render, typos};
use crate::verdict::{ReportedCell, Verdict, VerdictKind};
use crate::{Cause, Input, Message, Notes, Remedy, RenderOptions, Result, Unsolved};

/// The longest that a job looks for the givens that would leave only one solution.
const GIVENS_TIME: Duration = Duration::from_secs(3);

const ALL_RIGHT: &str = "every word is in its place";

/// A verdict on a fill-in, with what is needed to draw it.
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// The grid that a picture shows.
    pub shown: Grid,
    /// The cells that a picture marks.
    pub marked: Vec<Position>,
    /// For a reader who has no picture: two solutions side by side, and where they differ.
    pub comparison: Vec<String>,
}

impl Judgement {
    fn new(verdict: Verdict, shown: Grid) -> Self {
        Self { verdict, shown, marked: Vec::new(), comparison: Vec::new() }
    }

    fn with_slots_at_fault(mut self, slots: &[Slot]) -> Self {
        self.verdict.slots = Some(slots.iter().map(Slot::to_string).collect());
        self.marked = reasons::cells_of(slots);
        self
    }

    /// Draws the grid with its marks.
    ///
    /// # Errors
    ///
    /// Fails if a PDF needs a character that the font lacks.
    pub fn draw(&self, puzzle: &Puzzle, options: RenderOptions) -> Result<Vec<u8>> {
        let shown = puzzle.document.solved(self.shown.clone());
        let sheet = Sheet::key(&shown).oriented_as(&puzzle.document);
        render::draw(options, &sheet.marking(self.marked.iter().copied()))
    }
}

/// Judges a whole answer, which is a filled grid or a list of entries.
///
/// # Errors
///
/// Fails if the answer cannot be read.
pub fn judge_answer(
    puzzle: &Puzzle,
    input: &Input,
    options: &ReadOptions,
    notes: &dyn Notes,
) -> Result<Judgement> {
    let answer = super::progress::read_answer(puzzle, input, options, notes)?;
    if matches!(&answer, Answer::Grid(grid) if grid.cells().contains(&Cell::Open)) {
        notes.note(Message::with_remedy("the answer has empty cells", Remedy::CheckProgress));
    }

    // An answer that does not even have the grid's shape is wrong in the same way as for a fill-in.
    if puzzle.own_answers.is_some()
        && let Ok(attempt) = Attempt::of(puzzle, &answer, &input.name)
    {
        return Ok(judge_against_own_answers(puzzle, &attempt, &answer, input));
    }

    let grid = puzzle.grid();
    let words = puzzle.words().iter();
    let checked = match &answer {
        Answer::Grid(filled) => check_grid(grid, words, filled).map(|()| filled.clone()),
        Answer::Entries(lines, _) => {
            let entries: Vec<_> = lines.iter().map(|line| line.value.clone()).collect();
            check_entries(grid, words, &entries)
        }
    };
    let fault = match checked {
        Ok(filled) => {
            return Ok(Judgement::new(Verdict::new(VerdictKind::Right, ALL_RIGHT), filled));
        }
        Err(fault) => fault,
    };

    let mut judgement = Judgement::new(Verdict::new(VerdictKind::Wrong, &fault), grid.clone());
    let Some(index) = fault.slot() else {
        return Ok(judgement.with_slots_at_fault(&[]));
    };
    match answer {
        Answer::Entries(lines, text) => {
            judgement.verdict.point_at(input, &text, lines[index].span.clone());
        }
        Answer::Grid(filled) => {
            for cell in grid.positions() {
                judgement.shown[cell] = filled[cell].clone();
            }
        }
    }
    // An answer with too many lines is at fault in a line that has no slot.
    let slot = grid.slots().get(index).copied();
    Ok(judgement.with_slots_at_fault(slot.as_slice()))
}

/// Judges a whole answer to a crossword that has its own answers. `attempt` is that answer as a grid.
fn judge_against_own_answers(
    puzzle: &Puzzle,
    attempt: &Attempt,
    answer: &Answer,
    input: &Input,
) -> Judgement {
    let written = &attempt.grid;
    let mut judgement = judge_attempt(puzzle, attempt, &Budget::new());
    if judgement.verdict.kind == VerdictKind::Right {
        let unfinished = written.slots().into_iter().find(|slot| written.entry(slot).is_none());
        let Some(slot) = unfinished else { return judgement };
        let verdict = Verdict::new(VerdictKind::Wrong, format!("{slot} is not filled in"));
        return Judgement::new(verdict, written.clone()).with_slots_at_fault(&[slot]);
    }

    if let Answer::Entries(lines, text) = answer {
        let at_fault = judgement.verdict.slots.as_deref().unwrap_or_default();
        let first_wrong = lines.iter().find(|line| {
            at_fault.contains(&format!("{} {}", line.value.number, line.value.direction))
        });
        if let Some(line) = first_wrong {
            judgement.verdict.point_at(input, text, line.span.clone());
        }
    }
    judgement
}

/// Judges whether a partly filled grid is right so far.
pub fn judge_attempt(puzzle: &Puzzle, attempt: &Attempt, budget: &Budget) -> Judgement {
    match attempt.assess(puzzle, budget) {
        Ok(Assessment::Right(solution)) => right_so_far(&attempt.grid, &solution),
        Ok(Assessment::Wrong(mistakes)) => wrong_so_far(&attempt.grid, mistakes),
        Err(unsolved) => without_solution(puzzle, unsolved),
    }
}

fn right_so_far(written: &Grid, solution: &Grid) -> Judgement {
    let message = match differing_cells(written, solution).len() {
        0 => ALL_RIGHT.to_owned(),
        left => format!("so far, with {} to go", counted(left, "cell")),
    };
    Judgement::new(Verdict::new(VerdictKind::Right, message), written.clone())
}

fn wrong_so_far(written: &Grid, mistakes: Mistakes) -> Judgement {
    let Mistakes { cells, message } = mistakes;
    let mut slots = written.slots();
    slots.retain(|slot| slot.cells().any(|cell| cells.contains(&cell)));

    let mut verdict = Verdict::new(VerdictKind::Wrong, message);
    verdict.slots = Some(slots.iter().map(Slot::to_string).collect());
    verdict.wrong_cells = Some(with_letters(written, &cells));
    Judgement { marked: cells, ..Judgement::new(verdict, written.clone()) }
}

/// Judges whether the puzzle has no solution, exactly one, or several.
pub fn judge_puzzle(puzzle: &Puzzle, budget: &Budget) -> Judgement {
    let outcome = puzzle.fill_in().judge(budget);
    match typos::explain(puzzle, outcome, Effort::Thorough, budget) {
        Ok(bank::Verdict::Unique(solution)) => unique(puzzle, solution, budget),
        Ok(bank::Verdict::Ambiguous(first, second)) => ambiguous(puzzle, first, &second, budget),
        Err(unsolved) => without_solution(puzzle, unsolved),
    }
}

fn unique(puzzle: &Puzzle, solution: Grid, budget: &Budget) -> Judgement {
    let mut verdict = Verdict::new(VerdictKind::Unique, "the puzzle has exactly one solution");
    verdict.solutions = Some(vec![rows(&solution)]);
    if let Some(grade) = puzzle.fill_in().grade(budget) {
        verdict.difficulty = Some(grade.to_string());
        verdict.details.push(format!("difficulty: {grade}"));
    }
    Judgement::new(verdict, solution)
}

fn ambiguous(puzzle: &Puzzle, first: Grid, second: &Grid, budget: &Budget) -> Judgement {
    let differing = differing_cells(&first, second);
    let cells = counted(differing.len(), "cell");
    let message = format!("the puzzle has more than one solution; two differ in {cells}");

    let mut verdict = Verdict::new(VerdictKind::Ambiguous, message);
    verdict.solutions = Some(vec![rows(&first), rows(second)]);
    verdict.differing_cells =
        Some(differing.iter().map(|&cell| ReportedCell::new(cell, None)).collect());
    verdict.details.push(format!("they differ at: {}", listed(&differing, "; ")));

    if let Some(givens) = settling_givens(puzzle, &first, budget) {
        let named: Vec<String> = givens.iter().map(|&cell| describe_letter(&first, cell)).collect();
        verdict.givens = Some(with_letters(&first, &givens));
        verdict.details.push(format!("to leave only the first, give: {}", named.join("; ")));
    } else {
        verdict.details.push("the givens that would settle it were not found in time".to_owned());
    }

    let comparison = side_by_side(&first, second, &differing);
    Judgement { verdict, shown: first, marked: differing, comparison }
}

fn without_solution(puzzle: &Puzzle, unsolved: Unsolved) -> Judgement {
    let verdict = match unsolved.cause {
        Cause::Impossible(reason) => Verdict::new(VerdictKind::Impossible, reason),
        Cause::Stopped(known) => Verdict::unknown(known),
    };
    let slots = unsolved.slots.unwrap_or_default();
    Judgement::new(verdict, puzzle.grid().clone()).with_slots_at_fault(&slots)
}

/// The cells to give so that `solution` is the only one, if they are found in time.
pub(super) fn settling_givens(
    puzzle: &Puzzle,
    solution: &Grid,
    budget: &Budget,
) -> Option<Vec<Position>> {
    puzzle.fill_in().settling_givens(solution, &budget.until(Instant::now() + GIVENS_TIME))
}

/// Lines that show two solutions, and then a grid with a `*` wherever they differ.
fn side_by_side(first: &Grid, second: &Grid, differing: &[Position]) -> Vec<String> {
    let mut stars = first.emptied();
    for &cell in differing {
        stars[cell] = Cell::Deferred;
    }
    let [left, middle, right] = [first, second, &stars].map(rows);
    (0..left.len())
        .map(|row| format!("  {}   {}   {}", left[row], middle[row], right[row]))
        .collect()
}

fn differing_cells(first: &Grid, second: &Grid) -> Vec<Position> {
    first.positions().filter(|&cell| first[cell] != second[cell]).collect()
}

fn with_letters(grid: &Grid, cells: &[Position]) -> Vec<ReportedCell> {
    cells.iter().map(|&cell| ReportedCell::new(cell, grid[cell].text())).collect()
}

fn rows(grid: &Grid) -> Vec<String> {
    write_grid(grid).lines().map(str::to_owned).collect()
}
