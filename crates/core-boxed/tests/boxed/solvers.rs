//! Tests of finding, counting and listing chains.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use core_boxed::{BigUint, Board, Lexicon, Outcome, Ranking, Solver, Stopped};
use core_boxed::{check_chain, generate_contest, shortest_chain};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::reference::{self, Chain};

/// The longest chains that are listed and compared with brute force.
const MAX_LISTED_WORDS: usize = 4;

/// Boards for each way of scanning a list: standard, small, not ASCII, and too large for a table.
const VARIED_BOARDS: &[&str] =
    &["ABC-DEF-GHI-JKL", "A-B-C-D-E-F-G-H", "Ñ-BÉ-Z", "A-B-C-D-E-F-G-H-I-J-K-L-M-N-OP"];

/// Boards that a few random words often solve.
const SMALL_BOARDS: &[&str] = &["A-B-C-D-E-F-G", "AB-C-D-E-F", "A-B-C-D-E-F-G-H-I"];

/// Returns an arbitrary rarity. There are only three values, so ties are common.
fn rarity(word: &str) -> u32 {
    word.bytes().map(u32::from).sum::<u32>() % 3
}

fn lexicon_of(board: &Board, words: &str) -> Lexicon {
    let mut lexicon = Lexicon::new(board.clone());
    lexicon.add(words, rarity);
    lexicon
}

fn board_with_one_letter_per_side(letters: &[char]) -> Board {
    Board::new(letters.iter().map(char::to_string)).unwrap()
}

fn list_all(solver: &mut Solver, ranking: Ranking, max_words: Option<usize>) -> Vec<Chain> {
    let mut chains = Vec::new();
    let keep = |chain: &[&str]| {
        chains.push(chain.iter().map(|word| word.to_string()).collect());
        ControlFlow::Continue(())
    };
    solver.list(ranking, max_words, keep).unwrap();
    chains
}

/// Returns the key that a listing should be sorted by.
fn sort_key(chain: &Chain, ranking: Ranking) -> [usize; 3] {
    let total_rarity = chain.iter().map(|word| rarity(word) as usize).sum();
    let letter_count = chain.concat().len();
    if ranking == Ranking::Letters {
        [chain.len(), letter_count, total_rarity]
    } else {
        [chain.len(), total_rarity, letter_count]
    }
}

