//! Filling a draft with words from a dictionary.

use std::ops::ControlFlow;
use std::time::Duration;

use core_xword::fill::{Filler, Scores, Shard};
use core_xword::{Budget, Cell, Grid, Outcome};
use formats::counted;
use web_time::Instant;

use super::reasons::explain;
use crate::dictionary::Words;
use crate::summary::SolutionCounter;
use crate::{Notes, Result, Summary, Wanted};

/// How long to look for fills that have more preferred words, unless the request says.
pub(super) const TIME_FOR_PREFERRED: Duration = Duration::from_secs(2);

/// What governs every search for a fill.
#[derive(Clone, Copy, Debug, Default)]
pub struct FillRules {
    /// Each seed gives its own first fill.
    pub seed: u64,
    /// No two entries may share a longer run of letters than this.
    pub max_shared_substring: Option<usize>,
    /// Whether to forbid two forms of one word, such as SET and SETS.
    pub no_related: bool,
    /// Whether that also forbids entries that share a word, such as TOP and TOPBANANA.
    pub no_shared_words: bool,
}

/// A grid, with the words and the rules to fill it by.
#[derive(Clone, Copy)]
pub struct FillProblem<'a> {
    /// The draft. Its letters stay.
    pub grid: &'a Grid,
    /// The words to choose from.
    pub words: &'a Words,
    /// The rules that a fill must keep.
    pub rules: FillRules,
}

impl<'a> FillProblem<'a> {
    /// The solver for this problem.
    ///
    /// # Errors
    ///
    /// Fails if the grid and the words together have too many different letters.
    pub fn filler(&self) -> Result<Filler<'a>> {
        let mut options = self.words.options(self.rules.seed);
        options.max_shared_substring = self.rules.max_shared_substring;
        options.no_related = self.rules.no_related;
        if self.rules.no_shared_words {
            options.words_within = Some(crate::builtin::words_within);
        }
        Ok(Filler::with_lexicon(self.grid, &self.words.lexicon, options)?)
    }
}

/// Which fills to look for.
#[derive(Clone, Copy)]
pub struct FillRequest {
    /// One fill, all of them, or their number.
    pub wanted: Wanted,
    /// List or count only this part of the fills.
    pub shard: Option<Shard>,
    /// How long to look for better fills than the first.
    pub improve: Option<Duration>,
}

/// Searches until all that is wanted has been found, or until `visit` breaks.
///
/// # Errors
///
/// Fails as [`FillProblem::filler`] does.
pub fn fill(
    problem: FillProblem,
    request: FillRequest,
    budget: &Budget,
    notes: &dyn Notes,
    mut visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
) -> Result<Summary> {
    let filler = problem.filler()?;
    if request.improve.is_some() && !problem.grid.cells().contains(&Cell::Open) {
        notes.note("the grid has no empty cell, and a fill changes no letter that is there");
    }
    let improving_time = match request.improve {
        None if problem.words.has_preferred() => Some(TIME_FOR_PREFERRED),
        time => time,
    };

    let mut summary = Summary::default();
    let ending = match request.wanted {
        Wanted::One => filler.first(budget).map(|mut fill| {
            if let Some(time) = improving_time {
                fill = filler.improve(&fill, &budget.until(Instant::now() + time));
            }
            summary.scores = sum_up_scores(&filler, &fill, problem.words, notes);
            let _ = visit(&fill);
        }),
        Wanted::All(limit) => {
            let mut counter = SolutionCounter::up_to(limit);
            filler.for_each(request.shard, budget, |fill| {
                visit(fill)?;
                counter.add_one()
            })
        }
        Wanted::Count(limit) => {
            let (count, ending) = filler.count(request.shard, limit, budget);
            summary.count = Some(count.to_string());
            ending
        }
    };

    if request.shard.is_some() && matches!(ending, Outcome::Impossible(_)) {
        notes.note("the verdict is for this shard only; the others may hold fills");
    }
    summary.unsolved = explain(problem.grid, ending).err();
    Ok(summary)
}

/// Returns the scores of a fill and notes them, with how many of its entries they leave out.
pub(super) fn sum_up_scores(
    filler: &Filler,
    fill: &Grid,
    words: &Words,
    notes: &dyn Notes,
) -> Option<Scores> {
    let scores = filler.scores(fill)?;
    let mut text = format!("mean score {:.2}, lowest {}", scores.mean, scores.lowest);

    let entries = fill.slots().into_iter().filter_map(|slot| fill.entry(&slot));
    let unscored = entries.filter(|entry| words.lexicon.score(entry).is_none()).count();
    if unscored > 0 {
        text +=
            &format!(", not counting {} unlisted or under the minimum", counted(unscored, "entry"));
    }
    notes.note(text);
    Some(scores)
}
