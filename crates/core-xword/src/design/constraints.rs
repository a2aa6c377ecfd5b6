//! What every pattern must keep: the letters in place, and the cells that must be blocks or white.
//!
//! Blocks are only ever added and removed through [`Constraints`], which changes a cell and its
//! twin together. That is what keeps every pattern symmetric.

use super::pattern::{BlockPattern, cells_in_long_runs};
use crate::bits::ones;
use crate::grid::{Cell, Direction, Grid, Position};
use crate::rules::{Rules, Style};
use crate::slots::Slot;

/// The error for a cell that would have to be two different things.
#[derive(Clone, Copy)]
pub(super) struct CellConflict(pub(super) Position);

/// The parts of a design that the annealer may not change.
#[derive(Clone)]
pub(super) struct Constraints {
    pub(super) rules: Rules,
    /// A grid with the letters that are in place. Every other cell is open, even under a block.
    pub(super) letters: Grid,
    /// The blocks of this pattern must stay blocks.
    pub(super) required_blocks: BlockPattern,
    /// The white cells of this pattern must stay white. They are the letters and their twins.
    required_white: BlockPattern,
    /// The entries that need not be in the word list. They are the theme entries that have been
    /// placed, and every run of letters in the draft.
    pub(super) given_entries: Vec<Slot>,
    /// This many of the last given entries were free to go anywhere, and are no part of the theme.
    pub(super) scattered_count: usize,
}

impl Constraints {
    /// Requires the blocks and letters of a draft. Fails if the rules do not let them all stay.
    pub(super) fn of_draft(draft: &Grid, rules: Rules) -> Result<Self, CellConflict> {
        let width = draft.width();
        let height = draft.height();
        let mut letters = Grid::new(width, height).expect("the draft has this size");
        letters.set_split(draft.split());

        let mut constraints = Self {
            rules,
            letters,
            required_blocks: BlockPattern::all_white(width, height),
            required_white: BlockPattern::all_blocks(width, height),
            given_entries: runs_of_letters(draft),
            scattered_count: 0,
        };
        for at in draft.positions() {
            match &draft[at] {
                Cell::Filled(text) => constraints.require_letter(at, text)?,
                Cell::Block | Cell::Outside => constraints.require_block(at)?,
                Cell::Open | Cell::Deferred => {}
            }
        }

        constraints.minimal_pattern()?;
        Ok(constraints)
    }

    pub(super) fn width(&self) -> usize {
        self.letters.width()
    }

    pub(super) fn height(&self) -> usize {
        self.letters.height()
    }

    pub(super) fn cell_count(&self) -> usize {
        self.letters.cells().len()
    }

    pub(super) fn twin(&self, at: Position) -> Position {
        self.rules.symmetry.twin(&self.letters, at)
    }

    pub(super) fn must_be_white(&self, at: Position) -> bool {
        self.required_white.is_white(at)
    }

    /// Returns whether a position is on the grid and is not a required block.
    pub(super) fn may_be_white(&self, at: Position) -> bool {
        self.required_blocks.is_white(at)
    }

    fn is_on_grid(&self, at: Position) -> bool {
        // This grid has no blocks, so every one of its cells is white.
        self.letters.is_white(at)
    }

    /// Puts a letter in place. Fails if the cell must be a block, or has a different letter.
    pub(super) fn require_letter(&mut self, at: Position, text: &str) -> Result<(), CellConflict> {
        if !self.may_be_white(at) || self.letters[at].text().is_some_and(|known| known != text) {
            return Err(CellConflict(at));
        }

        self.letters[at].write(text);
        self.required_white.set_white(at);
        self.required_white.set_white(self.twin(at));
        Ok(())
    }

    /// Requires a cell and its twin to be blocks. Fails if they must be white.
    ///
    /// A position off the grid is accepted and changes nothing, as the edge acts as a block.
    pub(super) fn require_block(&mut self, at: Position) -> Result<(), CellConflict> {
        if self.is_on_grid(at) {
            let mut required_blocks = self.required_blocks;
            self.add_block(&mut required_blocks, at)?;
            self.required_blocks = required_blocks;
        }
        Ok(())
    }

    /// Makes a cell and its twin blocks in `pattern`. Fails, and changes nothing, if the cell must
    /// be white or is off the grid.
    pub(super) fn add_block(
        &self,
        pattern: &mut BlockPattern,
        at: Position,
    ) -> Result<(), CellConflict> {
        if !self.is_on_grid(at) || self.must_be_white(at) {
            return Err(CellConflict(at));
        }

        pattern.set_block(at);
        pattern.set_block(self.twin(at));
        Ok(())
    }

    /// Makes a cell and its twin white in `pattern`, unless they are required blocks.
    pub(super) fn remove_block(&self, pattern: &mut BlockPattern, at: Position) {
        if self.may_be_white(at) {
            pattern.set_white(at);
            pattern.set_white(self.twin(at));
        }
    }

    /// Turns into blocks all the white cells that are left without room for an entry through them.
    /// Fails if one of those must be white.
    ///
    /// An American cell needs room in both directions. A British cell that is crossed is left alone.
    pub(super) fn add_forced_blocks(&self, pattern: &mut BlockPattern) -> Result<(), CellConflict> {
        // Each new block can shorten other runs, so this repeats until nothing changes.
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for direction in Direction::BOTH {
                for line in pattern.lines(direction) {
                    let white = pattern.white_cells(line);
                    let mut forced = white & !cells_in_long_runs(white);
                    if self.rules.style == Style::British {
                        forced &= !pattern.crossed_cells(line);
                    }

                    for cell in ones(forced) {
                        self.add_block(pattern, line.position(cell))?;
                        has_changed = true;
                    }
                }
            }
        }
        Ok(())
    }

    /// Returns the pattern with the fewest blocks: the required ones, and those that they force.
    /// Fails if there is none, because they force a block on a cell that must be white.
    pub(super) fn minimal_pattern(&self) -> Result<BlockPattern, CellConflict> {
        let mut pattern = self.required_blocks;
        self.add_forced_blocks(&mut pattern)?;
        Ok(pattern)
    }

    /// Returns a grid with the letters that are in place and the blocks of `pattern`.
    pub(super) fn grid_with(&self, pattern: &BlockPattern) -> Grid {
        let mut grid = self.letters.clone();
        for at in grid.positions() {
            if !pattern.is_white(at) {
                grid[at] = Cell::Block;
            }
        }
        grid
    }
}

/// Returns a slot for each run of two or more filled cells.
fn runs_of_letters(draft: &Grid) -> Vec<Slot> {
    let mut only_letters = draft.clone();
    for at in draft.positions() {
        if draft[at].text().is_none() {
            only_letters[at] = Cell::Block;
        }
    }
    only_letters.slots()
}
