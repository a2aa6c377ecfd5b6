//! Giving a place of their own to the words that cross nothing.
//!
//! Those words are laid out among themselves, one connected group at a time. Each group then goes
//! wherever it adds least to the size of the whole, with an empty cell all around it.

use super::arrange::lay_out_loosely;
use super::generated::{GenerateError, Generated, check_budget};
use crate::bank::words::WordBank;
use crate::budget::Budget;
use crate::grid::{Cell, Grid, Position};

impl Generated {
    /// Makes the same puzzle with its [unplaced](Self::unplaced) words standing apart from the
    /// others, as far as `max_size` has room for them.
    ///
    /// # Errors
    ///
    /// Fails if the budget runs out.
    pub fn with_separate_words(
        self,
        max_size: Option<(usize, usize)>,
        seed: u64,
        budget: &Budget,
    ) -> Result<Self, GenerateError> {
        let limit = max_size.unwrap_or((Grid::MAX_SIDE, Grid::MAX_SIDE));
        let lay_out = |words: &[String]| {
            let mut bank = WordBank::from_iter(words.iter().cloned());
            bank.set_split(self.key.split());
            match lay_out_loosely(&bank, max_size, seed, budget) {
                Err(GenerateError::NothingFits) => Ok(None),
                made => made.map(Some),
            }
        };

        let mut key = self.key.clone();
        let mut waiting = self.unplaced.clone();
        while let Some(group) = lay_out(&waiting)?
            && let Some(joined) = join(&key, &group.key, limit)
        {
            key = joined;
            waiting = group.unplaced;
        }

        // Where a whole group has no room, some of its words may.
        let mut unplaced = Vec::new();
        for word in waiting {
            check_budget(budget)?;
            let alone = lay_out(std::slice::from_ref(&word))?;
            match alone.and_then(|alone| join(&key, &alone.key, limit)) {
                Some(joined) => key = joined,
                None => unplaced.push(word),
            }
        }
        if key == self.key {
            return Ok(self);
        }
        Ok(Self { unplaced, is_hopeless: false, ..Self::of_solution(key, budget)? })
    }
}

/// A place for a group of words.
struct Spot {
    corner: Position,
    is_transposed: bool,
    width: usize,
    height: usize,
}

/// Returns `grid` with `group` added, or `None` if that would exceed the width and height `limit`.
fn join(grid: &Grid, group: &Grid, limit: (usize, usize)) -> Option<Grid> {
    let cells: Vec<Position> = group.positions().filter(|&at| group.is_white(at)).collect();
    let place = |spot: &Spot, at: Position| {
        let at = if spot.is_transposed { Position::new(at.column, at.row) } else { at };
        Position::new(spot.corner.row + at.row, spot.corner.column + at.column)
    };

    let mut spots = Vec::new();
    for is_transposed in [false, true] {
        let (group_width, group_height) = if is_transposed {
            (group.height(), group.width())
        } else {
            (group.width(), group.height())
        };
        for row in 0..grid.height() + 2 {
            for column in 0..grid.width() + 2 {
                let width = grid.width().max(column + group_width);
                let height = grid.height().max(row + group_height);
                spots.push(Spot {
                    corner: Position::new(row, column),
                    is_transposed,
                    width,
                    height,
                });
            }
        }
    }
    let (max_width, max_height) = limit;
    spots.retain(|spot| spot.width <= max_width && spot.height <= max_height);
    spots.sort_by_key(|spot| spot.width * spot.height + spot.width.abs_diff(spot.height).pow(2));
    let spot = spots.iter().find(|spot| cells.iter().all(|&at| is_clear(grid, place(spot, at))))?;

    let mut joined = Grid::new(spot.width, spot.height).ok()?;
    joined.set_split(grid.split());
    for at in joined.positions() {
        joined[at] = if grid.is_white(at) { grid[at].clone() } else { Cell::Block };
    }
    for &at in &cells {
        joined[place(spot, at)] = group[at].clone();
    }
    Some(joined)
}

/// Whether a cell and all eight around it have no letter.
fn is_clear(grid: &Grid, at: Position) -> bool {
    let around = |middle: usize| middle.saturating_sub(1)..=middle + 1;
    around(at.row)
        .all(|row| around(at.column).all(|column| !grid.is_white(Position::new(row, column))))
}
