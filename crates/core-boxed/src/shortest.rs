//! Finds any one shortest chain, which is the problem that the contest sets.
//!
//! Nothing is ranked, so no word needs to be copied out of the text. One scan reduces the text to
//! moves, the search finds a shortest chain of moves, and then a word is looked up for each move.

use std::ops::ControlFlow;

use crate::board::{Board, LetterIndex, LetterSet};
use crate::dominance::undominated_moves;
use crate::game::{GameState, Move, MovesByFirstLetter};
use crate::outcome::{Obstacle, Outcome};
use crate::reachability::Reachability;
use crate::scan::{for_each_playable, is_separator};
use crate::set_family::SetFamily;
use crate::tuning::{MAX_MOVE_TABLE_LETTERS, Tuning};

/// Returns a chain with the fewest words. The words of the list are separated by white space.
///
/// The same input always gives the same chain.
///
/// ```
/// use core_boxed::{Board, shortest_chain};
///
/// let board = Board::new(["RIN", "DSB", "UTK", "MCA"])?;
/// let chain = shortest_chain(&board, "DATUM DRUMSTICKS SALSA SUBURBAN");
/// assert_eq!(chain, Ok(vec!["DRUMSTICKS", "SUBURBAN"]));
/// # Ok::<(), core_boxed::BoardError>(())
/// ```
///
/// # Errors
///
/// Fails with the reason if no chain of these words uses every letter.
///
/// # Panics
///
/// Panics if `words` is 4 GiB or longer.
pub fn shortest_chain<'t>(board: &Board, words: &'t str) -> Result<Vec<&'t str>, Obstacle> {
    assert!(u32::try_from(words.len()).is_ok(), "the word list is too long");

    let ScannedList { moves, locations } = if board.letter_count() <= MAX_MOVE_TABLE_LETTERS {
        scan_into_table(board, words)
    } else {
        scan_and_sort(board, words)
    };

    let never_stop = || false;
    let mut reachability = Reachability::new(board, moves, &never_stop, &Tuning::DEFAULT);
    let optimum = match reachability.find_optimum(board, &GameState::openings(board)) {
        Outcome::Solved(optimum) => optimum,
        Outcome::Impossible(obstacle) => return Err(obstacle),
        Outcome::Stopped => unreachable!("nothing stops this search"),
    };

    let mut chain = Vec::with_capacity(optimum.words);
    let mut state = optimum.start;
    for words_left in (1..=optimum.words).rev() {
        let Ok(Some(played)) = reachability.find_first_move(state, words_left) else {
            unreachable!("the search has proved that this many words finish");
        };
        chain.push(word_for_move(board, words, &locations, played));
        state = state.after(played);
    }
    Ok(chain)
}

/// What is kept from the scan of a word list.
struct ScannedList {
    /// The moves to search with. Most or all of the dominated ones are left out.
    moves: MovesByFirstLetter,
    /// Where to find at least one word for each of the moves.
    locations: Vec<WordLocation>,
}

/// Where a playable word is in the text. This is kept small, as there can be one for every move.
#[derive(Clone, Copy)]
struct WordLocation {
    letters: LetterSet,
    /// The offset of the word's first byte.
    start: u32,
}

/// Collects the moves of a small board in a table that has one bit for every possible move.
///
/// The table removes duplicates as they come, and then gives exactly the undominated moves.
fn scan_into_table(board: &Board, text: &str) -> ScannedList {
    let letter_count = board.letter_count();
    let all_letters = board.all_letters();

    // Entry `first * letter_count + last` holds the letter sets of the words with those two ends.
    let mut sets_by_ends = vec![SetFamily::empty(letter_count); letter_count * letter_count];
    let possible_moves = sets_by_ends.len() << letter_count;
    // Capacity that is never written to costs nothing, whereas growing the list would copy it.
    let mut locations = Vec::with_capacity(text.len().min(possible_moves));

    for_each_playable(
        board,
        text,
        #[inline(always)]
        |range, Move { first, last, letters }| {
            let ends = usize::from(first) * letter_count + usize::from(last);
            let is_duplicate = sets_by_ends[ends].test_and_insert(letters);

            // The processor cannot predict whether a move is new. To avoid that branch, the
            // location is always pushed, and then taken off again if it was not needed.
            locations.push(WordLocation { letters, start: range.start as u32 });
            locations.truncate(locations.len() - usize::from(is_duplicate));

            // A word with every letter is a shortest chain by itself.
            if letters == all_letters { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );

    let mut moves = vec![Vec::new(); letter_count];
    for (ends, sets) in sets_by_ends.iter_mut().enumerate() {
        let first = (ends / letter_count) as LetterIndex;
        let last = (ends % letter_count) as LetterIndex;
        let list = &mut moves[usize::from(first)];
        sets.for_each_maximal(|letters| list.push(Move { first, last, letters }));
    }
    ScannedList { moves, locations }
}

/// Collects the moves of a large board in a list, and sorts that to drop the dominated ones.
fn scan_and_sort(board: &Board, text: &str) -> ScannedList {
    let mut moves = Vec::new();
    let mut locations = Vec::new();
    for_each_playable(board, text, |range, played| {
        moves.push(played);
        locations.push(WordLocation { letters: played.letters, start: range.start as u32 });
        ControlFlow::Continue(())
    });
    ScannedList { moves: undominated_moves(board, moves), locations }
}

/// Returns the first word of the text that makes the move `played`.
fn word_for_move<'t>(
    board: &Board,
    text: &'t str,
    locations: &[WordLocation],
    played: Move,
) -> &'t str {
    locations
        .iter()
        .filter(|location| location.letters == played.letters)
        .filter_map(|location| text[location.start as usize..].split(is_separator).next())
        .find(|word| Move::of_word(board, word) == Some(played))
        .expect("every move came from a word of the text")
}
