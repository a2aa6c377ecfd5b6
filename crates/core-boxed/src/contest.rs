//! Makes test inputs for contest setters: a board and a word list with a known shortest chain.
//!
//! The board's letters are put in a row, in which no two neighbours are on the same side. The row
//! is cut into as many *segments* as the chain is to have words. Neighbouring segments share the
//! letter at which they meet, and no other. Each word of the list uses letters of only one segment,
//! so a chain needs a word from every segment. One chain with just those words is planted.

use rand::prelude::*;
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use crate::board::{Board, STANDARD_LETTERS};
use crate::generate::GenerateError;

/// The most letters that a word of a contest input may have.
const MAX_WORD_LENGTH: usize = 22;
/// After this many duplicates in a row, the supply of distinct words is taken to have run out.
const MAX_DUPLICATES_IN_A_ROW: usize = 20_000;

/// Makes a board, and a list of `size` distinct words whose shortest chain has exactly `words`
/// words.
///
/// The words are playable strings of random letters, and not words of any language.
///
/// # Errors
///
/// Fails with [`GenerateError::Optimum`] unless `words` is from 1 to 11. Fails with
/// [`GenerateError::Size`] if `size` is less than `words`, or if there are too few distinct words.
pub fn generate_contest(
    size: usize,
    words: usize,
    seed: u64,
) -> Result<(Board, Vec<String>), GenerateError> {
    if !(1..STANDARD_LETTERS).contains(&words) {
        return Err(GenerateError::Optimum);
    }
    let mut rng = Pcg64::seed_from_u64(seed);

    let mut row: Vec<char> = ('A'..='Z').collect();
    row.shuffle(&mut rng);
    row.truncate(STANDARD_LETTERS);
    let board = Board::standard(&row);
    while row.windows(2).any(|pair| board.side_of(pair[0]) == board.side_of(pair[1])) {
        row.shuffle(&mut rng);
    }
    let segments = cut_into_segments(&row, words);

    let mut list: Vec<String> = segments.iter().map(|segment| planted_word(segment)).collect();
    let mut seen: FxHashSet<String> = list.iter().cloned().collect();
    let mut duplicates_in_a_row = 0;
    while list.len() < size && duplicates_in_a_row < MAX_DUPLICATES_IN_A_ROW {
        let segment = segments[rng.random_range(0..words)];
        let word = random_word(&board, segment, &mut rng);
        if seen.insert(word.clone()) {
            list.push(word);
            duplicates_in_a_row = 0;
        } else {
            duplicates_in_a_row += 1;
        }
    }
    if list.len() != size {
        return Err(GenerateError::Size { size, words });
    }

    list.shuffle(&mut rng);
    Ok((board, list))
}

/// Cuts a row into `count` segments of nearly equal length. Each starts where the one before ends.
fn cut_into_segments(row: &[char], count: usize) -> Vec<&[char]> {
    let boundary = |index: usize| index * (row.len() - 1) / count;
    (0..count).map(|index| &row[boundary(index)..=boundary(index + 1)]).collect()
}

/// Returns a word that runs through a whole segment, from its first letter to its last.
///
/// The first two letters are written twice, so that a segment of only two makes a long enough word.
fn planted_word(segment: &[char]) -> String {
    segment[..2].iter().chain(segment).collect()
}

/// Returns a playable word of random length that uses only the letters of `segment`.
fn random_word(board: &Board, segment: &[char], rng: &mut Pcg64) -> String {
    let length = rng.random_range(Board::MIN_WORD..=MAX_WORD_LENGTH);
    let mut word = String::new();
    let mut previous_side = None;
    while word.len() < length {
        let letter = segment[rng.random_range(0..segment.len())];
        let side = board.side_of(letter);
        if side != previous_side {
            word.push(letter);
            previous_side = side;
        }
    }
    word
}
