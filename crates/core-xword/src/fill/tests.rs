use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Mutex;

use proptest::prelude::*;

use super::Options;
use super::filler::draw;
use super::tuning::Tuning;
use crate::search::SearchEnd;
use crate::search::testing::{Priority, SolutionSources, stress_tuning};
use crate::testing::{every_fill, filler, grid, grids, random_words, seeded};
use crate::{Budget, Outcome};

/// Scouts start at once, and lists of a few words are treated as long ones are.
fn small_scale(is_hopeless: bool) -> Tuning {
    Tuning {
        driver: stress_tuning(if is_hopeless {
            Priority::Restarts
        } else {
            Priority::CompleteSearch
        }),
        scout_for_all_after: 0,
        dive_dead_ends: 2,
        repair_freed: [1.0, 4.0],
        proving_after: 0,
        queue_window: 2,
        long_list: 2,
        few_classes: 1,
        copy_always_below: 2,
        uncrossed_window: 2,
        uncrossed_sample: 2,
        crowd: 2,
        ..Tuning::DEFAULT
    }
}

#[test]
fn threads_and_scouts_meet_each_fill_once() {
    let (draft, witness) = (grid(".../.../..."), SolutionSources::new());
    for seed in 0..12 {
        let words = random_words(10 + 2 * seed as usize, 3, 4, seed);
        let expected = every_fill(&draft, &draft.slots(), &words, None);
        for (threads, is_hopeless) in [(1, true), (4, true), (4, false)] {
            let (mut filler, found) =
                (filler(&draft, &words, Options::default()), Mutex::new(Vec::new()));
            filler.tuning = small_scale(is_hopeless);
            let report = filler.exhaust(None, &Budget::new().threads(threads), &|search| {
                witness.record(search.taste.is_some());
                let mut fill = draft.clone();
                draw(search.domains.model, &mut fill, |slot| search.domains.word(slot));
                found.lock().unwrap().push(fill);
                ControlFlow::Continue(())
            });
            let found = found.into_inner().unwrap();
            assert_eq!(
                (report.end, found.len()),
                (SearchEnd::Exhausted, expected.len()),
                "seed {seed}"
            );
            assert_eq!(HashSet::from_iter(found), expected);
        }
    }
    witness.assert_threads_and_restarts_were_reached();
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_shortcuts_for_long_lists_lose_no_fill(
        draft in grids("...........###*A", 4),
        mut words in prop::collection::btree_map("[ABC]{2,4}", 0..60, 0..30),
        seed in 0..3u64,
        is_memory_short in any::<bool>(),
        shares_a_class in any::<bool>(),
    ) {
        let expected = every_fill(&draft, &draft.slots(), &words, None);
        if shares_a_class {
            words.extend(('Ѐ'..'Ш').map(|letter| (letter.to_string().repeat(90), 50)));
        }
        let mut filler = filler(&draft, &words, Options { seed, ..Options::default() });
        filler.tuning = small_scale(true);
        if is_memory_short {
            let tuning = &mut filler.tuning;
            (tuning.max_stack, tuning.stocks_per_stack, tuning.few_words, tuning.max_projected) = (0, 0, 1, 0);
        }
        let (mut found, budget) = (Vec::new(), Budget::new().threads(1));
        filler.for_each(None, &budget, |fill| {
            found.push(fill.clone());
            ControlFlow::Continue(())
        });
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(&HashSet::from_iter(found), &expected);
        match filler.first(&budget) {
            Outcome::Solved(fill) => prop_assert!(expected.contains(&fill)),
            other => prop_assert!(expected.is_empty() && matches!(other, Outcome::Impossible(_))),
        }
    }
}

/// Corners that hang together by a cell or two, with few words, make dead ends to jump back from.
#[test]
fn backjumping_and_repairs_lose_no_fill() {
    let draft = grid("..#../...../#.#.#/..#.#/..#.#");
    let mut counts = HashSet::new();
    for seed in 0..12 {
        let mut words = random_words(14, 2, 4, seed);
        words.extend(random_words(12, 5, 4, seed));
        let expected = every_fill(&draft, &in_crossing_order(&draft), &words, None);
        counts.insert(expected.len().min(1));
        for (seed, threads) in [(0, 1), (1, 1), (2, 3)] {
            let mut filler = filler(&draft, &words, Options { seed, ..Options::default() });
            filler.tuning = small_scale(true);
            let budget = Budget::new().threads(threads);
            assert_eq!(filler.count(None, None, &budget).0, expected.len() as u64);
            assert_eq!(matches!(filler.first(&budget), Outcome::Solved(_)), !expected.is_empty());
        }
    }
    assert_eq!(counts.len(), 2, "some lists must fill it, and some not");
}

/// Long slots first and then corner by corner, so that the plain search holds few partial fills.
fn in_crossing_order(draft: &crate::Grid) -> Vec<crate::Slot> {
    let mut slots = draft.slots();
    slots.sort_by_key(|slot| (slot.length == 2, slot.start.row / 3, slot.start.column / 3));
    slots
}
