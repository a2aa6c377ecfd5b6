//! Finding the grids for a puzzle or a book.
//!
//! A seed stands for an endless series of candidate puzzles, each with a seed of its own. A book
//! takes the first candidates that are suitable and differ from each other. Candidates are made in
//! parallel but examined in order, so the book is the same on any number of threads.
//!
//! What a seed gives is promised to stay the same. So the candidates' seeds must not change, and
//! neither must [`MAX_CONTEST_MISSES`].

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use core_xword::bank::{GenerateError, Generated, Grade, lay_out, number_puzzle};
use core_xword::design::DesignRequest;
use core_xword::{Budget, Grid};
use formats::counted;
use formats::xword::write_grid;
use web_time::Instant;

use super::{Material, Settings};
use crate::dictionary::Words;
use crate::xword::load::Size;
use crate::{Error, Remedy, Result, Unsolved};

const DEFAULT_DIGITS_SIZE: Size = Size::square(11);
const DEFAULT_DENSE_SIZE: Size = Size::square(13);
/// A larger grid would have more words than the contest allows.
const DEFAULT_CONTEST_DENSE_SIZE: Size = Size::square(11);

/// Without this limit, a list that is too short for a dense grid would be searched for ever.
const DENSE_TIME: Duration = Duration::from_secs(30);

/// The search gives up after this many unsuitable or repeated candidates in a row.
const MAX_MISSES: usize = 200;
/// The same limit for a contest input.
const MAX_CONTEST_MISSES: usize = 12;
/// A tight layout takes seconds, so the search for a grade also gives up after this long.
const MAX_TIME_WITHOUT_SUCCESS: Duration = Duration::from_secs(15);

/// A candidate's number goes into its seed at this bit, far above the seeds that people type.
const NUMBER_SHIFT: u32 = 40;
/// The same for a contest input.
const CONTEST_NUMBER_SHIFT: u32 = 56;

/// The first `count` candidates that suit the settings and differ from each other.
pub(super) fn first_suitable(
    settings: &Settings,
    count: usize,
    budget: &Budget,
) -> Result<Vec<Generated>> {
    check_grade_is_possible(settings)?;
    let max_misses = if settings.allows_givens() { MAX_MISSES } else { MAX_CONTEST_MISSES };

    let mut kept = Vec::new();
    let mut seen = HashSet::new();
    let mut next_number = 0;
    let mut misses = 0;
    let mut last_success = Instant::now();
    while kept.len() < count {
        let numbers = next_number..next_number + (count - kept.len());
        next_number = numbers.end;
        for candidate in make_candidates(settings, numbers, budget) {
            match candidate? {
                Some(made) if seen.insert(write_grid(&made.key)) => {
                    kept.push(made);
                    misses = 0;
                    last_success = Instant::now();
                }
                _ => misses += 1,
            }
            let is_overdue =
                settings.grade.is_some() && last_success.elapsed() > MAX_TIME_WITHOUT_SUCCESS;
            if misses == max_misses || is_overdue {
                return Err(explain_shortfall(settings, kept.len(), misses));
            }
        }
    }
    Ok(kept)
}

/// Makes the candidates with these numbers in parallel. Once one has failed, no other is started.
fn make_candidates(
    settings: &Settings,
    numbers: std::ops::Range<usize>,
    budget: &Budget,
) -> Vec<Result<Option<Generated>>> {
    let has_failed = AtomicBool::new(false);
    budget.share_out(numbers, |number, budget| {
        if has_failed.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let candidate = make_candidate(settings, number as u64, budget);
        if candidate.is_err() {
            has_failed.store(true, Ordering::Relaxed);
        }
        candidate
    })
}

