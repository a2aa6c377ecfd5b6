//! The `bank` and `check` modules of `core-xword`: solving, checking and making fill-ins.

use std::ops::ControlFlow;

use core_xword::bank::{
    FillIn, GenerateError, Generated, Grade, Hint, Mend, TooLarge, Verdict, WordBank, lay_out,
    number_puzzle,
};
use core_xword::check::{Entry, Fault, check_entries, check_fill, check_grid};
use core_xword::{
    BigUint, Budget, Direction, Ending, Grid, Mismatch, Obstacle, Outcome, Position, Slot, Split,
};

use super::{RING_WORDS, empty_ring, filled_ring, ring_with_given, solution};

fn ring_words() -> WordBank {
    RING_WORDS.into_iter().collect()
}

fn obstacle(grid: &Grid, words: &WordBank) -> Obstacle {
    match FillIn::new(grid, words).solve(&Budget::new()) {
        Outcome::Impossible(obstacle) => obstacle,
        other => panic!("the puzzle has no solution, but the outcome is {other:?}"),
    }
}

#[test]
fn word_banks() {
    let mut words = WordBank::default();
    assert!(words.is_empty());

    words.push("CAT");
    words.set_split(Split::Clusters);
    assert_eq!(words.len(), 1_usize);
    assert_eq!(words.split(), Split::Clusters);
    assert_eq!(words.iter().collect::<Vec<&str>>(), ["CAT"]);
}

#[test]
fn solving_and_counting() {
    let grid = ring_with_given();
    let words = ring_words();
    let budget = Budget::new();
    let puzzle: FillIn<'_> = FillIn::new(&grid, &words);

    assert_eq!(puzzle.check_size(), Ok::<(), TooLarge>(()));
    assert_eq!(puzzle.solve(&budget), Outcome::Solved(filled_ring()));
    assert_eq!(puzzle.solve(&budget).map(|grid| grid.width()), Outcome::Solved(3));
    assert_eq!(puzzle.count(Some(9_u64), &budget), (BigUint::from(1_u8), Ending::Solved(())));

    let mut solutions = Vec::new();
    let ending: Ending = puzzle.for_each(&budget, |grid: &Grid| {
        solutions.push(grid.clone());
        ControlFlow::Continue(())
    });
    assert_eq!(ending, Outcome::Solved(()));
    assert_eq!(solutions, [filled_ring()]);
}

#[test]
fn judging_and_settling() {
    let grid = empty_ring();
    let words = ring_words();
    let budget = Budget::new();
    let puzzle = FillIn::new(&grid, &words);

    match solution(puzzle.judge(&budget)) {
        Verdict::Ambiguous(first, second) => assert_ne!(first, second),
        Verdict::Unique(only) => panic!("{only:?} can be transposed"),
    }
    let givens: Vec<Position> = puzzle.settling_givens(&filled_ring(), &budget).unwrap();
    assert_eq!(givens.len(), 1);
}

#[test]
fn grades_and_hints() {
    let grid = ring_with_given();
    let words = ring_words();
    let budget = Budget::new();
    let puzzle = FillIn::new(&grid, &words);

    assert_eq!(puzzle.grade(&budget), Some(Grade::Easy));
    assert!(Grade::Easy < Grade::Medium && Grade::Medium < Grade::Hard);
    assert_eq!(Grade::Medium.to_string(), "medium");

    let Hint { slot, word, reason, .. } = puzzle.hint(&filled_ring(), &budget).unwrap();
    assert_eq!(filled_ring().entry(&slot), Some(word));
    assert_ne!(reason, String::new());
}

#[test]
fn obstacles() {
    let too_few: WordBank = ["CAT", "COW", "TEN"].into_iter().collect();
    let Obstacle::Lengths(mismatches) = obstacle(&empty_ring(), &too_few) else {
        panic!("a word is missing");
    };
    let Mismatch { length: 3_usize, slots: 4_usize, words: 3_usize, examples, .. } = &mismatches[0]
    else {
        panic!("there are three words for four slots");
    };
    assert!(examples.contains(&"CAT".to_owned()));

    let slots: Vec<Slot> = empty_ring().slots();
    assert_ne!(Obstacle::NothingFits(slots[0]), Obstacle::Exhausted);
    assert_ne!(Obstacle::Conflict(slots.clone()), Obstacle::Exhausted);
    assert_ne!(Ending::Stopped(slots), Ending::Solved(()));
}

#[test]
fn correcting_a_mistyped_word() {
    let grid = empty_ring();
    let words: WordBank = ["CAT", "COW", "TEN", "WNI"].into_iter().collect();
    let is_thorough = true;

    let puzzle = FillIn::new(&grid, &words);
    let mends: Vec<Mend> = puzzle.mends(&obstacle(&grid, &words), is_thorough, &Budget::new());
    let corrections: Vec<(String, String)> =
        mends.into_iter().map(|Mend { typed, mended, .. }| (typed, mended)).collect();
    assert!(corrections.contains(&("WNI".to_owned(), "WIN".to_owned())), "{corrections:?}");
}

#[test]
fn checking_answers() {
    let puzzle = empty_ring();
    let answer = filled_ring();
    assert_eq!(check_grid(&puzzle, RING_WORDS, &answer), Ok(()));
    assert_eq!(check_fill(&puzzle, &answer, |word: &str| RING_WORDS.contains(&word)), Ok(()));

    let entry = Entry { number: 1_usize, direction: Direction::Across, word: "DOG".to_owned() };
    let checked: Result<Grid, Fault> = check_entries(&puzzle, RING_WORDS, &[entry]);
    assert_eq!(checked.unwrap_err().slot(), Some(0_usize));
}

#[test]
fn laying_words_out() {
    let budget = Budget::new();
    let Generated { puzzle, words, key, unplaced, is_hopeless, doubtful_givens, .. } =
        lay_out(&ring_words(), Some((9, 9)), 0_u64, &budget).unwrap();
    assert_eq!(check_grid(&puzzle, words.iter(), &key), Ok(()));
    assert_eq!(unplaced, Vec::<String>::new());
    assert_eq!(doubtful_givens, 0_usize);
    assert!(!is_hopeless);

    assert_eq!(lay_out(&WordBank::default(), None, 0, &budget), Err(GenerateError::NothingFits));
    assert_eq!(number_puzzle((2, 2), 0_u64, &budget), Err(GenerateError::Size(3, 50)));
    assert_ne!(GenerateError::TooManyWords(500_usize), GenerateError::Stopped);
}

#[test]
fn making_a_fill_in_of_a_finished_grid() {
    let budget = Budget::new();
    let generated: Result<Generated, GenerateError> =
        Generated::of_solution(filled_ring(), &budget);
    let graded: Result<Option<Generated>, GenerateError> =
        generated.unwrap().graded(Grade::Easy, &budget);

    let easy = graded.unwrap().unwrap();
    assert_eq!(easy.key, filled_ring());
    assert_eq!(FillIn::new(&easy.puzzle, &easy.words).grade(&budget), Some(Grade::Easy));
}
