//! How much text and how many clues a crossword file may have.

use core_xword::Grid;

use crate::error::Error;

const MAX_TEXT_BYTES: usize = 16 << 20;
/// More lines than the largest grid and its clues could need.
pub(super) const MAX_LINES: usize = 250_000;
/// Two for each cell of the largest grid.
const MAX_CLUES: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;
const MAX_LISTS: usize = 1000;

/// Refuses more text than any crossword has. `what` is, say, `an xd file`.
pub(crate) fn limit_text(bytes: usize, what: &str) -> Result<(), Error> {
    if bytes > MAX_TEXT_BYTES {
        return Err(Error::new(format!("{what} may have at most {} MiB", MAX_TEXT_BYTES >> 20)));
    }
    Ok(())
}

/// As [`limit_text`], for a format that is read line by line.
pub(super) fn limit_lines(text: &str, what: &str) -> Result<(), Error> {
    limit_text(text.len(), what)?;
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(Error::new(format!("{what} may have at most {MAX_LINES} lines")));
    }
    Ok(())
}

pub(super) fn limit_clues(clues: usize, lists: usize) -> Result<(), Error> {
    if clues > MAX_CLUES || lists > MAX_LISTS {
        let message = format!("a file may have at most {MAX_CLUES} clues, in {MAX_LISTS} lists");
        return Err(Error::new(message));
    }
    Ok(())
}
