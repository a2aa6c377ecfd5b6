//! Noticing, from its words, that a drawn grid's characters may not mean what they seem to.

use core_xword::bank::WordBank;
use core_xword::{Cell, Grid};

use super::row::push_cell;
use crate::error::{Error, Remedy};
use crate::xword::document::Document;
use crate::xword::layout::Layout;
use crate::xword::words::lengths_match;

/// Different characters tried as the block.
const MAX_SUSPECTS: usize = 64;

impl Document {
    /// Refuses a drawn fill-in whose "given letters" look like blocks, empty cells or clue numbers.
    pub fn refuse_doubtful_marks(&self, blocks_are_named: bool) -> Result<(), Error> {
        let (Layout::Grid | Layout::FillIn, Some(words)) = (self.layout, &self.words) else {
            return Ok(());
        };
        if let Some(mark) = (!blocks_are_named).then(|| likely_block(&self.grid, words)).flatten() {
            let message =
                format!("`{mark}` may be a block: the words have the right lengths only if it is");
            return Err(Error::new(message).remedy(Remedy::NameBlock(Some(mark))));
        }
        if let Some(mark) = likely_open(&self.grid, words) {
            let message =
                format!("the grid holds `{mark}`, which would be a given but is in no word");
            return Err(
                Error::new(message).help("draw each empty cell as `.`, without clue numbers")
            );
        }
        Ok(())
    }
}

fn likely_block(grid: &Grid, words: &WordBank) -> Option<String> {
    let has_blocks = grid.cells().contains(&Cell::Block);
    let mut suspects: Vec<&Cell> = Vec::new();
    for cell in grid.cells().iter().filter(|cell| !has_blocks || cell.text() == Some("X")) {
        suspects
            .extend((suspects.len() < MAX_SUSPECTS && !suspects.contains(&cell)).then_some(cell));
    }
    if suspects.is_empty() || lengths_match(grid, words) {
        return None;
    }
    let block = suspects.into_iter().find(|&suspect| {
        let mut blocked = grid.clone();
        grid.positions()
            .filter(|&at| grid[at] == *suspect)
            .for_each(|at| blocked[at] = Cell::Block);
        lengths_match(&blocked, words)
    })?;
    let mut mark = String::new();
    push_cell(&mut mark, block, grid.split());
    Some(mark)
}

/// A digit among words that have none, or a stray letter that every white cell holds.
fn likely_open<'g>(grid: &'g Grid, words: &WordBank) -> Option<&'g str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut givens = grid.cells().iter().filter_map(Cell::text);
    let first = givens.clone().next()?;
    let is_everywhere =
        grid.cells().iter().all(|cell| !cell.is_white() || cell.text() == Some(first));
    if is_everywhere && !words.iter().any(|word| word.contains(first)) {
        return Some(first);
    }
    givens
        .find(|given| given.contains(is_digit))
        .filter(|_| !words.iter().any(|word| word.contains(is_digit)))
}
