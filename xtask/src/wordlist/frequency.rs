//! How often words and pairs of words are written, from the lists in symspellpy.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};

use crate::project::read_text;

/// The least count of each band above the first, in a text of about a million million words.
const BAND_FLOORS: [u64; 5] = [1, 50_000, 150_000, 500_000, 2_000_000];
/// A pair's count, over the product of its words' counts, is about 1 in this if they meet by chance.
const CHANCE: f64 = 1e12 / 64.0;

/// A score for each band, from words that are not listed to the most frequent.
pub(super) type BandScores = [u32; BAND_FLOORS.len() + 1];

/// The counts of words, and of pairs with a space between them, all in lower case.
pub(super) struct Frequencies(HashMap<String, u64>);

impl Frequencies {
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let mut counts = HashMap::new();
        for file in ["dictionary_en_82_765", "bigramdictionary_en_243_342"] {
            for line in read_text(&folder.join(format!("frequency_{file}.txt")))?.lines() {
                let line = line.trim_start_matches('\u{feff}');
                let (words, count) = line.rsplit_once(' ').context("a word has no count")?;
                counts.insert(words.to_owned(), count.parse()?);
            }
        }
        Ok(Self(counts))
    }

    pub(super) fn count(&self, word: &str) -> u64 {
        self.0.get(word).copied().unwrap_or(0)
    }

    pub(super) fn score(&self, word: &str, band_scores: BandScores) -> u32 {
        let count = self.count(word);
        band_scores[BAND_FLOORS.partition_point(|&floor| floor <= count)]
    }

    /// Whether each word is often written after the one before it.
    pub(super) fn is_usual(&self, phrase: &[String]) -> bool {
        phrase.windows(2).all(|pair| self.0.contains_key(&pair.join(" ")))
    }

    /// How many times more often than by chance the second word follows the first.
    pub(super) fn association(&self, first: &str, second: &str) -> f64 {
        let apart = self.count(first).max(1) as f64 * self.count(second).max(1) as f64;
        self.count(&format!("{first} {second}")) as f64 * CHANCE / apart
    }
}
