use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use core_xword::check::check_fill;
use core_xword::fill::{Filler, Options, Shard};
use core_xword::{Budget, Grid, Obstacle, Outcome};
use proptest::prelude::*;

use crate::plain::{Words, every_fill, filler, grid, grids, random_words, seeded};

fn all_fills(filler: &Filler, shard: Option<Shard>, threads: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    filler.for_each(shard, &Budget::new().threads(threads), |grid| {
        found.push(grid.clone());
        ControlFlow::Continue(())
    });
    found
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_answer_matches_brute_force(
        draft in grids("...........###*A", 4),
        mut words in prop::collection::btree_map("[ABC]{2,4}", 0..60, 0..30),
        shared in prop::option::weighted(0.3, 1..3usize),
        crowded_alphabet in any::<bool>(),
    ) {
        if crowded_alphabet {
            // So many commoner letters that A, B and C have to share a class.
            words.extend(('Ѐ'..'Ш').map(|letter| (letter.to_string().repeat(90), 50)));
        }
        let mut options = Options::default();
        (options.min_score, options.max_shared_substring) = (Some(10), shared);
        let filler = filler(&draft, &words, options);
        words.retain(|word, score| *score >= 10 && word.len() < 90);
        let expected = every_fill(&draft, &draft.slots(), &words, shared);

        let found = all_fills(&filler, None, 1);
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(&HashSet::from_iter(found), &expected);
        let shards = (1..=3).flat_map(|part| all_fills(&filler, Shard::new(part, 3), 1));
        let shards: Vec<Grid> = shards.collect();
        prop_assert_eq!(shards.len(), expected.len());
        prop_assert_eq!(&HashSet::from_iter(shards), &expected);
        match filler.first(&Budget::new()) {
            Outcome::Solved(fill) => {
                let soon = Budget::new().until(Instant::now() + Duration::from_millis(1));
                prop_assert!(expected.contains(&fill) && expected.contains(&filler.improve(&fill, &soon)));
            }
            Outcome::Impossible(obstacle) => {
                let blamed = match obstacle {
                    Obstacle::NothingFits(slot) => vec![slot],
                    Obstacle::Conflict(slots) => slots,
                    _ => draft.slots(),
                };
                prop_assert!(expected.is_empty() && every_fill(&draft, &blamed, &words, shared).is_empty());
            }
            Outcome::Stopped(_) => prop_assert!(false, "stopped without a limit"),
        }
    }
}

/// Long enough for other threads to join in.
#[test]
fn threads_and_shards_split_a_long_search_exactly() {
    let (draft, words) = (grid("..../..../..../...."), random_words(150, 4, 6, 1));
    let filler = filler(&draft, &words, Options::default());
    let whole = all_fills(&filler, None, 1);
    assert!(whole.len() > 10_000, "{} fills are too few to split", whole.len());
    assert!(
        whole.iter().all(|fill| check_fill(&draft, fill, |word| words.contains_key(word)).is_ok())
    );
    let expected: HashSet<Grid> = whole.into_iter().collect();
    assert_eq!(filler.count(None, None, &Budget::new().threads(4)).0, expected.len() as u64);

    let shards = |threads| {
        Vec::from_iter((1..=4).map(|part| all_fills(&filler, Shard::new(part, 4), threads)))
    };
    let (alone, together) = (shards(1), shards(4));
    assert_eq!(together.iter().map(Vec::len).sum::<usize>(), expected.len());
    assert_eq!(HashSet::from_iter(together.concat()), expected);
    for (alone, together) in alone.iter().zip(&together) {
        assert_eq!(HashSet::<&Grid>::from_iter(alone), HashSet::from_iter(together));
        assert!(alone.len() > expected.len() / 8);
    }
}

#[test]
fn slots_of_any_length_are_filled() {
    for length in [7, 8, 15, 16, 23, 24, 40, 255] {
        let mut words = random_words(40, length, 3, length as u64);
        words.insert("AB".into(), 1);
        let draft = grid(&format!("{}/{}.", ".".repeat(length), "#".repeat(length - 1)));
        let expected = every_fill(&draft, &draft.slots(), &words, None);
        assert!(!expected.is_empty());
        assert_eq!(
            HashSet::from_iter(all_fills(&filler(&draft, &words, Options::default()), None, 1)),
            expected
        );
    }
}

#[test]
fn improving_reaches_the_best_fill_of_a_small_grid() {
    let mut words = random_words(200, 3, 6, 2);
    words.values_mut().for_each(|score| *score /= 50);
    let draft = grid(".../.../...");
    let filler = filler(&draft, &words, Options::default());
    let mean = |fill: &Grid| filler.scores(fill).unwrap().mean;
    let fills = all_fills(&filler, None, 1);
    let worst = fills.iter().min_by(|a, b| mean(a).total_cmp(&mean(b))).unwrap();
    // It stops by itself once every entry has the top score.
    let budget = Budget::new().threads(2).until(Instant::now() + Duration::from_secs(60));
    assert!(mean(worst) < 0.5);
    assert_eq!(mean(&filler.improve(worst, &budget)), 1.0);
}

#[test]
fn each_seed_has_a_fill_of_its_own_on_a_small_grid() {
    let draft = grid(".../.../...");
    let fills_by_seed = |words: &Words, preferred: &[i32]| {
        let first = |seed| {
            let mut options = Options::default();
            (options.seed, options.preferred_scores) = (seed, preferred.to_vec());
            let Outcome::Solved(fill) = filler(&draft, words, options).first(&Budget::new()) else {
                panic!("it has fills")
            };
            assert_eq!(check_fill(&draft, &fill, |word| words.contains_key(word)), Ok(()));
            fill
        };
        HashSet::<Grid>::from_iter((1..=100).map(first))
    };
    let fills_from = |words: &Words, least| {
        let mut options = Options::default();
        options.min_score = Some(least);
        HashSet::from_iter(all_fills(&filler(&draft, words, options), None, 1))
    };
    let mut few = random_words(44, 3, 6, 3);
    few.values_mut().for_each(|score| *score -= *score % 10);
    let (good, all) = (fills_from(&few, 30), fills_from(&few, 0));
    assert!(
        (1..100).contains(&good.len()) && (100..2000).contains(&all.len()),
        "{} {}",
        good.len(),
        all.len()
    );
    let dealt = fills_by_seed(&few, &[30, 0]);
    assert!(dealt.len() == 100 && dealt.is_superset(&good));
    assert!(
        fills_by_seed(&few, &[30]) == good,
        "no seed settles for less than the last preference"
    );
    assert!(fills_by_seed(&random_words(200, 3, 6, 2), &[]).len() >= 95);
}

#[test]
fn improving_tells_apart_more_scores_than_there_are_qualities() {
    let mut words = random_words(200, 3, 26, 1);
    words.values_mut().zip(1..).for_each(|(score, own)| *score = own);
    let (draft, budget) = (grid("..."), Budget::new().threads(1));
    for seed in 0..5 {
        let mut options = Options::default();
        options.seed = seed;
        let filler = filler(&draft, &words, options);
        let Outcome::Solved(first) = filler.first(&budget) else { panic!("any word fits") };
        let best = filler.improve(&first, &budget.until(Instant::now() + Duration::from_secs(60)));
        assert_eq!(filler.scores(&best).unwrap().lowest, words.len() as i32);
    }
}
