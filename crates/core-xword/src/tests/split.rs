use core_xword::bank::{FillIn, WordBank, lay_out};
use core_xword::check::{Entry, check_entries};
use core_xword::fill::{Dictionary, Filler, Options};
use core_xword::{Budget, Cell, Direction, Outcome, Position, Split};

use crate::plain::grid;

#[test]
fn words_split_by_marks_or_by_clusters() {
    let letters = |split: Split, word| Vec::from_iter(split.letters(word));
    assert_eq!(letters(Split::Marks, "क्षमा"), ["क्", "ष", "मा"]);
    assert_eq!(letters(Split::Clusters, "क्षमा"), ["क्ष", "मा"]);
    for split in [Split::Marks, Split::Clusters] {
        assert_eq!(letters(split, "ABE\u{301}ßC"), ["A", "B", "E\u{301}", "ß", "C"]);
        assert!(letters(split, "").is_empty());
    }
}

#[test]
fn a_cluster_takes_one_cell_in_every_search_and_check() {
    let mut puzzle = grid("..");
    puzzle.set_split(Split::Clusters);
    puzzle[Position::new(0, 0)] = Cell::Filled("क्ष".into());
    let mut answer = puzzle.clone();
    answer[Position::new(0, 1)] = Cell::Filled("मा".into());

    let mut bank = WordBank::from_iter(["क्षमा"]);
    bank.set_split(Split::Clusters);
    assert_eq!(FillIn::new(&puzzle, &bank).solve(&Budget::new()), Outcome::Solved(answer.clone()));

    let mut dictionary = Dictionary::default();
    dictionary.set_split(Split::Clusters);
    dictionary.insert("क्षमा", 50).unwrap();
    let filler = Filler::new(&puzzle, dictionary, Options::default()).unwrap();
    assert_eq!(filler.first(&Budget::new()), Outcome::Solved(answer.clone()));

    let entry = Entry { number: 1, direction: Direction::Across, word: "क्षमा".into() };
    assert_eq!(check_entries(&puzzle, bank.iter(), &[entry]), Ok(answer.clone()));

    let made = lay_out(&bank, Some((2, 1)), 0, &Budget::new()).unwrap();
    assert_eq!((made.key, made.puzzle.split(), made.words), (answer, Split::Clusters, bank));
}
