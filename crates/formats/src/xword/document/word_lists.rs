//! The lists of words that are shown beside a grid, on paper and in a browser.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::Document;
use crate::phrases::Translation;

/// A fill-in's words of one length, in alphabetical order.
pub(in crate::xword) struct WordGroup<'a> {
    pub(in crate::xword) heading: String,
    pub(in crate::xword) words: Vec<&'a str>,
}

impl Document {
    /// A fill-in's words, grouped by length. Any other crossword has none.
    pub(in crate::xword) fn word_groups(&self, phrases: Translation) -> Vec<WordGroup<'_>> {
        let Some(words) = self.words() else { return Vec::new() };
        let mut by_length: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        for word in words.iter() {
            by_length.entry(self.grid.split().letters(word).count()).or_default().push(word);
        }

        let are_numbers = words.iter().flat_map(str::chars).all(char::is_numeric);
        let unit = if are_numbers { "digits" } else { "letters" };
        let mut groups = Vec::new();
        for (length, mut words) in by_length {
            words.sort_by_cached_key(|word| alphabetical_key(word));
            groups.push(WordGroup { heading: phrases.counted(unit, length), words });
        }
        groups
    }

    /// The answers of a finished crossword in alphabetical order, with any spaces that they have.
    pub(in crate::xword) fn word_bank(&self) -> Vec<String> {
        let mut words: Vec<String> = self
            .grid
            .slots()
            .iter()
            .filter_map(|slot| self.phrase(slot).or_else(|| self.grid.entry(slot)))
            .collect();
        words.sort_by_cached_key(|word| alphabetical_key(word));
        words
    }
}

/// Orders words by their letters first and by their accents second, so that É comes among the Es.
fn alphabetical_key(word: &str) -> (String, String) {
    (word.nfd().filter(|c| c.is_alphanumeric()).collect(), word.to_owned())
}
