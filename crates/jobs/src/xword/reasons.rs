//! Obstacles and trouble spots in words.

use core_xword::{Grid, Mismatch, Obstacle, Outcome, Position, Slot};
use formats::{clipped, counted};

use crate::{Conclusion, Summary};

const MAX_MISMATCHES: usize = 6;

/// The solution, or else why `grid` has none and which slots that is about.
pub fn explain<S>(grid: &Grid, outcome: Outcome<S>) -> Result<S, Summary> {
    let (conclusion, slots) = match outcome {
        Outcome::Solved(solution) => return Ok(solution),
        Outcome::Impossible(cause) => {
            (Conclusion::Impossible(obstacle(grid, &cause)), blamed(grid, &cause))
        }
        Outcome::Stopped(slots) => {
            let hardest = format!("the slots that failed most are {}", names(grid, &slots));
            (Conclusion::Stopped((!slots.is_empty()).then_some(hardest)), slots)
        }
    };
    Err(Summary { slots: Some(slots), ..conclusion.into() })
}

fn name(grid: &Grid, slot: &Slot) -> String {
    format!("{slot} ({})", grid.pattern(slot))
}

fn names(grid: &Grid, slots: &[Slot]) -> String {
    Vec::from_iter(slots.iter().map(|slot| name(grid, slot))).join(", ")
}

fn obstacle(grid: &Grid, obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Lengths(mismatches) => {
            let mut parts = Vec::from_iter(mismatches.iter().take(MAX_MISMATCHES).map(mismatch));
            parts.extend((mismatches.len() > MAX_MISMATCHES).then(|| "and more".to_owned()));
            format!("the lengths do not add up: {}", parts.join("; "))
        }
        Obstacle::NothingFits(slot) => format!("no word fits {}", name(grid, slot)),
        Obstacle::Conflict(slots) if is_repeat(grid, slots) => {
            format!("an entry appears twice: {}", names(grid, slots))
        }
        Obstacle::Conflict(slots) => {
            format!("these slots cannot be filled together: {}", names(grid, slots))
        }
        _ => "every way of filling the grid was ruled out".to_owned(),
    }
}

fn is_repeat(grid: &Grid, slots: &[Slot]) -> bool {
    matches!(slots, [a, b] if grid.entry(a).is_some() && grid.entry(a) == grid.entry(b))
}

fn mismatch(Mismatch { length, slots, words, examples, .. }: &Mismatch) -> String {
    let shown = examples.iter().map(|word| clipped(word, 40));
    let examples =
        Vec::from_iter(shown.chain((*words > examples.len()).then(|| "...".to_owned()))).join(", ");
    let length = counted(*length, "letter");
    match (*slots, *words) {
        (0, _) => format!("no slot of {length} for {examples}"),
        (slots, 0) => format!("{} of {length} but no such word", counted(slots, "slot")),
        (slots, words) => format!(
            "{} of {length} but {} ({examples})",
            counted(slots, "slot"),
            counted(words, "such word")
        ),
    }
}

/// The slots that an obstacle is about.
fn blamed(grid: &Grid, obstacle: &Obstacle) -> Vec<Slot> {
    match obstacle {
        Obstacle::NothingFits(slot) => vec![*slot],
        Obstacle::Conflict(slots) => slots.clone(),
        Obstacle::Lengths(mismatches) => {
            let is_short = |slot: &Slot| {
                mismatches.iter().any(|m| m.length == slot.length && m.slots > m.words)
            };
            grid.slots().into_iter().filter(is_short).collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn cells(slots: &[Slot]) -> Vec<Position> {
    slots.iter().flat_map(Slot::cells).collect()
}
