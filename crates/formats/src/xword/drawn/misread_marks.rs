//! Uses the words of a fill-in to notice that the marks in its grid were misread.
//!
//! Any letter or digit in a drawn grid is read as a given. But some people draw a block as `X` or an
//! open cell as `O`, and some write the clue numbers in the cells. Such a puzzle would be reported
//! as having no solution, which is true but no help.

use core_xword::bank::WordBank;
use core_xword::{Cell, Grid};

use super::write::push_mark;
use crate::error::{Error, Remedy};
use crate::xword::document::Document;
use crate::xword::layout::Layout;
use crate::xword::words::lengths_match;

/// The most different marks that are tried as the block.
const MAX_MARKS_TRIED: usize = 64;

impl Document {
    /// Checks that the given letters of a drawn fill-in were really meant as letters.
    ///
    /// Reading does this when the grid and the words are in one input. Call it after joining a grid
    /// to words from another input. `named_blocks` are the [block characters] that the grid was
    /// read with. If there are any, no other mark is suspected of being a block.
    ///
    /// [block characters]: crate::xword::ReadOptions::blocks
    ///
    /// # Errors
    ///
    /// Fails if the words show that a mark stands for a block, an open cell or a clue number.
    pub fn check_marks(&self, named_blocks: &str) -> Result<(), Error> {
        if !matches!(self.layout, Layout::Grid | Layout::FillIn) {
            return Ok(());
        }
        let Some(words) = &self.words else {
            return Ok(());
        };

        if named_blocks.is_empty()
            && let Some(cell) = misread_block(&self.grid, words)
        {
            let mut mark = String::new();
            push_mark(&mut mark, cell, self.grid.split());
            let message =
                format!("`{mark}` may be a block: the words have the right lengths only if it is");
            return Err(Error::new(message).remedy(Remedy::NameBlock(Some(mark))));
        }

        let misread_given =
            misread_open_mark(&self.grid, words).or_else(|| misread_clue_number(&self.grid, words));
        if let Some(mark) = misread_given {
            let message =
                format!("the grid holds `{mark}`, which would be a given but is in no word");
            let help = "draw each empty cell as `.`, without clue numbers";
            return Err(Error::new(message).help(help));
        }
        Ok(())
    }
}

/// A cell such that the words fit the grid only if every cell like it is a block.
fn misread_block<'g>(grid: &'g Grid, words: &WordBank) -> Option<&'g Cell> {
    // In a grid that has blocks already, only `X` is likely to be a second way of drawing one.
    let has_blocks = grid.cells().contains(&Cell::Block);
    let mut suspects: Vec<&Cell> = Vec::new();
    for cell in grid.cells() {
        let could_be_block = !has_blocks || cell.text() == Some("X");
        if could_be_block && suspects.len() < MAX_MARKS_TRIED && !suspects.contains(&cell) {
            suspects.push(cell);
        }
    }

    if suspects.is_empty() || lengths_match(grid, words) {
        return None;
    }
    suspects.into_iter().find(|suspect| lengths_match(&with_blocks_for(grid, suspect), words))
}

/// A copy of the grid in which every cell that equals `cell` is a block.
fn with_blocks_for(grid: &Grid, cell: &Cell) -> Grid {
    let mut changed = grid.clone();
    for position in grid.positions() {
        if grid[position] == *cell {
            changed[position] = Cell::Block;
        }
    }
    changed
}

/// A given that every white cell holds, and that is in no word.
fn misread_open_mark<'g>(grid: &'g Grid, words: &WordBank) -> Option<&'g str> {
    let mut white_cells = grid.cells().iter().filter(|cell| cell.is_white());
    let given = white_cells.next()?.text()?;

    let is_everywhere = white_cells.all(|cell| cell.text() == Some(given));
    (is_everywhere && !words.iter().any(|word| word.contains(given))).then_some(given)
}

/// The first given that has a digit, if no word has one.
fn misread_clue_number<'g>(grid: &'g Grid, words: &WordBank) -> Option<&'g str> {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());

    let given = grid.cells().iter().filter_map(Cell::text).find(|given| has_digit(given))?;
    if words.iter().any(has_digit) { None } else { Some(given) }
}
