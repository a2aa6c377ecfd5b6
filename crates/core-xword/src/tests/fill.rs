//! Finding, listing and counting dictionary fills, compared with brute force.

use std::collections::HashSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use crate::check::check_fill;
use crate::fill::{Dictionary, Filler, Options, Shard};
use crate::rules::are_related;
use crate::testing::{Words, every_fill, filler, grid, grids, random_words, seeded};
use crate::{Budget, Cell, Grid, Obstacle, Outcome, Position};

/// The fills that the filler visits, in the order in which it visits them.
fn list_fills(filler: &Filler, shard: Option<Shard>, threads: usize) -> Vec<Grid> {
    let mut fills = Vec::new();
    filler.for_each(shard, &Budget::new().threads(threads), |fill| {
        fills.push(fill.clone());
        ControlFlow::Continue(())
    });
    fills
}

/// The fills of each of `parts` shards.
fn list_shards(filler: &Filler, parts: usize, threads: usize) -> Vec<Vec<Grid>> {
    (1..=parts).map(|part| list_fills(filler, Shard::new(part, parts), threads)).collect()
}

fn set_of(fills: &[Grid]) -> HashSet<Grid> {
    fills.iter().cloned().collect()
}

#[track_caller]
fn assert_has_each_fill_once(found: &[Grid], expected: &HashSet<Grid>) {
    assert_eq!(found.len(), expected.len());
    assert_eq!(&set_of(found), expected);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_answer_matches_brute_force(
        draft in grids("...........###*A", 4),
        words in prop::collection::btree_map("[ABC]{2,4}", 0..60, 0..30),
        max_shared in prop::option::weighted(0.3, 1..3usize),
        do_letters_share_a_class in any::<bool>(),
    ) {
        let mut usable_words = words.clone();
        usable_words.retain(|_, score| *score >= 10);
        let expected = every_fill(&draft, &draft.slots(), &usable_words, max_shared);

        let mut listed_words = words;
        if do_letters_share_a_class {
            // These words fit no slot, but their 40 letters are commoner than A, B and C.
            listed_words.extend(('Ѐ'..'Ш').map(|letter| (letter.to_string().repeat(90), 50)));
        }
        let options =
            Options { min_score: Some(10), max_shared_substring: max_shared, ..Options::default() };
        let filler = filler(&draft, &listed_words, options);

        assert_has_each_fill_once(&list_fills(&filler, None, 1), &expected);
        assert_has_each_fill_once(&list_shards(&filler, 3, 1).concat(), &expected);

        match filler.first(&Budget::new()) {
            Outcome::Solved(fill) => {
                prop_assert!(expected.contains(&fill));
                let improved = filler.improve(&fill, &Budget::new().subsearch(200_000));
                prop_assert!(expected.contains(&improved));
            }
            Outcome::Impossible(obstacle) => {
                prop_assert!(expected.is_empty());

                // The slots that are blamed must have no fill even by themselves.
                let blamed = match obstacle {
                    Obstacle::NothingFits(slot) => vec![slot],
                    Obstacle::Conflict(slots) => slots,
                    _ => draft.slots(),
                };
                prop_assert!(every_fill(&draft, &blamed, &usable_words, max_shared).is_empty());
            }
            Outcome::Stopped(_) => prop_assert!(false, "the search stopped without a limit"),
        }
    }
}

/// This search is long enough for other threads to join in.
#[test]
fn threads_and_shards_split_a_long_search_exactly() {
    let draft = grid("..../..../..../....");
    let words = random_words(150, 4, 6, 1);
    let filler = filler(&draft, &words, Options::default());

    let fills = list_fills(&filler, None, 1);
    assert!(fills.len() > 10_000, "{} fills are too few to split", fills.len());
    for fill in &fills {
        assert_eq!(check_fill(&draft, fill, |word| words.contains_key(word)), Ok(()));
    }
    let expected = set_of(&fills);

    let (count, _) = filler.count(None, None, &Budget::new().threads(4));
    assert_eq!(count, expected.len() as u64);

    let on_one_thread = list_shards(&filler, 4, 1);
    let on_four_threads = list_shards(&filler, 4, 4);
    assert_has_each_fill_once(&on_four_threads.concat(), &expected);
    for (shard, same_shard) in on_one_thread.iter().zip(&on_four_threads) {
        assert_eq!(set_of(shard), set_of(same_shard));
        assert!(shard.len() > expected.len() / 8, "a shard has less than half of its share");
    }
}

