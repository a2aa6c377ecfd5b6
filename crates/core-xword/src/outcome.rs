//! How a search ends.

use crate::slots::Slot;

/// How a search for one solution ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<S> {
    /// There is a solution.
    Solved(S),
    /// Every possibility was ruled out.
    Impossible(Obstacle),
    /// The budget ran out first; nothing is known. These slots failed most, worst first.
    Stopped(Vec<Slot>),
}

/// How a search for many solutions ended: [`Outcome::Solved`] once it has found at least one,
/// and then either every other or as many as were wanted.
pub type Ending = Outcome<()>;

impl<S> Outcome<S> {
    /// Changes the solution, if there is one.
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
    /// For these lengths, the slots and the words differ in number.
    Lengths(Vec<Mismatch>),
    /// No word fits this slot's length and given letters.
    NothingFits(Slot),
    /// These slots cannot all be filled, whatever is done with the others.
    Conflict(Vec<Slot>),
    /// The search ruled everything out, and found no small reason.
    Exhausted,
}

/// A word length with more slots than words, or fewer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The length, in letters.
    pub length: usize,
    /// How many slots have it.
    pub slots: usize,
    /// How many words have it.
    pub words: usize,
    /// The first few of those words.
    pub examples: Vec<String>,
}
