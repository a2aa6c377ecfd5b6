//! A finished fill-in, from its solution.

use crate::bank::givens::settling_givens;
use crate::bank::words::WordBank;
use crate::budget::Budget;
use crate::grid::Grid;

/// A new fill-in. It has one solution, and unless it is [graded](Self::graded) would have more
/// without any one of its givens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The grid to be solved.
    pub puzzle: Grid,
    /// Its words, by length and then alphabetically.
    pub words: WordBank,
    /// The solution.
    pub key: Grid,
    /// The words that found no place.
    pub unplaced: Vec<String>,
    /// Whether it is proved that no layout of that size has all the words.
    pub is_hopeless: bool,
    /// How many givens were too hard to prove needed, which takes some hundreds of words.
    pub doubtful_givens: usize,
}

/// Why nothing was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// Every word is a single letter, or too long.
    #[error("no word has two or more letters and fits the grid")]
    NothingFits,
    /// The list is longer than this limit.
    #[error("at most {0} words can be laid out")]
    TooManyWords(usize),
    /// The size is not between these limits.
    #[error("a number fill-in has {0} to {1} rows and columns")]
    Size(usize, usize),
    /// The budget ran out.
    #[error("stopped before the puzzle was proved to have one solution")]
    Stopped,
}

pub(super) fn check(budget: &Budget) -> Result<(), GenerateError> {
    if budget.is_spent() { Err(GenerateError::Stopped) } else { Ok(()) }
}

impl Generated {
    /// The fill-in whose solution is this finished grid.
    pub fn of_solution(key: Grid, budget: &Budget) -> Result<Self, GenerateError> {
        Self::from_key(key, Vec::new(), budget)
    }

    pub(super) fn from_key(
        key: Grid,
        unplaced: Vec<String>,
        budget: &Budget,
    ) -> Result<Self, GenerateError> {
        let mut words: Vec<String> =
            key.slots().iter().filter_map(|slot| key.entry(slot)).collect();
        words.sort_by_cached_key(|word| (key.split().count(word), word.clone()));
        let mut words = WordBank::from_iter(words);
        words.set_split(key.split());
        let mut puzzle = key.emptied();
        let (givens, doubtful_givens) =
            settling_givens(&puzzle, &words, &key, budget).ok_or(GenerateError::Stopped)?;
        for at in givens {
            puzzle[at] = key[at].clone();
        }
        Ok(Self { puzzle, words, key, is_hopeless: false, unplaced, doubtful_givens })
    }
}
