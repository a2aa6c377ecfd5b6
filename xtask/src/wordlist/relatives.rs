//! Pairs of entries that are really one word, though neither is an inflection of the other.

use std::collections::BTreeSet;

use super::crossword::Scores;
use super::wordnet::WordNet;

/// The ways in which two spellings of a word may differ anywhere, and those that only end it.
#[rustfmt::skip]
const SPELLING_CHANGES: [(&str, &str); 12] = [
    ("our", "or"), ("is", "iz"), ("ys", "yz"), ("ae", "e"), ("oe", "e"), ("ll", "l"), ("ey", "ay"),
    ("y", "i"), ("k", "c"), ("ph", "f"), ("ou", "o"), ("ey", "y"),
];
const ENDING_CHANGES: [(&str, &str); 8] = [
    ("e", ""),
    ("te", ""),
    ("ue", ""),
    ("me", ""),
    ("h", ""),
    ("re", "er"),
    ("ce", "se"),
    ("ie", "y"),
];
/// A derived word must open with at least this many letters of its source.
const MIN_SHARED_START: usize = 3;

/// A line such as `BLONDE BLOND` for each two spellings of a word.
pub(super) fn spellings(wordnet: &WordNet, scores: &Scores) -> String {
    let mut pairs = BTreeSet::new();
    for sense in &wordnet.senses {
        for word in &sense.words {
            let others = sense.words.iter().filter(|other| is_respelling(word, other));
            pairs.extend(others.map(|other| (word.as_str(), other.as_str())));
        }
    }
    lines(pairs, scores)
}

fn is_respelling(word: &str, other: &str) -> bool {
    let differs_within = |(from, to): &(&str, &str)| {
        word.match_indices(from)
            .any(|(at, _)| [&word[..at], to, &word[at + from.len()..]].concat() == other)
    };
    let differs_at_end = |(from, to): &(&str, &str)| {
        word.strip_suffix(from).is_some_and(|stem| [stem, to].concat() == other)
    };
    SPELLING_CHANGES.iter().any(differs_within) || ENDING_CHANGES.iter().any(differs_at_end)
}

/// A line such as `TEACHER TEACH` for each word that is derived from another.
pub(super) fn derivations(wordnet: &WordNet, scores: &Scores) -> String {
    let mut pairs = BTreeSet::new();
    for (one, other) in wordnet.derivations() {
        let mut pair = [one, other];
        pair.sort_by_key(|word| (word.len(), *word));
        let [source, derived] = pair;
        let shared = source.bytes().zip(derived.bytes()).take_while(|(a, b)| a == b).count();
        if source != derived && shared >= MIN_SHARED_START {
            pairs.insert((derived, source));
        }
    }
    lines(pairs, scores)
}

fn lines(pairs: BTreeSet<(&str, &str)>, scores: &Scores) -> String {
    let listed = pairs
        .into_iter()
        .filter(|(one, other)| scores.contains_key(*one) && scores.contains_key(*other));
    listed.map(|(one, other)| format!("{one} {other}\n").to_ascii_uppercase()).collect()
}
