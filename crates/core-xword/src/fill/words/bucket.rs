//! The words of one length with their scores, and a hash index for looking them up.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use index_vec::IndexVec;

use super::packed::{chunks_per_word, hash, is_same_word};
use crate::ids::WordId;

/// The score that marks a copy of a word that was given again later. No word has it as its own.
pub(super) const SUPERSEDED: i32 = i32::MIN;

/// The lowest score that a word can have.
pub(super) const LOWEST_SCORE: i32 = SUPERSEDED + 1;

/// The words of one length, in the order in which they were added. A word may be here many times.
#[derive(Clone, Debug, Default)]
pub(super) struct LengthBucket {
    /// The packed words, one after another. Each has a band of 0.
    pub(super) chunks: Vec<u64>,
    pub(super) scores: IndexVec<WordId, i32>,
}

/// A bucket in which only the last copy of each word counts.
pub(super) struct IndexedBucket {
    /// Every earlier copy of a word has the score [`SUPERSEDED`].
    bucket: LengthBucket,
    chunks_per_word: usize,
    /// The last copy of each distinct word.
    last_copies: HashTable<WordId>,
}

impl IndexedBucket {
    /// Indexes a bucket whose words have `length` letters.
    pub(super) fn new(mut bucket: LengthBucket, length: usize) -> Self {
        let chunks_per_word = chunks_per_word(length);
        let word_at =
            |id: WordId| &bucket.chunks[id.index() * chunks_per_word..][..chunks_per_word];

        let mut last_copies = HashTable::with_capacity(bucket.scores.len());
        for id in bucket.scores.indices() {
            let word = word_at(id);
            let is_copy = |&other: &WordId| is_same_word(word_at(other), word);
            match last_copies.entry(hash(word), is_copy, |&other| hash(word_at(other))) {
                Entry::Vacant(entry) => {
                    entry.insert(id);
                }
                Entry::Occupied(mut entry) => {
                    let earlier_copy = std::mem::replace(entry.get_mut(), id);
                    bucket.scores[earlier_copy] = SUPERSEDED;
                }
            }
        }
        Self { bucket, chunks_per_word, last_copies }
    }

    /// The score of a packed word, if it is here. The word's band must be 0.
    pub(super) fn score(&self, word: &[u64]) -> Option<i32> {
        let is_copy =
            |id: &WordId| self.bucket.chunks[id.index() * self.chunks_per_word..].starts_with(word);
        let &id = self.last_copies.find(hash(word), is_copy)?;
        Some(self.bucket.scores[id])
    }

    /// Each distinct word, with its score.
    pub(super) fn scored_words(&self) -> impl Iterator<Item = (&[u64], i32)> {
        let words = self.bucket.chunks.chunks_exact(self.chunks_per_word);
        words.zip(self.bucket.scores.iter().copied()).filter(|&(_, score)| score != SUPERSEDED)
    }

    /// How many chunks the words take, with all of their copies.
    pub(super) fn chunk_count(&self) -> usize {
        self.bucket.chunks.len()
    }
}
