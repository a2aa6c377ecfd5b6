//! `crossbox check xword`.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use core_xword::check::{Entry, check_entries, check_grid};
use core_xword::{Grid, Outcome, Position, Slot, bank};
use formats::counted;
use formats::json::Value;
use formats::xword::{self, Answer, Sheet, write_grid};

use super::load::{self, Puzzle};
use super::{reasons, render};
use crate::Status;
use crate::args::common::Format;
use crate::args::xword::Check;
use crate::commands::verdict::Verdict;
use crate::input::Input;
use crate::output::Output;
use crate::watch::Watch;

/// The verdict does not wait longer than this for the givens that would settle it.
pub(super) const GIVENS_TIME: Duration = Duration::from_secs(3);
const MAX_CELLS_NAMED: usize = 12;

/// A verdict, and for its picture the grid to show and the cells to mark.
type Finding = (Verdict, Grid, Vec<Position>);

pub(crate) fn run(args: &Check) -> Result<Status> {
    let format = args.destination.chosen(Check::FORMATS)?.unwrap_or(Format::Text);
    let puzzle = Puzzle::load(&args.source)?;
    let out = Output::open(args.destination.output.as_deref())?;
    let (verdict, shown, marked) = match &args.answer {
        Some(path) => judge_answer(args, &puzzle, path)?,
        None => judge_puzzle(&puzzle, &Watch::start(&args.effort), format),
    };
    let shown = puzzle.document.solved(shown);
    verdict.write(out, format, |colour| {
        render::draw(format, &Sheet::key(&shown).marking(marked), colour)
    })
}

fn judge_answer(args: &Check, puzzle: &Puzzle, path: &Path) -> Result<Finding> {
    let input = Input::read(Some(path), "an answer")?;

    let answer =
        input.parse(|bytes| xword::read_answer(bytes, &load::options(&args.source.reading)))?;
    let (grid, words) = (puzzle.grid(), puzzle.words().iter());
    let checked = match &answer {
        Answer::Grid(answer) => check_grid(grid, words, answer).map(|()| answer.clone()),
        Answer::Entries(lines, _) => check_entries(
            grid,
            words,
            &Vec::<Entry>::from_iter(lines.iter().map(|line| line.value.clone())),
        ),
    };
    let fault = match checked {
        Ok(filled) => {
            return Ok((
                Verdict::new(Status::Yes, "right", "every word is in its place"),
                filled,
                Vec::new(),
            ));
        }
        Err(fault) => fault,
    };
    let mut verdict = Verdict::new(Status::No, "wrong", fault.to_string());
    let slots = Vec::from_iter(fault.slot().and_then(|index| grid.slots().get(index).copied()));
    let mut shown = grid.clone();
    match (answer, fault.slot()) {
        (Answer::Entries(lines, text), Some(index)) => {
            verdict = verdict.at(&input.name, &text, lines[index].span.clone())
        }
        (Answer::Grid(answer), Some(_)) => {
            grid.positions().for_each(|at| shown[at] = answer[at].clone())
        }
        (_, None) => {}
    }
    Ok((with_slots(verdict, &slots), shown, reasons::cells(&slots)))
}

fn judge_puzzle(puzzle: &Puzzle, watch: &Watch, format: Format) -> Finding {
    let grid = puzzle.grid();
    match puzzle.fill_in().judge(&watch.budget()) {
        Outcome::Solved(bank::Verdict::Unique(solution)) => {
            let verdict =
                Verdict::new(Status::Yes, "unique", "the puzzle has exactly one solution");
            (verdict.field("solutions", vec![rows(&solution)]), solution, Vec::new())
        }
        Outcome::Solved(bank::Verdict::Ambiguous(first, second)) => {
            ambiguous(puzzle, first, &second, watch, format)
        }
        Outcome::Impossible(obstacle) => {
            let slots = reasons::blamed(grid, &obstacle);
            let verdict =
                Verdict::new(Status::No, "impossible", reasons::obstacle(grid, &obstacle));
            (with_slots(verdict, &slots), grid.clone(), reasons::cells(&slots))
        }
        Outcome::Stopped(slots) => {
            let verdict = Verdict::unknown(watch.stopped(&reasons::hardest(grid, &slots)));
            (with_slots(verdict, &slots), grid.clone(), reasons::cells(&slots))
        }
    }
}

fn ambiguous(
    puzzle: &Puzzle,
    first: Grid,
    second: &Grid,
    watch: &Watch,
    format: Format,
) -> Finding {
    let differing: Vec<Position> =
        first.positions().filter(|&at| first[at] != second[at]).collect();
    let message = format!(
        "the puzzle has more than one solution; two differ in {}",
        counted(differing.len(), "cell")
    );
    let place = |at: &Position| {
        [("row", at.row + 1), ("column", at.column + 1)].map(|(name, n)| (name, Value::from(n)))
    };
    let mut verdict = Verdict::new(Status::No, "ambiguous", message)
        .field("solutions", vec![rows(&first), rows(second)])
        .field(
            "differing_cells",
            Value::from_iter(differing.iter().map(|at| Value::from_iter(place(at)))),
        );
    if format == Format::Text {
        let mut marks = first.emptied();
        differing.iter().for_each(|&at| marks[at] = core_xword::Cell::Deferred);
        let [a, b, marks] = [&first, second, &marks].map(write_grid);
        let lines = a
            .lines()
            .zip(b.lines())
            .zip(marks.lines())
            .map(|((a, b), marks)| format!("  {a}   {b}   {marks}"));
        verdict = lines.fold(verdict, Verdict::detail);
    }
    let letter = |at: &Position| first[*at].text().unwrap_or_default();
    verdict = verdict.detail(format!(
        "they differ at: {}",
        some_of(&differing, Position::to_string, MAX_CELLS_NAMED)
    ));
    verdict = match puzzle
        .fill_in()
        .settling_givens(&first, &watch.budget().until(Instant::now() + GIVENS_TIME))
    {
        Some(givens) => {
            let named = some_of(&givens, |at| format!("{} at {at}", letter(at)), usize::MAX);
            let given =
                |at| Value::from_iter(place(at).into_iter().chain([("letter", letter(at).into())]));
            let verdict = verdict.field("givens", Value::from_iter(givens.iter().map(given)));
            verdict.detail(format!("to leave only the first, give: {named}"))
        }
        None => verdict.detail("the givens that would settle it were not found in time".to_owned()),
    };
    (verdict, first, differing)
}

fn some_of(cells: &[Position], name: impl Fn(&Position) -> String, most: usize) -> String {
    let more = (cells.len() > most).then(|| format!("and {} more", cells.len() - most));
    Vec::from_iter(cells.iter().take(most).map(name).chain(more)).join("; ")
}

fn rows(grid: &Grid) -> Value {
    write_grid(grid).lines().collect()
}

fn with_slots(verdict: Verdict, slots: &[Slot]) -> Verdict {
    verdict.field("slots", Value::from_iter(slots.iter().map(Slot::to_string)))
}
