//! How many words fit a slot and what letters they have, for judging a grid before any search.

use super::lexicon::Lexicon;
use super::packed::{CLASSES, chunks_for, class_at};
use super::pattern::Pattern;
use crate::slots::Spot;

/// The letters of a longer list are judged on this many of its words.
const SAMPLE: usize = 400;

/// The share of a slot's words that has each letter at one place.
pub(crate) type Shares = [f32; CLASSES];

pub(crate) struct Profile {
    pub(crate) words: usize,
    /// For each letter of the slot.
    pub(crate) shares: Vec<Shares>,
}

impl Lexicon {
    pub(crate) fn profile(&self, spots: &[Spot]) -> Profile {
        let (stock, mut shares) = (self.stock(spots.len()), vec![[0.0; CLASSES]; spots.len()]);
        let pattern = Pattern::new(spots, &self.alphabet);
        let words: Vec<&[u64]> =
            pattern.iter().flat_map(|pattern| pattern.matches(&stock.words)).collect();
        debug_assert!(words.iter().all(|word| word.len() == chunks_for(spots.len())));
        let sample = words.iter().step_by(words.len().div_ceil(SAMPLE).max(1));
        let each = 1.0 / sample.len() as f32;
        for word in sample {
            shares
                .iter_mut()
                .enumerate()
                .for_each(|(at, shares)| shares[class_at(word, at)] += each);
        }
        Profile { words: words.len(), shares }
    }
}
