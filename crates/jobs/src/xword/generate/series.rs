//! Finding the grids for a puzzle or a book.
//!
//! A seed stands for an endless series of candidate puzzles, each with a seed of its own. A book
//! takes the first candidates that are suitable and differ from each other. A few words have only a
//! few compact layouts, so a class set then goes on with looser ones, and at last repeats them.
//!
//! What a seed gives is promised to stay the same. So the candidates' seeds must not change, and
//! neither must [`MAX_CONTEST_MISSES`].

use std::collections::HashSet;

use std::time::Duration;

use core_xword::bank::{GenerateError, Generated, Grade, lay_out, lay_out_loosely, number_puzzle};
use core_xword::design::DesignRequest;
use core_xword::{Budget, Grid};
use formats::counted;
use formats::xword::write_grid;
use web_time::Instant;

use super::{Material, Settings, secret};
use crate::dictionary::Words;
use crate::series::{Decision, Series};
use crate::xword::Size;
use crate::{Error, Format, Notes, Remedy, Result, Unsolved};

const DEFAULT_DIGITS_SIZE: Size = Size::square(11);
const DEFAULT_DENSE_SIZE: Size = Size::square(13);
/// A larger grid would have more words than the contest allows.
const DEFAULT_CONTEST_DENSE_SIZE: Size = Size::square(11);

/// Without this limit, a list that is too short for a dense grid would be searched for ever.
const DENSE_TIME: Duration = Duration::from_secs(30);

/// Only this many preferred words are placed before the blocks. A longer list fills grids by itself.
const MAX_THEME_WORDS: usize = 5000;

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
    notes: &dyn Notes,
) -> Result<Vec<Generated>> {
    check_grades_are_possible(settings)?;
    if let (Material::List(list), Some(word)) = (&settings.material, &settings.secret) {
        secret::check_letters(word, list.words())?;
    }

    let mut search = Search { settings, budget, series: Series::new(count), seen: HashSet::new() };
    let mut puzzles = Vec::new();
    for run in settings.grades_of(count).chunk_by(|a, b| a == b) {
        let mut recipe = Recipe { grade: run[0], loose_limit: None };
        let Found { mut kept, misses } = search.find(recipe, run.len())?;

        let is_class_set = matches!(settings.material, Material::List(_)) && !kept.is_empty();
        if kept.len() < run.len() && !is_class_set {
            return Err(explain_shortfall(settings, recipe.grade, kept.len(), misses));
        }
        if kept.len() < run.len() {
            recipe.loose_limit = kept.iter().map(|made| made.unplaced.len()).min();
            kept.extend(search.find(recipe, run.len() - kept.len())?.kept);
        }
        if kept.len() < run.len() {
            let layouts = counted(kept.len(), "different layout");
            notes.note(format!("only {layouts} could be found, so some versions are alike"));
        }
        puzzles.extend(kept.into_iter().cycle().take(run.len()));
    }
    Ok(puzzles)
}

/// What one run of candidates is to be like.
#[derive(Clone, Copy)]
struct Recipe {
    grade: Option<Grade>,
    /// If this is set, a list is laid out loosely, and may leave out no more words than this.
    loose_limit: Option<usize>,
}

struct Search<'a> {
    settings: &'a Settings,
    budget: &'a Budget<'a>,
    series: Series,
    /// The solutions that have been kept.
    seen: HashSet<String>,
}

struct Found {
    kept: Vec<Generated>,
    /// How many candidates were unsuitable or repeated since the last one that was kept.
    misses: usize,
}

