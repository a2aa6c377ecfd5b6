//! Checks a contest input against the contest's exact layout and limits.

use std::collections::HashSet;

use super::write::contest_text;
use crate::boxed::puzzle::Puzzle;
use crate::error::Error;
use crate::strict::{ContestLimit, check_capitals, check_layout};

const WORD_COUNT: ContestLimit = ContestLimit { what: "words", allowed: 1..=72_000 };
const WORD_LENGTH: ContestLimit = ContestLimit { what: "letters in a word", allowed: 3..=22 };

/// Checks `text`, from which `puzzle` has been read leniently.
pub(in crate::boxed) fn check_strictly(text: &str, puzzle: &Puzzle) -> Result<(), Error> {
    let words: Vec<&str> = puzzle.words().split_ascii_whitespace().collect();

    // The letters of the box may have single spaces between them. Its last row shows if they do.
    let last_row = text.trim_end().lines().next_back().unwrap_or_default();
    let letter_gap = if last_row.trim().contains(' ') { " " } else { "" };
    check_layout(text, &contest_text(puzzle.board(), &words, letter_gap))?;

    let mut lines = text.lines();
    let count_line = lines.next().unwrap_or(text);
    WORD_COUNT.check(words.len(), text, count_line)?;

    let mut seen = HashSet::new();
    for word in lines.take(words.len()) {
        check_capitals(text, word)?;
        WORD_LENGTH.check(word.len(), text, word)?;
        if !seen.insert(word) {
            let error = Error::new("the contest's words are all different");
            return Err(error.on(text, word, "this is a repeat"));
        }
    }
    Ok(())
}