/// Every region would like the same best words, and a search must not leave that clash until last.
#[test]
fn many_small_regions_are_filled_with_little_work() {
    let band = ["...#...#...#...", ".#.#.#.#.#.#.#.", "...#...#...#...", "###############"];
    let draft = grid(&band.repeat(5).join("/"));
    let words = random_words(200, 3, 6, 1);

    let filler = filler(&draft, &words, Options::default());
    let Outcome::Solved(fill) = filler.first(&Budget::new().subsearch(5_000_000)) else {
        panic!("the search took too much work");
    };
    assert_eq!(check_fill(&draft, &fill, |word| words.contains_key(word)), Ok(()));
}

#[test]
fn a_dictionary_for_one_grid_keeps_the_words_that_its_rebus_needs() {
    let mut draft = grid("...");
    draft[Position::new(0, 0)] = Cell::Filled("CH".into());
    let mut dictionary = Dictionary::default();
    dictionary.restrict_to(&draft);
    for word in ["CAT", "CHAT", "CHÉZ", "CHÉ", "CHATS"] {
        dictionary.insert(word, 50).unwrap();
    }

    let mut kept = Vec::new();
    dictionary.for_each(0..=9, |word, _| kept.push(word.to_owned()));
    assert_eq!(kept, ["CHAT", "CHÉZ"]);
}

/// The lengths lie on both sides of each point at which a packed word needs another chunk.
#[test]
fn slots_of_any_length_are_filled() {
    for length in [7, 8, 15, 16, 23, 24, 40, 255] {
        // A slot of two letters hangs from the end of the long one.
        let draft = grid(&format!("{}/{}.", ".".repeat(length), "#".repeat(length - 1)));
        let mut words = random_words(40, length, 3, length as u64);
        words.insert("AB".into(), 1);
        let expected = every_fill(&draft, &draft.slots(), &words, None);
        assert!(!expected.is_empty());

        let filler = filler(&draft, &words, Options::default());
        assert_has_each_fill_once(&list_fills(&filler, None, 1), &expected);
    }
}

#[test]
fn no_fill_has_two_forms_of_one_word() {
    let draft = grid("...#/####/..../####/...#");
    let words = ["SET", "SETS", "EAT", "EATS", "ATE", "OAK", "OAKS"];
    let words = Words::from(words.map(|word| (word.to_owned(), 50)));

    let mut expected = every_fill(&draft, &draft.slots(), &words, None);
    expected.retain(|fill| {
        let entries: Vec<String> = fill.slots().iter().map(|slot| fill.pattern(slot)).collect();
        entries.iter().all(|word| entries.iter().all(|other| !are_related(word, other)))
    });
    assert_eq!(expected.len(), 10);

    let filler = filler(&draft, &words, Options { no_related: true, ..Options::default() });
    assert_has_each_fill_once(&list_fills(&filler, None, 1), &expected);
}

/// The different first fills that the seeds from 1 to 100 give.
fn first_fills_of_100_seeds(draft: &Grid, words: &Words, preferred: &[i32]) -> HashSet<Grid> {
    let mut fills = HashSet::new();
    for seed in 1..=100 {
        let options = Options { seed, preferred_scores: preferred.to_vec(), ..Options::default() };
        let Outcome::Solved(fill) = filler(draft, words, options).first(&Budget::new()) else {
            panic!("the grid has fills");
        };
        assert_eq!(check_fill(draft, &fill, |word| words.contains_key(word)), Ok(()));
        fills.insert(fill);
    }
    fills
}

#[test]
fn seeds_take_turns_when_the_fills_are_few_enough_to_list() {
    let draft = grid(".../.../...");
    // The scores are rounded down to tens, so that each has a band to itself.
    let mut words = random_words(44, 3, 6, 3);
    for score in words.values_mut() {
        *score -= *score % 10;
    }
    let fills_that_reach = |min_score| {
        let options = Options { min_score: Some(min_score), ..Options::default() };
        set_of(&list_fills(&filler(&draft, &words, options), None, 1))
    };
    let good_fills = fills_that_reach(30);
    let all_fills = fills_that_reach(0);
    assert!((1..100).contains(&good_fills.len()), "there are {} good fills", good_fills.len());
    assert!((100..2000).contains(&all_fills.len()), "there are {} fills", all_fills.len());

    // The good fills go to the first seeds, and the other seeds settle for the later score.
    let fills = first_fills_of_100_seeds(&draft, &words, &[30, 0]);
    assert_eq!(fills.len(), 100);
    assert!(fills.is_superset(&good_fills));

    // No seed settles for less than the last preferred score, so here they share the good fills.
    assert_eq!(first_fills_of_100_seeds(&draft, &words, &[30]), good_fills);
}

#[test]
fn seeds_seldom_share_a_fill_when_there_are_too_many_to_list() {
    let fills = first_fills_of_100_seeds(&grid(".../.../..."), &random_words(200, 3, 6, 2), &[]);
    assert!(fills.len() >= 95, "100 seeds gave only {} fills", fills.len());
}
