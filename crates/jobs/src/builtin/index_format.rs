//! The layout of the index of the crossword list, which the build script writes.
//!
//! It is a hash table with linear probing, stored as two arrays of little-endian `u32`s. In the
//! first, a slot holds an entry's *summary*, which is its score and a fingerprint. In the second, it
//! holds the offset of the entry's line in the list's text. They are apart because rating every word
//! of a user's list needs only the first, and is limited by how much memory it touches.

/// What may stand between the words of a phrase. These are no part of the entry.
pub(crate) const BREAKS: [char; 2] = [' ', '-'];

pub(super) const SLOT_COUNT: usize = 5 << 16;
/// The low bits of a summary, which hold the score. Every score is above 0.
pub(super) const SCORE_MASK: u32 = 0x7F;
pub(super) const EMPTY: u32 = 0;

pub(super) struct Hashed {
    pub(super) first_slot: usize,
    /// The other 25 bits of a summary.
    pub(super) fingerprint: u32,
}

/// This is FNV-1a. Unlike the faster hashers, it gives the same value on every processor.
#[inline]
pub(super) fn hash(letters: impl Iterator<Item = u8>) -> Hashed {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    let mut hash = letters.fold(0xCBF2_9CE4_8422_2325, step);
    // FNV leaves its low bits poorly mixed, and its last byte out of the high ones.
    hash = (hash ^ (hash >> u32::BITS)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    hash ^= hash >> u32::BITS;
    Hashed {
        first_slot: (hash >> u32::BITS) as usize % SLOT_COUNT,
        fingerprint: hash as u32 & !SCORE_MASK,
    }
}

/// The letters of a line of the list.
pub(super) fn letters_of(line: &str) -> impl Iterator<Item = u8> {
    line.bytes().filter(|&byte| !BREAKS.contains(&byte.into()))
}

/// Indexes the lines of `text`. `score_at` gives the score of the line that starts at an offset.
pub(super) fn index_of(text: &str, score_at: impl Fn(usize) -> i32) -> Vec<u8> {
    assert!(text.lines().count() < SLOT_COUNT * 3 / 4, "the list has outgrown its index");

    let mut summaries = vec![EMPTY; SLOT_COUNT];
    let mut offsets = vec![0; SLOT_COUNT];
    let mut offset = 0;
    for line in text.lines() {
        let hashed = hash(letters_of(line));
        let mut slot = hashed.first_slot;
        while summaries[slot] != EMPTY {
            slot = (slot + 1) % SLOT_COUNT;
        }
        summaries[slot] = hashed.fingerprint | score_at(offset) as u32;
        offsets[slot] = offset as u32;
        offset += line.len() + 1;
    }
    summaries.into_iter().chain(offsets).flat_map(u32::to_le_bytes).collect()
}
