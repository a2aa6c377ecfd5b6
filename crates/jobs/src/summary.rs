//! What is asked of a search, and how it ended, in the same terms for every puzzle.

use std::ops::ControlFlow;

use core_xword::Slot;
use core_xword::fill::Scores;

/// The numbers are limits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    One,
    All(Option<u64>),
    Count(Option<u64>),
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Conclusion {
    #[default]
    Solved,
    /// Proved, for this reason.
    Impossible(String),
    /// With anything that is known all the same.
    Stopped(Option<String>),
}

/// All that a search found, but for the solutions, which it hands over one by one.
#[derive(Debug, Default)]
pub struct Summary {
    pub conclusion: Conclusion,
    /// In decimal, as it can be of any size.
    pub count: Option<String>,
    pub scores: Option<Scores>,
    /// In an unsolved crossword, the slots at fault or those that failed most.
    pub slots: Option<Vec<Slot>>,
}

impl From<Conclusion> for Summary {
    fn from(conclusion: Conclusion) -> Self {
        Self { conclusion, ..Self::default() }
    }
}

/// Counts one more solution, and breaks if that makes `limit`.
pub(super) fn count_to(limit: Option<u64>, count: &mut u64) -> ControlFlow<()> {
    *count += 1;
    if Some(*count) == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
