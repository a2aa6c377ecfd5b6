//! The input of the crossword contest: a size, the blocks of each row, a count, and the words.
//!
//! ```text
//! 3
//! 0,0
//! 2,1
//! 0,0
//! 4
//! CAT
//! COW
//! TEN
//! WIN
//! ```
//!
//! The grid is square. Each row lists its runs of blocks as `column,length` pairs, with the columns
//! counted from 1. A row with no blocks is `0,0`. So this grid has one block, in its centre.

mod parse;
mod strict;
mod write;

use std::ops::Range;

use core_xword::bank::WordBank;
use core_xword::{Cell, Grid, Position};

pub(super) use self::parse::{has_block_pairs, opens_with_size};
pub(super) use self::write::write;
use super::document::Document;
use super::layout::Layout;
use crate::error::Error;
use crate::grammar::{skip_title, title_notes};
use crate::spelling::Spelling;

/// Reads an input leniently, as it may be typed, pasted, or saved by a spreadsheet.
pub(super) fn read(text: &str, spelling: Spelling) -> Result<Document, Error> {
    let mut document = parse::parse(text, spelling)?.into_document()?;
    document.remarks = title_notes(text, skip_title(text));
    Ok(document)
}

/// Reads an input that keeps to the contest's exact layout and limits.
pub(super) fn read_strictly(text: &str) -> Result<Document, Error> {
    let input = parse::parse(text, Spelling::default())?;
    strict::check(text, &input)?;
    input.into_document()
}

/// What an input says, in the contest's own terms.
struct ContestInput {
    /// The runs of each row, as they were written. All of them lie within the grid.
    rows: Vec<Vec<BlockRun>>,
    words: WordBank,
}

impl ContestInput {
    fn into_document(self) -> Result<Document, Error> {
        let size = self.rows.len();
        let mut grid = Grid::new(size, size)?;
        grid.set_split(self.words.split());

        for (row, runs) in self.rows.iter().enumerate() {
            for column in runs.iter().flat_map(|run| run.grid_columns()) {
                grid[Position::new(row, column)] = Cell::Block;
            }
        }
        Ok(Document::new(grid, Layout::Contest).with_words(self.words))
    }
}

/// Blocks that stand side by side in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
struct BlockRun {
    /// The column of the first block, counted from 1.
    column: usize,
    length: usize,
}

impl BlockRun {
    /// What the contest writes for a row that has no blocks.
    const NONE: Self = Self { column: 0, length: 0 };

    /// The columns that the run covers, counted from 0.
    fn grid_columns(self) -> Range<usize> {
        let start = self.column.saturating_sub(1);
        start..start.saturating_add(self.length)
    }
}
