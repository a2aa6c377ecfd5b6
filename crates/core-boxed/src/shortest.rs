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

/// This is more than the words of the largest contest input.
const LOCATIONS_RESERVED: usize = 80_000;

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
    let mut finder = ChainFinder::new(board);
    finder.add(words, 0);
    let chain = finder.finish(|offset| words[offset..].split(is_separator).next())?;
    Ok(chain.expect("every move came from a word of the text"))
}

/// Does the job of [`shortest_chain`] for a list that comes in parts. It keeps no part, but only
/// where the useful words were.
///
/// ```
/// use core_boxed::{Board, ChainFinder};
///
/// let board = Board::new(["RIN", "DSB", "UTK", "MCA"])?;
/// let list = "DATUM DRUMSTICKS SALSA SUBURBAN";
///
/// let mut finder = ChainFinder::new(&board);
/// finder.add(&list[..17], 0);
/// finder.add(&list[17..], 17);
/// let chain = finder.finish(|offset| list[offset..].split(' ').next());
/// assert_eq!(chain, Ok(Some(vec!["DRUMSTICKS", "SUBURBAN"])));
/// # Ok::<(), core_boxed::BoardError>(())
/// ```
pub struct ChainFinder<'b> {
    board: &'b Board,
    moves: FoundMoves,
    /// Where to find at least one word for each of the moves.
    locations: Vec<WordLocation>,
    /// A word with every letter is a shortest chain by itself, so no more need be scanned.
    has_word_with_all_letters: bool,
}

/// The moves of the words so far.
enum FoundMoves {
    /// A small board has a table with one bit for every possible move, which removes duplicates as
    /// they come. Entry `first * letter_count + last` holds the letter sets with those two ends.
    Table(Vec<SetFamily>),
    /// A large board has a list, which is sorted at the end.
    List(Vec<Move>),
}

/// Where a playable word is in the text. This is kept small, as there can be one for every move.
#[derive(Clone, Copy)]
struct WordLocation {
    letters: LetterSet,
    /// The offset of the word's first byte.
    start: u32,
}

impl<'b> ChainFinder<'b> {
    /// A finder that has seen no words yet.
    pub fn new(board: &'b Board) -> Self {
        let letter_count = board.letter_count();
        let mut locations = Vec::new();
        let moves = if letter_count <= MAX_MOVE_TABLE_LETTERS {
            // Capacity that is never written to costs nothing, whereas growing the list would copy it.
            locations.reserve(LOCATIONS_RESERVED);
            FoundMoves::Table(vec![SetFamily::empty(letter_count); letter_count * letter_count])
        } else {
            FoundMoves::List(Vec::new())
        };
        Self { board, moves, locations, has_word_with_all_letters: false }
    }

    /// Scans some whole words, which start at `offset` in the list.
    ///
    /// # Panics
    ///
    /// Panics if they end 4 GiB or more into the list.
    pub fn add(&mut self, words: &str, offset: usize) {
        assert!(u32::try_from(offset + words.len()).is_ok(), "the word list is too long");
        if self.has_word_with_all_letters {
            return;
        }

        let letter_count = self.board.letter_count();
        let all_letters = self.board.all_letters();
        let locations = &mut self.locations;
        let location_of = |start, letters| WordLocation { letters, start: (offset + start) as u32 };
        match &mut self.moves {
            FoundMoves::Table(sets_by_ends) => for_each_playable(
                self.board,
                words,
                #[inline(always)]
                |range, Move { first, last, letters }| {
                    let ends = usize::from(first) * letter_count + usize::from(last);
                    let is_duplicate = sets_by_ends[ends].test_and_insert(letters);

                    // The processor cannot predict whether a move is new. To avoid that branch, the
                    // location is always pushed, and then taken off again if it was not needed.
                    locations.push(location_of(range.start, letters));
                    locations.truncate(locations.len() - usize::from(is_duplicate));

                    if letters == all_letters {
                        self.has_word_with_all_letters = true;
                        return ControlFlow::Break(());
                    }
                    ControlFlow::Continue(())
                },
            ),
            FoundMoves::List(moves) => for_each_playable(self.board, words, |range, played| {
                moves.push(played);
                locations.push(location_of(range.start, played.letters));
                ControlFlow::Continue(())
            }),
        }
    }

    /// Finds the chain. `word_at` must give the word that starts at an offset in the list. If it
    /// cannot give one that is needed, this returns `None`.
    ///
    /// # Errors
    ///
    /// Fails with the reason if no chain of the words uses every letter.
    pub fn finish<W: AsRef<str>>(
        self,
        mut word_at: impl FnMut(usize) -> Option<W>,
    ) -> Result<Option<Vec<W>>, Obstacle> {
        let board = self.board;
        let chain = shortest_chain_of_moves(board, self.moves.undominated(board))?;

        let first_word_for = |played: Move| {
            for location in self.locations.iter().filter(|at| at.letters == played.letters) {
                let word = word_at(location.start as usize)?;
                if Move::of_word(board, word.as_ref()) == Some(played) {
                    return Some(word);
                }
            }
            None
        };
        Ok(chain.into_iter().map(first_word_for).collect())
    }
}

impl FoundMoves {
    /// The moves to search with. Most or all of the dominated ones are left out.
    fn undominated(self, board: &Board) -> MovesByFirstLetter {
        let mut sets_by_ends = match self {
            Self::Table(sets_by_ends) => sets_by_ends,
            Self::List(moves) => return undominated_moves(board, moves),
        };

        let letter_count = board.letter_count();
        let mut moves = vec![Vec::new(); letter_count];
        for (ends, sets) in sets_by_ends.iter_mut().enumerate() {
            let first = (ends / letter_count) as LetterIndex;
            let last = (ends % letter_count) as LetterIndex;
            let list = &mut moves[usize::from(first)];
            sets.for_each_maximal(|letters| list.push(Move { first, last, letters }));
        }
        moves
    }
}

fn shortest_chain_of_moves(
    board: &Board,
    moves: MovesByFirstLetter,
) -> Result<Vec<Move>, Obstacle> {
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
        chain.push(played);
        state = state.after(played);
    }
    Ok(chain)
}
