//! Slow and simple versions of the searches. They use nothing of the crate but its checker.

use std::collections::BTreeSet;

use core_boxed::{Board, check_chain, check_opening};

pub(crate) type Chain = Vec<String>;

/// Returns every way to finish `played` in up to `max_words` more words, of which none can be
/// dropped. If a word is `required`, it must be among those. This tries all sequences of words.
pub(crate) fn all_chains(
    board: &Board,
    words: &BTreeSet<String>,
    played: &[String],
    required: Option<&String>,
    max_words: usize,
) -> Vec<Chain> {
    let mut openings = vec![played.to_vec()];
    let mut longest_openings = openings.clone();
    for _ in 0..max_words {
        longest_openings = extend_by_one_word(board, words, &longest_openings);
        openings.extend_from_slice(&longest_openings);
    }

    let solves = |chain: &[String]| {
        check_chain(board, chain, |_| true).is_ok()
            && required.is_none_or(|word| chain[played.len()..].contains(word))
    };
    let can_drop = |chain: &Chain, index: usize| {
        let mut shorter = chain.clone();
        shorter.remove(index);
        solves(&shorter)
    };
    openings
        .iter()
        .filter(|chain| solves(chain))
        .filter(|chain| !(played.len()..chain.len()).any(|index| can_drop(chain, index)))
        .map(|chain| chain[played.len()..].to_vec())
        .collect()
}

/// Returns every legal opening that is one of `openings` followed by one of `words`.
fn extend_by_one_word(board: &Board, words: &BTreeSet<String>, openings: &[Chain]) -> Vec<Chain> {
    let mut extended = Vec::new();
    for opening in openings {
        for word in words {
            let mut longer = opening.clone();
            longer.push(word.clone());
            if check_opening(board, &longer, |_| true).is_ok() {
                extended.push(longer);
            }
        }
    }
    extended
}

/// What matters about a chain when words are added to it.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct ChainSummary {
    last_letter: Option<char>,
    used_letters: BTreeSet<char>,
}

/// Returns the fewest words that solve the board, however many that is, by breadth-first search.
pub(crate) fn fewest_words(board: &Board, words: &BTreeSet<String>) -> Option<usize> {
    let playable: Vec<&String> =
        words.iter().filter(|word| check_opening(board, &[word], |_| true).is_ok()).collect();
    let mut seen = BTreeSet::new();
    let mut layer = vec![ChainSummary::default()];
    let mut length = 0;

    while !layer.is_empty() {
        length += 1;
        let mut next_layer = Vec::new();
        for chain in &layer {
            for word in &playable {
                if chain.last_letter.is_some_and(|letter| !word.starts_with(letter)) {
                    continue;
                }

                let mut longer = chain.clone();
                longer.last_letter = word.chars().last();
                longer.used_letters.extend(word.chars());
                if longer.used_letters.len() == board.letters().len() {
                    return Some(length);
                }
                if seen.insert(longer.clone()) {
                    next_layer.push(longer);
                }
            }
        }
        layer = next_layer;
    }
    None
}

/// Returns whether `letters` fit on four sides of three so that `word` is playable.
pub(crate) fn board_exists(letters: &[char], word: &str) -> bool {
    can_place(&mut Default::default(), letters, word)
}

/// Tries the first of `letters` on each side in turn, and then places the rest.
fn can_place(sides: &mut [String; 4], letters: &[char], word: &str) -> bool {
    let Some((&letter, rest)) = letters.split_first() else { return true };
    let is_neighbour = |other: char| {
        word.contains(&format!("{letter}{other}")) || word.contains(&format!("{other}{letter}"))
    };

    for side in 0..sides.len() {
        if sides[side].len() == 3 || sides[side].chars().any(is_neighbour) {
            continue;
        }
        sides[side].push(letter);
        if can_place(sides, rest, word) {
            return true;
        }
        sides[side].pop();
    }
    false
}
