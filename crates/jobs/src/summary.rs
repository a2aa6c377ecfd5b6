//! What is asked of a search, and how it ended, in the same terms for every puzzle.

use std::fmt;
use std::ops::ControlFlow;

use core_xword::Slot;
use core_xword::fill::Scores;

use crate::Message;

/// Which solutions a search should look for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wanted {
    /// One solution.
    #[default]
    One,
    /// Every solution, up to an optional limit.
    All(Option<u64>),
    /// Only the number of solutions, up to an optional limit.
    Count(Option<u64>),
}

/// How a search ended. Its solutions are not here, as they go to a visitor when they are found.
#[derive(Debug, Default)]
pub struct Summary {
    /// Why the search did not find all that was wanted. This is `None` if it did.
    pub unsolved: Option<Unsolved>,
    /// The number of solutions, if that was wanted. It is in decimal, as it can be of any size.
    pub count: Option<String>,
    /// The scores of a dictionary fill.
    pub scores: Option<Scores>,
}

/// A search that ended without all that was wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Unsolved {
    /// Why it ended.
    pub cause: Cause,
    /// In a crossword, the slots that are at fault, or those that failed most often.
    pub slots: Option<Vec<Slot>>,
}

/// Why a search ended without all that was wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It is proved that there is no solution, for this reason.
    Impossible(Message),
    /// The budget ran out. The text says what is known all the same.
    Stopped(Option<String>),
}

impl Summary {
    /// The summary of a search that has no solution at all to show or to count.
    pub(crate) fn without_solutions(unsolved: Unsolved, wanted: Wanted) -> Self {
        let count = match (wanted, &unsolved.cause) {
            (Wanted::Count(_), Cause::Impossible(_)) => Some("0".to_owned()),
            _ => None,
        };
        Self { unsolved: Some(unsolved), count, scores: None }
    }
}

impl From<Unsolved> for Summary {
    fn from(unsolved: Unsolved) -> Self {
        Self { unsolved: Some(unsolved), ..Self::default() }
    }
}

impl Unsolved {
    /// It is proved that there is no solution.
    pub fn impossible(reason: impl Into<Message>) -> Self {
        Self { cause: Cause::Impossible(reason.into()), slots: None }
    }

    /// The budget ran out, and nothing is known.
    pub fn stopped() -> Self {
        Self { cause: Cause::Stopped(None), slots: None }
    }

    /// The budget ran out, but this much is known.
    pub fn stopped_knowing(known: impl Into<String>) -> Self {
        Self { cause: Cause::Stopped(Some(known.into())), slots: None }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible(reason) => write!(f, "{reason}"),
            Self::Stopped(None) => write!(f, "the search was stopped"),
            Self::Stopped(Some(known)) => write!(f, "the search was stopped; {known}"),
        }
    }
}

/// Counts solutions, and tells a search when it has found enough.
pub(crate) struct SolutionCounter {
    count: u64,
    limit: Option<u64>,
}

impl SolutionCounter {
    pub(crate) fn up_to(limit: Option<u64>) -> Self {
        Self { count: 0, limit }
    }

    /// Counts one more solution, and breaks if that reaches the limit.
    pub(crate) fn add_one(&mut self) -> ControlFlow<()> {
        self.count += 1;
        if self.has_reached_limit() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(crate) fn count(&self) -> u64 {
        self.count
    }

    pub(crate) fn has_reached_limit(&self) -> bool {
        Some(self.count) == self.limit
    }
}
