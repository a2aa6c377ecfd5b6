//! Making number fill-ins, which have random numbers in a connected grid with half-turn symmetry.

use rand::prelude::*;
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use super::generated::{GenerateError, Generated, check_budget};
use crate::budget::Budget;
use crate::grid::{Cell, Direction, Grid, Position};

const MIN_DIGITS: usize = 3;
/// A larger grid could run out of different three-digit numbers.
const MAX_SIDE: usize = 50;
/// Runs of more cells than this are the first to be broken up.
const PREFERRED_MAX_DIGITS: usize = 8;
/// About this share of the cells become blocks.
const BLOCK_SHARE: f64 = 0.18;
/// A block that is refused may be allowed once others are in place, so each stage is repeated.
const PASSES: usize = 2;

/// Makes a number fill-in. `size` is its width and height. No number repeats or starts with zero.
///
/// # Errors
///
/// Fails unless both sides are from 3 to 50 cells long, or if the budget runs out.
pub fn number_puzzle(
    size: (usize, usize),
    seed: u64,
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    let (width, height) = size;
    let allowed = MIN_DIGITS..=MAX_SIDE;
    if !allowed.contains(&width) || !allowed.contains(&height) {
        return Err(GenerateError::Size(MIN_DIGITS, MAX_SIDE));
    }

    let mut solution = Grid::new(width, height).expect("the size is within a grid's limits");
    let mut rng = Pcg64::seed_from_u64(seed);
    add_blocks(&mut solution, &mut rng, budget)?;
    add_digits(&mut solution, &mut rng);
    Generated::of_solution(solution, budget)
}

/// Breaks up the long runs, and then adds blocks anywhere until there are enough.
fn add_blocks(grid: &mut Grid, rng: &mut Pcg64, budget: &Budget) -> Result<(), GenerateError> {
    let mut cells: Vec<Position> = grid.positions().collect();
    cells.shuffle(rng);
    let mut blocks_wanted = BLOCK_SHARE * cells.len() as f64;

    for _ in 0..PASSES {
        for &at in &cells {
            if is_in_long_run(grid, at) && try_block_pair(grid, at, budget)? {
                blocks_wanted -= 2.0;
            }
        }
    }
    for _ in 0..PASSES {
        for &at in &cells {
            if blocks_wanted > 0.0 && try_block_pair(grid, at, budget)? {
                blocks_wanted -= 2.0;
            }
        }
    }
    Ok(())
}

/// Blocks a white cell and the one opposite it, unless that would leave a short run or cut the grid
/// in two. Returns whether it did.
fn try_block_pair(grid: &mut Grid, at: Position, budget: &Budget) -> Result<bool, GenerateError> {
    if !grid.is_white(at) {
        return Ok(false);
    }
    check_budget(budget)?;

    let opposite = Position::new(grid.height() - 1 - at.row, grid.width() - 1 - at.column);
    grid[at] = Cell::Block;
    grid[opposite] = Cell::Block;
    // By symmetry, the runs beside the opposite block are as long as those beside this one.
    if !has_short_run_beside(grid, at) && is_connected(grid) {
        return Ok(true);
    }
    grid[at] = Cell::Open;
    grid[opposite] = Cell::Open;
    Ok(false)
}

fn is_in_long_run(grid: &Grid, at: Position) -> bool {
    Direction::BOTH
        .into_iter()
        .any(|direction| run_length(grid, at, direction) > PREFERRED_MAX_DIGITS)
}

fn has_short_run_beside(grid: &Grid, block: Position) -> bool {
    Direction::BOTH.into_iter().any(|direction| {
        neighbours(block, direction)
            .any(|at| grid.is_white(at) && run_length(grid, at, direction) < MIN_DIGITS)
    })
}

/// The length of the run of white cells that passes through the white cell `at`.
fn run_length(grid: &Grid, at: Position, direction: Direction) -> usize {
    let is_white = |at: &Position| grid.is_white(*at);
    let backwards = std::iter::successors(Some(at), |at| at.behind(direction));
    let forwards = (1..).map(|steps| at.ahead(direction, steps));
    backwards.take_while(is_white).count() + forwards.take_while(is_white).count()
}

/// The cells before and after a cell. The one after may be off the grid.
fn neighbours(at: Position, direction: Direction) -> impl Iterator<Item = Position> {
    at.behind(direction).into_iter().chain([at.ahead(direction, 1)])
}

fn is_connected(grid: &Grid) -> bool {
    let Some(first) = grid.positions().find(|&at| grid.is_white(at)) else { return true };
    let mut is_unreached: Vec<bool> = grid.cells().iter().map(Cell::is_white).collect();
    let mut to_visit = vec![first];
    while let Some(at) = to_visit.pop() {
        if grid.is_white(at) && is_unreached[grid.offset(at)] {
            is_unreached[grid.offset(at)] = false;
            for direction in Direction::BOTH {
                to_visit.extend(neighbours(at, direction));
            }
        }
    }
    !is_unreached.contains(&true)
}

/// Fills the grid with random digits, and draws again for any number that repeats an earlier one.
fn add_digits(grid: &mut Grid, rng: &mut Pcg64) {
    let slots = grid.slots();
    let first_cells: FxHashSet<Position> = slots.iter().map(|slot| slot.start).collect();
    let mut to_draw = slots.clone();
    while !to_draw.is_empty() {
        for at in to_draw.iter().flat_map(|slot| slot.cells()) {
            let lowest_digit: u8 = if first_cells.contains(&at) { 1 } else { 0 };
            grid[at].write(&rng.random_range(lowest_digit..10).to_string());
        }

        let mut seen = FxHashSet::default();
        to_draw.clear();
        for &slot in &slots {
            if !seen.insert(grid.pattern(&slot)) {
                to_draw.push(slot);
            }
        }
    }
}