/// Generates one of `boards`, with fewer than `word_limit` words that are mostly playable on it.
fn board_and_words(
    boards: &'static [&str],
    word_limit: usize,
) -> impl Strategy<Value = (Board, BTreeSet<String>)> {
    prop::sample::select(boards).prop_flat_map(move |sides| {
        let board = Board::new(sides.split('-')).unwrap();
        let letter = prop::sample::select(board.letters().to_vec());
        let word = prop::collection::vec(letter, 3..8)
            .prop_map(|letters| letters.into_iter().dedup().collect::<String>());
        (Just(board), prop::collection::btree_set(word, 1..word_limit))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_shortest_chain_is_legal_and_shortest(
        (board, words) in board_and_words(VARIED_BOARDS, 30),
    ) {
        let text = words.iter().join("\n");
        let chain = shortest_chain(&board, &text).ok();

        prop_assert_eq!(chain.as_ref().map(Vec::len), reference::fewest_words(&board, &words));
        if let Some(chain) = chain {
            prop_assert_eq!(check_chain(&board, &chain, |word| words.contains(word)), Ok(()));
        }
    }

    #[test]
    fn counts_and_listings_match_brute_force(
        (board, words) in board_and_words(SMALL_BOARDS, 24),
        has_played_a_word in any::<bool>(),
        required_index in any::<Option<prop::sample::Index>>(),
        ranking in prop::sample::select(&[Ranking::Familiar, Ranking::Letters][..]),
    ) {
        let lexicon = lexicon_of(&board, &words.iter().join(" "));
        let playable = words.iter().filter(|word| lexicon.rarity(word).is_some());
        let played: Chain = playable.take(usize::from(has_played_a_word)).cloned().collect();
        let mut solver = Solver::new(&lexicon, &|| false).after(&played).unwrap();
        let required = required_index.and_then(|index| words.iter().nth(index.index(words.len())));
        if let Some(word) = required {
            solver = solver.containing(word);
        }

        // The listing has each chain once, and is in order.
        let expected = reference::all_chains(&board, &words, &played, required, MAX_LISTED_WORDS);
        let chains = list_all(&mut solver, ranking, Some(MAX_LISTED_WORDS));
        prop_assert_eq!(chains.len(), expected.len());
        prop_assert_eq!(
            chains.iter().collect::<BTreeSet<_>>(),
            expected.iter().collect::<BTreeSet<_>>()
        );
        prop_assert!(chains.is_sorted_by_key(|chain| sort_key(chain, ranking)));

        // The answers about the shortest chains agree with the start of that listing.
        if let Some(best) = chains.first() {
            let shortest_count = chains.iter().take_while(|chain| chain.len() == best.len()).count();
            prop_assert_eq!(solver.fewest(), Outcome::Solved(best.len()));
            prop_assert_eq!(solver.count(), Ok(BigUint::from(shortest_count)));
            prop_assert_eq!(list_all(&mut solver, ranking, None), &chains[..shortest_count]);
        }
    }
}

#[test]
fn a_word_can_be_required_on_the_largest_board() {
    let letters: Vec<char> = ('A'..='X').collect();
    let words = "ABCDEFGHIJKL LMNOPQRSTUVWX LAB BEL";
    let lexicon = lexicon_of(&board_with_one_letter_per_side(&letters), words);
    let mut solver = Solver::new(&lexicon, &|| false).containing("LAB");

    let best = solver.best(Ranking::Letters).unwrap().unwrap();
    assert_eq!(best, ["ABCDEFGHIJKL", "LAB", "BEL", "LMNOPQRSTUVWX"]);
}

#[test]
fn a_count_beyond_128_bits_is_exact_and_the_best_chain_is_found_without_listing_the_rest() {
    // A chain must go through 20 letters in order, and each of its 19 steps has 100 words: ABAB,
    // ABABAB and so on.
    let letters: Vec<char> = ('A'..='T').collect();
    let mut words = Vec::new();
    for pair in letters.windows(2) {
        let step: String = pair.iter().collect();
        words.extend((2..102).map(|times| step.repeat(times)));
    }
    let lexicon = lexicon_of(&board_with_one_letter_per_side(&letters), &words.join(" "));
    let mut solver = Solver::new(&lexicon, &|| false);

    assert_eq!(solver.count(), Ok(BigUint::from(100u8).pow(19)));

    let best = solver.best(Ranking::Letters).unwrap().unwrap();
    assert_eq!(best.concat().len(), 19 * "ABAB".len());
}

#[test]
fn large_boards_match_breadth_first_search() {
    let letters: Vec<char> = ('A'..='Q').collect();
    let board = board_with_one_letter_per_side(&letters);
    let mut rng = Pcg64::seed_from_u64(1);

    let mut solvable_count = 0;
    for _ in 0..30 {
        let words: BTreeSet<String> =
            (0..25).map(|_| letters.sample(&mut rng, 7).collect()).collect();
        let text = words.iter().join(" ");

        let fewest = shortest_chain(&board, &text).ok().map(|chain| chain.len());
        assert_eq!(fewest, reference::fewest_words(&board, &words));
        if fewest.is_some() {
            solvable_count += 1;
        }
    }
    assert!(solvable_count > 10, "too few of the boards have a chain for the test to mean much");
}

#[test]
fn a_stopped_search_claims_nothing() {
    let (board, words) = generate_contest(5_000, 2, 1).unwrap();
    let lexicon = lexicon_of(&board, &words.join(" "));
    let always_stop = || true;
    let mut solver = Solver::new(&lexicon, &always_stop);

    let listing = solver.list(Ranking::Familiar, None, |_| ControlFlow::Continue(()));
    assert_eq!(listing, Err(Stopped));
}
