//! Makes the small random changes to a pattern that the annealer tries.
//!
//! A move removes some blocks, or adds some, or does both, which shifts them. It then adds any
//! blocks that the change forces.

use std::iter::successors;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::constraints::Constraints;
use super::pattern::BlockPattern;
use super::tuning::Tuning;
use crate::grid::{Direction, Position};

/// The most rows or columns by which a cell is away from another that it is close to.
const CLOSE_DISTANCE: usize = 2;
/// The number of random cells that are looked at to find a block to remove.
const MAX_DRAWS_FOR_BLOCK: usize = 20;
/// The number of blocks that are added after a removal is drawn from this list.
const ADDITIONS_AFTER_REMOVAL: [usize; 5] = [0, 1, 1, 1, 2];

/// The moves that can be made from one pattern.
pub(super) struct PatternMoves<'a> {
    pub(super) pattern: &'a BlockPattern,
    pub(super) constraints: &'a Constraints,
    /// The cells that most moves should be made near. If there are none, any cell will do.
    pub(super) failed_cells: &'a [Position],
    pub(super) tuning: &'a Tuning,
}

impl PatternMoves<'_> {
    /// Returns the pattern after one random move, or `None` if that move is not allowed.
    pub(super) fn random_neighbour(&self, rng: &mut Pcg64Mcg) -> Option<BlockPattern> {
        let mut neighbour = *self.pattern;
        let mut centre = self.random_cell(rng);
        let mut additions = 1;

        if rng.random_bool(self.tuning.removal_chance) {
            centre = self.random_removable_block(rng)?;
            self.remove_blocks(&mut neighbour, centre, rng);
            additions = ADDITIONS_AFTER_REMOVAL[rng.random_range(0..ADDITIONS_AFTER_REMOVAL.len())];
        }

        for _ in 0..additions {
            let max_distance = if rng.random_bool(self.tuning.close_block_chance) {
                rng.random_range(1..=CLOSE_DISTANCE)
            } else {
                self.constraints.width()
            };
            let at = self.random_cell_near(centre, max_distance, rng);
            self.constraints.add_block(&mut neighbour, at).ok()?;
        }

        self.constraints.add_forced_blocks(&mut neighbour).ok()?;
        Some(neighbour)
    }

    /// Removes the block at `at`, and usually the blocks that are in an unbroken line with it.
    ///
    /// Such a line is mostly of use only as a whole, so it should go or move as a whole.
    fn remove_blocks(&self, neighbour: &mut BlockPattern, at: Position, rng: &mut Pcg64Mcg) {
        self.constraints.remove_block(neighbour, at);

        let is_removable = |&cell: &Position| self.is_removable_block(cell);
        for direction in Direction::BOTH {
            if rng.random_bool(self.tuning.whole_line_chance) {
                let ahead = (1..).map(|steps| at.ahead(direction, steps));
                let behind = successors(at.behind(direction), |cell| cell.behind(direction));
                for cell in ahead.take_while(is_removable).chain(behind.take_while(is_removable)) {
                    self.constraints.remove_block(neighbour, cell);
                }
            }
        }
    }

    fn is_removable_block(&self, at: Position) -> bool {
        !self.pattern.is_white(at) && self.constraints.may_be_white(at)
    }

    fn random_removable_block(&self, rng: &mut Pcg64Mcg) -> Option<Position> {
        (0..MAX_DRAWS_FOR_BLOCK)
            .map(|_| self.random_cell(rng))
            .find(|&at| self.is_removable_block(at))
    }

    /// Returns a random cell. If a fill has failed, it is usually close to where that happened.
    fn random_cell(&self, rng: &mut Pcg64Mcg) -> Position {
        if let Some(&failed_cell) = self.failed_cells.choose(rng)
            && rng.random_bool(self.tuning.near_failure_chance)
        {
            return self.random_cell_near(failed_cell, CLOSE_DISTANCE, rng);
        }

        let row = rng.random_range(0..self.constraints.height());
        let column = rng.random_range(0..self.constraints.width());
        Position::new(row, column)
    }

    /// Returns a random cell of the grid within `max_distance` rows and columns of `centre`.
    fn random_cell_near(
        &self,
        centre: Position,
        max_distance: usize,
        rng: &mut Pcg64Mcg,
    ) -> Position {
        let range_around = |middle: usize, end: usize| {
            middle.saturating_sub(max_distance)..end.min(middle + max_distance + 1)
        };
        let row = rng.random_range(range_around(centre.row, self.constraints.height()));
        let column = rng.random_range(range_around(centre.column, self.constraints.width()));
        Position::new(row, column)
    }
}
