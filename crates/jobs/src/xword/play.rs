//! Making the page on which a crossword is played.
//!
//! The page has no solver, so a fill-in's solutions and hints are worked out here.

use std::time::Duration;

use core_xword::bank::{Effort, FillIn, Hint};
use core_xword::{Budget, Grid, Outcome};
use formats::page::Setup;
use formats::play::CrosswordToPlay;
use formats::xword::Document;
use web_time::Instant;

use super::convert::{add_missing_lengths, as_fill_in};
use super::own_answers::has_clues;
use super::worksheet::with_first_letters;
use super::{Puzzle, render, typos};
use crate::summary::SolutionCounter;
use crate::{Error, Format, Message, Notes, Remedy, Result};

/// A page holds at most this many solutions of a fill-in.
const MAX_SOLUTIONS: usize = 16;
/// The time for finding those, and again for finding the hints. Most fill-ins need milliseconds.
const SEARCH_TIME: Duration = Duration::from_secs(5);

/// What messages call the crossword.
const NAME: &str = "the crossword";

/// Writes the page. A finished grid that has no clues is played as a fill-in.
///
/// # Errors
///
/// Fails with [`Error::Unsolved`] if a fill-in is proved to have no solution. Refuses a grid that
/// has no white cell.
pub fn page(
    document: &Document,
    setup: &Setup,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Vec<u8>> {
    let mut document = document.clone();
    add_missing_lengths(&mut document, notes);
    render::warn_of_stale_clues(&document, notes);
    page_as_it_is(&document, setup, budget, notes)
}

/// The same, for a crossword whose clues a conversion has already completed and warned of.
pub(super) fn page_as_it_is(
    document: &Document,
    setup: &Setup,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Vec<u8>> {
    let grid = document.grid();
    if !grid.positions().any(|cell| grid.is_white(cell)) {
        return Err(Error::refused("the grid has no cell to write in"));
    }
    if document.words().is_some() {
        return fill_in_page(document, setup, budget, notes);
    }
    if document.is_finished() && !has_clues(document) && !grid.slots().is_empty() {
        notes.note("the grid has no clues, so it is played as a fill-in");
        let fill_in = as_fill_in(document, NAME, Format::Html, budget, notes)?;
        return fill_in_page(&fill_in, setup, budget, notes);
    }

    if document.is_finished() {
        render::warn_of_unclued(document, notes);
    } else {
        notes.note("the crossword does not hold all of its answers, so the page cannot check them");
    }
    let document = with_first_letters(document, grid, setup);
    let crossword = CrosswordToPlay::crossword(&document);
    if crossword.has_linked_pictures() {
        notes.note(
            "the page makes no request, so a picture that is only linked becomes its description",
        );
    }
    Ok(crossword.to_html(setup).into())
}

fn fill_in_page(
    document: &Document,
    setup: &Setup,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Vec<u8>> {
    let puzzle = Puzzle::new(document, NAME)?;
    // One thread meets the solutions in the same order every time.
    let limited = || budget.threads(1).until(Instant::now() + SEARCH_TIME);

    let mut solutions = Vec::new();
    let mut counter = SolutionCounter::up_to(Some(MAX_SOLUTIONS as u64 + 1));
    let ending = puzzle.fill_in().for_each(&limited(), |solution| {
        solutions.push(solution.clone());
        counter.add_one()
    });
    if matches!(ending, Outcome::Impossible(_)) {
        typos::explain(&puzzle, ending.clone(), Effort::Quick, budget)?;
    }
    if setup.gives_first_letters
        && let Some(solution) = solutions.first()
    {
        // The given letters may rule out some solutions, and they change the hints.
        let helped = with_first_letters(document, solution, setup);
        let mut plain_setup = setup.clone();
        plain_setup.gives_first_letters = false;
        return fill_in_page(&helped, &plain_setup, budget, notes);
    }
    let hints = match solutions.first() {
        Some(solution) => hints_in_order(&puzzle, solution, &limited()),
        None => Vec::new(),
    };

    let has_all_solutions = ending == Outcome::Solved(()) && solutions.len() <= MAX_SOLUTIONS;
    let caution = match solutions.len() {
        1 if has_all_solutions => None,
        0 | 1 => Some("there was no time to find every solution, so the page cannot check letters"),
        _ if has_all_solutions => {
            Some("this fill-in has more than one solution, and the page accepts any")
        }
        _ => {
            Some("this fill-in has many solutions; the page accepts any, but cannot check letters")
        }
    };
    if let Some(text) = caution {
        notes.note(Message::with_remedy(text, Remedy::CheckFillIn));
    }
    if !has_all_solutions {
        solutions.clear();
    }
    Ok(CrosswordToPlay::fill_in(document, &solutions, &hints).to_html(setup).into())
}

/// The entries that every solution has, in an order in which each follows from those before it.
fn hints_in_order(puzzle: &Puzzle, solution: &Grid, budget: &Budget) -> Vec<Hint> {
    let mut grid = puzzle.grid().clone();
    let mut hints = Vec::new();
    while grid != *solution
        && !budget.is_spent()
        && let Some(hint) = FillIn::new(&grid, puzzle.words()).hint(solution, budget)
    {
        grid.enter(&hint.slot, &hint.word);
        hints.push(hint);
    }
    hints
}
