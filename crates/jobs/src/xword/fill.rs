//! Filling a draft from a dictionary.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use core_xword::fill::{Filler, Scores, Shard};
use core_xword::{Budget, Grid, Outcome};

use super::reasons::explain;
use crate::dictionary::{Words, too_many_letters};
use crate::summary::count_to;
use crate::{Notes, Summary, Wanted};

pub struct Question {
    pub wanted: Wanted,
    pub shard: Option<Shard>,
    pub seed: u64,
    /// How long to look for better fills than the first.
    pub improve: Option<Duration>,
    pub max_shared_substring: Option<usize>,
    pub no_related: bool,
}

/// How long to look for more preferred words, unless the question says.
pub(super) const PREFERRING_TIME: Duration = Duration::from_secs(2);

impl Question {
    pub(super) fn filler<'a>(&self, grid: &'a Grid, words: &Words) -> Result<Filler<'a>> {
        let mut options = words.options(self.seed);
        options.max_shared_substring = self.max_shared_substring;
        options.no_related = self.no_related;
        Filler::with_lexicon(grid, &words.lexicon, options).map_err(too_many_letters)
    }
}

/// Searches until `found` breaks, or all that is wanted has been found.
pub fn fill(
    grid: &Grid,
    words: &Words,
    question: &Question,
    budget: &Budget,
    notes: &mut Notes,
    mut found: impl FnMut(&Grid) -> ControlFlow<()> + Send,
) -> Result<Summary> {
    let filler = question.filler(grid, words)?;

    let (mut listed, mut count, mut scores) = (0, None, None);
    let ending = match question.wanted {
        Wanted::One => filler.first(budget).map(|mut fill| {
            if let Some(time) = question.improve.or(words.has_preferred.then_some(PREFERRING_TIME))
            {
                fill = filler.improve(&fill, &budget.until(Instant::now() + time));
            }
            scores = filler.scores(&fill);
            let _ = found(&fill);
        }),
        Wanted::All(limit) => filler.for_each(question.shard, budget, |fill| {
            found(fill)?;
            count_to(limit, &mut listed)
        }),
        Wanted::Count(limit) => {
            let (fills, ending) = filler.count(question.shard, limit, budget);
            count = Some(fills.to_string());
            ending
        }
    };
    mention_scores(scores, notes);
    if question.shard.is_some() && matches!(ending, Outcome::Impossible(_)) {
        notes.note("the verdict is for this shard only; the others may hold fills");
    }
    Ok(Summary { count, scores, ..explain(grid, ending).err().unwrap_or_default() })
}

pub(super) fn mention_scores(scores: Option<Scores>, notes: &mut Notes) {
    if let Some(Scores { mean, lowest, .. }) = scores {
        notes.note(format!("mean score {mean:.2}, lowest {lowest}"));
    }
}
