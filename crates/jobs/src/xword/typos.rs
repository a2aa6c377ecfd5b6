//! Naming the slip in typing a fill-in that leaves it with no solution.

use std::collections::HashSet;

use core_xword::bank::{Correction, Effort};
use core_xword::{Budget, Mismatch, Obstacle, Outcome};

use super::{Puzzle, reasons};
use crate::{Cause, Unsolved, builtin};

/// At most this many corrections are named.
const MAX_NAMED: usize = 3;

/// Does the same as [`reasons::explain`], and adds any change to one word that gives a solution.
pub(super) fn explain<S>(
    puzzle: &Puzzle,
    outcome: Outcome<S>,
    effort: Effort,
    budget: &Budget,
) -> Result<S, Unsolved> {
    let corrections = match &outcome {
        Outcome::Impossible(obstacle) => puzzle.fill_in().corrections(obstacle, effort, budget),
        _ => Vec::new(),
    };
    let mut slips = match &outcome {
        Outcome::Impossible(Obstacle::Lengths(mismatches)) => slips_in_list(puzzle, mismatches),
        _ => Vec::new(),
    };
    if !corrections.is_empty() {
        let changes: Vec<String> = likeliest(&corrections).map(describe).collect();
        slips.push(format!("there would be a solution if {}", changes.join(", or if ")));
    }

    let mut result = reasons::explain(puzzle.grid(), outcome);
    if let Err(Unsolved { cause: Cause::Impossible(reason), .. }) = &mut result {
        reason.text.extend(slips.iter().map(|slip| format!("; {slip}")));
    }
    result
}

/// Names a starter word that was left off the list, and a word that was typed twice, if either could
/// be why the lengths do not add up.
fn slips_in_list(puzzle: &Puzzle, mismatches: &[Mismatch]) -> Vec<String> {
    let grid = puzzle.grid();
    let mismatch_of = |word: &str| {
        let length = grid.split().letters(word).count();
        mismatches.iter().find(|mismatch| mismatch.length == length)
    };

    let mut listed = HashSet::new();
    let mut repeated = None;
    for word in puzzle.words().iter() {
        let is_new = listed.insert(word);
        if !is_new && mismatch_of(word).is_some_and(|own| own.words > own.slots) {
            repeated.get_or_insert(word);
        }
    }
    let mut entries = grid.slots().into_iter().filter_map(|slot| grid.entry(&slot));
    let unlisted = entries.find(|word| {
        !listed.contains(word.as_str())
            && mismatch_of(word).is_some_and(|own| own.slots > own.words)
    });

    let mut slips = Vec::new();
    if let Some(word) = unlisted {
        slips.push(format!("{word} is written in the grid, and must be in the list too"));
    }
    if let Some(word) = repeated {
        slips.push(format!("{word} is listed more than once"));
    }
    slips
}

/// A correction that turns nonsense into an English word is likelier than one that does the reverse.
fn likeliest(corrections: &[Correction]) -> impl Iterator<Item = &Correction> {
    let likelihood = |correction: &Correction| {
        i8::from(builtin::look_up(&correction.corrected).is_some())
            - i8::from(builtin::look_up(&correction.typed).is_some())
    };
    let best = corrections.iter().map(likelihood).max();
    corrections
        .iter()
        .filter(move |correction| Some(likelihood(correction)) == best)
        .take(MAX_NAMED)
}

/// Ends the sentence "there would be a solution if".
fn describe(correction: &Correction) -> String {
    let Correction { typed, corrected, .. } = correction;
    let has_same_length = typed.chars().count() == corrected.chars().count();
    let differences: Vec<(char, char)> =
        typed.chars().zip(corrected.chars()).filter(|(wrong, right)| wrong != right).collect();
    match differences.as_slice() {
        [(wrong, right)] if has_same_length => {
            format!("{typed} were {corrected}, with {right} for {wrong}")
        }
        _ if corrected.contains('?') => format!("{typed} were {corrected}, with any letter for ?"),
        _ => format!("{typed} were {corrected}"),
    }
}
