//! How a search ends.

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<S> {
    /// There is a chain.
    Solved(S),
    /// Every possibility was ruled out.
    Impossible(Obstacle),
    /// The search was told to stop first; nothing is known.
    Stopped,
}

/// The search was told to stop before it had finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

/// Calls a stop function once in so many steps.
#[derive(Clone, Copy)]
pub(crate) struct Poller<'a> {
    stop: &'a dyn Fn() -> bool,
    period: usize,
    steps: usize,
}

impl<'a> Poller<'a> {
    pub(crate) fn new(stop: &'a dyn Fn() -> bool, period: usize) -> Self {
        Self { stop, period, steps: 0 }
    }

    /// Counts one step, and one more for each of the `moves` that it tries.
    #[inline]
    pub(crate) fn poll(&mut self, moves: usize) -> Result<(), Stopped> {
        self.steps += 1 + moves;
        if self.steps < self.period {
            return Ok(());
        }
        self.steps = 0;
        if (self.stop)() { Err(Stopped) } else { Ok(()) }
    }
}

/// Why no chain exists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// These letters are in no playable word.
    #[error("no playable word has {}", listed(.0, "or"))]
    MissingLetters(Vec<char>),
    /// The words played so far end on this letter, and nothing follows it.
    #[error("no playable word starts with {0}")]
    DeadEnd(char),
    /// The words cannot be joined so as to use every letter.
    #[error("every letter is in some playable word, but the words do not chain")]
    NoChain,
}

/// Writes `A, B and C`.
pub(crate) fn listed(letters: &[char], conjunction: &str) -> String {
    let names: Vec<_> = letters.iter().map(char::to_string).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => names.concat(),
    }
}