/// Makes one candidate, or returns `None` if it turns out not to suit the settings.
fn make_candidate(settings: &Settings, number: u64, budget: &Budget) -> Result<Option<Generated>> {
    let shift = if settings.allows_givens() { NUMBER_SHIFT } else { CONTEST_NUMBER_SHIFT };
    let seed = settings.seed ^ (number << shift);

    let mut made = match &settings.material {
        Material::List(list) => {
            let size = settings.size.map(Size::into);
            if number == 0 && settings.grade.is_none() {
                core_xword::bank::lay_out_in_time(list.words(), size, seed, budget)?
            } else {
                lay_out(list.words(), size, seed, budget)?
            }
        }
        Material::Digits => {
            number_puzzle(settings.size.unwrap_or(DEFAULT_DIGITS_SIZE).into(), seed, budget)?
        }
        Material::Dense(words) => {
            let is_contest = settings.format == crate::Format::CONTEST;
            let usual_size =
                if is_contest { DEFAULT_CONTEST_DENSE_SIZE } else { DEFAULT_DENSE_SIZE };
            let grid = dense_grid(words, settings.size.unwrap_or(usual_size), seed, budget)?;
            let made = Generated::of_solution(grid, budget)?;
            if is_contest && !super::documents::suits_the_contest(&made)? {
                return Ok(None);
            }
            made
        }
    };
    if let Some(grade) = settings.grade {
        let Some(graded) = made.graded(grade, budget)? else { return Ok(None) };
        made = graded;
    }

    let has_givens = made.puzzle.cells().iter().any(|cell| cell.text().is_some());
    if has_givens && !settings.allows_givens() {
        return Ok(None);
    }
    Ok(Some(made))
}

/// Designs and fills a grid like a newspaper's.
fn dense_grid(words: &Words, size: Size, seed: u64, budget: &Budget) -> Result<Grid> {
    let mut draft = Grid::new(size.width, size.height)?;
    draft.set_split(words.split);
    let mut options = words.options(seed);
    options.no_related = true;

    let limited = budget.until(Instant::now() + DENSE_TIME);
    let designs = DesignRequest::for_fill_in(draft).design(&words.lexicon, &options, &limited);
    match designs.map_err(Error::refused)?.pop() {
        Some(design) => Ok(design.fill),
        None if budget.is_spent() => Err(Unsolved::stopped().into()),
        None => Err(Error::refused(
            "no grid of these words was found in half a minute; use a longer list, or a smaller size",
        )),
    }
}

/// If every word has a length of its own, then its length alone places it, and the puzzle is easy.
fn check_grade_is_possible(settings: &Settings) -> Result<(), Unsolved> {
    let (Material::List(list), Some(grade)) = (&settings.material, settings.grade) else {
        return Ok(());
    };
    let split = list.words().split();
    let words: HashSet<&str> = list.words().iter().collect();
    let lengths: HashSet<usize> = words.iter().map(|word| split.letters(word).count()).collect();
    if grade > Grade::Easy && lengths.len() == words.len() {
        return Err(Unsolved::impossible(format!(
            "no two words are of one length, so every fill-in of them is easy and none is {grade}"
        )));
    }
    Ok(())
}

/// Says why only `found` puzzles could be made, after `misses` unsuitable candidates in a row.
fn explain_shortfall(settings: &Settings, found: usize, misses: usize) -> Error {
    match settings.grade {
        None if !settings.allows_givens() && matches!(settings.material, Material::Dense(_)) => {
            Error::refused_with(
                "no grid was found that keeps to the contest's limits: 5 to 15 rows, \
                 5 to 50 words of A to Z, and no given letters",
                Remedy::WriteFillIn,
            )
        }
        Some(grade) if !settings.allows_givens() => Error::refused(format!(
            "no layout was found that is {grade} with no given letters, which the contest cannot hold"
        )),
        None if !settings.allows_givens() => Error::refused_with(
            "no layout was found that needs no given letters, which the contest cannot hold",
            Remedy::WriteFillIn,
        ),
        Some(grade) if found == 0 => {
            let advice = match settings.material {
                Material::List(_) => "more words of one length make a fill-in harder",
                _ => "a larger size is harder",
            };
            Error::refused(format!(
                "none of the {misses} puzzles that were tried could be made {grade}; {advice}"
            ))
        }
        _ => {
            let puzzles = counted(found, "different puzzle");
            Error::refused(format!(
                "only {puzzles} could be found; ask for fewer, or give more words"
            ))
        }
    }
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Stopped => Unsolved::stopped().into(),
            _ => Self::refused(error),
        }
    }
}
