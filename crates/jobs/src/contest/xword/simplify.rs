//! The ways to make a Cross Words input simpler.
//!
//! Each one cuts down the solved grid and reads the words off it afresh, so an answer always remains.

use core_xword::{Cell, Grid, Position};

use super::XwordCase;
use crate::contest::shrink::Shrinker;

pub(super) fn simplify(shrinker: &mut Shrinker<XwordCase>) {
    if shrinker.simplest.splits_runs {
        shrinker.offer(XwordCase { splits_runs: false, ..shrinker.simplest.clone() });
    }
    let Ok(solution) = shrinker.simplest.solution() else { return };

    let mut simplifier = GridSimplifier { shrinker, solution };
    simplifier.remove_rows_and_columns();
    for slot in simplifier.solution.slots().iter().rev() {
        simplifier.block_cells(slot.cells());
    }
    for at in simplifier.solution.positions() {
        simplifier.block_cells([at]);
    }
}

struct GridSimplifier<'a, 's> {
    shrinker: &'a mut Shrinker<'s, XwordCase>,
    /// The solution of the shrinker's simplest input.
    solution: Grid,
}

impl GridSimplifier<'_, '_> {
    /// Tries removing a row and a column together, working inwards from the far corner.
    fn remove_rows_and_columns(&mut self) {
        for row in (0..self.solution.height()).rev() {
            for column in (0..self.solution.width()).rev() {
                let new_size = self.solution.width() - 1;
                if !XwordCase::SIZES.contains(&new_size) || self.shrinker.is_out_of_time() {
                    return;
                }
                if self.offer(without_row_and_column(&self.solution, row, column)) {
                    break;
                }
            }
        }
    }

    fn block_cells(&mut self, cells: impl IntoIterator<Item = Position>) {
        let mut candidate = self.solution.clone();
        for at in cells {
            candidate[at] = Cell::Block;
        }
        if candidate != self.solution {
            self.offer(candidate);
        }
    }

    /// Offers the puzzle that has this solution. Returns whether the shrinker kept it.
    fn offer(&mut self, solution: Grid) -> bool {
        let old = &self.shrinker.simplest;
        let mut case =
            XwordCase { splits_runs: old.splits_runs, ..XwordCase::of_solution(&solution) };
        // A failure often depends on the order of the list. So each word takes the place of the old
        // word that it is, or that it was cut from.
        case.words.sort_by_cached_key(|word| {
            let same_word = old.words.iter().position(|old_word| old_word == word);
            same_word.or_else(|| old.words.iter().position(|old_word| old_word.contains(word)))
        });

        let is_kept =
            XwordCase::WORD_COUNTS.contains(&case.words.len()) && self.shrinker.offer(case);
        if is_kept {
            self.solution = solution;
        }
        is_kept
    }
}

fn without_row_and_column(square: &Grid, row: usize, column: usize) -> Grid {
    let size = square.width() - 1;
    let mut smaller = Grid::new(size, size).expect("the size is within the contest's limits");
    for at in smaller.positions() {
        let old_row = if at.row < row { at.row } else { at.row + 1 };
        let old_column = if at.column < column { at.column } else { at.column + 1 };
        smaller[at] = square[Position::new(old_row, old_column)].clone();
    }
    smaller
}
