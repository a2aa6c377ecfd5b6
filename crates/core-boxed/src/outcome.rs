//! The ways in which a search can end, and how it learns that it should stop early.

use itertools::Itertools;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<S> {
    /// There is a chain.
    Solved(S),
    /// Every possibility was ruled out.
    Impossible(Obstacle),
    /// The search was told to stop before it had an answer, so nothing is known.
    Stopped,
}

/// The reason that no chain exists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// These letters are in no playable word.
    #[error("no playable word has {}", any_of(.0))]
    MissingLetters(Vec<char>),
    /// The words played so far end with this letter, and no playable word starts with it.
    #[error("no playable word starts with {0}")]
    DeadEnd(char),
    /// The words cannot be joined so as to use every letter.
    #[error("every letter is in some playable word, but the words do not chain")]
    NoChain,
    /// No chain has this word, which every chain was to have.
    #[error("no chain has {0}")]
    NoChainWith(String),
}

/// Writes `L` for one letter, and `any of A, B, C` for several.
fn any_of(letters: &[char]) -> String {
    match letters {
        [letter] => letter.to_string(),
        _ => format!("any of {}", letters.iter().format(", ")),
    }
}

/// The search was told to stop before it had finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

/// Counts the steps of a search, and calls the caller's stop function at regular intervals.
#[derive(Clone, Copy)]
pub(crate) struct StopPoller<'a> {
    should_stop: &'a dyn Fn() -> bool,
    steps_per_poll: usize,
    steps_since_poll: usize,
}

impl<'a> StopPoller<'a> {
    pub(crate) fn new(should_stop: &'a dyn Fn() -> bool, steps_per_poll: usize) -> Self {
        Self { should_stop, steps_per_poll, steps_since_poll: 0 }
    }

    /// Counts one step. Fails if the search should stop.
    #[inline]
    pub(crate) fn count_step(&mut self) -> Result<(), Stopped> {
        self.count_step_with_moves(0)
    }

    /// Counts one step, and one more for each move that it tries. Fails if the search should stop.
    #[inline]
    pub(crate) fn count_step_with_moves(&mut self, moves: usize) -> Result<(), Stopped> {
        self.steps_since_poll += 1 + moves;
        if self.steps_since_poll < self.steps_per_poll {
            return Ok(());
        }

        self.steps_since_poll = 0;
        if (self.should_stop)() { Err(Stopped) } else { Ok(()) }
    }
}
