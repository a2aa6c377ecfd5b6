//! What an editor would query in the words and clues of a grid, though it breaks no rule.

use std::collections::BTreeMap;

use core_xword::Slot;
use core_xword::fill::Lexicon;
use core_xword::rules::Style;
use formats::xword::{Document, Layout};
use formats::{Spelling, listed};

use super::clue_numbers::{self, is_pointer};
use super::{Problem, ProblemKind, clue_words, shared_words};
use crate::dictionary::EXCLUDED_SCORE;
use crate::xword::clue_text::enumeration;
use crate::xword::drafting::describe_stale_clue;

/// All the warnings for a document.
pub(super) fn find(
    document: &Document,
    style: Style,
    lexicon: &Lexicon,
    spelling: Spelling,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    for slot in document.grid().slots() {
        let Some(word) = document.grid().entry(&slot) else { continue };
        if !document.decisions().theme.contains(&word) {
            problems.extend(unlisted(&word, slot, lexicon));
        }
        problems.extend(clue_words::giveaway(document, slot, style, spelling));
    }
    for (slot, staleness) in document.stale_clues() {
        let message = describe_stale_clue(document.grid(), &slot, staleness);
        problems.push(Problem::new(ProblemKind::StaleClue, &[slot], message));
    }
    problems.extend(unclued(document));
    problems.extend(shared_words::find(document));
    problems.extend(clue_words::entries_in_clues(document, spelling));
    problems.extend(clue_numbers::find(document));
    problems.extend(duplicate_clues(document));
    problems
}

/// The warning for a word that a fill would not have been allowed to use.
fn unlisted(word: &str, slot: Slot, lexicon: &Lexicon) -> Option<Problem> {
    if lexicon.score(word).is_some() {
        return None;
    }
    let fault = match lexicon.listed_score(word) {
        Some(EXCLUDED_SCORE) => "is excluded".to_owned(),
        Some(score) => format!("scores {score}, under the minimum"),
        None => "is in no list".to_owned(),
    };
    Some(Problem::new(ProblemKind::Unlisted, &[slot], format!("{word} at {slot} {fault}")))
}

/// One warning for all the entries that have no clue.
fn unclued(document: &Document) -> Option<Problem> {
    // A drawn grid has no place for clues, so it lacks none.
    if matches!(document.layout(), Layout::Grid | Layout::FillIn | Layout::Contest) {
        return None;
    }
    let slots = document.grid().slots();
    let unclued: Vec<Slot> =
        slots.iter().copied().filter(|slot| document.written_clue(slot).is_none()).collect();
    if unclued.is_empty() {
        return None;
    }

    let mut problem = Problem::new(ProblemKind::Unclued, &unclued, String::new());
    if unclued.len() == slots.len() {
        problem.message = "no entry has a clue".to_owned();
        // Marking the whole grid would hide the other problems.
        problem.cells.clear();
    } else {
        problem.message = format!("no clue for {}", listed(&problem.slots, ", "));
    }
    Some(problem)
}

/// One warning for each clue that several entries have. Its case and its lengths do not count.
fn duplicate_clues(document: &Document) -> Vec<Problem> {
    let mut slots_of_clue: BTreeMap<String, Vec<Slot>> = BTreeMap::new();
    for slot in document.grid().slots() {
        let Some(clue) = document.written_clue(&slot).map(str::trim_end) else { continue };
        let text =
            enumeration(clue).and_then(|(lengths, _)| clue.strip_suffix(lengths)).unwrap_or(clue);

        // The later parts of a long answer have a dash or a pointer, and pictures may differ.
        if text.contains(char::is_alphanumeric)
            && !is_pointer(text)
            && !text.contains(super::PICTURE)
        {
            let words: Vec<&str> = text.split_whitespace().collect();
            slots_of_clue.entry(words.join(" ").to_lowercase()).or_default().push(slot);
        }
    }

    let mut problems = Vec::new();
    for slots in slots_of_clue.values().filter(|slots| slots.len() > 1) {
        let names = listed(slots.iter().map(Slot::to_string), " and ");
        let clue = document.written_clue(&slots[0]).unwrap_or_default();
        problems.push(Problem::new(
            ProblemKind::DuplicateClue,
            slots,
            format!("{names} have the same clue: {clue}"),
        ));
    }
    problems
}
