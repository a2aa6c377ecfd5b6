//! Tests of dividing text into letters, and of the searches and checkers that depend on it.

use crate::bank::{FillIn, WordBank, lay_out};
use crate::check::{Entry, check_entries};
use crate::fill::{Dictionary, Filler, Options};
use crate::testing::grid;
use crate::{Budget, Cell, Direction, Grid, Outcome, Position, Split};

/// A Hindi word that has three letters when it is split by marks, and two when split by clusters.
const WORD: &str = "क्षमा";
const CLUSTERS: [&str; 2] = ["क्ष", "मा"];

fn letters(split: Split, word: &str) -> Vec<&str> {
    split.letters(word).collect()
}

/// Returns a grid of two cells for [`WORD`], with its first cluster given.
fn puzzle() -> Grid {
    let mut puzzle = grid("..");
    puzzle.set_split(Split::Clusters);
    puzzle[Position::new(0, 0)] = Cell::Filled(CLUSTERS[0].into());
    puzzle
}

fn answer() -> Grid {
    let mut answer = puzzle();
    answer[Position::new(0, 1)] = Cell::Filled(CLUSTERS[1].into());
    answer
}

fn word_bank() -> WordBank {
    let mut bank = WordBank::from_iter([WORD]);
    bank.set_split(Split::Clusters);
    bank
}

#[test]
fn a_word_is_split_by_marks_or_by_clusters() {
    assert_eq!(letters(Split::Marks, WORD), ["क्", "ष", "मा"]);
    assert_eq!(letters(Split::Clusters, WORD), CLUSTERS);
}

#[test]
fn both_splits_agree_on_latin_text() {
    for split in [Split::Marks, Split::Clusters] {
        assert_eq!(letters(split, "ABE\u{301}ßC"), ["A", "B", "E\u{301}", "ß", "C"]);
        assert!(letters(split, "").is_empty());
    }
}

#[test]
fn a_cluster_takes_one_cell_in_a_fill_in() {
    let outcome = FillIn::new(&puzzle(), &word_bank()).solve(&Budget::new());
    assert_eq!(outcome, Outcome::Solved(answer()));
}

#[test]
fn a_cluster_takes_one_cell_in_a_dictionary_fill() {
    let mut dictionary = Dictionary::default();
    dictionary.set_split(Split::Clusters);
    dictionary.insert(WORD, 50).unwrap();

    let puzzle = puzzle();
    let filler = Filler::new(&puzzle, dictionary, Options::default()).unwrap();
    assert_eq!(filler.first(&Budget::new()), Outcome::Solved(answer()));
}

#[test]
fn a_cluster_takes_one_cell_in_the_checker() {
    let entry = Entry { number: 1, direction: Direction::Across, word: WORD.into() };
    assert_eq!(check_entries(&puzzle(), word_bank().iter(), &[entry]), Ok(answer()));
}

#[test]
fn a_cluster_takes_one_cell_in_a_generated_puzzle() {
    let size = (2, 1);
    let seed = 0;
    let generated = lay_out(&word_bank(), Some(size), seed, &Budget::new()).unwrap();

    assert_eq!(generated.key, answer());
    assert_eq!(generated.puzzle.split(), Split::Clusters);
    assert_eq!(generated.words, word_bank());
}
