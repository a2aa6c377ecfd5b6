//! Naming the mistyped word that leaves a fill-in with no solution.

use core_xword::bank::{Correction, Effort};
use core_xword::{Budget, Outcome};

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
    let mut result = reasons::explain(puzzle.grid(), outcome);
    if let Err(Unsolved { cause: Cause::Impossible(reason), .. }) = &mut result
        && !corrections.is_empty()
    {
        let changes: Vec<String> = likeliest(&corrections).map(describe).collect();
        reason.text += &format!("; there would be a solution if {}", changes.join(", or if "));
    }
    result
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
