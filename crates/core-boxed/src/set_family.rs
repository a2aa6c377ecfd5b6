//! A set of letter sets, stored as a bitmap with one bit for every possible letter set.
//!
//! A [`LetterSet`], read as a number, is the index of its own bit. The bitmap is cut into `u64`
//! chunks. So the six lowest letters of a set choose a bit within a chunk, and the higher letters
//! choose the chunk. Operations on the whole family treat those two groups of letters separately.

use crate::board::LetterSet;

/// The number of letters that choose a bit within a chunk.
const LOW_LETTERS: usize = 6;
const SETS_PER_CHUNK: LetterSet = 1 << LOW_LETTERS;

/// For each of the low letters, the bits of a chunk whose sets hold that letter.
const SETS_WITH_LOW_LETTER: [u64; LOW_LETTERS] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// A family of sets of letters. It takes `2^n` bits for `n` letters, however few members it has.
#[derive(Clone)]
pub(crate) struct SetFamily {
    chunks: Vec<u64>,
}

impl SetFamily {
    /// Makes a family with no members, which can hold sets of the first `letter_count` letters.
    pub(crate) fn empty(letter_count: usize) -> Self {
        let high_letters = letter_count.saturating_sub(LOW_LETTERS);
        Self { chunks: vec![0; 1 << high_letters] }
    }

    #[inline]
    pub(crate) fn contains(&self, set: LetterSet) -> bool {
        let chunk = self.chunks[(set / SETS_PER_CHUNK) as usize];
        (chunk >> (set % SETS_PER_CHUNK)) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, set: LetterSet) {
        self.test_and_insert(set);
    }

    /// Adds a set, and returns whether it was a member already.
    #[inline]
    pub(crate) fn test_and_insert(&mut self, set: LetterSet) -> bool {
        let chunk = &mut self.chunks[(set / SETS_PER_CHUNK) as usize];
        let bit = set % SETS_PER_CHUNK;
        let before = *chunk;
        *chunk = before | (1 << bit);
        (before >> bit) & 1 == 1
    }

    /// Adds every subset of every member, which makes the family its own downward closure.
    ///
    /// For each letter in turn, every member that holds the letter is added again without it.
    pub(crate) fn add_all_subsets(&mut self) {
        for chunk in &mut self.chunks {
            for letter in 0..LOW_LETTERS {
                *chunk |= with_low_letter_removed(*chunk, letter);
            }
        }

        for letter_bit in self.high_letter_bits() {
            for block in self.chunks.chunks_exact_mut(2 * letter_bit) {
                let (without_letter, with_letter) = block.split_at_mut(letter_bit);
                for (subsets, supersets) in without_letter.iter_mut().zip(with_letter) {
                    *subsets |= *supersets;
                }
            }
        }
    }

    /// Calls `visit` with each member that is a subset of no other member, in ascending order.
    ///
    /// This first adds all subsets to the family. After that, a member is maximal exactly when
    /// adding any one letter to it gives a set that is not a member.
    pub(crate) fn for_each_maximal(&mut self, mut visit: impl FnMut(LetterSet)) {
        self.add_all_subsets();

        for (index, &chunk) in self.chunks.iter().enumerate() {
            if chunk == 0 {
                continue;
            }

            let mut maximal = chunk;
            for letter in 0..LOW_LETTERS {
                maximal &= !with_low_letter_removed(chunk, letter);
            }
            for letter_bit in self.high_letter_bits() {
                let lacks_letter = index & letter_bit == 0;
                let supersets = if lacks_letter { self.chunks[index | letter_bit] } else { 0 };
                maximal &= !supersets;
            }

            while maximal != 0 {
                visit(index as LetterSet * SETS_PER_CHUNK + maximal.trailing_zeros());
                // This clears the lowest bit that is set.
                maximal &= maximal - 1;
            }
        }
    }

    /// Returns, for each high letter, the bit that stands for it in the index of a chunk.
    #[inline]
    fn high_letter_bits(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.chunks.len().ilog2()).map(|letter| 1 << letter)
    }
}

/// Takes the members of a chunk that hold one of the low letters, and returns them without it.
#[inline]
fn with_low_letter_removed(chunk: u64, letter: usize) -> u64 {
    // Removing the letter lowers a set's number, and so the place of its bit, by `1 << letter`.
    (chunk & SETS_WITH_LOW_LETTER[letter]) >> (1 << letter)
}
