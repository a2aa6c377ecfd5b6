//! Both searches and the generators, compared with plain backtracking.

mod bank;
mod fill;
mod generate;
mod split;

use core_xword::{Cell, Direction, Grid, Slot};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Rows are separated by `/`.
fn grid(drawn: &str) -> Grid {
    let rows: Vec<Vec<char>> = drawn.split('/').map(|row| row.chars().collect()).collect();
    let mut grid = Grid::new(rows[0].len(), rows.len()).unwrap();
    for at in grid.positions() {
        grid[at] = match rows[at.row][at.column] {
            '#' => Cell::Block,
            '.' => Cell::Open,
            '*' => Cell::Deferred,
            letter => Cell::Filled(letter.into()),
        };
    }
    grid
}

/// Small grids made of the characters in `cells`, some with a bar.
fn grids(cells: &'static str, most: usize) -> impl Strategy<Value = Grid> {
    let cell = prop::sample::select(cells.chars().collect::<Vec<_>>());
    let drawn = (2..=most, 1..=most).prop_flat_map(move |(width, height)| {
        let row = prop::collection::vec(cell.clone(), width).prop_map(String::from_iter);
        prop::collection::vec(row, height)
    });
    (drawn, 0..60usize).prop_map(|(rows, bar)| {
        let mut grid = grid(&rows.join("/"));
        if let Some(at) = grid.positions().nth(bar / 2) {
            grid.add_bar(at, Direction::BOTH[bar % 2]);
        }
        grid
    })
}

/// `grid` with `word` in `slot`, if it fits. Deferred cells take any letter and stay empty.
fn with_word(grid: &Grid, slot: &Slot, word: &str) -> Option<Grid> {
    let mut grid = grid.clone();
    let mut rest = word;
    for at in slot.cells() {
        let letter =
            grid[at].text().map(str::to_owned).or(rest.chars().next().map(String::from))?;
        rest = rest.strip_prefix(&letter)?;
        if grid[at] == Cell::Open {
            grid[at] = Cell::Filled(letter);
        }
    }
    rest.is_empty().then_some(grid)
}
