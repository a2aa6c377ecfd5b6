//! Naming the mistyped word that leaves a fill-in with no solution.

use core_xword::bank::Mend;
use core_xword::{Budget, Outcome};

use super::load::Puzzle;
use super::reasons;
use crate::{Conclusion, Summary, builtin};

const MAX_NAMED: usize = 3;

/// As [`reasons::explain`], with any change to one word that would give a solution.
pub(super) fn explain<S>(
    puzzle: &Puzzle,
    outcome: Outcome<S>,
    is_thorough: bool,
    budget: &Budget,
) -> Result<S, Summary> {
    let mends = match &outcome {
        Outcome::Impossible(obstacle) => puzzle.fill_in().mends(obstacle, is_thorough, budget),
        _ => Vec::new(),
    };
    reasons::explain(puzzle.grid(), outcome).map_err(|mut summary| {
        if let (Conclusion::Impossible(reason), [_, ..]) = (&mut summary.conclusion, &mends[..]) {
            *reason +=
                &format!("; there would be a solution if {}", likeliest(&mends).join(", or if "));
        }
        summary
    })
}

/// A mend that makes an English word of something else is likelier than one that spoils a word.
fn likeliest(mends: &[Mend]) -> Vec<String> {
    let gain = |mend: &Mend| {
        i8::from(builtin::has_entry(&mend.mended)) - i8::from(builtin::has_entry(&mend.typed))
    };
    let best = mends.iter().map(gain).max();
    mends.iter().filter(|mend| Some(gain(mend)) == best).take(MAX_NAMED).map(describe).collect()
}

fn describe(Mend { typed, mended, .. }: &Mend) -> String {
    let differing = Vec::from_iter(typed.chars().zip(mended.chars()).filter(|(a, b)| a != b));
    match differing[..] {
        [(wrong, right)] if typed.chars().count() == mended.chars().count() => {
            format!("{typed} were {mended}, with {right} for {wrong}")
        }
        _ if mended.contains('?') => format!("{typed} were {mended}, with any letter for ?"),
        _ => format!("{typed} were {mended}"),
    }
}
