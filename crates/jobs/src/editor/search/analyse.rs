//! The searches that find things out about a grid and leave it as it is.

use core_xword::fill::{Filler, Options, ProofRequest, Suggestion, TooManyLetters};
use core_xword::{Budget, Grid, Outcome};

use super::request::{CandidatesRequest, CheckRequest, ProofsRequest};
use super::update::{CandidatesUpdate, CheckUpdate};
use crate::Cause;
use crate::dictionary::Words;
use crate::xword::reasons::explain;

/// The proofs go on until this many words are proved, which is more than a tall window shows.
const PROOFS_WANTED: usize = 64;

/// Checks whether a grid can be filled, and returns the conclusion.
/// What propagation alone can tell is reported first, because that takes only a moment.
pub(super) fn check(
    request: CheckRequest,
    words: &Words,
    budget: &Budget,
    report: &dyn Fn(CheckUpdate),
) -> CheckUpdate {
    let CheckRequest { grid, known_fill } = request;
    let filler = match filler(&grid, words) {
        Ok(filler) => filler,
        Err(error) => return CheckUpdate::GaveUp(error.to_string()),
    };

    match filler.letters(budget) {
        Outcome::Solved(letters) => report(CheckUpdate::PossibleLetters(letters)),
        Outcome::Impossible(_) => report(CheckUpdate::Contradiction),
        Outcome::Stopped(_) => {}
    }
    if let Some(fill) = known_fill {
        return CheckUpdate::Fillable(fill);
    }

    let unsolved = match explain(&grid, filler.first(budget)) {
        Ok(fill) => return CheckUpdate::Fillable(fill),
        Err(unsolved) => unsolved,
    };
    match unsolved.cause {
        Cause::Impossible(reason) => CheckUpdate::Impossible {
            reason: reason.text,
            slots: unsolved.slots.unwrap_or_default(),
        },
        Cause::Stopped(known) => CheckUpdate::GaveUp(known.unwrap_or_default()),
    }
}

/// Lists the words that fit a slot, best first. Those that are refuted without a guess come last.
///
/// Returns `None` if the budget runs out, or if the grid has too many different letters to search.
pub fn list_candidates(
    request: &CandidatesRequest,
    words: &Words,
    budget: &Budget,
) -> Option<Vec<Suggestion>> {
    filler(&request.grid, words).ok()?.candidates(&request.slot, budget)
}

/// Reports each candidate as it is proved or refuted.
pub(super) fn prove_candidates(
    request: ProofsRequest,
    words: &Words,
    budget: &Budget,
    report: &(dyn Fn(CandidatesUpdate) + Sync),
) {
    let ProofsRequest { grid, slot, known_fill, candidates, first_index } = request;
    let Ok(filler) = filler(&grid, words) else {
        return;
    };

    let request =
        ProofRequest { slot: &slot, known_fill: &known_fill, candidates, wanted: PROOFS_WANTED };
    filler.prove_candidates(request, budget, &|offset, standing| {
        report(CandidatesUpdate::Decided { index: first_index + offset, standing });
    });
}

fn filler<'a>(grid: &'a Grid, words: &Words) -> Result<Filler<'a>, TooManyLetters> {
    let mut options = Options::default();
    options.no_related = true;
    Filler::with_lexicon(grid, &words.lexicon, options)
}
