//! An unchanging list of words that slots and searches can share.

use std::slice::ChunksExact;

use fearless_simd::Level;

use super::classes::{ALL_CLASSES, ChunkClasses, ClassSet};
use super::filter::{PADDING, PaddedWords, filter_words};
use super::packed::{CHUNK_BYTES, chunks_per_word};

/// Distinct packed words of one length, each with its band.
///
/// In the terms of constraint programming, this is the table of a slot's table constraint: it lists
/// the combinations of letters that the slot's cells may hold.
pub(crate) struct WordTable {
    /// The words, one after another.
    pub(crate) chunks: Vec<u64>,
    /// The classes that the words have at each byte. It has one entry for each chunk of a word.
    pub(crate) classes: Vec<ChunkClasses>,
}

impl WordTable {
    /// Makes a table of packed words that have `length` letters.
    pub(crate) fn new(chunks: Vec<u64>, length: usize) -> Self {
        // A filter that allows everything is the quickest way to collect the classes.
        let everything = vec![[ALL_CLASSES; CHUNK_BYTES]; chunks_per_word(length)];
        let mut classes = everything.clone();
        let mut copy = vec![0; chunks.len() + PADDING];
        let words = PaddedWords::without_padding(&chunks);
        filter_words(Level::new(), words, &everything, &mut copy, &mut classes);

        Self { chunks, classes }
    }

    pub(crate) fn words(&self) -> ChunksExact<'_, u64> {
        self.chunks.chunks_exact(self.classes.len())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }

    /// The classes that the words have at one byte.
    pub(crate) fn classes_at(&self, byte: usize) -> ClassSet {
        self.classes.as_flattened()[byte]
    }
}
