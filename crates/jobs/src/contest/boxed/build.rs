//! Building Boxed Letters inputs out of invented words.
//!
//! Most are planned on one box, in lower case. Its letters are `a` to `l`, and its sides are `aei`,
//! `bfj`, `cgk` and `dhl`, so any run of the alphabet is playable. The letters are then renamed at
//! random, which changes nothing about the chains.
//!
//! A *decoy* is a word that would solve the box alone, but for one flaw. A program that misses the
//! flaw prints the decoy in place of the right chain.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use core_boxed::{Board, generate_contest};
use rand::prelude::*;
use rand_pcg::Pcg64;

use super::{BoxedCase, MAX_WORD_LENGTH};
use crate::contest::retry;

/// A word on the planning box.
type Word = Vec<u8>;

const BOX: &[u8] = b"abcdefghijkl";
const OFF_BOX: &[u8] = b"mnopqrstuvwxyz";
const SIDES: [[u8; 3]; 4] = [*b"aei", *b"bfj", *b"cgk", *b"dhl"];
/// The right answer to an input that has decoys.
const CHAIN_AMONG_DECOYS: &str = "abcde efghi ijkl";

fn are_on_same_side(a: u8, b: u8) -> bool {
    a % 4 == b % 4
}

/// How many pairs of neighbouring letters are on the same side.
fn count_clashes(word: &[u8]) -> usize {
    word.windows(2).filter(|pair| are_on_same_side(pair[0], pair[1])).count()
}

fn split_words(plan: &str) -> Vec<Word> {
    plan.split(' ').map(Word::from).collect()
}

/// Every ordered pair of the box's letters.
fn letter_pairs() -> impl Iterator<Item = (u8, u8)> {
    BOX.iter().flat_map(|&a| BOX.iter().map(move |&b| (a, b)))
}

fn box_letters_except(left_out: &[u8]) -> Vec<u8> {
    BOX.iter().copied().filter(|letter| !left_out.contains(letter)).collect()
}

/// Renames the letters and rearranges the box. The list keeps its order, and loses any repeats.
fn rename(mut words: Vec<Word>, rng: &mut Pcg64) -> BoxedCase {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.clone()));

    let mut new_names: Vec<char> = ('A'..='Z').collect();
    new_names.shuffle(rng);
    let renamed = |word: &[u8]| -> String {
        word.iter().map(|letter| new_names[usize::from(letter - b'a')]).collect()
    };

    let mut sides = SIDES;
    sides.shuffle(rng);
    for side in &mut sides {
        side.shuffle(rng);
    }
    let board = Board::new(sides.map(|side| renamed(&side))).expect("the new names are distinct");
    BoxedCase::new(board, words.iter().map(|word| renamed(word)).collect())
}

fn shuffle_and_rename(mut words: Vec<Word>, rng: &mut Pcg64) -> BoxedCase {
    words.shuffle(rng);
    rename(words, rng)
}

/// An input with the words of `plan`, which are separated by spaces.
pub(super) fn planned(plan: &str, rng: &mut Pcg64) -> BoxedCase {
    shuffle_and_rename(split_words(plan), rng)
}

/// Extends a word to `length` with random `letters`, so that it stays playable.
fn extend_randomly(mut word: Word, letters: &[u8], length: usize, rng: &mut Pcg64) -> Word {
    while word.len() < length {
        let next = letters[rng.random_range(..letters.len())];
        if word.last().is_none_or(|&last| !are_on_same_side(last, next)) {
            word.push(next);
        }
    }
    word
}

/// Where in a decoy its flaw is.
#[derive(Clone, Copy)]
pub(super) enum FlawAt {
    Start,
    Middle,
    End,
}

/// A word that has every letter of the box, and would be playable but for the letters `flaw`.
fn decoy(flaw: &[u8], place: FlawAt, rng: &mut Pcg64) -> Word {
    let mut others = box_letters_except(flaw);
    retry(|| {
        others.shuffle(rng);
        let index = match place {
            FlawAt::Start => 0,
            FlawAt::Middle => rng.random_range(1..others.len()),
            FlawAt::End => others.len(),
        };
        let word = [&others[..index], flaw, &others[index..]].concat();
        (count_clashes(&word) == count_clashes(flaw)).then_some(word)
    })
}

/// An input with a decoy for each of the flaws in each of the places.
fn with_decoys(flaws: &[Word], places: &[FlawAt], rng: &mut Pcg64) -> BoxedCase {
    let mut words = split_words(CHAIN_AMONG_DECOYS);
    for flaw in flaws {
        for &place in places {
            words.push(decoy(flaw, place, rng));
        }
    }
    shuffle_and_rename(words, rng)
}

/// An input with a decoy for each ordered pair of letters from one side.
pub(super) fn same_side_decoys(place: FlawAt, rng: &mut Pcg64) -> BoxedCase {
    let pairs = letter_pairs().filter(|&(a, b)| a != b && are_on_same_side(a, b));
    let flaws: Vec<Word> = pairs.map(|(a, b)| vec![a, b]).collect();
    with_decoys(&flaws, &[place], rng)
}

pub(super) fn doubled_letter_decoys(rng: &mut Pcg64) -> BoxedCase {
    let flaws: Vec<Word> = BOX.iter().map(|&letter| vec![letter, letter]).collect();
    with_decoys(&flaws, &[FlawAt::Start, FlawAt::Middle, FlawAt::End], rng)
}

