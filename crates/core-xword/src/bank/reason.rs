//! Putting the reason for a hint into words.

use std::collections::BTreeSet;

use super::deduce::{Deducer, ListedWord, Rule, Step};
use crate::ids::SlotId;
use crate::slots::Slot;

/// Seeing that a word has only one place is about as hard as checking this many letters.
const ONLY_PLACE_DIFFICULTY: usize = 3;
/// A reason names at most this many words that lead to a dead end. It counts any more.
const MAX_NAMED_WORDS: usize = 4;

const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

pub(super) struct Reason {
    pub(super) text: String,
    /// How many letters or pencil marks a person must look at.
    pub(super) difficulty: usize,
}

pub(super) struct Explainer<'a> {
    pub(super) deducer: &'a Deducer<'a>,
    pub(super) slots: &'a [Slot],
}

impl Explainer<'_> {
    /// Explains a step that follows from the written letters alone.
    pub(super) fn easy_reason(&self, step: Step) -> Reason {
        match step.rule {
            Rule::OnlyWord => self.only_word_reason(step),
            Rule::OnlyPlace => {
                Reason { text: self.only_place_text(step), difficulty: ONLY_PLACE_DIFFICULTY }
            }
        }
    }

    /// Makes a reason such as `the only 5-letter word left with R third`.
    fn only_word_reason(&self, step: Step) -> Reason {
        let word = &self.deducer.words[step.word];
        let length = word.letters.len();
        let written = &self.deducer.written[step.slot];
        let mut lookalikes: Vec<&ListedWord> = self.deducer.words.iter().collect();
        lookalikes.retain(|other| other.letters.len() == length && other.text != word.text);

        // Written letters are chosen greedily, until no other unplaced word has them all.
        let mut chosen_indices = Vec::new();
        while lookalikes.iter().any(|other| other.unplaced > 0) {
            let unplaced_sharing = |&index: &usize| {
                let sharing =
                    lookalikes.iter().filter(|other| other.letters[index] == word.letters[index]);
                sharing.filter(|other| other.unplaced > 0).count()
            };
            let index = (0..length)
                .filter(|&index| written[index].is_some())
                .min_by_key(unplaced_sharing)
                .expect("a written letter rules out each other word");
            lookalikes.retain(|other| other.letters[index] == word.letters[index]);
            chosen_indices.push(index);
        }
        chosen_indices.sort_unstable();

        let is_number = word.text.chars().all(char::is_numeric);
        let noun = if is_number { "digit number" } else { "letter word" };
        let mut text = format!("the only {length}-{noun}");
        // Any lookalikes that remain have been placed already.
        if !lookalikes.is_empty() {
            text += " left";
        }
        if !chosen_indices.is_empty() {
            let describe =
                |&index: &usize| format!("{} {}", word.letters[index], ordinal(index, length));
            let letters: Vec<String> = chosen_indices.iter().map(describe).collect();
            text += &format!(" with {}", join_with(&letters, "and"));
        }
        Reason { text, difficulty: chosen_indices.len() }
    }

    fn only_place_text(&self, step: Step) -> String {
        let ListedWord { text, unplaced, .. } = self.deducer.words[step.word];
        if unplaced == 1 {
            format!("the only slot left that {text} fits")
        } else {
            format!("{text} is needed {unplaced} more times, and fits only {unplaced} slots")
        }
    }

    /// Explains a step that needs pencil marks.
    pub(super) fn medium_reason(&self, step: Step) -> Reason {
        let deducer = self.deducer;
        let mut marked_slots = BTreeSet::new();
        let conclusion = match step.rule {
            Rule::OnlyWord => {
                for &word in &deducer.candidates[step.slot] {
                    marked_slots.extend(deducer.slot_that_strikes(step.slot, word));
                }
                "the only word left that fits".to_owned()
            }
            Rule::OnlyPlace => {
                for (slot, candidates) in deducer.candidates.iter_enumerated() {
                    if candidates.contains(&step.word) {
                        marked_slots.extend(deducer.slot_that_strikes(slot, step.word));
                    }
                }
                self.only_place_text(step)
            }
        };

        let marks: Vec<String> =
            marked_slots.iter().map(|&slot| self.describe_marks(slot)).collect();
        let since = marks.join("; ");
        let text = format!("{conclusion}, since {since}, and anything else would clash there");
        Reason { text, difficulty: marks.len() }
    }

    fn describe_marks(&self, slot: SlotId) -> String {
        let candidates = self.deducer.candidates[slot].iter();
        let words: Vec<&str> = candidates.map(|&word| self.deducer.words[word].text).collect();
        let Slot { direction, start, .. } = self.slots[slot.index()];
        format!("the {direction} slot at {start} can only be {}", join_with(&words, "or"))
    }
}

/// The reason for an entry that is right only because each of the `other_words` fails later.
pub(super) fn dead_end_reason(other_words: &[&str]) -> String {
    let others = if other_words.len() <= MAX_NAMED_WORDS {
        join_with(other_words, "or")
    } else {
        format!("any of the {} others that fit", other_words.len())
    };
    format!("no simple rule applies, but supposing {others} here leads to a dead end")
}

/// Names the position of a letter in a word of this length.
fn ordinal(index: usize, length: usize) -> String {
    if index + 1 == length {
        return "last".to_owned();
    }
    match ORDINALS.get(index) {
        Some(&name) => name.to_owned(),
        None => format!("in place {}", index + 1),
    }
}

/// Joins items as in `a, b or c`.
fn join_with(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}
