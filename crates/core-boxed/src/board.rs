//! The board: which letters it has, and which side of the box each one is on.

use std::fmt;

/// The number of a letter on its board, counted from 0 in the order of [`Board::letters`].
pub(crate) type LetterIndex = u8;

/// A set of the board's letters. Bit `i` stands for the letter whose [`LetterIndex`] is `i`.
pub(crate) type LetterSet = u32;

/// The number of sides on a standard board. The generators make only standard boards.
pub(crate) const STANDARD_SIDES: usize = 4;
/// The number of letters on each side of a standard board.
pub(crate) const STANDARD_SIDE_LENGTH: usize = 3;
/// The number of letters on a standard board.
pub(crate) const STANDARD_LETTERS: usize = STANDARD_SIDES * STANDARD_SIDE_LENGTH;

/// The letter that [`Board::with_marker`] adds. It is not alphabetic, so no real board has it.
const MARKER: char = '*';

/// The most letters that a search can meet: those of the largest board, and the marker.
pub(crate) const MAX_SEARCH_LETTERS: usize = Board::MAX_LETTERS + 1;

/// Distinct letters arranged on two or more sides of a box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The letters of the first side, then those of the second, and so on.
    letters: Vec<char>,
    /// The side that each of `letters` is on, counted from 0.
    side_at: Vec<u8>,
}

/// The reason that some sides do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are fewer than two sides, so no word could be played.
    #[error("a box needs at least two sides")]
    TooFewSides,
    /// There are this many letters, which is more than [`Board::MAX_LETTERS`].
    #[error("a box holds at most {max} letters, but this one has {0}", max = Board::MAX_LETTERS)]
    TooManyLetters(usize),
    /// This character is not alphabetic.
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    /// This letter appears twice.
    #[error("the letter {0} is on the box twice")]
    Repeated(char),
}

impl Board {
    /// The most letters that a board can have. Each letter doubles the size of the search's tables.
    pub const MAX_LETTERS: usize = 24;
    /// The fewest letters that a playable word can have.
    pub const MIN_WORD: usize = 3;

    /// Makes a board from its sides, given clockwise from the top. Empty sides are left out.
    ///
    /// # Errors
    ///
    /// Fails if there are too many letters or too few sides, or if a character is repeated or is
    /// not a letter.
    pub fn new(sides: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BoardError> {
        let sides: Vec<_> = sides.into_iter().filter(|side| !side.as_ref().is_empty()).collect();
        let letter_count = sides.iter().map(|side| side.as_ref().chars().count()).sum();
        if letter_count > Self::MAX_LETTERS {
            return Err(BoardError::TooManyLetters(letter_count));
        }

        let mut board = Self { letters: Vec::new(), side_at: Vec::new() };
        for (side_number, side) in (0..).zip(&sides) {
            for letter in side.as_ref().chars() {
                if !letter.is_alphabetic() {
                    return Err(BoardError::NotALetter(letter));
                }
                if board.letters.contains(&letter) {
                    return Err(BoardError::Repeated(letter));
                }
                board.letters.push(letter);
                board.side_at.push(side_number);
            }
        }

        if sides.len() < 2 {
            return Err(BoardError::TooFewSides);
        }
        Ok(board)
    }

    /// Makes a standard board by putting each three letters in turn on a side.
    ///
    /// # Panics
    ///
    /// Panics if the letters are not distinct and alphabetic.
    pub(crate) fn standard(letters: &[char]) -> Self {
        let sides =
            letters.chunks(STANDARD_SIDE_LENGTH).map(|side| side.iter().collect::<String>());
        Self::new(sides).expect("twelve distinct letters")
    }

    /// Returns this board with one more letter, the *marker*, which is in no word's spelling.
    ///
    /// If only one word's move is given the marker, then every chain must have that word.
    pub(crate) fn with_marker(&self) -> Self {
        let mut board = self.clone();
        board.letters.push(MARKER);
        board.side_at.push(self.sides().len() as u8);
        board
    }

    /// Returns the set that holds the marker, which is empty if the board has none.
    pub(crate) fn marker(&self) -> LetterSet {
        self.index_of(MARKER).map_or(0, |index| 1 << index)
    }

    /// Returns the letters of the first side, then those of the second, and so on.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// Returns the sides as they were given.
    pub fn sides(&self) -> Vec<String> {
        let mut letters = self.letters.iter();
        let side_lengths = self.side_at.chunk_by(|a, b| a == b).map(|side| side.len());
        side_lengths.map(|length| letters.by_ref().take(length).collect()).collect()
    }

    pub(crate) fn letter_count(&self) -> usize {
        self.letters.len()
    }

    /// Returns the index of a letter, or `None` if it is not on the board.
    pub(crate) fn index_of(&self, letter: char) -> Option<LetterIndex> {
        let index = self.letters.iter().position(|&known| known == letter)?;
        Some(index as LetterIndex)
    }

    /// Returns the side of a letter, or `None` if it is not on the board.
    pub(crate) fn side_of(&self, letter: char) -> Option<u8> {
        self.index_of(letter).map(|index| self.side_at(index))
    }

    /// Returns the side of the letter with this index.
    pub(crate) fn side_at(&self, index: LetterIndex) -> u8 {
        self.side_at[usize::from(index)]
    }

    /// Returns the set that holds every letter of the board.
    pub(crate) fn all_letters(&self) -> LetterSet {
        (1 << self.letter_count()) - 1
    }

    /// Returns the members of a set as characters, in the board's order.
    pub(crate) fn letters_in(&self, set: LetterSet) -> Vec<char> {
        (0..self.letter_count())
            .filter(|&index| has_letter(set, index))
            .map(|index| self.letters[index])
            .collect()
    }
}

/// Writes the sides as `RIN-DSB-UTK-MCA`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sides().join("-"))
    }
}

/// Returns whether `set` holds the letter with this index.
#[inline]
pub(crate) fn has_letter(set: LetterSet, index: usize) -> bool {
    (set >> index) & 1 == 1
}

/// Returns whether every letter of `set` is also in `superset`.
#[inline]
pub(crate) fn is_subset(set: LetterSet, superset: LetterSet) -> bool {
    set & !superset == 0
}