pub(super) fn off_box_decoys(place: FlawAt, rng: &mut Pcg64) -> BoxedCase {
    let flaws: Vec<Word> = OFF_BOX.iter().map(|&letter| vec![letter]).collect();
    with_decoys(&flaws, &[place, place], rng)
}

/// An input that has, for each letter, a word which lacks only that one. If there is a `substitute`,
/// which must be off the box, the word has that in its place.
pub(super) fn one_letter_short(substitute: Option<u8>, rng: &mut Pcg64) -> BoxedCase {
    let mut words = split_words(CHAIN_AMONG_DECOYS);
    for &missing in BOX {
        let mut word = box_letters_except(&[missing]);
        word.extend(substitute);
        word.shuffle(rng);
        while count_clashes(&word) > 0 {
            word.shuffle(rng);
        }
        words.push(word);
    }
    shuffle_and_rename(words, rng)
}

/// An input whose one chain has every two letters from different sides as neighbours somewhere. So a
/// program that puts any letter on the wrong side refuses one of the words.
///
/// Only the first word has `a`, and only the last has `e`. The others are the one way between them,
/// so every word is needed.
pub(super) fn every_pair(rng: &mut Pcg64) -> BoxedCase {
    /// The middle words run from each of these letters to the next.
    const LINKS: &[u8] = b"bcdfgh";

    let outer_words = split_words("acadafagahajakalab hebecedefegejekele");
    let middle_letters = box_letters_except(b"ae");
    let words = retry(|| {
        let mut words = outer_words.clone();
        for link in LINKS.windows(2) {
            words.push(retry(|| {
                let word = extend_randomly(vec![link[0]], &middle_letters, MAX_WORD_LENGTH, rng);
                (word.last() == Some(&link[1])).then_some(word)
            }));
        }
        has_every_legal_pair(&words).then_some(words)
    });
    shuffle_and_rename(words, rng)
}

fn has_every_legal_pair(words: &[Word]) -> bool {
    let neighbours: HashSet<&[u8]> = words.iter().flat_map(|word| word.windows(2)).collect();
    letter_pairs().all(|(a, b)| {
        are_on_same_side(a, b)
            || neighbours.contains(&[a, b][..])
            || neighbours.contains(&[b, a][..])
    })
}

/// An input of `word_count` playable words, whose shortest chain has `fewest` of them.
pub(super) fn needing(word_count: usize, fewest: usize, rng: &mut Pcg64) -> BoxedCase {
    let (board, words) = retry(|| generate_contest(word_count, fewest, rng.random()).ok());
    BoxedCase::new(board, words)
}

/// An input with the most words, all of the greatest length. The chain ends with the first word and
/// starts with the last, because no other words have `l` or `k`.
pub(super) fn largest(rng: &mut Pcg64) -> BoxedCase {
    let mut words = split_words("bijabcdefabcdefabcdefl abcdefabcdefabcdefabcb");
    let mut seen: HashSet<Word> = words.iter().cloned().collect();
    while words.len() < BoxedCase::MAX_WORDS - 1 {
        let word = extend_randomly(Word::new(), b"abcdef", MAX_WORD_LENGTH, rng);
        if seen.insert(word.clone()) {
            words.push(word);
        }
    }
    words.push(Word::from("khgabcdefabcdefabcdefa"));
    rename(words, rng)
}

/// An input with every playable word of three letters. Nearly every state of a search can then be
/// reached, in very many ways.
pub(super) fn all_triples(rng: &mut Pcg64) -> BoxedCase {
    let triples = letter_pairs().flat_map(|(a, b)| BOX.iter().map(move |&c| vec![a, b, c]));
    shuffle_and_rename(triples.filter(|word| count_clashes(word) == 0).collect(), rng)
}

/// An input with a random chain, and with `extra_words` others, of which some are unplayable.
fn random_words(lengths: RangeInclusive<usize>, extra_words: usize, rng: &mut Pcg64) -> BoxedCase {
    let mut words: Vec<Word> = Vec::new();
    let mut unused_letters = BOX.to_vec();
    let mut next_start = Word::new();
    while !unused_letters.is_empty() {
        let word = extend_randomly(next_start, BOX, rng.random_range(lengths.clone()), rng);
        unused_letters.retain(|letter| !word.contains(letter));
        next_start = vec![word[word.len() - 1]];
        words.push(word);
    }

    for _ in 0..extra_words {
        let mut word = extend_randomly(Word::new(), BOX, rng.random_range(lengths.clone()), rng);
        // The new letter may clash with a neighbour, and `m` and `n` are off the box.
        if rng.random_ratio(1, 4) {
            let index = rng.random_range(..word.len());
            word[index] = rng.random_range(b'a'..=b'n');
        }
        words.push(word);
    }
    shuffle_and_rename(words, rng)
}

/// An input of random short words, whose shortest chain has at least `fewest`.
pub(super) fn random_short_words(extra_words: usize, fewest: usize, rng: &mut Pcg64) -> BoxedCase {
    retry(|| {
        let case = random_words(3..=5, extra_words, rng);
        case.shortest_chain().is_ok_and(|chain| chain.len() >= fewest).then_some(case)
    })
}

/// Any small input that has an answer.
pub(super) fn random(rng: &mut Pcg64) -> BoxedCase {
    const MAX_LENGTHS: [usize; 5] = [4, 6, 9, 14, MAX_WORD_LENGTH];
    let max_length = MAX_LENGTHS[rng.random_range(..MAX_LENGTHS.len())];
    random_words(3..=max_length, rng.random_range(0..30), rng)
}
