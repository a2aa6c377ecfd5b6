use core_xword::check::{check_fill, check_grid};
use core_xword::{Cell, Grid, Position};

use crate::plain::grid;

/// What is wrong with a fill from a few words, if anything.
fn fill_fault(draft: &str, answer: &str) -> Option<String> {
    let is_listed = |word: &str| ["CAT", "TO", "TOT", "AT"].contains(&word);
    check_fill(&grid(draft), &grid(answer), is_listed).err().map(|fault| fault.to_string())
}

#[test]
fn a_right_fill_passes() {
    assert_eq!(fill_fault(".../##.", "CAT/##O"), None);
    assert_eq!(fill_fault("XYT/##.", "XYT/##O"), None, "a given entry need not be listed");
    assert_eq!(fill_fault("*../##.", "*AT/##O"), None, "a deferred entry is not judged");
}

#[test]
fn each_kind_of_wrong_fill_is_named() {
    for (draft, answer, fault) in [
        (".../##.", "COT/##O", "COT at 1 across is not in the word list"),
        (".../##.", "CAT/##A", "TA at 2 down is not in the word list"),
        (".../##.", "CAT/##.", "2 down is not filled"),
        (".../###/...", "CAT/###/CAT", "CAT is at both 1 across and 2 across"),
        ("T../##.", "CAT/##O", "row 1, column 1 is given as T, which the answer changes"),
        (".../##.", "#AT/##O", "row 1, column 1 is white in the puzzle, but not in the answer"),
        (".../##.", "CAT/#TO", "row 2, column 2 is a block in the puzzle, but not in the answer"),
        (".../##.", "CAT", "the answer's grid is 1 by 3, and the puzzle's 2 by 3"),
    ] {
        assert_eq!(fill_fault(draft, answer).as_deref(), Some(fault));
    }
}

#[test]
fn a_cell_holds_one_letter_unless_a_rebus_is_given() {
    let with_first = |drawn, text: &str| {
        let mut grid = grid(drawn);
        grid[Position::new(0, 0)] = Cell::Filled(text.into());
        grid
    };
    let verdicts = |puzzle: &Grid, word: &str, answer: &Grid| {
        let faults =
            [check_grid(puzzle, [word], answer), check_fill(puzzle, answer, |own| own == word)];
        faults.map(|fault| fault.err().map(|fault| fault.to_string()))
    };
    let fault = "row 1, column 1 holds AB, but a cell holds one letter unless a rebus is given";
    assert_eq!(
        verdicts(&grid("..."), "ABCD", &with_first(".CD", "AB")),
        [fault; 2].map(|fault| Some(fault.to_owned()))
    );
    assert_eq!(verdicts(&with_first("...", "AB"), "ABCD", &with_first(".CD", "AB")), [None, None]);
    assert_eq!(verdicts(&grid("..."), "E\u{301}CD", &with_first(".CD", "E\u{301}")), [None, None]);
    // Nor may a cell hold nothing, or part of a letter.
    for (word, answer) in [("CD", with_first(".CD", "")), ("E\u{301}D", grid("E\u{301}D"))] {
        assert!(verdicts(&grid("..."), word, &answer).iter().all(Option::is_some), "{word}");
    }
}
