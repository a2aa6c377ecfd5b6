//! Checks a contest input against the contest's exact layout and limits.

use super::write::contest_text;
use super::{BlockRun, ContestInput};
use crate::error::Error;
use crate::strict::{ContestLimit, check_capitals, check_layout};

const ROW_COUNT: ContestLimit = ContestLimit { what: "rows", allowed: 5..=15 };
const WORD_COUNT: ContestLimit = ContestLimit { what: "words", allowed: 5..=50 };

/// Checks `text`, from which `input` has been read leniently.
pub(super) fn check(text: &str, input: &ContestInput) -> Result<(), Error> {
    let ContestInput { rows, words } = input;
    check_layout(text, &contest_text(rows, words))?;

    // The layout is exact, so each part of the input is on the line where it belongs.
    let lines: Vec<&str> = text.lines().collect();
    let (grid_lines, list_lines) = lines.split_at(1 + rows.len());

    ROW_COUNT.check(rows.len(), text, grid_lines[0])?;
    for (runs, line) in rows.iter().zip(&grid_lines[1..]) {
        if !are_in_order(runs) {
            let error = Error::new("a row's runs go left to right without overlapping");
            return Err(error.on(text, line, ""));
        }
    }

    WORD_COUNT.check(words.len(), text, list_lines[0])?;
    for word in &list_lines[1..] {
        check_capitals(text, word)?;
    }
    Ok(())
}

/// Whether each run ends before the next one starts. `0,0` is in order only if it is alone.
fn are_in_order(runs: &[BlockRun]) -> bool {
    runs.array_windows()
        .all(|&[left, right]| left != BlockRun::NONE && left.column + left.length <= right.column)
}
