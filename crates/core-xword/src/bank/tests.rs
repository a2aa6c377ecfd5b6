//! Forces small puzzles through the parts of the search that only large ones usually reach.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Mutex;

use super::solver::{Model, for_each_grid};
use super::tuning::Tuning;
use super::{FillIn, WordBank};
use crate::search::testing::{Priority, SolutionSources, stress_tuning};
use crate::search::{Goal, SearchEnd};
use crate::testing::{every_placing, grid, planted};
use crate::{Budget, Grid, Outcome};

struct Setup {
    threads: usize,
    priority: Priority,
    /// A short trail makes the search find its way back from the root.
    max_trail: usize,
}

const SETUPS: [Setup; 5] = [
    Setup { threads: 1, priority: Priority::Restarts, max_trail: 1000 },
    Setup { threads: 4, priority: Priority::Restarts, max_trail: 1000 },
    Setup { threads: 4, priority: Priority::CompleteSearch, max_trail: 1000 },
    Setup { threads: 1, priority: Priority::CompleteSearch, max_trail: 20 },
    Setup { threads: 4, priority: Priority::Restarts, max_trail: 20 },
];

/// A tuning in which restarts begin at once, and are very short.
fn tuning_for(setup: &Setup) -> Tuning {
    Tuning {
        driver: stress_tuning(setup.priority),
        max_trail: setup.max_trail,
        work_per_slot_before_restarts: 0,
        work_before_restarts_if_small: 0,
        restart_dead_ends: 2,
        ..Tuning::DEFAULT
    }
}

/// Lists every solution, and records which thread and which search each came from.
fn all_solutions(fill_in: &FillIn, budget: &Budget, sources: &SolutionSources) -> Vec<Grid> {
    let found = Mutex::new(Vec::new());
    let report = fill_in.search(&Model::new(fill_in), Goal::AllSolutions, budget, &|solved| {
        sources.record(solved.is_from_restart());
        for_each_grid(fill_in.grid, &fill_in.slots, solved, |grid| {
            found.lock().unwrap().push(grid.clone());
            ControlFlow::Continue(())
        })
    });
    assert_eq!(report.end, SearchEnd::Exhausted);
    found.into_inner().unwrap()
}

#[test]
fn threads_and_restarts_meet_each_solution_once() {
    let puzzle = grid("....#.../.#.#..#./....#.../#.######");
    let sources = SolutionSources::new();
    let mut impossible_count = 0;

    for seed in 0..24 {
        let mut words = planted(&puzzle, 2, seed);
        // Spoiling a word may leave no solution.
        if seed % 4 == 3 {
            words[0] = words[0].chars().rev().collect::<String>().replacen('A', "B", 1);
        }
        let bank = WordBank::from_iter(words);
        let expected = every_placing(&puzzle, &puzzle.slots(), &bank.iter().collect::<Vec<_>>());
        if expected.is_empty() {
            impossible_count += 1;
        }

        for setup in &SETUPS {
            let tuning = tuning_for(setup);
            let fill_in = FillIn { tuning: &tuning, ..FillIn::new(&puzzle, &bank) };
            let budget = Budget::new().threads(setup.threads);

            let found = all_solutions(&fill_in, &budget, &sources);
            assert_eq!(found.len(), expected.len(), "seed {seed}");
            assert_eq!(HashSet::from_iter(found), expected, "seed {seed}");
            match fill_in.solve(&budget) {
                Outcome::Solved(answer) => assert!(expected.contains(&answer)),
                Outcome::Impossible(_) => assert!(expected.is_empty()),
                Outcome::Stopped(_) => panic!("the search stopped without a limit"),
            }
        }
    }
    assert!(impossible_count > 0);
    sources.assert_threads_and_restarts_were_reached();
}
