//! Improving a fill. Every search here is bounded by counted work, and none by the clock.

use std::ops::ControlFlow;

use crate::fill::{Dictionary, Filler, Options};
use crate::testing::{filler, grid, random_words};
use crate::{Budget, Grid, Outcome};

/// The limit for a search that should end by itself, because every slot can have its best word.
const AMPLE_WORK: u64 = 10_000_000_000;

#[test]
fn the_worst_fill_of_a_small_grid_is_improved_to_the_best() {
    // Every word scores 0 or 1.
    let mut words = random_words(200, 3, 6, 2);
    for score in words.values_mut() {
        *score /= 50;
    }
    let draft = grid(".../.../...");
    let filler = filler(&draft, &words, Options::default());
    let mean_score = |fill: &Grid| filler.scores(fill).unwrap().mean;

    let mut worst: Option<Grid> = None;
    filler.for_each(None, &Budget::new().threads(1), |fill| {
        if worst.as_ref().is_none_or(|worst| mean_score(fill) < mean_score(worst)) {
            worst = Some(fill.clone());
        }
        ControlFlow::Continue(())
    });
    let worst = worst.unwrap();
    assert!(mean_score(&worst) < 0.5);

    let budget = Budget::new().subsearch(AMPLE_WORK).threads(2);
    assert_eq!(mean_score(&filler.improve(&worst, &budget)), 1.0);
}

#[test]
fn scores_that_share_a_band_are_told_apart() {
    // Each word has a score of its own, so there are far more scores than bands.
    let mut words = random_words(200, 3, 26, 1);
    for (score, rank) in words.values_mut().zip(1..) {
        *score = rank;
    }
    let best_score = words.len() as i32;
    let draft = grid("...");
    let budget = Budget::new().subsearch(AMPLE_WORK);

    for seed in 0..5 {
        let filler = filler(&draft, &words, Options { seed, ..Options::default() });
        let Outcome::Solved(first) = filler.first(&budget) else {
            panic!("any word fits");
        };
        let best = filler.improve(&first, &budget);
        assert_eq!(filler.scores(&best).unwrap().lowest, best_score);
    }
}

#[test]
fn preferred_letters_outweigh_scores_and_the_minimum() {
    let mut dictionary = Dictionary::default();
    for (word, score) in [("CATS", 1), ("DOG", 90), ("DUCK", 90), ("COW", 60), ("DEN", 2)] {
        dictionary.insert(word, score).unwrap();
    }
    dictionary.prefer("CATS");
    dictionary.prefer("DEN");
    let draft = grid("..../.###/.###");
    let options = Options { min_score: Some(50), ..Options::default() };
    let filler = Filler::new(&draft, dictionary, options).unwrap();

    // No fill has both preferred words, so the search goes on until its work runs out.
    let budget = Budget::new().subsearch(1_000_000);
    let highest_scoring = grid("DUCK/O###/G###");
    assert_eq!(filler.improve(&highest_scoring, &budget), grid("CATS/O###/W###"));
}
