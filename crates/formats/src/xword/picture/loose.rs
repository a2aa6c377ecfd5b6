//! Loose grids, in which a few words hang together with much empty space between them.
//!
//! A classroom worksheet is usually loose. Printing its blocks in black would cover most of the
//! page in ink, so the space around its words is left blank.

use std::collections::BTreeSet;

use core_xword::rules::Symmetry;
use core_xword::{Cell, Direction, Grid, Position};

/// A grid with more than this share of blocks is always loose.
const MAX_BLOCK_SHARE: f64 = 0.5;
/// From this share of blocks on, a grid is loose unless it is symmetric, as a newspaper's is.
const ASYMMETRIC_BLOCK_SHARE: f64 = 0.2;

pub(in crate::xword) fn is_loose(grid: &Grid) -> bool {
    let block_count = grid.cells().iter().filter(|&cell| *cell == Cell::Block).count();
    let block_share = block_count as f64 / grid.cells().len() as f64;
    block_share > MAX_BLOCK_SHARE || (block_share >= ASYMMETRIC_BLOCK_SHARE && !is_symmetric(grid))
}

fn is_symmetric(grid: &Grid) -> bool {
    let symmetries = [Symmetry::Rotational, Symmetry::Mirror];
    symmetries.into_iter().any(|symmetry| symmetry.breaches(grid).is_empty())
}

/// Returns the space around the words. It is found by a flood fill that starts from the edge of
/// the grid and never crosses a white cell.
pub(in crate::xword) fn surrounding_space(grid: &Grid) -> BTreeSet<Position> {
    let last_row = grid.height() - 1;
    let last_column = grid.width() - 1;
    let is_on_edge = |position: &Position| {
        [0, last_row].contains(&position.row) || [0, last_column].contains(&position.column)
    };

    let mut reached = BTreeSet::new();
    let mut pending: Vec<Position> = grid.positions().filter(is_on_edge).collect();
    while let Some(position) = pending.pop() {
        let is_in_grid = position.row <= last_row && position.column <= last_column;
        if !is_in_grid || grid.is_white(position) || !reached.insert(position) {
            continue;
        }
        for direction in Direction::BOTH {
            pending.extend(position.behind(direction));
            pending.push(position.ahead(direction, 1));
        }
    }
    reached
}
