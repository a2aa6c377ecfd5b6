//! Tests that lower the tuning, so that small inputs reach the code that is meant for large ones.
//!
//! The tests that need only the public interface are in the crate's `tests` module.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Mutex;

use proptest::prelude::*;

use super::tuning::Tuning;
use super::{Filler, Options};
use crate::search::SearchEnd;
use crate::search::testing::{Priority, SolutionSources, stress_tuning};
use crate::testing::{Words, every_fill, filler, grid, grids, random_words, seeded};
use crate::{Budget, Grid, Outcome, Slot};

/// A tuning in which restarts begin at once, and a list of a few words counts as long.
fn small_scale(priority: Priority) -> Tuning {
    Tuning {
        driver: stress_tuning(priority),
        restarts_for_one_after: 0,
        restarts_for_all_after: 0,
        restart_dead_ends: 2,
        repair_min_freed: 1.0,
        repair_max_freed: 4.0,
        small_samples_after: 0,
        queue_window: 2,
        long_list_words: 2,
        few_classes: 1,
        min_chunks_for_index: 2,
        work_before_index: 0,
        group_overhead: 0,
        always_store_below: 2,
        uncrossed_window: 2,
        uncrossed_sample: 2,
        min_pigeonhole_slots: 2,
        ..Tuning::DEFAULT
    }
}

/// Makes the stack of lists count as full from the start, and leaves no room for merged tables or
/// for more than a small index.
fn without_spare_memory(tuning: Tuning) -> Tuning {
    Tuning {
        stack_chunks: 0,
        tables_per_stack: 0,
        short_list_words: 1,
        max_merged_chunks: 0,
        max_index_chunks: 20,
        ..tuning
    }
}

fn tuned_filler<'a>(draft: &'a Grid, words: &Words, seed: u64, tuning: Tuning) -> Filler<'a> {
    Filler { tuning, ..filler(draft, words, Options { seed, ..Options::default() }) }
}

#[test]
fn threads_and_restarts_visit_each_fill_once() {
    let draft = grid(".../.../...");
    let sources = SolutionSources::new();
    let setups = [(1, Priority::Restarts), (4, Priority::Restarts), (4, Priority::CompleteSearch)];

    for seed in 0..12 {
        let words = random_words(10 + 2 * seed as usize, 3, 4, seed);
        let expected = every_fill(&draft, &draft.slots(), &words, None);

        for (threads, priority) in setups {
            let filler = tuned_filler(&draft, &words, 0, small_scale(priority));
            let found = Mutex::new(Vec::new());
            let report = filler.search_for_all(None, &Budget::new().threads(threads), &|space| {
                // With seed 0, only a restart is guided.
                sources.record(space.is_guided());
                let fill = filler.to_grid(space.domains.model, &space.domains.assignment());
                found.lock().unwrap().push(fill);
                ControlFlow::Continue(())
            });

            let found = found.into_inner().unwrap();
            assert_eq!(report.end, SearchEnd::Exhausted, "seed {seed}");
            assert_eq!(found.len(), expected.len(), "seed {seed}");
            assert_eq!(HashSet::from_iter(found), expected, "seed {seed}");
        }
    }
    sources.assert_threads_and_restarts_were_reached();
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_shortcuts_for_long_lists_lose_no_fill(
        draft in grids("...........###*A", 4),
        mut words in prop::collection::btree_map("[ABC]{2,4}", 0..60, 0..30),
        seed in 0..3u64,
        is_memory_short in any::<bool>(),
        do_letters_share_a_class in any::<bool>(),
    ) {
        let expected = every_fill(&draft, &draft.slots(), &words, None);

        if do_letters_share_a_class {
            // These words fit no slot, but their 40 letters are commoner than A, B and C.
            words.extend(('Ѐ'..'Ш').map(|letter| (letter.to_string().repeat(90), 50)));
        }
        let mut tuning = small_scale(Priority::Restarts);
        if is_memory_short {
            tuning = without_spare_memory(tuning);
        }
        let filler = tuned_filler(&draft, &words, seed, tuning);
        let budget = Budget::new().threads(1);

        let mut found = Vec::new();
        filler.for_each(None, &budget, |fill| {
            found.push(fill.clone());
            ControlFlow::Continue(())
        });
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(&HashSet::from_iter(found), &expected);

        match filler.first(&budget) {
            Outcome::Solved(fill) => prop_assert!(expected.contains(&fill)),
            Outcome::Impossible(_) => prop_assert!(expected.is_empty()),
            Outcome::Stopped(_) => prop_assert!(false, "the search stopped without a limit"),
        }
    }
}

/// The corners of this grid are joined by only a cell or two. With few words, that makes many dead
/// ends to jump back from.
#[test]
fn backjumping_and_repair_lose_no_fill() {
    let draft = grid("..#../...../#.#.#/..#.#/..#.#");
    let mut fill_counts = Vec::new();

    for word_seed in 0..12 {
        let mut words = random_words(14, 2, 4, word_seed);
        words.extend(random_words(12, 5, 4, word_seed));
        let expected = every_fill(&draft, &slots_in_crossing_order(&draft), &words, None);
        fill_counts.push(expected.len());

        for (seed, threads) in [(0, 1), (1, 1), (2, 3)] {
            let filler = tuned_filler(&draft, &words, seed, small_scale(Priority::Restarts));
            let budget = Budget::new().threads(threads);

            let (count, _) = filler.count(None, None, &budget);
            assert_eq!(count, expected.len() as u64);
            assert_eq!(matches!(filler.first(&budget), Outcome::Solved(_)), !expected.is_empty());
        }
    }

    assert!(fill_counts.contains(&0), "some word list must leave no fill");
    assert!(fill_counts.iter().any(|&count| count > 0), "some word list must fill the grid");
}

/// The long slots first, and then the others corner by corner. In this order, the brute-force search
/// holds few partial fills at a time.
fn slots_in_crossing_order(draft: &Grid) -> Vec<Slot> {
    let mut slots = draft.slots();
    slots.sort_by_key(|slot| (slot.length == 2, slot.start.row / 3, slot.start.column / 3));
    slots
}

/// With no work allowed for the exact search, a replacement has to come from one of the fallbacks.
#[test]
fn the_fallbacks_for_a_replacement_give_true_fills() {
    let draft = grid(".../.../...");
    let unwanted = draft.slots()[0];
    let words = random_words(30, 3, 4, 1);
    let fills = every_fill(&draft, &draft.slots(), &words, None);
    let Outcome::Solved(before) = filler(&draft, &words, Options::default()).first(&Budget::new())
    else {
        panic!("the grid has fills");
    };

    // The first of these allows a search nearby, and the second only one of the whole grid.
    for replace_max_neighbourhood in [60, 0] {
        let tuning = Tuning { replace_work: 0, replace_max_neighbourhood, ..Tuning::DEFAULT };
        let filler = tuned_filler(&before, &words, 0, tuning);
        let Outcome::Solved(after) = filler.replace(&[unwanted], &[], &Budget::new()) else {
            panic!("the entry can be replaced");
        };

        assert!(fills.contains(&after));
        assert!(after.slots().iter().all(|slot| after.entry(slot) != before.entry(&unwanted)));
    }
}
