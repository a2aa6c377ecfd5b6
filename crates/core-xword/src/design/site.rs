//! What a pattern is built on: the letters in place, and the cells that must stay black or white.

use super::blocks::{Blocks, in_long_runs, position};
use crate::bits::ones;
use crate::grid::{Cell, Direction, Grid, Position};
use crate::rules::{Rules, Style, Symmetry};
use crate::slots::Slot;

#[derive(Clone)]
pub(super) struct Site {
    pub(super) rules: Rules,
    /// The letters, with every other cell open.
    pub(super) letters: Grid,
    /// The blocks that must stay. They are symmetric.
    pub(super) fixed: Blocks,
    /// Has a block wherever one may go: not on a letter, nor on a letter's twin.
    pub(super) reserved: Blocks,
    /// The entries that need not be listed: the theme's, and those that were typed in.
    pub(super) entries: Vec<Slot>,
}

impl Site {
    /// The error is a cell that would have to be both black and white.
    pub(super) fn of_draft(draft: &Grid, rules: Rules) -> Result<Self, Position> {
        let mut letters = Grid::new(draft.width(), draft.height()).expect("it is a grid's size");
        letters.set_split(draft.split());
        let fixed = Blocks::none(draft.width(), draft.height());
        let mut site = Self { rules, letters, fixed, reserved: fixed, entries: Vec::new() };
        draft.positions().for_each(|at| site.reserved.paint(at, false));
        let mut typed = draft.clone();
        for at in draft.positions() {
            match &draft[at] {
                Cell::Filled(text) => site.write(at, text).ok_or(at)?,
                Cell::Block | Cell::Outside => site.block(at).ok_or(at)?,
                Cell::Open | Cell::Deferred => typed[at] = Cell::Block,
            }
        }
        site.entries = typed.slots();
        let mut closed = site.fixed;
        site.close(&mut closed)?;
        Ok(site)
    }

    pub(super) fn twin(&self, at: Position) -> Position {
        self.rules.symmetry.twin(&self.letters, at)
    }

    /// `None` if the cell is black, or holds another letter.
    pub(super) fn write(&mut self, at: Position, text: &str) -> Option<()> {
        let fits =
            self.fixed.is_white(at) && self.letters[at].text().is_none_or(|there| there == text);
        fits.then(|| {
            self.letters[at].write(text);
            [at, self.twin(at)].into_iter().for_each(|at| self.reserved.paint(at, true));
        })
    }

    /// `None` if the cell must be white. A cell off the grid is as good as a block.
    pub(super) fn block(&mut self, at: Position) -> Option<()> {
        if self.letters.is_white(at) {
            let mut fixed = self.fixed;
            self.paint(&mut fixed, at, false).then(|| self.fixed = fixed)?;
        }
        Some(())
    }

    /// Paints a cell and its twin, unless they must stay as they are.
    pub(super) fn paint(&self, blocks: &mut Blocks, at: Position, is_white: bool) -> bool {
        let may = if is_white {
            self.fixed.is_white(at)
        } else {
            self.letters.is_white(at) && !self.reserved.is_white(at)
        };
        if may {
            [at, self.twin(at)].into_iter().for_each(|at| blocks.paint(at, is_white));
        }
        may
    }

    /// Blackens every cell that the blocks leave no room for an entry through. The error is such a
    /// cell that must stay white.
    pub(super) fn close(&self, blocks: &mut Blocks) -> Result<(), Position> {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for way in Direction::BOTH {
                for index in 0..blocks.lines(way).len() {
                    let line = blocks.lines(way)[index];
                    let mut doomed = line & !in_long_runs(line);
                    if self.rules.style == Style::British {
                        doomed &= !blocks.crossed(way, index);
                    }
                    for at in ones(doomed).map(|cell| position(way, index, cell)) {
                        has_changed = self.paint(blocks, at, false).then_some(true).ok_or(at)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Fixes the blocks of a lattice whose entries lie on the rows and columns of these parities,
    /// wherever no letter is in the way.
    ///
    /// A side of even length has no symmetric lattice. Its two halves are then out of step, and the
    /// blocks along the seam are only returned, for the search to start from.
    pub(super) fn lay_lattice(&mut self, [row_parity, column_parity]: [usize; 2]) -> Vec<Position> {
        let (width, height, symmetry) =
            (self.letters.width(), self.letters.height(), self.rules.symmetry);
        let splits_rows = symmetry == Symmetry::Rotational && (width % 2 == 0 || height % 2 == 1);
        let has_seam = match symmetry {
            Symmetry::Rotational => width % 2 == 0 || height % 2 == 0,
            Symmetry::Mirror => width % 2 == 0,
            Symmetry::None => false,
        };
        let mut seam = Vec::new();
        for at in self.letters.positions() {
            let (along, side) = if splits_rows { (at.row, height) } else { (at.column, width) };
            let is_between_entries = at.row % 2 != row_parity && at.column % 2 != column_parity;
            if !is_between_entries || has_seam && 2 * along >= side {
                continue;
            }
            if has_seam && 2 * along + 4 >= side {
                seam.push(at);
            } else {
                self.block(at);
            }
        }
        seam
    }

    /// The letters within these blocks.
    pub(super) fn grid(&self, blocks: &Blocks) -> Grid {
        let mut grid = self.letters.clone();
        grid.positions().filter(|&at| !blocks.is_white(at)).for_each(|at| grid[at] = Cell::Block);
        grid
    }
}
