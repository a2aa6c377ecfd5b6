//! An unchanging list of words that slots and searches can share.

use std::slice::ChunksExact;
use std::sync::OnceLock;

use fearless_simd::Level;

use super::classes::{ALL_CLASSES, ChunkClasses, ClassSet, unite};
use super::filter::{PADDING, PaddedWords, filter_words};
use super::index::ClassIndex;
use super::packed::{CHUNK_BYTES, chunks_per_word};

/// A table's classes are collected from this many words at a time, which needs little fresh memory.
const WORDS_PER_BATCH: usize = 512;

/// Distinct packed words of one length, each with its band.
///
/// In the terms of constraint programming, this is the table of a slot's table constraint: it lists
/// the combinations of letters that the slot's cells may hold.
pub(crate) struct WordTable {
    /// The words, one after another.
    pub(crate) chunks: Vec<u64>,
    /// The classes that the words have at each byte. It has one entry for each chunk of a word.
    pub(crate) classes: Vec<ChunkClasses>,
    /// An index for each byte. Each takes as much memory as the words do, and is made when needed.
    indexes: Vec<OnceLock<Box<ClassIndex>>>,
}

impl WordTable {
    /// Makes a table of packed words that have `length` letters.
    pub(crate) fn new(chunks: Vec<u64>, length: usize) -> Self {
        // A filter that allows everything is the quickest way to collect the classes.
        let everything = vec![[ALL_CLASSES; CHUNK_BYTES]; chunks_per_word(length)];
        let mut classes = vec![ChunkClasses::default(); everything.len()];
        let mut seen = classes.clone();
        let batch_chunks = WORDS_PER_BATCH * everything.len();
        let mut copy = vec![0; batch_chunks.min(chunks.len()) + PADDING];
        for batch in chunks.chunks(batch_chunks) {
            let words = PaddedWords::without_padding(batch);
            filter_words(Level::new(), words, &everything, &mut copy, &mut seen);
            unite(&mut classes, &seen);
        }

        let indexes = (0..CHUNK_BYTES * classes.len()).map(|_| OnceLock::new()).collect();
        Self { chunks, classes, indexes }
    }

    /// The words, grouped by their class at one byte.
    pub(crate) fn index(&self, byte: usize) -> &ClassIndex {
        self.indexes[byte].get_or_init(|| Box::new(ClassIndex::new(self, byte)))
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
