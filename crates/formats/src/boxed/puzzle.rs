//! The value that reading a Letter Boxed input gives.

use std::borrow::Cow;
use std::ops::Range;

use core_boxed::Board;

/// A box and the words that may be played on it.
///
/// A contest input that is already in capitals is borrowed and not copied, because its words are
/// nearly all of it.
#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    pub(super) board: Board,
    /// A text that holds the words. It may be the whole input.
    pub(super) text: Cow<'a, str>,
    /// The bytes of `text` that are the words.
    pub(super) word_span: Range<usize>,
    pub(super) is_contest: bool,
    pub(super) official_solution: Vec<String>,
    pub(super) remarks: Vec<String>,
}

impl Puzzle<'_> {
    /// The box.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The words, in upper case and separated by white space.
    pub fn words(&self) -> &str {
        &self.text[self.word_span.clone()]
    }

    /// Whether the puzzle came as a contest input, and not as the game's data.
    pub fn is_contest(&self) -> bool {
        self.is_contest
    }

    /// The solution that the game's editor chose. It is empty if the input does not give one.
    pub fn official_solution(&self) -> &[String] {
        &self.official_solution
    }

    /// What the user should be told about the input, such as that its title was not used.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }
}
