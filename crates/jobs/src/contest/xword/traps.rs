//! The mistakes that programs make on Cross Words, and a test for each.
//!
//! A test of reading or numbering has the rows that matter fixed. A test of the search is kept only
//! if a search with that [`Mistake`] fails it. Every test but `two-answers` has one answer.

use std::collections::HashSet;

use super::XwordCase;
use super::backtrack::Mistake;
use super::build::{english, grid};
use crate::contest::Trap;

/// A staircase of slots. If they are filled in the order of their clues, each word is checked at
/// once. But the across slots never cross one another, so a program that fills those first finds
/// 10^15 ways to put the 24 four-letter words into twelve of them.
const STAIRS: &[&str] = &[
    "...############",
    "....###########",
    "#....##########",
    "##....#########",
    "###....########",
    "####....#######",
    "#####....######",
    "######....#####",
    "#######....####",
    "########....###",
    "#########....##",
    "##########....#",
    "###########....",
    "############...",
    "#############..",
];

#[rustfmt::skip]
pub(super) const TRAPS: &[Trap<XwordCase>] = &[
    Trap::new("smallest", "The smallest input: five rows and five words.",
        |rng| grid(5, 5).make(rng)),

    // The rows, misread.
    Trap::new("first-column", "Runs in the first column: traps counting columns from 0.",
        |rng| grid(6, 6).rows(&["#....#", "##"]).make(rng)),
    Trap::new("last-column", "Runs that end at the right edge: traps bounds that are one out.",
        |rng| grid(7, 7).rows(&["....###", "??????#"]).make(rng)),
    Trap::new("no-runs", "Rows of 0,0: traps taking that for a black cell, or for the end.",
        |rng| grid(6, 7).rows(&["......", "", "......"]).make(rng)),
    Trap::new("long-run", "A run inside a row: traps reading its length as its last column, or as 1.",
        |rng| grid(9, 8).rows(&["...###..."]).make(rng)),
    Trap::new("many-runs", "Eight runs in a row: traps reading only the first few pairs.",
        |rng| grid(15, 14).rows(&["#.#.#.#.#.#.#.#", "..............."]).make(rng)),
    Trap::new("touching-runs", "Runs that touch: traps expecting a white cell between two runs.",
        |rng| XwordCase { splits_runs: true, ..grid(8, 8).rows(&["..###..."]).make(rng) }),
    Trap::new("two-digit-column", "Runs from column 10 on: traps reading numbers as single digits.",
        |rng| grid(13, 10).rows(&[".........#...", "", "...........##"]).make(rng)),
    Trap::new("two-digit-length", "A run of eleven cells: traps reading numbers as single digits.",
        |rng| grid(14, 9).rows(&["###########..."]).make(rng)),
    Trap::new("black-rows", "The first rows are all black: traps expecting a slot in each row.",
        |rng| grid(8, 7).rows(&["########", "########"]).make(rng)),
    Trap::new("transposed", "Lopsided: traps swapping rows with columns, or across with down.",
        |rng| grid(7, 8).rows(&[".......", "#"]).make(rng)),

    // Slots and their numbers.
    Trap::new("two-letters", "Slots of two cells, both ways: traps wanting three.",
        |rng| grid(6, 9).rows(&["..#", "#.", "##"]).lengths(2..=5).make(rng)),
    Trap::new("lone-cell", "A white cell in no slot: traps numbering it, or wanting it filled.",
        |rng| grid(7, 6).rows(&[".#.....", "#"]).make(rng)),
    Trap::new("uncrossed-cells", "Runs of one white cell: traps taking them for slots.",
        |rng| grid(7, 7).rows(&[".#.#.#.", "......."]).make(rng)),
    Trap::new("starts-both", "A cell starts two slots: traps giving it two numbers, or down first.",
        |rng| grid(6, 7).rows(&["....#", ".#", "."]).make(rng)),
    Trap::new("down-first", "Clue 1 is down: traps numbering or printing all the across slots first.",
        |rng| grid(7, 7).rows(&["##.#.##", "#.....#"]).make(rng)),
    Trap::new("row-by-row", "Traps numbering the cells column by column.",
        |rng| grid(7, 7).rows(&["####.##", "####.##", "......."]).make(rng)),
    Trap::new("two-in-a-line", "Several slots in a row and in a column: traps finding only one.",
        |rng| grid(9, 12).rows(&["....#....", ".", ".", "#", ".", ".", "."]).make(rng)),
    Trap::new("edges", "Slots end at the right and bottom edges: traps closing a slot only at a block.",
        |rng| grid(5, 6).rows(&["#....", "????.", "????.", "????.", "??..."]).make(rng)),
    Trap::new("ten-and-over", "Clue numbers pass 9: traps sorting the lines as text.",
        |rng| grid(11, 16).make_such_that(rng, |case| case.grid.slots().iter().any(|slot| slot.number > 10))),
    Trap::new("only-across", "No slot runs down: traps expecting every word to cross another.",
        |rng| grid(7, 5).rows(&[
            "..#....", "#######", "...####", "#######", "#......", "#######", "##.....",
        ]).make(rng)),
    Trap::new("islands", "The white cells fall in two parts: traps following crossings from one slot.",
        |rng| grid(9, 10).rows(&["", ".....", "", "", "#########", "", "???......"]).make(rng)),
    Trap::new("longest-words", "Words of 15 letters, both ways: traps a buffer that is too short.",
        |rng| grid(15, 8).rows(&[
            "...............", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".",
        ]).make(rng)),

    // The search.
    Trap::new("same-lengths", "Every length comes twice or more: traps placing words by length alone.",
        |rng| grid(7, 8).lengths(4..=5).catching(Mistake::NeverGoesBack).make_such_that(rng, has_no_forced_slot)),
    Trap::new("first-fit", "The first word that fits is wrong: traps never going back.",
        |rng| grid(7, 9).lengths(3..=4).alphabet(4).catching(Mistake::NeverGoesBack).make(rng)),
    Trap::new("undo-crossings", "Traps erasing a crossing word's letters on taking a word out.",
        |rng| grid(7, 9).lengths(3..=4).alphabet(4).catching(Mistake::ErasesCrossings).make(rng)),
    Trap::new("undo-letters", "Traps leaving a word's letters behind on taking it out.",
        |rng| grid(7, 9).lengths(3..=4).alphabet(4).catching(Mistake::LeavesLetters).make(rng)),
    Trap::new("undo-word", "Traps not freeing a word on taking it out.",
        |rng| grid(7, 9).lengths(3..=4).alphabet(4).catching(Mistake::LosesWords).make(rng)),
    Trap::new("word-reuse", "One word fits two slots: traps using it for both.",
        |rng| grid(7, 8).lengths(3..=4).alphabet(3).catching(Mistake::ReusesWords).make(rng)),
    Trap::new("listed-twice", "A word is listed twice: traps keeping the words in a set.",
        |rng| grid(7, 8).lengths(3..=4).alphabet(3).make_such_that(rng, has_repeated_word)),
    Trap::new("first-letter", "Traps not comparing a word's first letter with the grid.",
        |rng| grid(7, 8).lengths(3..=4).alphabet(4).catching(Mistake::SkipsFirstLetter).make(rng)),
    Trap::new("last-letter", "Traps not comparing a word's last letter with the grid.",
        |rng| grid(7, 8).lengths(3..=4).alphabet(4).catching(Mistake::SkipsLastLetter).make(rng)),
    Trap::new("two-answers", "There are two answers: traps printing both, or wanting just one.",
        |rng| grid(5, 6).rows(&[".....", ".#.#.", ".....", ".#.#.", "....."]).ambiguous().make(rng)),

    // Mistakes that nobody has listed.
    Trap::new("guess-1", "Two letters, and no slot is forced: traps deduction without search.",
        |rng| grid(7, 9).lengths(4..=6).dense().alphabet(2).catching(Mistake::ErasesCrossings).make_such_that(rng, has_no_forced_slot)),
    Trap::new("guess-2", "Three letters, and no slot is forced: traps deduction without search.",
        |rng| grid(6, 10).lengths(4..=5).dense().alphabet(3).catching(Mistake::ErasesCrossings).make_such_that(rng, has_no_forced_slot)),
    Trap::new("guess-3", "Short words of few letters: traps a search that goes back only a little.",
        |rng| grid(11, 10).lengths(4..=5).alphabet(4).catching(Mistake::ErasesCrossings).make_such_that(rng, has_no_forced_slot)),
    Trap::new("guess-4", "Long words of two letters: traps a search that goes back only a little.",
        |rng| grid(12, 9).lengths(6..=7).alphabet(2).catching(Mistake::LosesWords).make_such_that(rng, has_no_forced_slot)),
    Trap::new("packed", "Five rows with every white cell crossed: traps checking one crossing only.",
        |rng| grid(5, 10).rows(&["##...", "#....", ".....", ".....", "#...."]).alphabet(3)
            .catching(Mistake::NeverGoesBack).make(rng)),
    Trap::new("english-small", "A few English words.",
        |rng| english(8, 7, rng)),
    Trap::new("english-medium", "English words, several of each length.",
        |rng| english(12, 12, rng)),
    Trap::large("english-large", "English words in the largest grid.",
        |rng| english(15, 19, rng)),

    // Size.
    Trap::new("nearly-black", "The largest grid with the fewest words.",
        |rng| grid(15, 5).make(rng)),
    Trap::large("slow-order", "Traps filling every across slot before any down slot, which takes years.",
        |rng| grid(15, 30).rows(STAIRS).make(rng)),
    Trap::large("largest", "The largest input: 15 rows and 50 words. Traps short arrays and 32-bit sets.",
        |rng| grid(15, 50).dense().make(rng)),
];

/// Whether each slot of the empty grid has a choice of words, none of them listed twice.
fn has_no_forced_slot(case: &XwordCase) -> bool {
    let count_of_length = |length| case.words.iter().filter(|word| word.len() == length).count();
    !has_repeated_word(case) && case.words.iter().all(|word| count_of_length(word.len()) > 1)
}

fn has_repeated_word(case: &XwordCase) -> bool {
    let distinct_words: HashSet<&String> = case.words.iter().collect();
    distinct_words.len() < case.words.len()
}
