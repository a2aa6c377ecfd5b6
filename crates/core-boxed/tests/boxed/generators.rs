//! Tests of the functions that make boards.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use core_boxed::{check_chain, compose, generate_contest};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::reference;

#[test]
fn a_contest_input_has_the_size_and_optimum_asked_for() {
    let size = 60;
    for optimum in 1..=11 {
        let seed = optimum as u64;
        let (board, words) = generate_contest(size, optimum, seed).unwrap();

        let distinct_words: BTreeSet<String> = words.into_iter().collect();
        assert_eq!(distinct_words.len(), size);
        assert_eq!(reference::fewest_words(&board, &distinct_words), Some(optimum));
    }
}

#[test]
fn a_contest_input_of_an_impossible_size_is_refused() {
    // With an optimum of 11, each word has only two different letters, and there are few such words.
    assert!(generate_contest(1_000, 11, 0).is_err());
    // Two words cannot hold a chain of three.
    assert!(generate_contest(2, 3, 0).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_word_gets_a_board_exactly_if_there_is_one(tail in "[A-L]{0,70}", seed in any::<u64>()) {
        // The word has all twelve letters and no double letter.
        let letters: Vec<char> = ('A'..='L').collect();
        let word: String = letters.iter().copied().chain(tail.chars()).dedup().collect();

        let mut chain_solves_board = false;
        let composed = compose(&[&word], &[], 1, seed, |board, chain| {
            chain_solves_board = check_chain(board, chain, |_| true).is_ok();
            ControlFlow::Break(())
        });

        let board_exists = reference::board_exists(&letters, &word);
        prop_assert_eq!(composed.is_ok(), board_exists);
        prop_assert_eq!(chain_solves_board, board_exists);
    }
}
