//! Collects several ways to make one replacement, and ranks them.
//!
//! A way may change one entry more than the fewest possible, if that buys better words. So among the
//! ways that are that close, the best is the one whose weakest new word scores most. Ways that change
//! more come after them all.

use std::cmp::Reverse;

use super::search::OldWords;
use crate::fill::solver::model::{Assignment, Model};
use crate::fill::words::bands::MAX_PENALTY;
use crate::fill::words::packed::PackedWord;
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

    pub(super) fn fewest_changes(&self) -> Option<usize> {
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

        // A way that makes all the changes of a better one, and more, is of no use.
        let mut useful: Vec<Way> = Vec::new();
        for way in std::mem::take(&mut self.found) {
            let is_in_way = |better: &Way| {
                better.fill.iter_enumerated().all(|(slot, word)| {
                    self.old_words[slot].as_ref() == Some(word) || way.fill[slot] == *word
                })
            };
            if !useful.iter().any(is_in_way) {
                useful.push(way);
            }
        }
        self.found = useful;

        let mut words_seen: Vec<&PackedWord> = Vec::new();
        let mut order = Vec::new();
        for (index, way) in self.found.iter().enumerate() {
            order.push((words_seen.contains(&&way.fill[slot]), index));
            words_seen.push(&way.fill[slot]);
        }
        order.sort_unstable();
        order.truncate(limit);
        order.sort_unstable_by_key(|&(_, index)| index);
        order.into_iter().map(|(_, index)| self.found[index].fill.clone()).collect()
    }
}