impl Search<'_> {
    /// Finds `count` new puzzles, or fewer if it gives up.
    fn find(&mut self, recipe: Recipe, count: usize) -> Result<Found> {
        let settings = self.settings;
        let max_misses = if settings.allows_givens() { MAX_MISSES } else { MAX_CONTEST_MISSES };
        let mut found = Found { kept: Vec::new(), misses: 0 };
        let mut last_success = Instant::now();

        let make = |number, budget: &Budget| make_candidate(settings, recipe, number, budget);
        self.series.take(count, self.budget, make, |candidate| {
            if let Some(made) = candidate
                && self.seen.insert(write_grid(&made.key))
            {
                found.kept.push(made);
                found.misses = 0;
                last_success = Instant::now();
                return Decision::Keep;
            }
            found.misses += 1;
            // A large batch takes long to make even if nearly all of it is good. So the clock counts
            // only once a whole batch's worth of candidates has missed.
            let is_overdue = recipe.grade.is_some()
                && found.misses >= count - found.kept.len()
                && last_success.elapsed() > MAX_TIME_WITHOUT_SUCCESS;
            if found.misses == max_misses || is_overdue { Decision::GiveUp } else { Decision::Skip }
        })?;
        Ok(found)
    }
}

/// Makes one candidate, or returns `None` if it turns out not to suit the settings.
fn make_candidate(
    settings: &Settings,
    recipe: Recipe,
    number: u64,
    budget: &Budget,
) -> Result<Option<Generated>> {
    let shift = if settings.allows_givens() { NUMBER_SHIFT } else { CONTEST_NUMBER_SHIFT };
    let seed = settings.seed ^ (number << shift);

    let mut made = match &settings.material {
        Material::List(list) => {
            let size = settings.size.map(Size::into);
            let mut made = if recipe.loose_limit.is_some() {
                lay_out_loosely(list.words(), size, seed, budget)?
            } else if number == 0 && recipe.grade.is_none() {
                core_xword::bank::lay_out_in_time(list.words(), size, seed, budget)?
            } else {
                lay_out(list.words(), size, seed, budget)?
            };
            if settings.allows_separate_words && !made.was_cut_short {
                made = made.with_separate_words(size, seed, budget)?;
            }
            if recipe.loose_limit.is_some_and(|limit| made.unplaced.len() > limit) {
                return Ok(None);
            }
            made
        }
        Material::Digits => {
            number_puzzle(settings.size.unwrap_or(DEFAULT_DIGITS_SIZE).into(), seed, budget)?
        }
        Material::Dense(words) => {
            let is_contest = settings.format == Format::CONTEST;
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
    if settings.secret.as_ref().is_some_and(|word| secret::choose_cells(word, &made).is_none()) {
        return Ok(None);
    }
    if let Some(grade) = recipe.grade {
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
    let mut request = DesignRequest::for_fill_in(draft);
    request.optional = words.preferred.iter().take(MAX_THEME_WORDS).cloned().collect();
    request.optional.sort();
    request.optional.dedup();
    let designs = request.design(&words.lexicon, &options, &limited);
    match designs.map_err(Error::refused)?.pop() {
        Some(design) => Ok(design.fill),
        None if budget.is_spent() => Err(Unsolved::stopped().into()),
        None => Err(Error::refused(
            "no grid of these words was found in half a minute; use a longer list, or a smaller size",
        )),
    }
}

/// If every word has a length of its own, then its length alone places it, and the puzzle is easy.
fn check_grades_are_possible(settings: &Settings) -> Result<(), Unsolved> {
    let (Material::List(list), Some(&grade)) = (&settings.material, settings.grades.iter().max())
    else {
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
fn explain_shortfall(
    settings: &Settings,
    grade: Option<Grade>,
    found: usize,
    misses: usize,
) -> Error {
    match grade {
        None if settings.secret.is_some() && settings.allows_givens() => Error::refused(
            "no layout was found that has a cell for each letter of the secret word; add a word \
             that has its letters",
        ),
        None if !settings.allows_givens() && matches!(settings.material, Material::Dense(_)) => {
            Error::refused_with(
                "no grid was found that keeps to the contest's limits: 5 to 15 rows, \
                 5 to 50 words of A to Z, and no given letters; a side of 9 to 11 is likeliest to do",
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
