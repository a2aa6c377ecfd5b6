//! The makings of Boxed Letters tests.
//!
//! Most are planned on one box, in lower case: its letters are `a` to `l`, and its sides are
//! `aei`, `bfj`, `cgk` and `dhl`, so that any run of the alphabet is playable. A plan is then
//! disguised by renaming its letters, which changes nothing about its chains.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use core_boxed::{Board, check_opening, generate_contest};
use rand::prelude::*;

use super::{Boxed, LONGEST_WORD, MAX_WORDS};
use crate::builtin;
use crate::contest::{Random, retry};

type Word = Vec<u8>;

const BOX: &[u8] = b"abcdefghijkl";
const OFF_BOX: &[u8] = b"mnopqrstuvwxyz";
const SIDES: [[u8; 3]; 4] = [*b"aei", *b"bfj", *b"cgk", *b"dhl"];
/// The right answer among baits, any one of which would seem to beat it.
const HONEST_CHAIN: &str = "abcde efghi ijkl";

fn same_side(a: u8, b: u8) -> bool {
    a % 4 == b % 4
}

/// How many neighbours come from one side.
fn clashes(word: &[u8]) -> usize {
    word.windows(2).filter(|pair| same_side(pair[0], pair[1])).count()
}

fn split(plan: &str) -> Vec<Word> {
    plan.split(' ').map(Word::from).collect()
}

/// Renames the letters and turns the box about. The list keeps its order, and loses any repeats.
fn rename(mut words: Vec<Word>, rng: &mut Random) -> Boxed {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.clone()));
    let mut names = Vec::from_iter('A'..='Z');
    names.shuffle(rng);
    let spell = |word: &[u8]| String::from_iter(word.iter().map(|c| names[usize::from(c - b'a')]));
    let mut sides = SIDES;
    sides.shuffle(rng);
    sides.iter_mut().for_each(|side| side.shuffle(rng));
    let board = Board::new(sides.map(|side| spell(&side))).expect("the names are distinct");
    Boxed::new(board, words.iter().map(|word| spell(word)).collect())
}

fn disguise(mut words: Vec<Word>, rng: &mut Random) -> Boxed {
    words.shuffle(rng);
    rename(words, rng)
}

/// The words of `plan`, which are separated by spaces.
pub(super) fn planned(plan: &str, rng: &mut Random) -> Boxed {
    disguise(split(plan), rng)
}

pub(super) fn spaced(case: Boxed) -> Boxed {
    Boxed { is_spaced: true, ..case }
}

/// A playable word of `letters` that goes on from `word`.
fn walk(mut word: Word, letters: &[u8], length: usize, rng: &mut Random) -> Word {
    while word.len() < length {
        let next = letters[rng.random_range(..letters.len())];
        if word.last().is_none_or(|&last| !same_side(last, next)) {
            word.push(next);
        }
    }
    word
}

/// Where in a bait its one flaw is.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Start,
    Middle,
    End,
}

/// A word that has every letter of the box, and would be playable but for `flaw`.
fn bait(flaw: &[u8], place: Place, rng: &mut Random) -> Word {
    let mut rest = Vec::from_iter(BOX.iter().copied().filter(|letter| !flaw.contains(letter)));
    retry(|| {
        rest.shuffle(rng);
        let at = match place {
            Place::Start => 0,
            Place::Middle => rng.random_range(1..rest.len()),
            Place::End => rest.len(),
        };
        let word = [&rest[..at], flaw, &rest[at..]].concat();
        (clashes(&word) == clashes(flaw)).then_some(word)
    })
}

fn baited(flaws: &[Word], places: &[Place], rng: &mut Random) -> Boxed {
    let mut words = split(HONEST_CHAIN);
    for flaw in flaws {
        words.extend(places.iter().map(|&place| bait(flaw, place, rng)));
    }
    disguise(words, rng)
}

fn pairs() -> impl Iterator<Item = (u8, u8)> {
    BOX.iter().flat_map(|&a| BOX.iter().map(move |&b| (a, b)))
}

/// A bait for each ordered pair of letters from one side.
pub(super) fn same_side_baits(place: Place, rng: &mut Random) -> Boxed {
    let flaws = pairs().filter(|&(a, b)| a != b && same_side(a, b)).map(|(a, b)| vec![a, b]);
    baited(&Vec::from_iter(flaws), &[place], rng)
}

pub(super) fn doubled_baits(rng: &mut Random) -> Boxed {
    let flaws = Vec::from_iter(BOX.iter().map(|&letter| vec![letter; 2]));
    baited(&flaws, &[Place::Start, Place::Middle, Place::End], rng)
}

pub(super) fn off_box_baits(place: Place, rng: &mut Random) -> Boxed {
    let flaws = Vec::from_iter(OFF_BOX.iter().map(|&letter| vec![letter]));
    baited(&flaws, &[place; 2], rng)
}

/// For each letter, a word that lacks only it, and may have a letter off the box in its place.
pub(super) fn one_letter_short(stand_in: Option<u8>, rng: &mut Random) -> Boxed {
    let mut words = split(HONEST_CHAIN);
    for &missing in BOX {
        let mut word = Vec::from_iter(BOX.iter().copied().filter(|&letter| letter != missing));
        word.extend(stand_in);
        words.push(retry(|| {
            word.shuffle(rng);
            (clashes(&word) == 0).then(|| word.clone())
        }));
    }
    disguise(words, rng)
}

