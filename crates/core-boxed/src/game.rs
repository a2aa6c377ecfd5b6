//! The game as the searches see it: moves, and the game states that they lead between.
//!
//! The spelling of a word does not matter once it is known to be playable. Nor does it matter which
//! words led to the present state of a game. Leaving both out lets many words share one [`Move`],
//! and many chains share one [`GameState`].

use crate::board::{Board, LetterIndex, LetterSet};

/// All that a search needs to know about a playable word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move {
    pub(crate) first: LetterIndex,
    pub(crate) last: LetterIndex,
    /// Every letter of the word, including the first and the last.
    pub(crate) letters: LetterSet,
}

/// One list of moves for each letter of the board: the moves that start with that letter.
pub(crate) type MovesByFirstLetter = Vec<Vec<Move>>;

impl Move {
    /// Returns the move that `word` makes, or `None` if the word is not playable on `board`.
    pub(crate) fn of_word(board: &Board, word: &str) -> Option<Self> {
        let mut letters = word.chars();
        let first = board.index_of(letters.next()?)?;
        let mut played = Self { first, last: first, letters: 1 << first };
        let mut length = 1;

        for letter in letters {
            let index = board.index_of(letter)?;
            if board.side_at(index) == board.side_at(played.last) {
                return None;
            }
            played.last = index;
            played.letters |= 1 << index;
            length += 1;
        }

        (length >= Board::MIN_WORD).then_some(played)
    }

    /// Returns the most unused letters that this move can use. Its first letter does not count,
    /// because the word before it has already used that one.
    pub(crate) fn max_gain(self) -> usize {
        self.letters.count_ones() as usize - 1
    }
}

/// The state of a game between two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameState {
    /// The letter that the next word must start with.
    pub(crate) next_letter: LetterIndex,
    /// The letters that the chain has still to use. They never include `next_letter`.
    pub(crate) unused: LetterSet,
}

impl GameState {
    /// Returns one state for each letter that a new game could start with.
    pub(crate) fn openings(board: &Board) -> Vec<Self> {
        (0..board.letter_count() as LetterIndex)
            .map(|first| Self { next_letter: first, unused: board.all_letters() & !(1 << first) })
            .collect()
    }

    /// Returns the state of a new game, whose first word may start with any letter.
    ///
    /// Its `next_letter` is one past the board's last letter. Only the code that lists chains
    /// accepts that. The other searches start from each of [`GameState::openings`] instead.
    pub(crate) fn before_first_word(board: &Board) -> Self {
        Self { next_letter: board.letter_count() as LetterIndex, unused: board.all_letters() }
    }

    /// Returns the state that a move leads to.
    pub(crate) fn after(self, played: Move) -> Self {
        Self { next_letter: played.last, unused: self.unused & !played.letters }
    }

    #[inline]
    pub(crate) fn is_finished(self) -> bool {
        self.unused == 0
    }

    #[inline]
    pub(crate) fn unused_count(self) -> usize {
        self.unused.count_ones() as usize
    }
}
