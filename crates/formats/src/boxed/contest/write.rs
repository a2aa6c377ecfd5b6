//! Writes a contest input in the contest's exact layout.

use core_boxed::Board;

use super::{BOX_LETTERS, ROW_BOUNDARIES, SIDES};
use crate::error::Error;

/// Writes a contest input that has this box and these words.
///
/// # Errors
///
/// Fails unless the box has four sides of three letters.
pub fn write_contest(board: &Board, words: &[impl AsRef<str>]) -> Result<String, Error> {
    let side_lengths = board.sides().into_iter().map(|side| side.chars().count());
    if !side_lengths.eq(SIDES.map(|side| side.len())) {
        return Err(Error::new("a contest's box has four sides of three letters"));
    }
    Ok(contest_text(board, words, ""))
}

/// Lays an input out, with `letter_gap` between the letters in each row of the box.
pub(super) fn contest_text(board: &Board, words: &[impl AsRef<str>], letter_gap: &str) -> String {
    let mut text = format!("{}\n", words.len());
    for word in words {
        text.push_str(word.as_ref());
        text.push('\n');
    }

    // The board has its letters side by side, and the drawing needs them row by row.
    let mut drawn = vec![String::new(); BOX_LETTERS];
    for (&index, &letter) in SIDES.as_flattened().iter().zip(board.letters()) {
        drawn[index].push(letter);
    }
    for row in ROW_BOUNDARIES.windows(2) {
        text.push_str(&drawn[row[0]..row[1]].join(letter_gap));
        text.push('\n');
    }
    text
}
