//! Statistics on the words that fit a slot. Grid design uses them to judge a grid without a search.

use super::classes::{CLASS_COUNT, class_at};
use super::lexicon::Lexicon;
use super::packed::chunks_per_word;
use super::pattern::SlotPattern;
use crate::slots::SlotLetter;

/// The letters of a longer list are estimated from this many of its words.
const MAX_SAMPLE: usize = 400;

/// For each class of letter, the share of a slot's words that have it in one cell.
pub(crate) type Shares = [f32; CLASS_COUNT];

/// How many words fit a slot, and what letters they have.
pub(crate) struct Profile {
    /// How many usable words have the slot's length and given letters.
    pub(crate) words: usize,
    /// The shares for each letter of the slot, in order.
    pub(crate) shares: Vec<Shares>,
}

impl Lexicon {
    /// The profile of the slot that is made of `letters`.
    pub(crate) fn profile(&self, letters: &[SlotLetter]) -> Profile {
        let length = letters.len();
        let table = self.table(length);
        let words: Vec<&[u64]> = match SlotPattern::new(letters, &self.alphabet) {
            Some(pattern) => pattern.matches(&table.chunks).collect(),
            None => Vec::new(),
        };
        debug_assert!(words.iter().all(|word| word.len() == chunks_per_word(length)));

        let stride = words.len().div_ceil(MAX_SAMPLE).max(1);
        let sample = words.iter().step_by(stride);
        let share_per_word = 1.0 / sample.len() as f32;

        let mut shares = vec![[0.0; CLASS_COUNT]; length];
        for word in sample {
            for (index, cell_shares) in shares.iter_mut().enumerate() {
                cell_shares[class_at(word, index)] += share_per_word;
            }
        }
        Profile { words: words.len(), shares }
    }
}
