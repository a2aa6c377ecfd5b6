//! Making boxes for players and tests for contest setters.

use std::ops::ControlFlow;

use rand::prelude::*;
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use crate::board::Board;
use crate::scan::playable;
use crate::shortest::shortest_chain;

pub(crate) const SIDES: usize = 4;
pub(crate) const PER_SIDE: usize = 3;
pub(crate) const LETTERS: usize = SIDES * PER_SIDE;
/// Boxes tried before giving up; some seconds' worth.
const MAX_BOXES: usize = 20_000;
/// Changes to one box before starting again from another.
const CHANGES_PER_BOX: usize = 400;
const LONGEST_CONTEST_WORD: usize = 22;
/// Repeats in a row that show the supply of distinct words has run out.
const MAX_REPEATS: usize = 20_000;

/// Why nothing was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The search gave up; such a box may still exist.
    #[error("found no box whose shortest chain has {0} words")]
    NotFound(usize),
    /// Contest inputs are made for 1 to 11 words.
    #[error("the shortest chain of a contest input can have 1 to {max} words", max = LETTERS - 1)]
    Optimum,
    /// The list would be shorter than the chain, or longer than such words allow.
    #[error("cannot make a list of {size} distinct words whose shortest chain has {words}")]
    Size {
        /// The size asked for.
        size: usize,
        /// The optimum asked for.
        words: usize,
    },
}

/// A 4×3 box that `common` solves in `words` words and that `rare` does not help to solve in fewer.
///
/// Both lists are separated by white space.
pub fn generate_board(
    common: &str,
    rare: &str,
    words: usize,
    seed: u64,
) -> Result<Board, GenerateError> {
    let mut rng = Pcg64::seed_from_u64(seed);
    // Drawing from the text itself gives each letter its natural frequency.
    let supply: Vec<char> = common.chars().filter(|c| c.is_alphabetic()).collect();
    let alphabet: FxHashSet<char> = supply.iter().copied().collect();
    if alphabet.len() <= LETTERS {
        return Err(GenerateError::NotFound(words));
    }
    let (mut letters, mut distance) = (Vec::new(), usize::MAX);
    let whole_words: Vec<&str> = common
        .split_whitespace()
        .filter(|w| w.chars().all(char::is_alphabetic) && distinct(w).len() == LETTERS)
        .collect();
    for attempt in 0..MAX_BOXES {
        let mut changed = letters.clone();
        if let (1, Some(word)) = (words, whole_words.choose(&mut rng)) {
            changed = distinct(word);
            changed.shuffle(&mut rng);
        } else if attempt % CHANGES_PER_BOX == 0 {
            (changed, distance) = (Vec::new(), usize::MAX);
        } else {
            changed.swap_remove(rng.random_range(0..LETTERS));
        }
        while changed.len() < LETTERS {
            changed.extend(supply.choose(&mut rng).filter(|letter| !changed.contains(letter)));
        }
        let board = board_of(&changed);
        let missed_by = miss(&board, common, rare, words);
        if missed_by == 0 {
            return Ok(board);
        }
        if missed_by <= distance {
            (letters, distance) = (changed, missed_by);
        }
    }
    Err(GenerateError::NotFound(words))
}

/// How far the board's optima, with common words and with all, are from `words`.
fn miss(board: &Board, common: &str, rare: &str, words: usize) -> usize {
    let off = |list: &str| shortest_chain(board, list).map(|chain| chain.len().abs_diff(words));
    let Ok(common_off) = off(common) else { return usize::MAX };
    let mut all = String::new();
    for list in [common, rare] {
        playable(board, list, |span, _| {
            all.extend([&list[span], "\n"]);
            ControlFlow::Continue(())
        });
    }
    off(&all).map_or(usize::MAX, |all_off| common_off + all_off)
}

fn distinct(word: &str) -> Vec<char> {
    let mut letters: Vec<char> = word.chars().collect();
    letters.sort_unstable();
    letters.dedup();
    letters
}

fn board_of(letters: &[char]) -> Board {
    Board::new(letters.chunks(PER_SIDE).map(String::from_iter)).expect("twelve distinct letters")
}

/// A box and `size` distinct playable strings whose shortest chain has exactly `words` words.
///
/// The letters are put in a row and cut into `words` stretches that share only their end letters.
/// Every word keeps to one stretch, so a chain needs a word from each; one such chain is planted.
pub fn generate_contest(
    size: usize,
    words: usize,
    seed: u64,
) -> Result<(Board, Vec<String>), GenerateError> {
    if !(1..LETTERS).contains(&words) {
        return Err(GenerateError::Optimum);
    }
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut row: Vec<char> = ('A'..='Z').collect();
    row.shuffle(&mut rng);
    row.truncate(LETTERS);
    let board = board_of(&row);
    while row.windows(2).any(|pair| board.side_of(pair[0]) == board.side_of(pair[1])) {
        row.shuffle(&mut rng);
    }
    let cut = |index: usize| index * (LETTERS - 1) / words;
    let stretches: Vec<&[char]> =
        (0..words).map(|index| &row[cut(index)..=cut(index + 1)]).collect();

    let plant = |stretch: &&[char]| stretch[..2].iter().chain(*stretch).collect();
    let mut list: Vec<String> = stretches.iter().map(plant).collect();
    let mut seen: FxHashSet<String> = list.iter().cloned().collect();
    let mut repeats = 0;
    while list.len() < size && repeats < MAX_REPEATS {
        let word = random_word(&board, stretches[rng.random_range(0..words)], &mut rng);
        repeats += 1;
        if seen.insert(word.clone()) {
            list.push(word);
            repeats = 0;
        }
    }
    if list.len() != size {
        return Err(GenerateError::Size { size, words });
    }
    list.shuffle(&mut rng);
    Ok((board, list))
}

fn random_word(board: &Board, letters: &[char], rng: &mut Pcg64) -> String {
    let length = rng.random_range(Board::MIN_WORD..=LONGEST_CONTEST_WORD);
    let (mut word, mut last_side) = (String::new(), None);
    while word.len() < length {
        let letter = letters[rng.random_range(0..letters.len())];
        if board.side_of(letter) != last_side {
            word.push(letter);
            last_side = board.side_of(letter);
        }
    }
    word
}
