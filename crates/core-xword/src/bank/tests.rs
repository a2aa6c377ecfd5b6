use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Mutex;

use super::domains::Domains;
use super::matching::Matching;
use super::model::Model;
use super::propagate::settle;
use super::spell::for_each_spelling;
use super::tuning::Tuning;
use super::{FillIn, WordBank};
use crate::search::SearchEnd;
use crate::search::testing::{Priority, SolutionSources, stress_tuning};
use crate::testing::{every_placing, grid, planted};
use crate::{Budget, Cell, Grid, Outcome};

fn scouting_at_once(is_hopeless: bool) -> Tuning {
    Tuning {
        driver: stress_tuning(if is_hopeless {
            Priority::Restarts
        } else {
            Priority::CompleteSearch
        }),
        scout_after_per_slot: 0,
        scout_small_after: 0,
        dive_dead_ends: 2,
        ..Tuning::DEFAULT
    }
}

#[test]
fn threads_and_scouts_meet_each_solution_once() {
    let (puzzle, witness, mut impossible) =
        (grid("....#.../.#.#..#./....#.../#.######"), SolutionSources::new(), 0);
    let slots = puzzle.slots();
    for seed in 0..24 {
        let mut words = planted(&puzzle, 2, seed);
        if seed % 4 == 3 {
            words[0] = words[0].chars().rev().collect::<String>().replacen('A', "B", 1);
        }
        let bank = WordBank::from_iter(words);
        let expected = every_placing(&puzzle, &slots, &Vec::from_iter(bank.iter()));
        impossible += usize::from(expected.is_empty());
        let model = Model::new(&puzzle, &slots, &bank, &vec![true; slots.len()]);
        // A short trail makes a walk find its way back from the root.
        for (threads, is_hopeless, max_trail) in
            [(1, true, 1000), (4, true, 1000), (4, false, 1000), (1, false, 20), (4, true, 20)]
        {
            let (mut fill_in, tuning) = (
                FillIn::new(&puzzle, &bank),
                Tuning { max_trail, ..scouting_at_once(is_hopeless) },
            );
            fill_in.tuning = &tuning;
            let (found, budget) = (Mutex::new(Vec::new()), Budget::new().threads(threads));
            let report = fill_in.explore(&model, false, &budget, &|search| {
                witness.record(search.belief.is_some());
                for_each_spelling(&puzzle, &slots, &search.domains, |grid| {
                    found.lock().unwrap().push(grid.clone());
                    ControlFlow::Continue(())
                })
            });
            let found = found.into_inner().unwrap();
            assert_eq!(
                (report.end, found.len()),
                (SearchEnd::Exhausted, expected.len()),
                "seed {seed}"
            );
            assert_eq!(HashSet::from_iter(found), expected);
            match fill_in.solve(&budget) {
                Outcome::Solved(answer) => assert!(expected.contains(&answer)),
                other => assert!(expected.is_empty() && matches!(other, Outcome::Impossible(_))),
            }
        }
    }
    assert!(impossible > 0);
    witness.assert_threads_and_restarts_were_reached();
}

/// Where nothing crosses, the matching is the only rule, so it must leave nothing to search for.
#[test]
fn the_matching_keeps_just_the_kinds_of_some_solution() {
    let (open, mut removed) = (grid(&[".../###"; 6].join("/")), 0);
    let slots = open.slots();
    for seed in 0..200 {
        let words = planted(&open, 2, seed);
        let mut puzzle = open.clone();
        for (index, (slot, word)) in slots.iter().zip(&words).enumerate() {
            let at = (index + seed as usize / (index + 1)) % 3;
            puzzle[slot.start.ahead(slot.direction, at)] = Cell::Filled(word[at..=at].into());
        }
        let bank = WordBank::from_iter(words);
        let solutions = every_placing(&puzzle, &slots, &Vec::from_iter(bank.iter()));
        let model = Model::new(&puzzle, &slots, &bank, &[true; 6]);
        let mut domains = Domains::new(&model, usize::MAX, &Budget::new());
        domains.open().unwrap();
        let before: u32 = domains.sizes.iter().sum();
        assert_eq!(settle::<false>(&mut domains, &mut Matching::new(&model)), Ok(true));
        removed += before - domains.sizes.iter().sum::<u32>();
        for (id, slot) in model.slots.indices().zip(&slots) {
            let kept = domains.kinds(id).flat_map(|kind| &model.shelves[0].kinds[kind]);
            let used = solutions.iter().map(|solution: &Grid| solution.pattern(slot));
            assert_eq!(
                HashSet::<String>::from_iter(kept.map(|word| word.to_string())),
                used.collect()
            );
        }
    }
    assert!(removed > 100);
}
