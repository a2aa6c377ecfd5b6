//! Writes a contest input in the contest's exact layout.

use core_xword::bank::WordBank;
use core_xword::{Cell, Grid};

use super::BlockRun;
use crate::error::{Error, Remedy};
use crate::xword::words;

/// Writes a grid's blocks and the words. Fails if the grid is not square.
pub(in crate::xword) fn write(grid: &Grid, words: &WordBank) -> Result<String, Error> {
    if grid.width() != grid.height() {
        let size = format!("{} by {}", grid.height(), grid.width());
        let message = format!("the contest layout needs a square grid, not {size}");
        return Err(Error::new(message).remedy(Remedy::WriteFillIn));
    }

    let rows: Vec<Vec<BlockRun>> = grid.cells().chunks(grid.width()).map(block_runs).collect();
    Ok(contest_text(&rows, words))
}

/// The runs that describe one row of cells.
fn block_runs(row: &[Cell]) -> Vec<BlockRun> {
    let mut runs = Vec::new();
    let mut column = 1;
    for cells in row.chunk_by(|left, right| left.is_white() == right.is_white()) {
        if !cells[0].is_white() {
            runs.push(BlockRun { column, length: cells.len() });
        }
        column += cells.len();
    }

    if runs.is_empty() {
        runs.push(BlockRun::NONE);
    }
    runs
}

pub(super) fn contest_text(rows: &[Vec<BlockRun>], words: &WordBank) -> String {
    let mut text = format!("{}\n", rows.len());
    for runs in rows {
        let pairs: Vec<String> =
            runs.iter().map(|run| format!("{},{}", run.column, run.length)).collect();
        text += &pairs.join(",");
        text.push('\n');
    }

    text += &format!("{}\n", words.len());
    text += &words::write(words);
    text
}
