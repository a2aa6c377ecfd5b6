//! Grades, hints and mends, against the rules read plainly.

use core_xword::bank::{FillIn, Grade, WordBank, number_puzzle};
use core_xword::{Budget, Grid, Outcome, Slot};
use proptest::prelude::*;

use crate::plain::{every_placing, grids, planted, seeded, with_word};

/// One entry at a time, with every list made afresh.
fn is_solved_by(grade: Grade, mut grid: Grid, mut words: Vec<&str>) -> bool {
    let mut slots = grid.slots();
    while !slots.is_empty() {
        let fitting = |grid: &Grid, slot: &Slot| {
            let mut own = Vec::from_iter(
                words.iter().copied().filter(|word| with_word(grid, slot, word).is_some()),
            );
            own.sort_unstable();
            own.dedup();
            own
        };
        let is_struck = |slot: &Slot, word: &str| {
            let after = with_word(&grid, slot, word).unwrap();
            slots.iter().any(|other| {
                other != slot
                    && fitting(&grid, other).len() <= 3
                    && fitting(&after, other).is_empty()
            })
        };
        let list = |slot: &Slot| {
            let mut own = fitting(&grid, slot);
            own.retain(|word| grade == Grade::Easy || !is_struck(slot, word));
            own
        };
        let lists = Vec::from_iter(slots.iter().map(list));
        let step = lists.iter().enumerate().find_map(|(index, list)| {
            let places = |word: &str| lists.iter().filter(|list| list.contains(&word)).count();
            let is_forced = |word: &&&str| {
                list.len() == 1 || places(word) == words.iter().filter(|own| own == word).count()
            };
            Some((index, *list.iter().find(is_forced)?))
        });
        let Some((index, word)) = step else { return false };
        grid = with_word(&grid, &slots.remove(index), word).unwrap();
        words.remove(words.iter().position(|&own| own == word).unwrap());
    }
    true
}

fn plain_grade(grid: &Grid, words: &WordBank) -> Grade {
    let solves = |&grade: &Grade| is_solved_by(grade, grid.clone(), words.iter().collect());
    [Grade::Easy, Grade::Medium].into_iter().find(solves).unwrap_or(Grade::Hard)
}

#[test]
fn a_graded_puzzle_has_that_grade_and_one_solution() {
    let budget = Budget::new();
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        let graded = (0..12).filter_map(|seed| {
            number_puzzle((7, 7), seed, &budget).unwrap().graded(grade, &budget).unwrap()
        });
        let checked = graded.inspect(|made| {
            assert_eq!(plain_grade(&made.puzzle, &made.words), grade);
            assert_eq!(FillIn::new(&made.puzzle, &made.words).count(None, &budget).0, 1u8.into());
        });
        assert!(checked.count() > 0, "no puzzle was {grade}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn grades_are_the_plain_ones_and_hints_hold_in_every_solution(puzzle in grids("..........###A", 5), symbols in 2..6u32, seed in any::<u64>()) {
        let (words, budget) = (WordBank::from_iter(planted(&puzzle, symbols, seed)), Budget::new());
        let solutions = every_placing(&puzzle, &puzzle.slots(), &Vec::from_iter(words.iter()));
        let (fill_in, first) = (FillIn::new(&puzzle, &words), solutions.iter().min_by_key(|grid| format!("{grid:?}")).unwrap());
        if solutions.len() == 1 {
            prop_assert_eq!(fill_in.grade(&budget), Some(plain_grade(&puzzle, &words)));
        }
        let is_agreed = |slot: &Slot| puzzle.entry(slot).is_none() && solutions.iter().all(|own| own.entry(slot) == first.entry(slot));
        match fill_in.hint(first, &budget) {
            Some(hint) => prop_assert!(is_agreed(&hint.slot) && first.pattern(&hint.slot) == hint.word, "{hint:?}"),
            None => prop_assert!(!puzzle.slots().iter().any(is_agreed)),
        }
    }

    #[test]
    fn a_mistyped_word_is_mended(puzzle in grids("..........##", 5), seed in any::<u64>(), place in any::<prop::sample::Index>()) {
        let (mut typed, budget) = (planted(&puzzle, 12, seed), Budget::new());
        prop_assume!(!typed.is_empty());
        place.get_mut(&mut typed).replace_range(..1, "Z");
        let words = WordBank::from_iter(&typed);
        if let Outcome::Impossible(obstacle) = FillIn::new(&puzzle, &words).solve(&budget) {
            let mends = FillIn::new(&puzzle, &words).mends(&obstacle, true, &budget);
            prop_assert!(!mends.is_empty());
            for mend in mends {
                let mut mended = Vec::from_iter(words.iter());
                *mended.iter_mut().find(|word| **word == mend.typed).unwrap() = &mend.mended;
                prop_assert!(!every_placing(&puzzle, &puzzle.slots(), &mended).is_empty(), "{mend:?}");
            }
        }
    }
}
