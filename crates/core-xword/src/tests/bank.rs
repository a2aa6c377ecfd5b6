use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Instant;

use core_xword::bank::{FillIn, Verdict, WordBank};
use core_xword::check::check_grid;
use core_xword::{BigUint, Budget, Cell, Grid, Obstacle, Outcome, Position};
use proptest::prelude::*;

use crate::plain::{every_placing, grid, grids, planted, seeded};

fn all_solutions(puzzle: &FillIn, budget: &Budget) -> Vec<Grid> {
    let mut found = Vec::new();
    puzzle.for_each(budget, |grid| {
        found.push(grid.clone());
        ControlFlow::Continue(())
    });
    found
}

/// Slots on even rows and columns, cut every six cells.
fn lattice(side: usize) -> Grid {
    let mut grid = Grid::new(side, side).unwrap();
    for at in grid.positions() {
        let Position { row, column } = at;
        let cut = (row + column) % 6 == if row % 2 == 0 { 5 } else { 3 };
        if row % 2 == 1 && column % 2 == 1 || cut {
            grid[at] = Cell::Block;
        }
    }
    grid
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_answer_matches_brute_force(
        mut puzzle in grids("..........###A", 5),
        symbols in 2..4u32,
        seed in any::<u64>(),
        spoil in any::<bool>(),
        rebus in any::<bool>(),
    ) {
        if rebus {
            puzzle[Position::new(0, 0)] = Cell::Filled("AB".into());
        }
        let mut words = planted(&puzzle, symbols, seed);
        if let (true, Some(word)) = (spoil, words.last_mut()) {
            *word = word.chars().rev().collect();
        }
        let bank = WordBank::from_iter(&words);
        let words: Vec<&str> = bank.iter().collect();
        let expected = every_placing(&puzzle, &puzzle.slots(), &words);
        let (fill_in, budget) = (FillIn::new(&puzzle, &bank), Budget::new().threads(1));

        let found = all_solutions(&fill_in, &budget);
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(&HashSet::from_iter(found), &expected);
        prop_assert_eq!(fill_in.count(None, &budget).0, BigUint::from(expected.len()));
        prop_assert_eq!(fill_in.count(Some(3), &budget).0, BigUint::from(expected.len().min(3)));
        match fill_in.judge(&budget) {
            Outcome::Solved(Verdict::Unique(only)) => prop_assert_eq!(HashSet::from([only]), expected),
            Outcome::Solved(Verdict::Ambiguous(a, b)) => {
                prop_assert!(a != b && expected.contains(&a) && expected.contains(&b));
                let givens = fill_in.settling_givens(&a, &budget).unwrap();
                let agree = |skip| {
                    let kept = givens.iter().filter(|&&at| Some(at) != skip);
                    expected.iter().filter(|other| kept.clone().all(|&at| other[at] == a[at])).count()
                };
                prop_assert!(agree(None) == 1 && givens.iter().all(|&at| agree(Some(at)) > 1));
            }
            Outcome::Impossible(obstacle) => {
                let blamed = match obstacle {
                    Obstacle::NothingFits(slot) => vec![slot],
                    Obstacle::Conflict(slots) => slots,
                    _ => puzzle.slots(),
                };
                prop_assert!(expected.is_empty() && every_placing(&puzzle, &blamed, &words).is_empty());
            }
            Outcome::Stopped(_) => prop_assert!(false, "stopped without a limit"),
        }
    }
}

#[test]
fn large_grids_and_alphabets_are_solved() {
    for (puzzle, symbols) in
        [(lattice(61), 3), (lattice(61), 5000), (Grid::new(40, 40).unwrap(), 2)]
    {
        let bank = WordBank::from_iter(planted(&puzzle, symbols, 1));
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
    let outcome = FillIn::new(&puzzle, &bank).judge(&Budget::new().until(Instant::now()));
    assert!(matches!(outcome, Outcome::Stopped(_)));
}

#[test]
fn words_that_never_cross_are_counted_without_listing() {
    let puzzle = grid(&["../##"; 30].join("/"));
    let bank = WordBank::from_iter((10..40).map(|number| number.to_string()));
    let factorial: BigUint = (1..=30u8).map(BigUint::from).product();
    assert_eq!(FillIn::new(&puzzle, &bank).count(None, &Budget::new()).0, factorial);
}
