//! Comparing the answer that a clue names with the letters in the grid.

use core_xword::{Grid, Position};

use crate::spelling::{Accents, is_cell_character};

/// The text of the cells in order, with `.` for each empty one.
pub(super) fn read_cells(grid: &Grid, cells: &[Position]) -> String {
    cells.iter().map(|&at| grid[at].text().unwrap_or(".")).collect()
}

/// Whether the cells could spell `answer`.
///
/// An empty cell matches any one letter, and a `.` in the answer matches any one cell. Letter case,
/// accents, spaces and punctuation are ignored.
pub(super) fn can_spell(grid: &Grid, cells: &[Position], answer: &str) -> bool {
    // Folding accents can change a word's length, as when ß becomes SS, so both ways are tried.
    can_spell_with(Accents::Keep, grid, cells, answer)
        || can_spell_with(Accents::Fold, grid, cells, answer)
}

fn can_spell_with(accents: Accents, grid: &Grid, cells: &[Position], answer: &str) -> bool {
    let simplify =
        |text: &str| accents.spell(text).replace(|c| !is_cell_character(c) && c != '.', "");

    let answer = simplify(answer);
    let mut rest = answer.as_str();
    for &at in cells {
        let after_cell = match grid[at].text() {
            Some(text) => rest.strip_prefix(&simplify(text)).or_else(|| rest.strip_prefix('.')),
            None => grid.split().letters(rest).next().and_then(|letter| rest.strip_prefix(letter)),
        };
        let Some(after_cell) = after_cell else { return false };
        rest = after_cell;
    }
    rest.is_empty()
}
