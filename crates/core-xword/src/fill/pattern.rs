//! What a slot asks of its word before any search, and the words that meet it.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::lexicon::Stock;
use super::packed::{byte_at, chunks_for, set_byte};
use crate::alphabet::Alphabet;
use crate::slots::Spot;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pattern {
    pub(super) length: usize,
    /// The given letters, packed like a word, with zeros elsewhere.
    given: Vec<u64>,
    /// Ones in the bytes of the given letters, and in those of the deferred cells.
    given_mask: Vec<u64>,
    deferred_mask: Vec<u64>,
    pub(super) is_finished: bool,
    pub(super) is_partial: bool,
}

impl Pattern {
    /// None if the alphabet lacks a given letter.
    pub(super) fn new(spots: &[Spot], alphabet: &Alphabet) -> Option<Self> {
        let length = spots.len();
        let [mut given, mut given_mask, mut deferred_mask] =
            [0; 3].map(|_| vec![0; chunks_for(length)]);
        for (index, spot) in spots.iter().enumerate() {
            match spot {
                Spot::Open(_) => {}
                Spot::Deferred(_) => set_byte(&mut deferred_mask, index, 0xFF),
                Spot::Given(letter) => {
                    set_byte(&mut given, index, alphabet.find(letter)? as u8);
                    set_byte(&mut given_mask, index, 0xFF);
                }
            }
        }
        let is_finished = spots.iter().all(|spot| matches!(spot, Spot::Given(_)));
        let is_partial = spots.iter().any(|spot| matches!(spot, Spot::Deferred(_)));
        Some(Self { length, given, given_mask, deferred_mask, is_finished, is_partial })
    }

    /// The given letters, packed.
    pub(super) fn letters(&self) -> &[u64] {
        &self.given
    }

    /// Those of `words` that have the given letters.
    pub(super) fn matches<'w>(&self, words: &'w [u64]) -> impl Iterator<Item = &'w [u64]> {
        let (given, mask) = (&self.given[..], &self.given_mask[..]);
        // Most words fail at the first chunk with a given letter.
        let first = mask.iter().position(|&mask| mask != 0).unwrap_or(0);
        let (first_given, first_mask) = (given[first], mask[first]);
        let likely = words
            .chunks_exact(given.len())
            .filter(move |word| word[first] & first_mask == first_given);
        likely
            .filter(move |word| (first + 1..word.len()).all(|at| word[at] & mask[at] == given[at]))
    }

    /// The slot's first list, from `all` the words of its length. An open slot shares that stock.
    /// A finished entry is its own list, even if it is no word.
    pub(super) fn select(&self, all: Arc<Stock>) -> Arc<Stock> {
        let is_blank = |mask: &[u64]| mask.iter().all(|&chunk| chunk == 0);
        let mut words = Vec::new();
        if !is_blank(&self.deferred_mask) {
            words = self.project(self.matches(&all.words).collect());
        } else if is_blank(&self.given_mask) {
            return all;
        } else {
            self.matches(&all.words).flatten().for_each(|&chunk| words.push(chunk));
        }
        Stock::new(
            if words.is_empty() && self.is_finished { self.given.clone() } else { words },
            self.length,
        )
    }

    /// Makes [`Self::select`] leave the words as they are in the deferred cells.
    pub(super) fn keep_deferred(&mut self) {
        self.deferred_mask.fill(0);
    }

    /// Blanks the deferred cells. Of the words that then look alike, the best speaks for all.
    fn project(&self, mut words: Vec<&[u64]>) -> Vec<u64> {
        words.sort_by_key(|word| Reverse(byte_at(word, self.length)));
        let (mut seen, mut kept) = (FxHashSet::default(), Vec::new());
        for word in words {
            let shown = word.iter().zip(&self.deferred_mask).map(|(chunk, mask)| chunk & !mask);
            let mut letters = Vec::from_iter(shown.clone());
            set_byte(&mut letters, self.length, 0);
            if seen.insert(letters) {
                kept.extend(shown);
            }
        }
        kept
    }
}
