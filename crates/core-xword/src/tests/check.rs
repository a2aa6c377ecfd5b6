//! Tests of the checkers. The tests of the searches rely on them, so they must reject what is wrong.

use crate::check::{Fault, check_fill, check_grid};
use crate::testing::grid;
use crate::{Cell, Grid, Position};

/// A letter of two characters: an E and a combining acute accent.
const ACCENTED_E: &str = "E\u{301}";

/// Checks a dictionary fill against a short word list, and returns the fault's message.
fn fill_verdict(draft: &str, answer: &str) -> Result<(), String> {
    let is_listed = |word: &str| ["CAT", "TO", "TOT", "AT"].contains(&word);
    check_fill(&grid(draft), &grid(answer), is_listed).map_err(|fault| fault.to_string())
}

/// Checks the answer to a puzzle of one word twice: as a fill-in, and as a dictionary fill.
fn both_verdicts(puzzle: &Grid, word: &str, answer: &Grid) -> [Result<(), Fault>; 2] {
    [check_grid(puzzle, [word], answer), check_fill(puzzle, answer, |entry| entry == word)]
}

/// Returns a grid of one row. Its first cell holds `first`, and the other cells are drawn in `rest`.
fn row_starting_with(first: &str, rest: &str) -> Grid {
    let mut row = grid(&format!(".{rest}"));
    row[Position::new(0, 0)] = Cell::Filled(first.into());
    row
}

#[test]
fn a_right_fill_passes() {
    assert_eq!(fill_verdict(".../##.", "CAT/##O"), Ok(()));
    assert_eq!(fill_verdict("XYT/##.", "XYT/##O"), Ok(()), "a given entry need not be listed");
    assert_eq!(fill_verdict("*../##.", "*AT/##O"), Ok(()), "a deferred entry is not checked");
}

#[test]
fn each_kind_of_wrong_fill_is_explained() {
    for (draft, answer, message) in [
        (".../##.", "COT/##O", "COT at 1 across is not in the word list"),
        (".../##.", "CAT/##A", "TA at 2 down is not in the word list"),
        (".../##.", "CAT/##.", "2 down is not filled"),
        (".../###/...", "CAT/###/CAT", "CAT is at both 1 across and 2 across"),
        ("T../##.", "CAT/##O", "row 1, column 1 is given as T, which the answer changes"),
        (".../##.", "#AT/##O", "row 1, column 1 is white in the puzzle, but not in the answer"),
        (".../##.", "CAT/#TO", "row 2, column 2 is a block in the puzzle, but not in the answer"),
        (".../##.", "CAT", "the answer's grid is 1 by 3, and the puzzle's 2 by 3"),
    ] {
        assert_eq!(fill_verdict(draft, answer), Err(message.to_owned()));
    }
}

#[test]
fn a_cell_holds_several_letters_only_if_the_puzzle_gives_them() {
    let answer = row_starting_with("AB", "CD");

    for verdict in both_verdicts(&grid("..."), "ABCD", &answer) {
        assert_eq!(
            verdict.unwrap_err().to_string(),
            "row 1, column 1 holds AB, but a cell holds one letter unless a rebus is given"
        );
    }

    let rebus_puzzle = row_starting_with("AB", "..");
    assert_eq!(both_verdicts(&rebus_puzzle, "ABCD", &answer), [Ok(()), Ok(())]);
}

#[test]
fn a_letter_with_a_combining_mark_takes_exactly_one_cell() {
    let in_one_cell = row_starting_with(ACCENTED_E, "CD");
    let word = format!("{ACCENTED_E}CD");
    assert_eq!(both_verdicts(&grid("..."), &word, &in_one_cell), [Ok(()), Ok(())]);

    // `grid` gives each character a cell, so here the accent has a cell of its own.
    let word = format!("{ACCENTED_E}D");
    assert!(both_verdicts(&grid("..."), &word, &grid(&word)).iter().all(Result::is_err));
}

#[test]
fn a_filled_cell_may_not_be_empty() {
    let answer = row_starting_with("", "CD");
    assert!(both_verdicts(&grid("..."), "CD", &answer).iter().all(Result::is_err));
}
