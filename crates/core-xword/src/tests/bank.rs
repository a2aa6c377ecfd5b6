//! The fill-in solver, compared with plain backtracking.

use std::collections::HashSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use crate::bank::{FillIn, Verdict, WordBank};
use crate::check::check_grid;
use crate::testing::{cancelled_budget, every_placing, grid, grids, planted, seeded};
use crate::{BigUint, Budget, Cell, Grid, Obstacle, Outcome, Position};

fn all_solutions(puzzle: &FillIn, budget: &Budget) -> Vec<Grid> {
    let mut found = Vec::new();
    puzzle.for_each(budget, |grid| {
        found.push(grid.clone());
        ControlFlow::Continue(())
    });
    found
}

/// A grid with slots on the even rows and columns, which are cut every six cells.
fn lattice(side: usize) -> Grid {
    let mut grid = Grid::new(side, side).unwrap();
    for at in grid.positions() {
        let Position { row, column } = at;
        let is_between_slots = row % 2 == 1 && column % 2 == 1;
        let cut_phase = if row % 2 == 0 { 5 } else { 3 };
        if is_between_slots || (row + column) % 6 == cut_phase {
            grid[at] = Cell::Block;
        }
    }
    grid
}

/// Checks that the givens leave only `intended` of the `solutions`, and that each one is needed.
fn assert_givens_are_minimal(givens: &[Position], intended: &Grid, solutions: &HashSet<Grid>) {
    let count_solutions = |givens: &[Position]| {
        solutions.iter().filter(|other| givens.iter().all(|&at| other[at] == intended[at])).count()
    };
    assert_eq!(count_solutions(givens), 1);
    for index in 0..givens.len() {
        let mut fewer = givens.to_vec();
        fewer.remove(index);
        assert!(count_solutions(&fewer) > 1, "the given at {} is not needed", givens[index]);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_answer_matches_brute_force(
        mut puzzle in grids("..........###A", 5),
        alphabet_size in 2..4u32,
        seed in any::<u64>(),
        is_spoiled in any::<bool>(),
        has_rebus in any::<bool>(),
    ) {
        if has_rebus {
            puzzle[Position::new(0, 0)] = Cell::Filled("AB".into());
        }
        let mut words = planted(&puzzle, alphabet_size, seed);
        if is_spoiled && let Some(word) = words.last_mut() {
            *word = word.chars().rev().collect();
        }
        let bank = WordBank::from_iter(&words);
        let words: Vec<&str> = bank.iter().collect();
        let expected = every_placing(&puzzle, &puzzle.slots(), &words);
        let fill_in = FillIn::new(&puzzle, &bank);
        let budget = Budget::new().threads(1);

        let found = all_solutions(&fill_in, &budget);
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(&HashSet::from_iter(found), &expected);
        prop_assert_eq!(fill_in.count(None, &budget).0, BigUint::from(expected.len()));
        prop_assert_eq!(fill_in.count(Some(3), &budget).0, BigUint::from(expected.len().min(3)));

        match fill_in.judge(&budget) {
            Outcome::Solved(Verdict::Unique(only)) => {
                prop_assert_eq!(HashSet::from([only]), expected);
            }
            Outcome::Solved(Verdict::Ambiguous(first, second)) => {
                prop_assert_ne!(&first, &second);
                prop_assert!(expected.contains(&first) && expected.contains(&second));
                let givens = fill_in.settling_givens(&first, &budget).unwrap();
                assert_givens_are_minimal(&givens, &first, &expected);
            }
            Outcome::Impossible(obstacle) => {
                prop_assert!(expected.is_empty());
                let blamed = match obstacle {
                    Obstacle::NothingFits(slot) => vec![slot],
                    Obstacle::Conflict(slots) => slots,
                    _ => puzzle.slots(),
                };
                prop_assert!(every_placing(&puzzle, &blamed, &words).is_empty());
            }
            Outcome::Stopped(_) => prop_assert!(false, "the search stopped without a limit"),
        }
    }
}

#[test]
fn large_grids_and_alphabets_are_solved() {
    let cases = [(lattice(61), 3), (lattice(61), 5000), (Grid::new(40, 40).unwrap(), 2)];
    for (puzzle, alphabet_size) in cases {
        let bank = WordBank::from_iter(planted(&puzzle, alphabet_size, 1));
        let Outcome::Solved(answer) = FillIn::new(&puzzle, &bank).solve(&Budget::new()) else {
            panic!("a planted puzzle has a solution")
        };
        assert_eq!(check_grid(&puzzle, bank.iter(), &answer), Ok(()));
    }
}

#[test]
fn a_spent_budget_is_never_a_verdict() {
    let puzzle = lattice(41);
    let bank = WordBank::from_iter(planted(&puzzle, 20, 1));
    let outcome = FillIn::new(&puzzle, &bank).judge(&cancelled_budget());
    assert!(matches!(outcome, Outcome::Stopped(_)));
}

#[test]
fn words_that_never_cross_are_counted_without_being_listed() {
    let puzzle = grid(&["../##"; 30].join("/"));
    let bank = WordBank::from_iter((10..40).map(|number| number.to_string()));
    let factorial: BigUint = (1..=30u8).map(BigUint::from).product();
    assert_eq!(FillIn::new(&puzzle, &bank).count(None, &Budget::new()).0, factorial);
}
