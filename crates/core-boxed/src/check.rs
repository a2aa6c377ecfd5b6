//! Checks a chain against the rules.
//!
//! This module uses no search code, so it is an independent test of what the searches find.

use itertools::Itertools;

use crate::board::Board;

/// The first rule that a chain breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    word: Option<usize>,
    message: String,
}

impl Fault {
    /// Returns the index of the word at fault, or `None` if the chain as a whole is at fault.
    pub fn word(&self) -> Option<usize> {
        self.word
    }
}

/// Checks that `words` could be the start of a chain. They need not use every letter.
///
/// `is_listed` says whether a word is in the word list.
///
/// # Errors
///
/// Fails at the first word that is not playable, is not listed, or does not start with the last
/// letter of the word before it.
pub fn check_opening(
    board: &Board,
    words: &[impl AsRef<str>],
    is_listed: impl Fn(&str) -> bool,
) -> Result<(), Fault> {
    let mut previous_end = None;
    for (index, word) in words.iter().enumerate() {
        let word = word.as_ref();
        let fault = |problem| Fault { word: Some(index), message: format!("{word} {problem}") };

        check_playable(board, word).map_err(fault)?;
        if !is_listed(word) {
            return Err(fault("is not in the word list".to_owned()));
        }
        if let Some(letter) = previous_end
            && !word.starts_with(letter)
        {
            return Err(fault(format!("must start with {letter}, where the word before it ends")));
        }

        previous_end = word.chars().last();
    }
    Ok(())
}

/// Checks that `words` are a legal chain that uses every letter. It need not be a shortest one.
///
/// `is_listed` says whether a word is in the word list.
///
/// # Errors
///
/// Fails wherever [`check_opening`] does, and also if a letter of the board is left unused.
pub fn check_chain(
    board: &Board,
    words: &[impl AsRef<str>],
    is_listed: impl Fn(&str) -> bool,
) -> Result<(), Fault> {
    check_opening(board, words, is_listed)?;

    let is_used = |letter: char| words.iter().any(|word| word.as_ref().contains(letter));
    let unused: Vec<char> =
        board.letters().iter().copied().filter(|&letter| !is_used(letter)).collect();
    if unused.is_empty() {
        return Ok(());
    }

    let message = format!("the chain leaves {} unused", unused.iter().format(", "));
    Err(Fault { word: None, message })
}

/// Checks one word against the board. The error is the rest of a sentence that starts with the word.
fn check_playable(board: &Board, word: &str) -> Result<(), String> {
    if word.chars().count() < Board::MIN_WORD {
        return Err(format!("has fewer than {} letters", Board::MIN_WORD));
    }
    if let Some(letter) = word.chars().find(|&letter| board.side_of(letter).is_none()) {
        return Err(format!("uses {letter}, which is not on the box"));
    }
    for (letter, next) in word.chars().tuple_windows() {
        if board.side_of(letter) == board.side_of(next) {
            return Err(format!("has {letter} and then {next}, two letters from one side"));
        }
    }
    Ok(())
}
