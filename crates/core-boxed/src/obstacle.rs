//! Decides whether any number of words can finish a game, and if not, why.
//!
//! Think of the letters as a directed graph, with an edge from each word's first letter to its last.
//! Words may be repeated. So a chain that has reached some letter can play every word within that
//! letter's strongly connected component, and come back to the letter. The letters of those words
//! can always be used, and the only real choices are the one-way words between components. That
//! leaves so few game states that a plain depth-first search visits them all.

use crate::board::{Board, LetterSet, MAX_SEARCH_LETTERS, has_letter};
use crate::game::{GameState, MovesByFirstLetter};
use crate::outcome::{Obstacle, StopPoller, Stopped};
use crate::set_family::SetFamily;

/// Returns the reason that no chain finishes from any of `starts`, or `None` if some chain does.
pub(crate) fn find_obstacle(
    board: &Board,
    moves: &MovesByFirstLetter,
    starts: &[GameState],
    poller: &mut StopPoller,
) -> Result<Option<Obstacle>, Stopped> {
    let in_some_word = moves.iter().flatten().fold(0, |set, played| set | played.letters);
    let unused = starts.iter().fold(0, |set, start| set | start.unused);
    let missing = unused & !in_some_word;
    if missing != 0 {
        return Ok(Some(Obstacle::MissingLetters(board.letters_in(missing))));
    }

    if can_ever_finish(moves, starts, poller)? {
        return Ok(None);
    }

    // There is a single start only when some words have been played already.
    if let [start] = starts {
        let next_letter = usize::from(start.next_letter);
        if moves[next_letter].is_empty() {
            return Ok(Some(Obstacle::DeadEnd(board.letters()[next_letter])));
        }
    }
    Ok(Some(Obstacle::NoChain))
}

/// Returns whether a chain of any length finishes from one of `starts`.
fn can_ever_finish(
    moves: &MovesByFirstLetter,
    starts: &[GameState],
    poller: &mut StopPoller,
) -> Result<bool, Stopped> {
    let letter_count = moves.len();
    let round_trip_letters = round_trip_letters(moves);
    // For each next letter, this holds the sets of unused letters that have been met with it.
    let mut seen: Vec<SetFamily> =
        (0..letter_count).map(|_| SetFamily::empty(letter_count)).collect();
    let mut stack = starts.to_vec();

    while let Some(mut state) = stack.pop() {
        let letter = usize::from(state.next_letter);
        state.unused &= !round_trip_letters[letter];
        if state.is_finished() {
            return Ok(true);
        }

        poller.count_step_with_moves(moves[letter].len())?;
        for &played in &moves[letter] {
            let next = state.after(played);
            let was_seen = seen[usize::from(next.next_letter)].test_and_insert(next.unused);
            if !was_seen {
                stack.push(next);
            }
        }
    }
    Ok(false)
}

/// Returns, for each letter, all the letters that a chain can use on its way from it back to it.
fn round_trip_letters(moves: &MovesByFirstLetter) -> Vec<LetterSet> {
    let letter_count = moves.len();
    let reachable = reachable_letters(moves);

    // `edge_letters[first][last]` holds the letters of all the words with those two ends.
    let mut edge_letters = [[0; MAX_SEARCH_LETTERS]; MAX_SEARCH_LETTERS];
    for played in moves.iter().flatten() {
        edge_letters[usize::from(played.first)][usize::from(played.last)] |= played.letters;
    }

    let letters_on_trips_from = |home: usize| {
        let mut letters = 0;
        for first in (0..letter_count).filter(|&first| has_letter(reachable[home], first)) {
            for last in (0..letter_count).filter(|&last| has_letter(reachable[last], home)) {
                letters |= edge_letters[first][last];
            }
        }
        letters
    };
    (0..letter_count).map(letters_on_trips_from).collect()
}

/// Returns, for each letter, the letters at which a chain of zero or more words from it can end.
///
/// This is Warshall's algorithm for the transitive closure of a graph.
fn reachable_letters(moves: &MovesByFirstLetter) -> Vec<LetterSet> {
    let letter_count = moves.len();
    let mut reachable: Vec<LetterSet> = (0..letter_count).map(|letter| 1 << letter).collect();
    for played in moves.iter().flatten() {
        reachable[usize::from(played.first)] |= 1 << played.last;
    }

    for via in 0..letter_count {
        let onward = reachable[via];
        for set in &mut reachable {
            if has_letter(*set, via) {
                *set |= onward;
            }
        }
    }
    reachable
}
