//! A new fill-in, and how one is made from its solution.

use crate::bank::puzzle::FillIn;
use crate::bank::words::WordBank;
use crate::budget::Budget;
use crate::grid::Grid;

/// A new fill-in that has exactly one solution.
///
/// Unless it was [graded](Self::graded), it would have more without any one of its givens.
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
    /// Whether it is proved that no layout of the size that was asked for has all the words.
    pub is_hopeless: bool,
    /// How many givens were kept without proof that they are needed. This happens only with some
    /// hundreds of words.
    pub doubtful_givens: usize,
    /// Whether the budget ran out, so that this is only the best layout that was found by then.
    pub was_cut_short: bool,
}

/// Why no fill-in was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// Every word is a single letter, or is too long.
    #[error("no word has two or more letters and fits the grid")]
    NothingFits,
    /// The list has more words than this limit.
    #[error("at most {0} words can be laid out")]
    TooManyWords(usize),
    /// The width or the height is not between these limits.
    #[error("a number fill-in has {0} to {1} rows and columns")]
    Size(usize, usize),
    /// The budget ran out.
    #[error("stopped before the puzzle was proved to have one solution")]
    Stopped,
}

pub(super) fn check_budget(budget: &Budget) -> Result<(), GenerateError> {
    if budget.is_spent() { Err(GenerateError::Stopped) } else { Ok(()) }
}

impl Generated {
    /// Makes the fill-in whose solution is the finished grid `key`.
    ///
    /// # Errors
    ///
    /// Fails if the budget runs out.
    pub fn of_solution(key: Grid, budget: &Budget) -> Result<Self, GenerateError> {
        let mut entries: Vec<String> =
            key.slots().iter().filter_map(|slot| key.entry(slot)).collect();
        entries.sort_by_cached_key(|word| (key.split().count(word), word.clone()));
        let mut words = WordBank::from_iter(entries);
        words.set_split(key.split());

        let mut puzzle = key.emptied();
        let givens = FillIn::new(&puzzle, &words).choose_givens(&key, budget);
        let givens = givens.ok_or(GenerateError::Stopped)?;
        for at in givens.cells {
            puzzle[at] = key[at].clone();
        }

        let doubtful_givens = givens.unproved_count;
        Ok(Self {
            puzzle,
            words,
            key,
            unplaced: Vec::new(),
            is_hopeless: false,
            doubtful_givens,
            was_cut_short: false,
        })
    }
}
