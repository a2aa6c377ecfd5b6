//! Putting into words why a grid has no solution, or where a search got stuck.

use core_xword::{Grid, Mismatch, Obstacle, Outcome, Position, Slot};
use formats::{clipped, counted};

use crate::{Cause, Unsolved};

/// At most this many word lengths are named in one message.
const MAX_MISMATCHES: usize = 6;
/// A longer word is cut short in a message.
const MAX_WORD_CHARS: usize = 40;

/// Takes the solution out of a search's outcome.
///
/// # Errors
///
/// If there is no solution, says why `grid` has none and which slots that concerns.
pub fn explain<S>(grid: &Grid, outcome: Outcome<S>) -> Result<S, Unsolved> {
    match outcome {
        Outcome::Solved(solution) => Ok(solution),
        Outcome::Impossible(obstacle) => Err(Unsolved {
            cause: Cause::Impossible(describe_obstacle(grid, &obstacle).into()),
            slots: Some(slots_at_fault(grid, &obstacle)),
        }),
        Outcome::Stopped(slots) => {
            let mut known = None;
            if !slots.is_empty() {
                let hardest = describe_slots(grid, &slots);
                known = Some(format!("the slots that failed most are {hardest}"));
            }
            Err(Unsolved { cause: Cause::Stopped(known), slots: Some(slots) })
        }
    }
}

/// Names each slot with its letters so far, as in `1 across (C.T)`.
fn describe_slots(grid: &Grid, slots: &[Slot]) -> String {
    let names: Vec<String> =
        slots.iter().map(|slot| format!("{slot} ({})", grid.pattern(slot))).collect();
    names.join(", ")
}

fn describe_obstacle(grid: &Grid, obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Lengths(mismatches) => {
            let mut parts: Vec<String> =
                mismatches.iter().take(MAX_MISMATCHES).map(describe_mismatch).collect();
            if mismatches.len() > MAX_MISMATCHES {
                parts.push("and more".to_owned());
            }
            format!("the lengths do not add up: {}", parts.join("; "))
        }
        Obstacle::NothingFits(slot) => format!("no word fits {}", describe_slots(grid, &[*slot])),
        Obstacle::Conflict(slots) if hold_the_same_entry(grid, slots) => {
            format!("an entry appears twice: {}", describe_slots(grid, slots))
        }
        Obstacle::Conflict(slots) => {
            format!("these slots cannot be filled together: {}", describe_slots(grid, slots))
        }
        _ => "every way of filling the grid was ruled out".to_owned(),
    }
}

fn hold_the_same_entry(grid: &Grid, slots: &[Slot]) -> bool {
    let [first, second] = slots else { return false };
    grid.entry(first).is_some() && grid.entry(first) == grid.entry(second)
}

fn describe_mismatch(mismatch: &Mismatch) -> String {
    let mut examples: Vec<String> =
        mismatch.examples.iter().map(|word| clipped(word, MAX_WORD_CHARS)).collect();
    if mismatch.words > examples.len() {
        examples.push("...".to_owned());
    }
    let examples = examples.join(", ");

    let length = counted(mismatch.length, "letter");
    let slots = counted(mismatch.slots, "slot");
    if mismatch.slots == 0 {
        format!("no slot of {length} for {examples}")
    } else if mismatch.words == 0 {
        format!("{slots} of {length} but no such word")
    } else {
        format!("{slots} of {length} but {} ({examples})", counted(mismatch.words, "such word"))
    }
}

fn slots_at_fault(grid: &Grid, obstacle: &Obstacle) -> Vec<Slot> {
    match obstacle {
        Obstacle::NothingFits(slot) => vec![*slot],
        Obstacle::Conflict(slots) => slots.clone(),
        Obstacle::Lengths(mismatches) => {
            let short_of_words: Vec<usize> = mismatches
                .iter()
                .filter(|mismatch| mismatch.slots > mismatch.words)
                .map(|mismatch| mismatch.length)
                .collect();
            grid.slots().into_iter().filter(|slot| short_of_words.contains(&slot.length)).collect()
        }
        _ => Vec::new(),
    }
}

/// All the cells of these slots.
pub(super) fn cells_of(slots: &[Slot]) -> Vec<Position> {
    slots.iter().flat_map(Slot::cells).collect()
}
