//! The packed form in which the search holds a word.
//!
//! A packed word is one or more *chunks*. A chunk is a `u64` that holds eight bytes, lowest first.
//! The word has one byte for the symbol of each letter, then one byte for its score band, and then
//! zeros to the end of the chunk:
//!
//! ```text
//! byte   0   1   2   3   4   5      6   7
//!        C   R   A   N   E   band   0   0
//! ```
//!
//! A list of words of one length is a plain slice of chunks, with one word after another. Because
//! the band is a byte like any other, the code that filters words by letter also filters by score.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

/// How many bytes a chunk holds.
pub(crate) const CHUNK_BYTES: usize = 8;

/// One packed word. Its borrowed form is `&[u64]`.
pub(crate) type PackedWord = Vec<u64>;

/// How many chunks a word of `length` letters takes, together with its band.
pub(crate) fn chunks_per_word(length: usize) -> usize {
    length / CHUNK_BYTES + 1
}

/// Packs a word, given as symbols. Its band is 0.
pub(crate) fn pack(symbols: &[u8]) -> PackedWord {
    let mut word = vec![0; chunks_per_word(symbols.len())];
    for (index, &symbol) in symbols.iter().enumerate() {
        set_byte(&mut word, index, symbol);
    }
    word
}

#[inline(always)]
pub(crate) fn byte_at(word: &[u64], index: usize) -> u8 {
    (word[index / CHUNK_BYTES] >> bit_offset(index)) as u8
}

#[inline(always)]
pub(crate) fn set_byte(word: &mut [u64], index: usize, byte: u8) {
    let shift = bit_offset(index);
    let chunk = &mut word[index / CHUNK_BYTES];
    *chunk = (*chunk & !(0xFF << shift)) | (u64::from(byte) << shift);
}

/// The bit of its chunk at which byte number `index` of a word starts.
#[inline(always)]
pub(crate) fn bit_offset(index: usize) -> usize {
    index % CHUNK_BYTES * 8
}

/// Whether two packed words are equal.
///
/// A word is nearly always one or two chunks. `==` on slices would call `memcmp` for them.
#[inline(always)]
pub(crate) fn is_same_word(word: &[u64], other: &[u64]) -> bool {
    word.iter().eq(other)
}

/// A hash of one or more packed words.
#[inline]
pub(crate) fn hash(chunks: &[u64]) -> u64 {
    let mix = |value: u64| FxBuildHasher.hash_one(value);
    mix(chunks.iter().fold(0, |hash, chunk| mix(hash ^ chunk)))
}
