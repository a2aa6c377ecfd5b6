//! Classes of bytes, which let the set of letters that a cell allows fit in a `u32`.
//!
//! The *class* of a byte is its value, except that all values from 31 up share class 31. So with up
//! to 32 letters, a class is simply a letter. In a larger alphabet, the rarest letters share the
//! last class, and the search tells them apart in a separate step. A score band is always a class
//! of its own.

use super::packed::{CHUNK_BYTES, byte_at};

/// How many classes there are.
pub(crate) const CLASS_COUNT: usize = 32;

/// The last class, which is the only one that can stand for several letters.
pub(crate) const SHARED_CLASS: u8 = CLASS_COUNT as u8 - 1;

/// A set of classes, with one bit for each.
pub(crate) type ClassSet = u32;

/// The set of every class.
pub(crate) const ALL_CLASSES: ClassSet = ClassSet::MAX;

/// A set of classes for each byte of a chunk.
pub(crate) type ChunkClasses = [ClassSet; CHUNK_BYTES];

/// The class of one byte of a packed word.
#[inline(always)]
pub(crate) fn class_at(word: &[u64], index: usize) -> usize {
    byte_at(word, index).min(SHARED_CLASS).into()
}

/// Whether every byte of a packed word is of a class that is allowed at that byte.
pub(crate) fn fits(word: &[u64], allowed: &[ChunkClasses]) -> bool {
    let mut sets = allowed.as_flattened().iter().enumerate();
    sets.all(|(index, &set)| has_class(set, class_at(word, index)))
}

/// Adds the classes of `more` to `sets`, byte by byte.
#[inline(always)]
pub(crate) fn unite(sets: &mut [ChunkClasses], more: &[ChunkClasses]) {
    for (set, more_classes) in sets.as_flattened_mut().iter_mut().zip(more.as_flattened()) {
        *set |= more_classes;
    }
}

#[inline(always)]
pub(crate) fn has_class(set: ClassSet, class: usize) -> bool {
    (set >> class) & 1 == 1
}

/// Whether the set has exactly one class.
#[inline(always)]
pub(crate) fn is_single(set: ClassSet) -> bool {
    set.is_power_of_two()
}

/// The lowest class of a set that is not empty.
#[inline(always)]
pub(crate) fn lowest_class(set: ClassSet) -> usize {
    set.trailing_zeros() as usize
}

/// The highest class of a set that is not empty.
#[inline(always)]
pub(crate) fn highest_class(set: ClassSet) -> usize {
    set.ilog2() as usize
}

/// The set of all classes from `lowest` up. It is empty if `lowest` is past the last class.
#[inline(always)]
pub(crate) fn classes_from(lowest: usize) -> ClassSet {
    ALL_CLASSES.unbounded_shl(lowest as u32)
}
