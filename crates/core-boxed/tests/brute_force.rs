//! Every search, compared with trying all sequences of words.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use core_boxed::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

const LONGEST: usize = 4;

type Chain = Vec<String>;

fn rarity(word: &str) -> u32 {
    word.bytes().map(u32::from).sum::<u32>() % 3
}

fn lexicon_of(board: &Board, words: &str) -> Lexicon {
    let mut lexicon = Lexicon::new(board.clone());
    lexicon.add(words, rarity);
    lexicon
}

/// Every way to finish `played` in up to `LONGEST` more words, of which none can be dropped.
fn brute_force(board: &Board, words: &BTreeSet<String>, played: &[String]) -> Vec<Chain> {
    let solves = |chain: &[String]| check_chain(board, chain, |_| true).is_ok();
    let (mut layer, mut all) = (vec![played.to_vec()], vec![played.to_vec()]);
    for _ in 0..LONGEST {
        let longer = layer.iter().flat_map(|chain| {
            words.iter().map(move |word| [chain, std::slice::from_ref(word)].concat())
        });
        layer = longer.filter(|chain| check_opening(board, chain, |_| true).is_ok()).collect();
        all.extend(layer.iter().cloned());
    }
    let needs = |chain: &Chain, at: usize| !solves(&[&chain[..at], &chain[at + 1..]].concat());
    all.retain(|chain| solves(chain) && (played.len()..chain.len()).all(|at| needs(chain, at)));
    all.iter().map(|chain| chain[played.len()..].to_vec()).collect()
}

/// The fewest words, however many that is, by breadth-first search.
fn plain_fewest(board: &Board, words: &BTreeSet<String>) -> Option<usize> {
    let playable = words.iter().filter(|word| check_opening(board, &[word], |_| true).is_ok());
    let mut layer = BTreeSet::from([(None, BTreeSet::new())]);
    let mut seen = BTreeSet::new();
    for length in 1.. {
        let mut next = BTreeSet::new();
        for (last, used) in &layer {
            for word in playable.clone().filter(|word| last.is_none_or(|c| word.starts_with(c))) {
                let used: BTreeSet<char> = word.chars().chain(used.iter().copied()).collect();
                if used.len() == board.letters().len() {
                    return Some(length);
                }
                next.insert((word.chars().last(), used));
            }
        }
        layer = next.into_iter().filter(|state| seen.insert(state.clone())).collect();
        if layer.is_empty() {
            break;
        }
    }
    None
}

fn listed(solver: &mut Solver, ranking: Ranking, max_words: Option<usize>) -> Vec<Chain> {
    let mut chains = Vec::new();
    let keep = |chain: &[&str]| {
        chains.push(chain.iter().map(|word| word.to_string()).collect());
        ControlFlow::Continue(())
    };
    solver.list(ranking, max_words, keep).unwrap();
    chains
}

