//! Checks the numbers in clues: their references to other entries, and their lengths.

use core_xword::Slot;
use formats::xword::Document;

use super::{Problem, ProblemKind};
use crate::xword::clue_text::{Reference, enumeration, references};

pub(super) fn find(document: &Document) -> Vec<Problem> {
    let slots = document.grid().slots();
    let mut problems = Vec::new();
    for slot in &slots {
        if let Some(clue) = document.written_clue(slot)
            && !document.has_own_numbers()
        {
            problems.extend(bad_references(document, slot, clue, &slots));
        }
        problems.extend(bad_enumeration(document, slot, &slots));
    }
    problems
}

fn names(reference: &Reference, slot: &Slot) -> bool {
    slot.number == reference.number
        && reference.direction.is_none_or(|direction| direction == slot.direction)
}

/// Whether a clue does nothing but point to another, as `See 17-Across` does.
pub(super) fn is_pointer(clue: &str) -> bool {
    let is_see =
        clue.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("see"));
    is_see && !references(clue).is_empty() && clue.split_whitespace().count() <= 3
}

fn bad_references(document: &Document, slot: &Slot, clue: &str, slots: &[Slot]) -> Vec<Problem> {
    // `4 down` may be a count, as in `from 4 down to 1`, but hardly where no word follows it.
    let ends_phrase = |reference: &Reference| {
        let mut rest = clue[reference.span.end..].split_whitespace();
        let is_spelled_out = rest.next().is_some_and(|word| {
            word.trim_start_matches('-').chars().take_while(|c| c.is_alphabetic()).count() > 3
        });
        is_spelled_out && rest.next().is_none_or(|word| word != "to")
    };
    let is_meant = |reference: &Reference| {
        reference.is_certain
            || is_pointer(clue)
            || (reference.direction.is_some() && ends_phrase(reference))
    };

    let mut problems = Vec::new();
    for reference in references(clue).iter().filter(|reference| is_meant(reference)) {
        if !slots.iter().any(|other| names(reference, other)) {
            let direction =
                reference.direction.map(|direction| format!(" {direction}")).unwrap_or_default();
            let entry = document.grid().pattern(slot);
            let message = format!(
                "the clue for {entry} at {slot} names {}{direction}, which the grid does not have",
                reference.number
            );
            problems.push(Problem::new(ProblemKind::BadReference, &[*slot], message));
        }
    }
    problems
}

fn bad_enumeration(document: &Document, slot: &Slot, slots: &[Slot]) -> Option<Problem> {
    let clue = document.clue_with_lengths(slot)?;
    let (written, total) = enumeration(&clue)?;
    let answer = document.whole_answer(slot);
    let length = document.grid().split().letters(&answer).count();

    // Where a format cannot link clues, an answer runs on into the entries that the clue names, or
    // into those whose clues point back to it.
    let own_references = references(&clue);
    let is_named = |other: &&Slot| own_references.iter().any(|reference| names(reference, other));
    let points_here = |other: &&Slot| {
        document.written_clue(other).is_some_and(|clue| {
            is_pointer(clue) && references(clue).iter().any(|reference| names(reference, slot))
        })
    };
    let right_totals = [
        length,
        // A rebus cell may be counted as one.
        slot.length,
        slot.length + slots.iter().filter(is_named).map(|other| other.length).sum::<usize>(),
        slot.length + slots.iter().filter(points_here).map(|other| other.length).sum::<usize>(),
    ];
    (!right_totals.contains(&total)).then(|| {
        let message = format!(
            "the clue for {answer} at {slot} says {written}, and the answer has {}",
            formats::counted(length, "letter")
        );
        Problem::new(ProblemKind::BadEnumeration, &[*slot], message)
    })
}
