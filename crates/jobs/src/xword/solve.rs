//! Placing a fill-in's words.

use std::ops::ControlFlow;

use core_xword::{Budget, Grid};

use super::load::Puzzle;
use super::slips;
use crate::summary::count_to;
use crate::{Summary, Wanted};

/// Searches until `found` breaks, or all that is wanted has been found.
pub fn solve(
    puzzle: &Puzzle,
    wanted: Wanted,
    budget: &Budget,
    mut found: impl FnMut(&Grid) -> ControlFlow<()> + Send,
) -> Summary {
    let (fill_in, mut listed, mut count) = (puzzle.fill_in(), 0, None);
    let ending = match wanted {
        Wanted::One => fill_in.solve(budget).map(|grid| _ = found(&grid)),
        Wanted::All(limit) => fill_in.for_each(budget, |grid| {
            found(grid)?;
            count_to(limit, &mut listed)
        }),
        Wanted::Count(limit) => {
            let (solutions, ending) = fill_in.count(limit, budget);
            count = Some(solutions.to_string());
            ending
        }
    };
    Summary { count, ..slips::explain(puzzle, ending, false, budget).err().unwrap_or_default() }
}
