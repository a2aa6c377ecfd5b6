//! Lays out the lattice of a British grid.
//!
//! In a lattice, entries lie on every second row and every second column. Each cell that is on
//! neither is a block.
//!
//! A side of even length has no symmetric lattice. So the lattice is laid over the first half of
//! the grid, and the symmetry copies it to the second. The two halves are then out of step where
//! they meet, which is called the *seam*. The annealer is free to move the blocks there.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::constraints::Constraints;
use super::tuning::Tuning;
use crate::grid::Position;
use crate::rules::Symmetry;

/// The number of lines on each side of a seam whose blocks the annealer may move.
const SEAM_HALF_WIDTH: usize = 2;

/// The line along which the two halves of a lattice meet.
#[derive(Clone, Copy)]
enum Seam {
    /// It lies between the top and bottom halves.
    Horizontal,
    /// It lies between the left and right halves.
    Vertical,
}

/// Where a cell is in relation to the seam.
enum Zone {
    /// The cell is well inside the first half, or the grid has no seam.
    Regular,
    /// The cell is in the first half, close to the seam.
    NearSeam,
    /// The cell is in the second half, and follows its twin.
    SecondHalf,
}

/// Requires the blocks of a lattice, wherever no letter is in the way.
///
/// The blocks near a seam are not required. They are returned, for the annealer to start from.
pub(super) fn add_lattice(
    constraints: &mut Constraints,
    tuning: &Tuning,
    rng: &mut Pcg64Mcg,
) -> Vec<Position> {
    let first_entry_row = usize::from(rng.random_bool(tuning.lattice_offset_chance));
    let first_entry_column = usize::from(rng.random_bool(tuning.lattice_offset_chance));

    let mut seam_blocks = Vec::new();
    for at in constraints.letters.positions() {
        if at.row % 2 == first_entry_row || at.column % 2 == first_entry_column {
            continue;
        }
        match zone_of(at, constraints) {
            Zone::Regular => {
                // A block that a letter is in the way of is left out.
                let _ = constraints.require_block(at);
            }
            Zone::NearSeam => seam_blocks.push(at),
            Zone::SecondHalf => {}
        }
    }
    seam_blocks
}

fn zone_of(at: Position, constraints: &Constraints) -> Zone {
    let (line, line_count) = match seam_of(constraints) {
        None => return Zone::Regular,
        Some(Seam::Horizontal) => (at.row, constraints.height()),
        Some(Seam::Vertical) => (at.column, constraints.width()),
    };

    if 2 * line >= line_count {
        Zone::SecondHalf
    } else if 2 * (line + SEAM_HALF_WIDTH) >= line_count {
        Zone::NearSeam
    } else {
        Zone::Regular
    }
}

/// Returns the seam that a grid needs, or `None` if a whole lattice is symmetric on it.
fn seam_of(constraints: &Constraints) -> Option<Seam> {
    let has_even_width = constraints.width().is_multiple_of(2);
    let has_even_height = constraints.height().is_multiple_of(2);
    match constraints.rules.symmetry {
        Symmetry::Rotational if has_even_width => Some(Seam::Horizontal),
        Symmetry::Rotational if has_even_height => Some(Seam::Vertical),
        Symmetry::Mirror if has_even_width => Some(Seam::Vertical),
        _ => None,
    }
}
