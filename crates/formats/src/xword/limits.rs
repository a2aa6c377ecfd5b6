//! The limits on size that all crossword files share.
//!
//! No real puzzle comes near them. They bound the time and the memory that a damaged or hostile
//! file can take. The `what` of each check names the thing for the error, as in `an xd file`.

use core_xword::Grid;

use crate::error::Error;

const MAX_TEXT_BYTES: usize = 16 << 20;
/// This is more lines than the largest grid and its clues could need.
pub(super) const MAX_LINES: usize = 250_000;

/// This allows two clues for each cell of the largest grid.
const MAX_CLUES: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;
const MAX_CLUE_LISTS: usize = 1000;
/// The most entries that the answer to one clue may run through.
pub(super) const MAX_LINKED_ENTRIES: usize = 32;

/// The most text in one cell. It has to be short, because one rebus key can be copied into every
/// cell of a grid.
pub(super) const MAX_CELL_BYTES: usize = 255;
/// The most answers that one cell may accept.
pub(super) const MAX_CELL_VALUES: usize = 8;

/// Fails if `bytes` is more text than any crossword has.
pub(crate) fn check_text_size(bytes: usize, what: &str) -> Result<(), Error> {
    if bytes > MAX_TEXT_BYTES {
        return Err(Error::new(format!("{what} may have at most {} MiB", MAX_TEXT_BYTES >> 20)));
    }
    Ok(())
}

/// Fails if the text has too many bytes or too many lines.
pub(super) fn check_size_and_lines(text: &str, what: &str) -> Result<(), Error> {
    check_text_size(text.len(), what)?;
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(Error::new(format!("{what} may have at most {MAX_LINES} lines")));
    }
    Ok(())
}

/// Fails if a file has too many clues or too many lists of them.
pub(super) fn check_clue_counts(clues: usize, lists: usize) -> Result<(), Error> {
    if clues > MAX_CLUES || lists > MAX_CLUE_LISTS {
        let message =
            format!("a file may have at most {MAX_CLUES} clues, in {MAX_CLUE_LISTS} lists");
        return Err(Error::new(message));
    }
    Ok(())
}
