//! Reads and writes grids that are drawn as text, with one line to a row.
//!
//! A drawn grid has no fixed syntax. A title may stand above it, the words of a fill-in may stand
//! above or below it, and `HEART` could be a title, a row or a word. So reading has three steps.
//!
//! 1. The grid is looked for in each of three styles. Each proposes a [`Reading`], which divides
//!    the text into the rows, what is above them, and what is below them.
//!    - In the [`ordinary`] style, every cell is drawn.
//!    - In the [`spreadsheet`] style, an open cell is an empty field.
//!    - In the [`ragged`] style, a block is a space.
//! 2. Each reading is built into a [`Candidate`]. That fails unless every line can be accounted for
//!    as a row, a word or a title.
//! 3. If there are several candidates, the words choose: their lengths must be those of the grid's
//!    slots. If the words cannot choose, the error says what the two meanings are.
//!
//! [`notation`] knows what the characters of one line mean, and [`lines`] has the tests on lines
//! that the styles share.

mod candidate;
mod lines;
mod misread_marks;
mod notation;
mod ordinary;
mod ragged;
mod reading;
mod spreadsheet;
mod write;

use core_xword::Grid;

use self::candidate::Candidate;
use self::lines::DrawnLines;
use self::notation::Notation;
use self::reading::Reading;
pub use self::write::write_grid;
pub(super) use self::write::write_with_bars;
use super::document::Document;
use crate::error::Error;
use crate::spelling::Spelling;

/// How many lines are searched for the grid. A list of words may go on beyond them.
const MAX_LINES_SEARCHED: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;

/// Whether one of the first lines of the text is a row with a block or an open cell.
pub(crate) fn recognise(text: &str) -> bool {
    let lines = DrawnLines::new(text, Notation::default(), Grid::MAX_SIDE);
    lines.indices().any(|index| lines.has_grid_marks(index))
}

/// Whether the text opens with rows of one width, as a finished grid of digits does.
pub(crate) fn opens_evenly(text: &str) -> bool {
    let lines = DrawnLines::new(text.trim_start(), Notation::default(), Grid::MAX_SIDE);
    lines.are_rows_of_one_width(lines.indices().take_while(|&index| !lines.is_blank(index)))
}

/// Reads a grid, and the words if there are any. `named_blocks` are the user's block characters.
pub(super) fn read(text: &str, named_blocks: &str, spelling: Spelling) -> Result<Document, Error> {
    let notation = Notation { named_blocks, split: spelling.split() };
    let lines = DrawnLines::new(text, notation, MAX_LINES_SEARCHED);
    let build = |reading: Reading| Candidate::build(&lines, reading, spelling);

    let mut spreadsheets = spreadsheet::readings(&lines)?.into_iter().map(build);
    if let Some(likeliest) = spreadsheets.next() {
        return choose_spreadsheet(likeliest, spreadsheets.filter_map(Result::ok));
    }

    let ordinary = || ordinary::reading(&lines).and_then(build);
    let chosen = match ragged::reading(&lines).map(build) {
        Some(ragged) if notation.is_named_block(' ') => ragged?,
        Some(Ok(ragged)) => match ordinary() {
            Ok(ordinary) => choose_ordinary_or_ragged(ordinary, ragged)?,
            Err(_) => ragged,
        },
        Some(Err(_)) | None => ordinary()?,
    };
    Ok(chosen.document)
}

/// Takes the candidate that its words fit, or the ordinary one if they fit both.
fn choose_ordinary_or_ragged(ordinary: Candidate, ragged: Candidate) -> Result<Candidate, Error> {
    if ordinary.words_fit {
        Ok(ordinary)
    } else if ragged.words_fit {
        Ok(ragged)
    } else {
        Err(Error::new("the grid's spaces could be blocks, or mean nothing")
            .help("draw each block as `#`, and line the rows up"))
    }
}

/// Takes the likeliest reading of a spreadsheet, unless the words fit only another one.
fn choose_spreadsheet(
    likeliest: Result<Candidate, Error>,
    others: impl Iterator<Item = Candidate>,
) -> Result<Document, Error> {
    let is_settled = likeliest
        .as_ref()
        .is_ok_and(|candidate| candidate.words_fit || candidate.document.words().is_none());
    if is_settled {
        return Ok(likeliest?.document);
    }

    let mut fitting = others.filter(|candidate| candidate.words_fit);
    let Some(first) = fitting.next() else {
        return Ok(likeliest?.document);
    };
    if fitting.any(|other| other.document.grid() != first.document.grid()) {
        return Err(Error::new("the empty fields at the grid's edges could be cells, or padding")
            .help("draw each empty cell as `.`"));
    }
    Ok(first.document)
}
