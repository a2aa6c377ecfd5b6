//! The rules, read plainly. No search code is used here, so this is a second opinion on it.

use crate::board::Board;
use crate::outcome::listed;

/// The first rule that a chain breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    word: Option<usize>,
    message: String,
}

impl Fault {
    /// The index of the word at fault, unless it is the chain as a whole.
    pub fn word(&self) -> Option<usize> {
        self.word
    }
}

/// Checks that `words` could be the start of a chain, which need not use every letter.
pub fn check_opening(
    board: &Board,
    words: &[impl AsRef<str>],
    is_listed: impl Fn(&str) -> bool,
) -> Result<(), Fault> {
    let mut link = None;
    for (index, word) in words.iter().map(AsRef::as_ref).enumerate() {
        let fault = |problem| Fault { word: Some(index), message: format!("{word} {problem}") };
        if let Some(problem) = spelling_problem(board, word) {
            return Err(fault(problem));
        }
        if !is_listed(word) {
            return Err(fault("is not in the word list".to_owned()));
        }
        if let Some(link) = link.filter(|&link| !word.starts_with(link)) {
            return Err(fault(format!("must start with {link}, where the word before it ends")));
        }
        link = word.chars().last();
    }
    Ok(())
}

/// Checks that `words` are a legal chain that uses every letter. It need not be a shortest one.
pub fn check_chain(
    board: &Board,
    words: &[impl AsRef<str>],
    is_listed: impl Fn(&str) -> bool,
) -> Result<(), Fault> {
    check_opening(board, words, is_listed)?;
    let mut unused = board.letters().to_vec();
    unused.retain(|&letter| !words.iter().any(|word| word.as_ref().contains(letter)));
    if unused.is_empty() {
        return Ok(());
    }
    let message = format!("the chain leaves {} unused", listed(&unused, "and"));
    Err(Fault { word: None, message })
}

fn spelling_problem(board: &Board, word: &str) -> Option<String> {
    if word.chars().count() < Board::MIN_WORD {
        return Some(format!("has fewer than {} letters", Board::MIN_WORD));
    }
    if let Some(stray) = word.chars().find(|&letter| board.side_of(letter).is_none()) {
        return Some(format!("uses {stray}, which is not on the box"));
    }
    let mut pairs = word.chars().zip(word.chars().skip(1));
    let (a, b) = pairs.find(|&(a, b)| board.side_of(a) == board.side_of(b))?;
    Some(format!("has {a} and then {b}, two letters from one side"))
}
