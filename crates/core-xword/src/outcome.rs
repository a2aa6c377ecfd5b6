//! The ways in which a search can end, and the reasons why a grid can have no solution.

use crate::slots::Slot;

/// How a search ended. `S` is the solution, or whatever else was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<S> {
    /// There is a solution.
    Solved(S),
    /// There is no solution: every possibility was ruled out.
    Impossible(Obstacle),
    /// The budget ran out first, so nothing is proved. The search failed most often in these slots,
    /// which are listed worst first.
    Stopped(Vec<Slot>),
}

/// How a search for many solutions ended.
///
/// It is [`Outcome::Solved`] if the search found at least one solution, and went on to find either
/// all of them or as many as were wanted.
pub type Ending = Outcome<()>;

impl<S> Outcome<S> {
    /// Applies `change` to the solution, if there is one, and leaves any other outcome as it is.
    pub fn map<T>(self, change: impl FnOnce(S) -> T) -> Outcome<T> {
        match self {
            Self::Solved(solution) => Outcome::Solved(change(solution)),
            Self::Impossible(obstacle) => Outcome::Impossible(obstacle),
            Self::Stopped(slots) => Outcome::Stopped(slots),
        }
    }
}

/// Why no solution exists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// For each of these lengths, the number of slots differs from the number of words.
    Lengths(Vec<Mismatch>),
    /// No word fits this slot's length and given letters.
    NothingFits(Slot),
    /// These slots cannot all be filled, whatever is done with the others.
    Conflict(Vec<Slot>),
    /// The search ruled everything out, but found no reason that is small enough to be of use.
    Exhausted,
}

/// A length for which a fill-in has more slots than words, or fewer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The length, in letters.
    pub length: usize,
    /// How many slots have that length.
    pub slots: usize,
    /// How many words have that length.
    pub words: usize,
    /// The first few of those words.
    pub examples: Vec<String>,
}
