//! The puzzles that a seed gives, in a fixed order, and the first of them that are as wanted.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use core_xword::bank::{GenerateError, Generated, Grade, lay_out, number_puzzle};
use core_xword::design::DesignRequest;
use core_xword::{Budget, Grid};
use formats::counted;
use formats::xword::{WordList, write_grid};

use crate::Conclusion;
use crate::dictionary::Words;

const DIGITS_SIZE: (usize, usize) = (11, 11);
const DENSE_SIZE: (usize, usize) = (13, 13);
/// A list that is too short for a dense grid would be searched for ever.
const DENSE_TIME: Duration = Duration::from_secs(30);
/// So many puzzles in a row may be repeats, or miss the grade, before the search gives up.
const MAX_MISSES: usize = 200;
/// A tight layout takes seconds, so the misses have a time limit too.
const MISSING_TIME: Duration = Duration::from_secs(15);
/// The most misses where givens are ruled out. Seeds are promised, so it and the shifts below must stay.
const CONTEST_MAX_MISSES: usize = 12;

/// What a puzzle is made of.
pub enum Material {
    /// All of these words.
    List(Box<WordList>),
    Digits,
    /// Some of these words, on a newspaper's grid.
    Dense(Box<Words>),
}

impl Material {
    pub fn clued_list(&self) -> Option<&WordList> {
        match self {
            Self::List(list) if list.clues().next().is_some() => Some(list),
            _ => None,
        }
    }
}

pub(super) struct Series<'a> {
    pub(super) material: &'a Material,
    pub(super) size: Option<(usize, usize)>,
    pub(super) grade: Option<Grade>,
    pub(super) seed: u64,
    pub(super) takes_givens: bool,
}

impl Series<'_> {
    /// Different puzzles, which are the same on any number of threads.
    pub(super) fn first(
        &self,
        count: usize,
        budget: &Budget,
    ) -> Result<Result<Vec<Generated>, Conclusion>> {
        if let Some(reason) = self.objection() {
            return Ok(Err(Conclusion::Impossible(reason)));
        }
        let max_misses = if self.takes_givens { MAX_MISSES } else { CONTEST_MAX_MISSES };
        let (mut kept, mut seen, mut next, mut misses) = (Vec::new(), HashSet::new(), 0, 0);
        let (has_failed, mut last_kept) = (AtomicBool::new(false), Instant::now());
        let puzzle = |number: usize, budget: &Budget| match has_failed.load(Relaxed) {
            true => Ok(None),
            false => {
                self.puzzle(number as u64, budget).inspect_err(|_| has_failed.store(true, Relaxed))
            }
        };
        while kept.len() < count {
            let batch = next..next + count - kept.len();
            next = batch.end;
            for made in budget.share_out(batch, puzzle) {
                match made {
                    Ok(Some(made)) if seen.insert(write_grid(&made.key)) => {
                        kept.push(made);
                        (misses, last_kept) = (0, Instant::now());
                    }
                    Ok(_) => misses += 1,
                    Err(error) if error.downcast_ref() == Some(&GenerateError::Stopped) => {
                        return self.stopped(budget).map(Err);
                    }
                    Err(error) => return Err(error),
                }
                if misses == max_misses
                    || self.grade.is_some() && last_kept.elapsed() > MISSING_TIME
                {
                    bail!(self.shortfall(kept.len(), misses));
                }
            }
        }
        Ok(Ok(kept))
    }

    /// Why no layout can have the grade.
    fn objection(&self) -> Option<String> {
        let (Material::List(list), Some(grade)) = (self.material, self.grade) else { return None };
        let words = HashSet::<&str>::from_iter(list.words().iter());
        let lengths = HashSet::<usize>::from_iter(
            words.iter().map(|word| list.words().split().letters(word).count()),
        );
        (grade > Grade::Easy && lengths.len() == words.len()).then(|| {
            format!("no two words are of one length, so every fill-in of them is easy and none is {grade}")
        })
    }

    fn stopped(&self, budget: &Budget) -> Result<Conclusion> {
        if !budget.is_spent() {
            bail!(
                "no grid of these words was found in half a minute; use a longer list, or a smaller --size"
            );
        }
        Ok(Conclusion::Stopped(None))
    }

    fn shortfall(&self, found: usize, tried: usize) -> String {
        let advice = match self.material {
            Material::List(_) => "more words of one length make a fill-in harder",
            _ => "a larger --size is harder",
        };
        match (found, self.grade) {
            (_, Some(grade)) if !self.takes_givens => format!("no layout was found that is {grade} with no given letters, which the contest cannot hold"),
            _ if !self.takes_givens => "no layout was found that needs no given letters, which the contest cannot hold; use --format fillin".into(),
            (0, Some(grade)) => format!("none of the {tried} puzzles that were tried could be made {grade}; {advice}"),
            _ => format!("only {} could be found; ask for fewer, or give more words", counted(found, "different puzzle")),
        }
    }

    /// `None` if it is not as wanted.
    fn puzzle(&self, number: u64, budget: &Budget) -> Result<Option<Generated>> {
        let seed = self.seed ^ number << if self.takes_givens { 40 } else { 56 };
        let made = match self.material {
            Material::List(list) => lay_out(list.words(), self.size, seed, budget)?,
            Material::Digits => number_puzzle(self.size.unwrap_or(DIGITS_SIZE), seed, budget)?,
            Material::Dense(words) => {
                Generated::of_solution(self.dense(words, seed, budget)?, budget)?
            }
        };
        let made = match self.grade {
            Some(grade) => made.graded(grade, budget)?,
            None => Some(made),
        };
        let has_givens =
            |made: &Generated| made.puzzle.cells().iter().any(|cell| cell.text().is_some());
        Ok(made.filter(|made| self.takes_givens || !has_givens(made)))
    }

    fn dense(&self, words: &Words, seed: u64, budget: &Budget) -> Result<Grid> {
        let (width, height) = self.size.unwrap_or(DENSE_SIZE);
        let mut draft = Grid::new(width, height)?;
        draft.set_split(words.split);
        let mut options = words.options(seed);
        options.no_related = true;
        let budget = budget.until(Instant::now() + DENSE_TIME);
        let mut designs =
            DesignRequest::for_fill_in(draft).design(&words.lexicon, &options, &budget)?;
        Ok(designs.pop().ok_or(GenerateError::Stopped)?.fill)
    }
}
