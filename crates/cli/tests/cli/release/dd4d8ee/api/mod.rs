//! A program that uses every public item of the three libraries, as `dd4d8ee` released them.
//!
//! It must go on compiling and passing without a change. It matches an enum without a wildcard,
//! and builds a struct by literal, wherever the release allowed that. It never compares the wording
//! of a message, because messages may improve.

// A later release may deprecate an item, but it may not remove one.
#![allow(deprecated)]

mod core_boxed;
mod core_xword_design;
mod core_xword_fill;
mod core_xword_fill_ins;
mod core_xword_grids;
mod formats_boxes;
mod formats_crosswords;
mod formats_text;
mod traits;

use core_xword::{Cell, Grid, Outcome, Position};

/// The words that fill the ring, in two ways.
const RING_WORDS: [&str; 4] = ["CAT", "COW", "TEN", "WIN"];

/// Builds a grid from its rows, in which `#` is a block and `.` is an open cell.
fn grid_of(rows: &[&str]) -> Grid {
    let mut grid = Grid::new(rows[0].len(), rows.len()).unwrap();
    for (row, text) in rows.iter().enumerate() {
        for (column, character) in text.chars().enumerate() {
            grid[Position::new(row, column)] = match character {
                '#' => Cell::Block,
                '.' => Cell::Open,
                letter => Cell::Filled(letter.to_string()),
            };
        }
    }
    grid
}

/// Four slots of three letters round one block.
fn empty_ring() -> Grid {
    grid_of(&["...", ".#.", "..."])
}

/// The ring with one given letter, which leaves only [`filled_ring`] as its solution.
fn ring_with_given() -> Grid {
    grid_of(&[".A.", ".#.", "..."])
}

fn filled_ring() -> Grid {
    grid_of(&["CAT", "O#E", "WIN"])
}

/// Returns the solution of a search that must succeed.
fn solution<S>(outcome: Outcome<S>) -> S {
    match outcome {
        Outcome::Solved(solution) => solution,
        Outcome::Impossible(obstacle) => panic!("there is no solution: {obstacle:?}"),
        Outcome::Stopped(slots) => panic!("the search stopped at {slots:?}"),
    }
}
