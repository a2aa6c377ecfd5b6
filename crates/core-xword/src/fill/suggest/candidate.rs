//! The words that could go in a slot, and the order in which they are offered.

use crate::fill::solver::model::{Model, SlotInfo};
use crate::fill::words::classes::{CLASS_COUNT, class_at};
use crate::fill::words::packed::PackedWord;
use crate::ids::SlotId;

/// What is known about putting a word in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Standing {
    /// The whole grid can be filled with the word there.
    Proved,
    /// The grid cannot be filled with the word there.
    Refuted,
    /// No search has decided it yet.
    Undecided,
}

/// A word that has a slot's given letters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Suggestion {
    /// The word itself.
    pub word: String,
    /// The word's score. This is 0 for a finished entry that is not listed.
    pub score: i32,
    /// Whether the grid can be filled with this word in the slot.
    pub standing: Standing,
}

/// A suggestion, together with its word in the form that the solver needs.
pub(crate) struct Candidate {
    pub(crate) suggestion: Suggestion,
    pub(crate) packed: PackedWord,
}

/// The words of a slot's table, from the highest score down.
///
/// Among equal scores, the more familiar words come first. After that, those with the commonest
/// letters do, as they are the most likely to extend to a fill.
pub(crate) fn ranked_candidates(model: &Model, slot: SlotId) -> Vec<Candidate> {
    let info = &model.slots[slot];
    let log_counts = log_letter_counts(info);

    let mut ranked = Vec::new();
    for word in info.table.words() {
        let text = model.lexicon.spell(word, info.length);
        let score = model.lexicon.score(&text).unwrap_or(0);
        let familiarity = model.lexicon.familiarity(&text);
        let suggestion = Suggestion { word: text, score, standing: Standing::Undecided };

        let cells = log_counts.iter().enumerate();
        let commonness: f32 = cells.map(|(index, counts)| counts[class_at(word, index)]).sum();
        let candidate = Candidate { suggestion, packed: word.to_vec() };
        ranked.push(RankedCandidate { candidate, familiarity, commonness });
    }

    ranked.sort_by(|first, second| {
        (second.candidate.suggestion.score.cmp(&first.candidate.suggestion.score))
            .then(second.familiarity.cmp(&first.familiarity))
            .then(second.commonness.total_cmp(&first.commonness))
    });
    ranked.into_iter().map(|ranked| ranked.candidate).collect()
}

/// A candidate, with what orders it among those of equal score.
struct RankedCandidate {
    candidate: Candidate,
    familiarity: u8,
    commonness: f32,
}

/// For each letter of a slot, the logarithm of how many of its words have each class there.
fn log_letter_counts(info: &SlotInfo) -> Vec<[f32; CLASS_COUNT]> {
    let mut counts = vec![[0.0f32; CLASS_COUNT]; info.length];
    for word in info.table.words() {
        for (index, cell_counts) in counts.iter_mut().enumerate() {
            cell_counts[class_at(word, index)] += 1.0;
        }
    }

    for count in counts.as_flattened_mut() {
        *count = count.ln();
    }
    counts
}
