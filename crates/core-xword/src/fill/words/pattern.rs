//! What a slot requires of its word before any search, and the words that meet that requirement.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::packed::{PackedWord, byte_at, chunks_per_word, set_byte};
use super::table::WordTable;
use crate::alphabet::Alphabet;
use crate::slots::SlotLetter;

/// A slot's length, given letters and deferred cells, in a form that compares with packed words.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct SlotPattern {
    /// The length in letters.
    pub(crate) length: usize,
    /// Whether every letter is given.
    pub(crate) is_finished: bool,
    /// Whether any cell is deferred.
    pub(crate) is_partial: bool,
    /// The given letters, with zeros in all other bytes.
    given: PackedWord,
    /// All bits are set in the bytes of the given letters.
    given_mask: PackedWord,
    /// All bits are set in the bytes of the deferred cells.
    deferred_mask: PackedWord,
}

impl SlotPattern {
    /// Returns `None` if the alphabet lacks one of the given letters.
    pub(crate) fn new(letters: &[SlotLetter], alphabet: &Alphabet) -> Option<Self> {
        let blank = || vec![0; chunks_per_word(letters.len())];
        let mut pattern = Self {
            length: letters.len(),
            is_finished: letters.iter().all(|letter| matches!(letter, SlotLetter::Given(_))),
            is_partial: letters.iter().any(|letter| matches!(letter, SlotLetter::Deferred(_))),
            given: blank(),
            given_mask: blank(),
            deferred_mask: blank(),
        };

        for (index, letter) in letters.iter().enumerate() {
            match letter {
                SlotLetter::Open(_) => {}
                SlotLetter::Deferred(_) => set_byte(&mut pattern.deferred_mask, index, 0xFF),
                SlotLetter::Given(text) => {
                    set_byte(&mut pattern.given, index, alphabet.find(text)? as u8);
                    set_byte(&mut pattern.given_mask, index, 0xFF);
                }
            }
        }
        Some(pattern)
    }

    /// The given letters as a packed word, with zeros in all other bytes.
    pub(crate) fn given_letters(&self) -> &[u64] {
        &self.given
    }

    /// The words that have the given letters. `words` is a list of packed words of this length.
    pub(crate) fn matches<'w>(&self, words: &'w [u64]) -> impl Iterator<Item = &'w [u64]> {
        let given = self.given.as_slice();
        let mask = self.given_mask.as_slice();

        // Most words fail at the first chunk that has a given letter, so that is tested by itself.
        let first = mask.iter().position(|&chunk| chunk != 0).unwrap_or(0);
        let first_given = given[first];
        let first_mask = mask[first];
        words
            .chunks_exact(given.len())
            .filter(move |word| word[first] & first_mask == first_given)
            .filter(move |word| (first + 1..word.len()).all(|i| word[i] & mask[i] == given[i]))
    }

    /// The table for a slot with this pattern, given the table of all words of its length.
    ///
    /// A wholly open slot shares that table. A finished entry gets a table of just that entry, even
    /// if it is not listed.
    pub(crate) fn select(&self, all_words: Arc<WordTable>) -> Arc<WordTable> {
        let has_deferred = !is_blank(&self.deferred_mask);
        if !has_deferred && is_blank(&self.given_mask) {
            return all_words;
        }

        let matches = self.matches(&all_words.chunks);
        let mut chunks = Vec::new();
        if has_deferred {
            chunks = self.merge_over_deferred_cells(matches.collect());
        } else {
            // Internal iteration lets the nested filters compile to one tight loop.
            matches.flatten().for_each(|&chunk| chunks.push(chunk));
        }

        if chunks.is_empty() && self.is_finished {
            chunks.clone_from(&self.given);
        }
        Arc::new(WordTable::new(chunks, self.length))
    }

    /// Makes [`Self::select`] keep apart the words that differ only in deferred cells.
    pub(crate) fn disable_merging(&mut self) {
        self.deferred_mask.fill(0);
    }

    /// Blanks the deferred cells of each word. Of the words that then look alike, only the one with
    /// the best band is kept.
    fn merge_over_deferred_cells(&self, mut words: Vec<&[u64]>) -> Vec<u64> {
        let band_byte = self.length;
        words.sort_by_key(|word| Reverse(byte_at(word, band_byte)));

        let mut seen = FxHashSet::default();
        let mut merged = Vec::new();
        for word in words {
            let blanked = word.iter().zip(&self.deferred_mask).map(|(chunk, mask)| chunk & !mask);
            let mut letters_only: PackedWord = blanked.clone().collect();
            set_byte(&mut letters_only, band_byte, 0);
            if seen.insert(letters_only) {
                merged.extend(blanked);
            }
        }
        merged
    }
}

fn is_blank(mask: &[u64]) -> bool {
    mask.iter().all(|&chunk| chunk == 0)
}
