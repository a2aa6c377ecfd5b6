//! Collects several ways to make one replacement, and ranks them.
//!
//! A way may change one entry more than the fewest possible, if that buys better words. So among the
//! ways that are that close, the best is the one whose weakest new word scores most. Ways that change
//! more come after them all.

use std::cmp::Reverse;

use super::search::OldWords;
use crate::fill::solver::model::{Assignment, Model};
use crate::fill::words::bands::MAX_PENALTY;
use crate::ids::SlotId;

/// How many more entries than the fewest a way may change, and still be ranked by its words.
pub(super) const EXTRA_CHANGES: usize = 1;

/// One fill, with what is needed to rank it.
struct Way {
    fill: Assignment,
    changes: usize,
    lowest_score: i32,
    /// How many of its new words are at the lowest level of familiarity.
    unknown_words: usize,
    mean_value: i64,
}

/// The ways that have been found.
pub(super) struct Ways<'a> {
    model: &'a Model<'a>,
    old_words: &'a OldWords,
    found: Vec<Way>,
}

impl<'a> Ways<'a> {
    pub(super) fn new(model: &'a Model<'a>, old_words: &'a OldWords) -> Self {
        Self { model, old_words, found: Vec::new() }
    }

    pub(super) fn count(&self) -> usize {
        self.found.len()
    }

    fn fewest_changes(&self) -> Option<usize> {
        self.found.iter().map(|way| way.changes).min()
    }

    pub(super) fn add(&mut self, fill: Assignment) {
        if self.found.iter().any(|way| way.fill == fill) {
            return;
        }
        let model = self.model;
        let bands = &model.lexicon.bands;
        let mut way =
            Way { fill, changes: 0, lowest_score: i32::MAX, unknown_words: 0, mean_value: 0 };

        let mut total_value = 0;
        for (slot, word) in way.fill.iter_enumerated() {
            let info = &model.slots[slot];
            if self.old_words[slot].as_ref() != Some(word) && !info.is_partial {
                let band = info.band_of(word);
                way.changes += 1;
                way.lowest_score = way.lowest_score.min(bands.top_score(band));
                way.unknown_words += usize::from(bands.penalty(band) == MAX_PENALTY);
                total_value += model.band_value(info, band);
            }
        }
        // The factor keeps the fraction of the mean.
        way.mean_value = total_value.saturating_mul(100) / way.changes.max(1) as i64;
        self.found.push(way);
    }

    /// The best `limit` ways, best first. A way that only repeats a better one's word for `slot`
    /// is left out, unless there are too few others.
    pub(super) fn best(mut self, slot: SlotId, limit: usize) -> Vec<Assignment> {
        let most_changes = self.fewest_changes().unwrap_or(0) + EXTRA_CHANGES;
        self.found.sort_by_key(|way| {
            let words = (Reverse(way.lowest_score), way.unknown_words);
            (way.changes.max(most_changes), words, way.changes, Reverse(way.mean_value))
        });

        let mut useful: Vec<Assignment> = Vec::new();
        for way in &self.found {
            if !useful.iter().any(|better| self.makes_all_changes_of(&way.fill, better)) {
                useful.push(way.fill.clone());
            }
        }

        // To keep to the limit, drop first the ways that repeat a better one's word in the slot.
        for index in (0..useful.len()).rev() {
            let is_repeat =
                useful[..index].iter().any(|better| better[slot] == useful[index][slot]);
            if is_repeat && useful.len() > limit {
                useful.remove(index);
            }
        }
        useful.truncate(limit);
        useful
    }

    /// Whether `fill` makes every change that `better` does. It is then of no use.
    fn makes_all_changes_of(&self, fill: &Assignment, better: &Assignment) -> bool {
        better
            .iter_enumerated()
            .all(|(slot, word)| self.old_words[slot].as_ref() == Some(word) || fill[slot] == *word)
    }
}