/// A board and words that are mostly playable on it.
fn games(sides: &'static [&str], most: usize) -> impl Strategy<Value = (Board, BTreeSet<String>)> {
    prop::sample::select(sides).prop_flat_map(move |sides| {
        let board = Board::new(sides.split('-')).unwrap();
        let letters = prop::collection::vec(prop::sample::select(board.letters().to_vec()), 3..8);
        let word = letters.prop_map(|mut letters| {
            letters.dedup();
            String::from_iter(letters)
        });
        (Just(board), prop::collection::btree_set(word, 1..most))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_shortest_chain_is_legal_and_shortest(
        (board, words) in games(&["ABC-DEF-GHI-JKL", "A-B-C-D-E-F-G-H", "Ñ-BÉ-Z", "A-B-C-D-E-F-G-H-I-J-K-L-M-N-OP"], 30),
    ) {
        let text = Vec::from_iter(words.iter().cloned()).join("\n");
        let chain = shortest_chain(&board, &text).ok();
        prop_assert_eq!(chain.as_ref().map(Vec::len), plain_fewest(&board, &words));
        if let Some(chain) = chain {
            prop_assert_eq!(check_chain(&board, &chain, |word| words.contains(word)), Ok(()));
        }
    }

    #[test]
    fn counts_and_listings_match(
        (board, words) in games(&["A-B-C-D-E-F-G", "AB-C-D-E-F", "A-B-C-D-E-F-G-H-I"], 24),
        resume in any::<bool>(),
        ranking in prop::sample::select(&[Ranking::Familiar, Ranking::Letters][..]),
    ) {
        let lexicon = lexicon_of(&board, &Vec::from_iter(words.iter().cloned()).join(" "));
        let playable = words.iter().filter(|word| lexicon.rarity(word).is_some());
        let played: Chain = playable.take(usize::from(resume)).cloned().collect();
        let mut solver = Solver::new(&lexicon, &|| false).after(&played).unwrap();

        let expected = brute_force(&board, &words, &played);
        let chains = listed(&mut solver, ranking, Some(LONGEST));
        prop_assert_eq!(chains.len(), expected.len());
        prop_assert_eq!(BTreeSet::from_iter(&chains), BTreeSet::from_iter(&expected));
        let key = |chain: &Chain| {
            let rarity = chain.iter().map(|word| rarity(word) as usize).sum::<usize>();
            let letters = chain.concat().len();
            (chain.len(), if ranking == Ranking::Letters { [letters, rarity] } else { [rarity, letters] })
        };
        prop_assert!(chains.is_sorted_by_key(key));

        if let Some(best) = chains.first() {
            let shortest = chains.iter().take_while(|chain| chain.len() == best.len()).count();
            prop_assert_eq!(solver.fewest(), Outcome::Solved(best.len()));
            prop_assert_eq!(solver.count(), Ok(BigUint::from(shortest)));
            prop_assert_eq!(listed(&mut solver, ranking, None), &chains[..shortest]);
        }
    }
}

#[test]
fn a_count_beyond_128_bits_is_exact_and_its_best_chain_comes_at_once() {
    // A path of 20 letters with 100 words for each step forward: 100^19 chains.
    let letters: Vec<char> = ('A'..='T').collect();
    let board = Board::new(letters.iter().map(char::to_string)).unwrap();
    let steps = letters.windows(2).map(String::from_iter);
    let words = steps.flat_map(|step| (2..102).map(move |times| step.repeat(times) + " "));
    let lexicon = lexicon_of(&board, &words.collect::<String>());
    let mut solver = Solver::new(&lexicon, &|| false);
    assert_eq!(solver.count(), Ok(BigUint::from(100u8).pow(19)));

    let mut best = String::new();
    let keep = |chain: &[&str]| {
        best = chain.concat();
        ControlFlow::Break(())
    };
    solver.list(Ranking::Letters, None, keep).unwrap();
    assert_eq!(best.len(), 19 * 4);
}

#[test]
fn large_boards_match_the_plain_search() {
    let letters: Vec<char> = ('A'..='Q').collect();
    let board = Board::new(letters.iter().map(char::to_string)).unwrap();
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let mut solvable = 0;
    for _ in 0..30 {
        let words: BTreeSet<String> =
            (0..25).map(|_| letters.sample(&mut rng, 7).collect()).collect();
        let text = Vec::from_iter(words.iter().cloned()).join(" ");
        let fewest = shortest_chain(&board, &text).ok().map(|chain| chain.len());
        assert_eq!(fewest, plain_fewest(&board, &words));
        solvable += usize::from(fewest.is_some());
    }
    assert!(solvable > 10);
}

#[test]
fn a_stopped_search_claims_nothing() {
    let (board, words) = generate_contest(5_000, 2, 1).unwrap();
    let lexicon = lexicon_of(&board, &words.join(" "));
    let mut solver = Solver::new(&lexicon, &|| true);
    let listing = solver.list(Ranking::Familiar, None, |_| ControlFlow::Continue(()));
    assert_eq!(listing, Err(Stopped));
}

#[test]
fn generated_contest_inputs_have_the_size_and_optimum_asked_for() {
    for optimum in 1..=11 {
        let (board, words) = generate_contest(60, optimum, optimum as u64).unwrap();
        let words = BTreeSet::from_iter(words);
        assert_eq!((words.len(), plain_fewest(&board, &words)), (60, Some(optimum)));
    }
    assert!(generate_contest(1_000, 11, 0).is_err());
    assert!(generate_contest(2, 3, 0).is_err());
}

/// Whether `letters` can join the sides, three to each, with no neighbours of the chain on one.
fn has_box(sides: &mut [String; 4], letters: &[char], chain: &str) -> bool {
    let Some((&letter, rest)) = letters.split_first() else { return true };
    let is_next_to = |other: char| {
        chain.contains(&format!("{letter}{other}")) || chain.contains(&format!("{other}{letter}"))
    };
    (0..4).any(|side| {
        let fits = sides[side].len() < 3 && !sides[side].chars().any(is_next_to);
        sides[side].push(letter);
        let is_found = fits && has_box(sides, rest, chain);
        sides[side].pop();
        is_found
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_word_gets_a_box_exactly_if_there_is_one(tail in "[A-L]{0,70}", seed in any::<u64>()) {
        let mut word = Vec::from_iter(('A'..='L').chain(tail.chars()));
        word.dedup();
        let (word, mut is_solved) = (String::from_iter(word), false);
        let composed = compose(&[&word], &[], 1, seed, |board, chain| {
            is_solved = check_chain(board, chain, |_| true).is_ok();
            ControlFlow::Break(())
        });
        let exists = has_box(&mut Default::default(), &Vec::from_iter('A'..='L'), &word);
        prop_assert_eq!((composed.is_ok(), is_solved), (exists, exists));
    }
}
