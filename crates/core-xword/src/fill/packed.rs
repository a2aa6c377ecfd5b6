//! Words as the search holds them.
//!
//! A word is one or more *chunks* of eight bytes, lowest first: a byte for each letter's symbol, one
//! for the word's *quality* (its score, as one of 32 bands), and then zeros. A list of words is one
//! run of chunks. A byte's *class* is its value, except that all from 31 up share the last. So the
//! bytes that are allowed at one place are a set of 32 bits.

pub(super) const CLASSES: usize = 32;
pub(super) const LAST_CLASS: u8 = CLASSES as u8 - 1;

/// A set of classes for each of the eight bytes of a chunk.
pub(super) type Lanes = [u32; 8];

/// The chunks of a word of `length` letters.
pub(super) fn chunks_for(length: usize) -> usize {
    length / 8 + 1
}

#[inline(always)]
pub(super) fn byte_at(word: &[u64], index: usize) -> u8 {
    (word[index / 8] >> (index % 8 * 8)) as u8
}

#[inline(always)]
pub(super) fn class_at(word: &[u64], index: usize) -> usize {
    byte_at(word, index).min(LAST_CLASS).into()
}

#[inline(always)]
pub(super) fn set_byte(word: &mut [u64], index: usize, byte: u8) {
    let shift = index % 8 * 8;
    word[index / 8] = word[index / 8] & !(0xFF << shift) | u64::from(byte) << shift;
}

/// Whether each byte of a word is of a class that its lane allows.
pub(super) fn fits(word: &[u64], lanes: &[Lanes]) -> bool {
    let mut lanes = lanes.as_flattened().iter().enumerate();
    lanes.all(|(index, classes)| classes >> class_at(word, index) & 1 == 1)
}

/// A word of these letters, with a quality of 0.
pub(super) fn pack(letters: &[u8]) -> Vec<u64> {
    let mut word = vec![0; chunks_for(letters.len())];
    letters.iter().enumerate().for_each(|(index, &byte)| set_byte(&mut word, index, byte));
    word
}

#[inline]
pub(super) fn hash(word: &[u64]) -> u64 {
    let mix = |value: u64| std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, value);
    mix(word.iter().fold(0, |hash, chunk| mix(hash ^ chunk)))
}
