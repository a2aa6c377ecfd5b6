//! Building Boxed Letters inputs out of English words.

use core_boxed::{Board, check_opening, shortest_chain};
use rand::prelude::*;
use rand_pcg::Pcg64;

use super::{BOX_LETTERS, BoxedCase, MAX_WORD_LENGTH};
use crate::builtin;
use crate::contest::retry;

/// A short list is drawn from this many of the commonest words.
const VOCABULARY_SIZE: usize = 10_000;

/// An input with the `word_count` commonest words in alphabetical order, and a box that they solve.
pub(super) fn dictionary(word_count: usize, rng: &mut Pcg64) -> BoxedCase {
    let has_legal_length = |word: &&str| (Board::MIN_WORD..=MAX_WORD_LENGTH).contains(&word.len());
    let mut words: Vec<&str> =
        builtin::commonest_first().filter(has_legal_length).take(word_count).collect();
    words.sort_unstable();

    let text = words.join("\n");
    let board = retry(|| {
        let board = random_board(&text, rng)?;
        shortest_chain(&board, &text).is_ok().then_some(board)
    });
    BoxedCase::new(board, words.into_iter().map(str::to_owned).collect())
}

/// Draws a box's letters from a list of words, so that each has its natural frequency.
fn random_board(text: &str, rng: &mut Pcg64) -> Option<Board> {
    let mut letters = Vec::new();
    while letters.len() < BOX_LETTERS {
        let letter = char::from(text.as_bytes()[rng.random_range(..text.len())]);
        if letter != '\n' && !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    letters.shuffle(rng);
    Board::new(letters.chunks(3).map(String::from_iter)).ok()
}

/// An input with a chain of common words. It also has up to `extra_words` other playable words, and
/// as many that use only the box's letters but are not playable.
pub(super) fn short_list(extra_words: usize, rng: &mut Pcg64) -> BoxedCase {
    let mut case = dictionary(VOCABULARY_SIZE, rng);
    let mut words = case.shortest_chain().expect("the dictionary solves its box");

    let box_letters = case.board.letters();
    let uses_only_box_letters =
        |word: &str| word.chars().all(|letter| box_letters.contains(&letter));
    case.words.retain(|word| uses_only_box_letters(word) && !words.contains(word));
    case.words.shuffle(rng);

    let is_playable = |word: &String| check_opening(&case.board, &[word], |_| true).is_ok();
    let (playable, unplayable): (Vec<String>, Vec<String>) =
        case.words.into_iter().partition(is_playable);
    words.extend(playable.into_iter().take(extra_words));
    words.extend(unplayable.into_iter().take(extra_words));
    words.shuffle(rng);
    BoxedCase::new(case.board, words)
}
