//! Number fill-ins: different numbers on a connected grid with half-turn symmetry.

use rand::prelude::*;
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use super::generated::{GenerateError, Generated, check};
use crate::budget::Budget;
use crate::grid::{Cell, Direction, Grid, Position};

const SHORTEST: usize = 3;
/// A larger grid could run short of different three-digit numbers.
const LARGEST: usize = 50;
/// Runs longer than this are the first to be broken up.
const COMFORTABLE: usize = 8;
const BLOCK_SHARE: f64 = 0.18;

/// Makes a number fill-in of the given width and height. No number repeats or starts with zero.
pub fn number_puzzle(
    (width, height): (usize, usize),
    seed: u64,
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    let allowed = [width, height].iter().all(|side| (SHORTEST..=LARGEST).contains(side));
    let grid = Grid::new(width, height).ok().filter(|_| allowed);
    let mut key = grid.ok_or(GenerateError::Size(SHORTEST, LARGEST))?;
    let mut rng = Pcg64::seed_from_u64(seed);
    add_blocks(&mut key, &mut rng, budget)?;
    add_digits(&mut key, &mut rng);
    Generated::from_key(key, Vec::new(), budget)
}

fn add_blocks(grid: &mut Grid, rng: &mut Pcg64, budget: &Budget) -> Result<(), GenerateError> {
    let mut order: Vec<Position> = grid.positions().collect();
    order.shuffle(rng);
    let mut blocks_wanted = BLOCK_SHARE * order.len() as f64;
    for long_runs_only in [true, true, false, false] {
        for &at in &order {
            let longest = Direction::BOTH.map(|way| run_length(grid, at, way)).into_iter().max();
            let wanted =
                if long_runs_only { longest > Some(COMFORTABLE) } else { blocks_wanted > 0.0 };
            if wanted && grid.is_white(at) {
                check(budget)?;
                let opposite =
                    Position::new(grid.height() - 1 - at.row, grid.width() - 1 - at.column);
                let pair = [at, opposite];
                pair.iter().for_each(|&at| grid[at] = Cell::Block);
                if has_no_short_run(grid, at) && is_connected(grid) {
                    blocks_wanted -= 2.0;
                } else {
                    pair.iter().for_each(|&at| grid[at] = Cell::Open);
                }
            }
        }
    }
    Ok(())
}

fn run_length(grid: &Grid, at: Position, direction: Direction) -> usize {
    let white = |at: &Position| grid.is_white(*at);
    let back = std::iter::successors(Some(at), |at| at.behind(direction)).take_while(white);
    back.count() + (1..).map(|step| at.ahead(direction, step)).take_while(white).count()
}

fn neighbours(at: Position) -> impl Iterator<Item = (Position, Direction)> {
    let both_ways =
        move |way| [at.behind(way), Some(at.ahead(way, 1))].map(|next| Some((next?, way)));
    Direction::BOTH.into_iter().flat_map(both_ways).flatten()
}

fn has_no_short_run(grid: &Grid, block: Position) -> bool {
    neighbours(block).all(|(at, way)| !grid.is_white(at) || run_length(grid, at, way) >= SHORTEST)
}

fn is_connected(grid: &Grid) -> bool {
    let mut unseen: Vec<bool> = grid.cells().iter().map(Cell::is_white).collect();
    let mut open = Vec::from_iter(grid.positions().find(|&at| grid.is_white(at)));
    while let Some(at) = open.pop() {
        if grid.is_white(at) && std::mem::take(&mut unseen[grid.offset(at)]) {
            open.extend(neighbours(at).map(|(next, _)| next));
        }
    }
    !unseen.contains(&true)
}

fn add_digits(grid: &mut Grid, rng: &mut Pcg64) {
    let slots = grid.slots();
    let starts: FxHashSet<Position> = slots.iter().map(|slot| slot.start).collect();
    let mut to_draw = slots.clone();
    while !to_draw.is_empty() {
        for at in to_draw.iter().flat_map(|slot| slot.cells()) {
            let digit = rng.random_range(u8::from(starts.contains(&at))..10);
            grid[at].write(&digit.to_string());
        }
        let mut seen = FxHashSet::default();
        to_draw = slots.iter().filter(|slot| !seen.insert(grid.pattern(slot))).copied().collect();
    }
}