/// One chain, all of it needed, in which every two letters from different sides are neighbours
/// somewhere. A program that puts any letter on the wrong side refuses one of its words.
///
/// Only the first word has `a` and only the last has `e`. The others are the one way between.
pub(super) fn every_pair(rng: &mut Random) -> Boxed {
    const LINKS: &[u8] = b"bcdfgh";
    let mut words = split("acadafagahajakalab hebecedefegejekele");
    let letters = Vec::from_iter(BOX.iter().copied().filter(|letter| !b"ae".contains(letter)));
    let bridges = retry(|| {
        let mut bridges = Vec::new();
        for link in LINKS.windows(2) {
            bridges.push(retry(|| {
                let word = walk(vec![link[0]], &letters, LONGEST_WORD, rng);
                word.ends_with(&link[1..]).then_some(word)
            }));
        }
        let all = || words.iter().chain(&bridges).flat_map(|word| word.windows(2));
        let meet = |a, b| all().any(|pair| pair == [a, b] || pair == [b, a]);
        pairs().all(|(a, b)| same_side(a, b) || meet(a, b)).then_some(bridges)
    });
    words.extend(bridges);
    disguise(words, rng)
}

/// `size` playable words whose shortest chain has `fewest`.
pub(super) fn deep(size: usize, fewest: usize, rng: &mut Random) -> Boxed {
    let (board, words) = retry(|| generate_contest(size, fewest, rng.random()).ok());
    Boxed::new(board, words)
}

/// The most words, all of the greatest length. The chain ends with the first and starts with the
/// last, as no others have `l` or `k`.
pub(super) fn largest(rng: &mut Random) -> Boxed {
    let mut words = split("bijabcdefabcdefabcdefl abcdefabcdefabcdefabcb");
    let mut seen = HashSet::<Word>::from_iter(words.clone());
    while words.len() < MAX_WORDS - 1 {
        let word = walk(Word::new(), b"abcdef", LONGEST_WORD, rng);
        if seen.insert(word.clone()) {
            words.push(word);
        }
    }
    words.extend(split("khgabcdefabcdefabcdefa"));
    rename(words, rng)
}

/// Every playable word of three letters: nearly every state can be reached, in very many ways.
pub(super) fn all_triples(rng: &mut Random) -> Boxed {
    let triples = pairs().flat_map(|(a, b)| BOX.iter().map(move |&c| vec![a, b, c]));
    disguise(triples.filter(|word| clashes(word) == 0).collect(), rng)
}

/// A chain that wanders over the whole box, among `extra` other words, of which some are unplayable.
fn tangle(lengths: RangeInclusive<usize>, extra: usize, rng: &mut Random) -> Boxed {
    let (mut words, mut unused) = (Vec::new(), BOX.to_vec());
    let mut link = Word::new();
    while !unused.is_empty() {
        let word = walk(link, BOX, rng.random_range(lengths.clone()), rng);
        unused.retain(|letter| !word.contains(letter));
        link = word[word.len() - 1..].to_vec();
        words.push(word);
    }
    for _ in 0..extra {
        let mut word = walk(Word::new(), BOX, rng.random_range(lengths.clone()), rng);
        if rng.random_ratio(1, 4) {
            let at = rng.random_range(..word.len());
            word[at] = rng.random_range(b'a'..=b'n');
        }
        words.push(word);
    }
    disguise(words, rng)
}

/// A tangle of short words whose shortest chain has at least `fewest`.
pub(super) fn long_tangle(extra: usize, fewest: usize, rng: &mut Random) -> Boxed {
    retry(|| {
        let case = tangle(3..=5, extra, rng);
        case.shortest().is_ok_and(|chain| chain.len() >= fewest).then_some(case)
    })
}

pub(super) fn random(rng: &mut Random) -> Boxed {
    let longest = [4, 6, 9, 14, LONGEST_WORD][rng.random_range(..5_usize)];
    tangle(3..=longest, rng.random_range(0..30), rng)
}

/// The `size` commonest English words, in alphabetical order, and a box that they solve.
pub(super) fn dictionary(size: usize, rng: &mut Random) -> Boxed {
    let fits = |word: &&str| (Board::MIN_WORD..=LONGEST_WORD).contains(&word.len());
    let mut words = Vec::from_iter(builtin::commonest_first().filter(fits).take(size));
    words.sort_unstable();
    let text = words.join("\n");
    let board = retry(|| {
        // Drawing from the text gives each letter its natural frequency.
        let mut letters = Vec::new();
        while letters.len() < BOX.len() {
            let letter = char::from(text.as_bytes()[rng.random_range(..text.len())]);
            letters.extend((letter != '\n' && !letters.contains(&letter)).then_some(letter));
        }
        letters.shuffle(rng);
        let board = Board::new(letters.chunks(3).map(String::from_iter)).ok()?;
        core_boxed::shortest_chain(&board, &text).is_ok().then_some(board)
    });
    Boxed::new(board, words.into_iter().map(str::to_owned).collect())
}

/// A chain of common words, among up to `size` playable ones and as many that only look it.
pub(super) fn short_list(size: usize, rng: &mut Random) -> Boxed {
    let Boxed { board, mut words, .. } = dictionary(10_000, rng);
    words.retain(|word| word.chars().all(|letter| board.letters().contains(&letter)));
    let mut case = Boxed::new(board, words);
    let mut kept = case.shortest().expect("no playable word was dropped");
    case.words.retain(|word| !kept.contains(word));
    case.words.shuffle(rng);
    for is_playable in [true, false] {
        let suits =
            |word: &&String| check_opening(&case.board, &[word], |_| true).is_ok() == is_playable;
        kept.extend(case.words.iter().filter(suits).take(size).cloned());
    }
    kept.shuffle(rng);
    Boxed::new(case.board, kept)
}
