//! Grades, hints and corrections, compared with a plain reading of their rules.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::bank::{Effort, FillIn, Grade, WordBank, number_puzzle};
use crate::testing::{every_placing, grids, planted, seeded, with_word};
use crate::{Budget, Grid, Outcome, Slot};

/// A person's solver that places one word at a time, and works everything out afresh each time.
struct PlainSolver<'a> {
    grid: Grid,
    open_slots: Vec<Slot>,
    unplaced_words: Vec<&'a str>,
}

impl<'a> PlainSolver<'a> {
    fn fitting_words(&self, grid: &Grid, slot: &Slot) -> BTreeSet<&'a str> {
        let words = self.unplaced_words.iter().copied();
        words.filter(|word| with_word(grid, slot, word).is_some()).collect()
    }

    /// Whether the word would leave nothing for a slot that has at most three words.
    fn is_struck_out(&self, slot: &Slot, word: &str) -> bool {
        let after = with_word(&self.grid, slot, word).unwrap();
        self.open_slots.iter().any(|other| {
            other != slot
                && self.fitting_words(&self.grid, other).len() <= 3
                && self.fitting_words(&after, other).is_empty()
        })
    }

    /// A word that the rules of `grade` force, with the index of its slot.
    fn forced_word(&self, grade: Grade) -> Option<(usize, &'a str)> {
        let mut candidates = Vec::new();
        for slot in &self.open_slots {
            let mut words = self.fitting_words(&self.grid, slot);
            if grade == Grade::Medium {
                words.retain(|word| !self.is_struck_out(slot, word));
            }
            candidates.push(words);
        }

        for (index, words) in candidates.iter().enumerate() {
            for &word in words {
                let places = candidates.iter().filter(|words| words.contains(word)).count();
                let copies = self.unplaced_words.iter().filter(|&&other| other == word).count();
                if words.len() == 1 || places == copies {
                    return Some((index, word));
                }
            }
        }
        None
    }

    fn solves_at(mut self, grade: Grade) -> bool {
        while !self.open_slots.is_empty() {
            let Some((index, word)) = self.forced_word(grade) else { return false };
            self.grid = with_word(&self.grid, &self.open_slots.remove(index), word).unwrap();
            let listed_at = self.unplaced_words.iter().position(|&other| other == word);
            self.unplaced_words.remove(listed_at.unwrap());
        }
        true
    }
}

fn plain_grade(grid: &Grid, words: &WordBank) -> Grade {
    for grade in [Grade::Easy, Grade::Medium] {
        let unplaced_words = words.iter().collect();
        let solver = PlainSolver { grid: grid.clone(), open_slots: grid.slots(), unplaced_words };
        if solver.solves_at(grade) {
            return grade;
        }
    }
    Grade::Hard
}

#[test]
fn a_graded_puzzle_has_that_grade_and_one_solution() {
    let budget = Budget::new();
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        let mut graded_count = 0;
        for seed in 0..12 {
            let ungraded = number_puzzle((7, 7), seed, &budget).unwrap();
            let Some(made) = ungraded.graded(grade, &budget).unwrap() else { continue };
            assert_eq!(plain_grade(&made.puzzle, &made.words), grade);
            assert_eq!(FillIn::new(&made.puzzle, &made.words).count(None, &budget).0, 1u8.into());
            graded_count += 1;
        }
        assert!(graded_count > 0, "no puzzle was {grade}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn grades_are_the_plain_ones_and_hints_hold_in_every_solution(
        puzzle in grids("..........###A", 5),
        alphabet_size in 2..6u32,
        seed in any::<u64>(),
    ) {
        let words = WordBank::from_iter(planted(&puzzle, alphabet_size, seed));
        let solutions = every_placing(&puzzle, &puzzle.slots(), &words.iter().collect::<Vec<_>>());
        // A hash set has no fixed order, and the test must pick the same solution on every run.
        let first = solutions.iter().min_by_key(|grid| format!("{grid:?}")).unwrap();
        let fill_in = FillIn::new(&puzzle, &words);
        let budget = Budget::new();

        if solutions.len() == 1 {
            prop_assert_eq!(fill_in.grade(&budget), Some(plain_grade(&puzzle, &words)));
        }

        let can_be_hinted = |slot: &Slot| {
            puzzle.entry(slot).is_none()
                && solutions.iter().all(|other| other.entry(slot) == first.entry(slot))
        };
        if let Some(hint) = fill_in.hint(first, &budget) {
            prop_assert!(can_be_hinted(&hint.slot), "{hint:?}");
            prop_assert_eq!(first.pattern(&hint.slot), hint.word);
        } else {
            prop_assert!(!puzzle.slots().iter().any(can_be_hinted));
        }
    }

    #[test]
    fn a_mistyped_word_is_corrected(
        puzzle in grids("..........##", 5),
        seed in any::<u64>(),
        mistyped in any::<prop::sample::Index>(),
    ) {
        let mut typed = planted(&puzzle, 12, seed);
        prop_assume!(!typed.is_empty());
        mistyped.get_mut(&mut typed).replace_range(..1, "Z");
        let words = WordBank::from_iter(&typed);
        let fill_in = FillIn::new(&puzzle, &words);
        let budget = Budget::new();

        // A wrong letter that nothing crosses does no harm.
        if let Outcome::Impossible(obstacle) = fill_in.solve(&budget) {
            let corrections = fill_in.corrections(&obstacle, Effort::Thorough, &budget);
            prop_assert!(!corrections.is_empty());
            for correction in corrections {
                let mut corrected: Vec<&str> = words.iter().collect();
                let index = corrected.iter().position(|&word| word == correction.typed).unwrap();
                corrected[index] = &correction.corrected;
                let solutions = every_placing(&puzzle, &puzzle.slots(), &corrected);
                prop_assert!(!solutions.is_empty(), "{correction:?}");
            }
        }
    }
}
