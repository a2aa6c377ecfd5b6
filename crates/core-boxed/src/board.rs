//! The box, and what playing a word on it does.

use std::fmt;

/// A set of the board's letters, one bit for each place.
pub(crate) type LetterSet = u32;

/// Distinct letters arranged on two or more sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    letters: Vec<char>,
    side_at: Vec<u8>,
}

/// Why some sides do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// No word can be played on fewer than two sides.
    #[error("a box needs at least two sides")]
    TooFewSides,
    /// There are more than [`Board::MAX_LETTERS`].
    #[error("a box holds at most {max} letters, but this one has {0}", max = Board::MAX_LETTERS)]
    TooManyLetters(usize),
    /// The character is not alphabetic.
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    /// The letter stands in two places.
    #[error("the letter {0} is on the box twice")]
    Repeated(char),
}

/// All that the search needs to know of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move {
    pub(crate) first: u8,
    pub(crate) last: u8,
    pub(crate) letters: LetterSet,
}

/// A game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// The letter that the next word starts with.
    pub(crate) at: u8,
    /// The letters still unused, which never include `at`.
    pub(crate) needed: LetterSet,
}

impl Position {
    /// Every way to begin a game.
    pub(crate) fn openings(board: &Board) -> Vec<Self> {
        (0..board.size() as u8).map(|at| Self { at, needed: board.all() & !(1 << at) }).collect()
    }

    pub(crate) fn after(self, played: Move) -> Self {
        Self { at: played.last, needed: self.needed & !played.letters }
    }
}

impl Board {
    /// The most letters on a board. The search's tables double with each one.
    pub const MAX_LETTERS: usize = 24;
    /// The fewest letters in a playable word.
    pub const MIN_WORD: usize = 3;

    /// Makes a board from its sides, clockwise from the top. Empty sides are left out.
    pub fn new(sides: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BoardError> {
        let sides: Vec<_> = sides.into_iter().filter(|side| !side.as_ref().is_empty()).collect();
        let size = sides.iter().map(|side| side.as_ref().chars().count()).sum();
        if size > Self::MAX_LETTERS {
            return Err(BoardError::TooManyLetters(size));
        }
        let mut board = Self { letters: Vec::new(), side_at: Vec::new() };
        for (side, letters) in (0..).zip(&sides) {
            for letter in letters.as_ref().chars() {
                if !letter.is_alphabetic() {
                    return Err(BoardError::NotALetter(letter));
                }
                if board.letters.contains(&letter) {
                    return Err(BoardError::Repeated(letter));
                }
                board.letters.push(letter);
                board.side_at.push(side);
            }
        }
        if sides.len() < 2 {
            return Err(BoardError::TooFewSides);
        }
        Ok(board)
    }

    /// Every letter, side by side.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// The sides, as they were given.
    pub fn sides(&self) -> Vec<String> {
        let mut letters = self.letters.iter();
        let sides = self.side_at.chunk_by(|a, b| a == b);
        sides.map(|side| letters.by_ref().take(side.len()).collect()).collect()
    }

    pub(crate) fn side_of(&self, letter: char) -> Option<u8> {
        self.place_of(letter).map(|place| self.side_at[usize::from(place)])
    }

    pub(crate) fn place_of(&self, letter: char) -> Option<u8> {
        self.letters.iter().position(|&known| known == letter).map(|place| place as u8)
    }

    pub(crate) fn size(&self) -> usize {
        self.letters.len()
    }

    pub(crate) fn all(&self) -> LetterSet {
        (1 << self.size()) - 1
    }

    pub(crate) fn spell(&self, set: LetterSet) -> Vec<char> {
        let places = (0..self.size()).filter(|place| set >> place & 1 == 1);
        places.map(|place| self.letters[place]).collect()
    }

    /// The move that `word` makes, if it is playable.
    pub(crate) fn play(&self, word: &str) -> Option<Move> {
        let mut rest = word.chars();
        let first = self.place_of(rest.next()?)?;
        let mut played = Move { first, last: first, letters: 1 << first };
        let mut length = 1;
        for letter in rest {
            let place = self.place_of(letter)?;
            if self.side_at[usize::from(place)] == self.side_at[usize::from(played.last)] {
                return None;
            }
            played.last = place;
            played.letters |= 1 << place;
            length += 1;
        }
        (length >= Self::MIN_WORD).then_some(played)
    }
}

/// Writes the sides as `RIN-DSB-UTK-MCA`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sides().join("-"))
    }
}
