//! Judging and hinting for a crossword that has clues and its own answers.
//!
//! Such a crossword has one right answer, which is its own. Its words might fit the grid in other
//! ways too, but they would then no longer answer their clues. So nothing here needs a search.

use core_xword::{Cell, Grid, Position, Slot};
use formats::xword::Document;

/// Whether the document's grid is complete, and some clue has text.
pub(super) fn has_own_answers(document: &Document) -> bool {
    document.words().is_none() && has_clues(document) && document.is_finished()
}

pub(super) fn has_clues(document: &Document) -> bool {
    document.grid().slots().iter().any(|slot| document.written_clue(slot).is_some())
}

/// The cells of `written` that have letters which the crossword does not accept.
pub(super) fn wrong_cells(answers: &Document, written: &Grid) -> Vec<Position> {
    let is_wrong = |&cell: &Position| {
        let accepted = answers.accepted_answers(cell);
        written[cell].text().is_some_and(|text| !accepted.is_empty() && !accepted.contains(&text))
    };
    written.positions().filter(is_wrong).collect()
}

/// `written` with the crossword's own letters in its empty cells.
pub(super) fn completed(answers: &Document, written: &Grid) -> Grid {
    let mut grid = written.clone();
    for cell in written.positions() {
        if written[cell].text().is_none() {
            grid[cell] = answers.grid()[cell].clone();
        }
    }
    grid
}

/// Puts into `grid` the rebus cells of a slot that `word` has in their right places.
///
/// A solver types an entry as one word, so only the answers can show how it divides into cells.
pub(super) fn place_rebuses(answers: &Document, slot: &Slot, word: &str, grid: &mut Grid) {
    let split = grid.split();
    let mut rest = word;
    for cell in slot.cells() {
        let accepted = answers.accepted_answers(cell).into_iter();
        let matching = accepted.filter(|text| rest.starts_with(text)).max_by_key(|text| text.len());
        let Some(text) = matching.or_else(|| split.letters(rest).next()) else { return };
        if split.letters(text).nth(1).is_some() && grid[cell].text().is_none() {
            grid[cell] = Cell::Filled(text.to_owned());
        }
        rest = &rest[text.len()..];
    }
}

/// The unfinished entry to give away next. An entry with a clue comes first, and then the one that
/// leaves the fewest cells to be told.
pub(super) fn next_entry(answers: &Document, written: &Grid) -> Option<Slot> {
    let empty_cells =
        |slot: &Slot| slot.cells().filter(|&cell| written[cell].text().is_none()).count();
    let unfinished = written.slots().into_iter().filter(|slot| empty_cells(slot) > 0);
    unfinished.min_by_key(|slot| (answers.written_clue(slot).is_none(), empty_cells(slot)))
}
