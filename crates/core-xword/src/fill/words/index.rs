//! An inverted index of a table: its words, grouped by the class that they have at one byte.
//!
//! Once a cell is down to a few letters, only the groups of those letters can hold a word that fits.
//! Near the root of a search, they are far shorter than the slot's list.

use super::classes::{CLASS_COUNT, ClassSet, class_at};
use super::table::WordTable;
use crate::bits::ones;

pub(crate) struct ClassIndex {
    /// A copy of the table's words, in order of their class.
    chunks: Vec<u64>,
    /// The chunk at which each group starts, and then the end of the last.
    starts: [usize; CLASS_COUNT + 1],
}

impl ClassIndex {
    /// Sorts the words by counting, which keeps their order within each group.
    pub(super) fn new(table: &WordTable, byte: usize) -> Self {
        let mut starts = [0; CLASS_COUNT + 1];
        for word in table.words() {
            starts[class_at(word, byte) + 1] += word.len();
        }
        for class in 0..CLASS_COUNT {
            starts[class + 1] += starts[class];
        }

        let mut chunks = vec![0; table.chunks.len()];
        let mut ends = starts;
        for word in table.words() {
            let end = &mut ends[class_at(word, byte)];
            for &chunk in word {
                chunks[*end] = chunk;
                *end += 1;
            }
        }
        Self { chunks, starts }
    }

    /// The words of each of these classes.
    #[inline(always)]
    pub(crate) fn groups(&self, classes: ClassSet) -> impl Iterator<Item = &[u64]> {
        ones(classes).map(|class| &self.chunks[self.starts[class]..self.starts[class + 1]])
    }
}
