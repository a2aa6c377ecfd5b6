//! What a Letter Boxed input holds.

use std::borrow::Cow;
use std::ops::Range;

use core_boxed::Board;

/// A box and the words that may be played on it.
#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    pub(super) board: Board,
    pub(super) text: Cow<'a, str>,
    pub(super) words: Range<usize>,
    pub(super) is_contest: bool,
    pub(super) editors: Vec<String>,
    pub(super) remarks: Vec<String>,
}

impl Puzzle<'_> {
    /// The box.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The words, in upper case and separated by white space.
    pub fn words(&self) -> &str {
        &self.text[self.words.clone()]
    }

    /// Whether it came as a contest input, and not as the game's data.
    pub fn is_contest(&self) -> bool {
        self.is_contest
    }

    /// The editor's own solution, if it is the game's data and has one.
    pub fn editors(&self) -> &[String] {
        &self.editors
    }

    /// What the reader should be told, such as that a title was not used.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    pub(super) fn with_words(board: Board, text: String, is_contest: bool) -> Self {
        let (editors, remarks) = Default::default();
        Self { board, words: 0..text.len(), text: text.into(), is_contest, editors, remarks }
    }
}
