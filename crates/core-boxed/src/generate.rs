//! Makes a random board whose shortest chain has a chosen number of words.
//!
//! The method is hill climbing with random restarts. Each step replaces one letter of the board,
//! and the change is kept unless it takes the shortest chain further from the length wanted.

use std::ops::ControlFlow;

use rand::prelude::*;
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use crate::board::{Board, STANDARD_LETTERS};
use crate::scan::for_each_playable;
use crate::shortest::shortest_chain;

/// The number of boards that are tried before giving up. That many take some seconds.
const MAX_ATTEMPTS: usize = 20_000;
/// The number of attempts after which the search starts again from a new random board.
const ATTEMPTS_PER_RESTART: usize = 400;
/// The distance from the target of a board that has no chain at all.
const UNSOLVABLE: usize = usize::MAX;

/// The reason that no board was generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The search gave up on a chain of this many words. Such a board may still exist.
    #[error("found no box whose shortest chain has {0} words")]
    NotFound(usize),
    /// The shortest chain of a contest input must have from 1 to 11 words.
    #[error(
        "the shortest chain of a contest input can have 1 to {max} words",
        max = STANDARD_LETTERS - 1
    )]
    Optimum,
    /// The list would be shorter than the chain, or there are not enough distinct words to fill it.
    #[error("cannot make a list of {size} distinct words whose shortest chain has {words}")]
    Size {
        /// The number of words that the list was to have.
        size: usize,
        /// The number of words that the shortest chain was to have.
        words: usize,
    },
}

/// Makes a board with four sides of three letters, whose shortest chain has `words` words.
///
/// The `common` words alone make such a chain, and adding the `rare` words gives no shorter one.
/// In both lists, words are separated by white space.
///
/// # Errors
///
/// Fails with [`GenerateError::NotFound`] if the search gives up, or if `common` has no more than
/// twelve different letters.
pub fn generate_board(
    common: &str,
    rare: &str,
    words: usize,
    seed: u64,
) -> Result<Board, GenerateError> {
    let mut rng = Pcg64::seed_from_u64(seed);

    // Drawing letters from the text itself gives each one its natural frequency.
    let letter_pool: Vec<char> = common.chars().filter(|c| c.is_alphabetic()).collect();
    let alphabet: FxHashSet<char> = letter_pool.iter().copied().collect();
    if alphabet.len() <= STANDARD_LETTERS {
        return Err(GenerateError::NotFound(words));
    }
    let one_word_solutions: Vec<&str> =
        common.split_whitespace().filter(|word| could_solve_a_board_alone(word)).collect();

    let mut current_letters = Vec::new();
    let mut current_distance = UNSOLVABLE;
    for attempt in 0..MAX_ATTEMPTS {
        // This is drawn even when it is not used, because what each seed gives must not change.
        let one_word_solution = one_word_solutions.choose(&mut rng);

        let mut letters = current_letters.clone();
        if words == 1
            && let Some(word) = one_word_solution
        {
            letters = distinct_letters(word);
            letters.shuffle(&mut rng);
        } else if attempt % ATTEMPTS_PER_RESTART == 0 {
            letters.clear();
            current_distance = UNSOLVABLE;
        } else {
            letters.swap_remove(rng.random_range(0..STANDARD_LETTERS));
        }
        add_random_letters(&mut letters, &letter_pool, &mut rng);

        let board = Board::standard(&letters);
        let distance = distance_from_target(&board, common, rare, words);
        if distance == 0 {
            return Ok(board);
        }
        if distance <= current_distance {
            current_letters = letters;
            current_distance = distance;
        }
    }
    Err(GenerateError::NotFound(words))
}

/// Returns whether a word has just as many different letters as a standard board.
fn could_solve_a_board_alone(word: &str) -> bool {
    word.chars().all(char::is_alphabetic) && distinct_letters(word).len() == STANDARD_LETTERS
}

/// Returns the different letters of a word, in alphabetical order.
fn distinct_letters(word: &str) -> Vec<char> {
    let mut letters: Vec<char> = word.chars().collect();
    letters.sort_unstable();
    letters.dedup();
    letters
}

/// Draws new letters from `pool` until there are enough for a standard board.
fn add_random_letters(letters: &mut Vec<char>, pool: &[char], rng: &mut Pcg64) {
    while letters.len() < STANDARD_LETTERS {
        if let Some(&letter) = pool.choose(rng)
            && !letters.contains(&letter)
        {
            letters.push(letter);
        }
    }
}

/// Returns how many words the board's shortest chain is away from `target_words`. That is measured
/// once with the common words and once with all the words, and the two are added.
fn distance_from_target(board: &Board, common: &str, rare: &str, target_words: usize) -> usize {
    let Ok(common_chain) = shortest_chain(board, common) else { return UNSOLVABLE };

    // Copying only the playable words is much cheaper than joining the two whole lists.
    let mut all_words = String::new();
    for list in [common, rare] {
        for_each_playable(board, list, |range, _| {
            all_words.push_str(&list[range]);
            all_words.push('\n');
            ControlFlow::Continue(())
        });
    }
    let Ok(any_chain) = shortest_chain(board, &all_words) else { return UNSOLVABLE };

    common_chain.len().abs_diff(target_words) + any_chain.len().abs_diff(target_words)
}
