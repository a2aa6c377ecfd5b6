//! The first test of a fill-in: each length must have as many words as slots.

use std::collections::BTreeMap;

use super::puzzle::FillIn;
use crate::outcome::Mismatch;

/// How many words a mismatch quotes.
const MAX_EXAMPLES: usize = 4;

impl FillIn<'_> {
    /// The lengths for which the slots and the words differ in number, shortest first.
    pub(super) fn length_mismatches(&self) -> Vec<Mismatch> {
        let empty_count = |length| Mismatch { length, slots: 0, words: 0, examples: Vec::new() };
        let mut counts = BTreeMap::new();

        for slot in &self.slots {
            let length = self.grid.slot_letters(slot).len();
            counts.entry(length).or_insert_with(|| empty_count(length)).slots += 1;
        }
        for word in self.words.iter() {
            let length = self.words.split().count(word);
            let count = counts.entry(length).or_insert_with(|| empty_count(length));
            count.words += 1;
            if count.examples.len() < MAX_EXAMPLES {
                count.examples.push(word.to_owned());
            }
        }

        counts.into_values().filter(|count| count.slots != count.words).collect()
    }
}
