//! Finds the entries that have a word in common, such as TOP and TOPBANANA.

use std::collections::{BTreeMap, BTreeSet};

use core_xword::Slot;
use core_xword::rules::are_related;
use formats::xword::Document;

use super::{Problem, ProblemKind};
use crate::builtin::{self, BREAKS};

/// The words of a finished entry. The lengths after its clue decide, if it has them.
pub(super) fn words_of(document: &Document, slot: &Slot, entry: &str) -> Vec<String> {
    match document.phrase(slot) {
        Some(phrase) => phrase.split(BREAKS).map(str::to_owned).collect(),
        None => builtin::guess_words(entry).into_iter().map(str::to_owned).collect(),
    }
}

/// One warning for each word that several entries share.
pub(super) fn find(document: &Document) -> Vec<Problem> {
    let grid = document.grid();
    // For each form, this has the slots that use it, each with its own word.
    let mut users: BTreeMap<String, BTreeMap<Slot, String>> = BTreeMap::new();
    for slot in grid.slots() {
        let Some(entry) = grid.entry(&slot) else { continue };
        for word in words_of(document, &slot, &entry)
            .into_iter()
            .filter(|word| !builtin::is_small_word(word))
        {
            for form in builtin::forms_of(&word) {
                users.entry(form).or_default().insert(slot, word.clone());
            }
        }
    }

    let mut reported = BTreeSet::new();
    let mut problems = Vec::new();
    for users in users.values().filter(|users| users.len() > 1) {
        let slots: Vec<Slot> = users.keys().copied().collect();
        let entries: Vec<String> = slots.iter().map(|slot| grid.pattern(slot)).collect();

        // A theme repeats a word on purpose, and whole entries that match have warnings of their own.
        let is_theme = entries.iter().all(|entry| document.decisions().theme.contains(entry));
        let are_forms =
            entries.iter().all(|entry| *entry == entries[0] || are_related(entry, &entries[0]));
        if !is_theme && !are_forms && reported.insert(slots.clone()) {
            let word = users.values().min_by_key(|word| word.len()).expect("there are two");
            let named: Vec<String> = entries
                .iter()
                .zip(&slots)
                .map(|(entry, slot)| format!("{entry} at {slot}"))
                .collect();
            let message = format!("{} share {word}", formats::listed(&named, " and "));
            problems.push(Problem::new(ProblemKind::SharedWord, &slots, message));
        }
    }
    problems
}
