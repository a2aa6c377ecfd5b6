//! The inner loop of the fill: drop the words that do not fit a slot, and see which letters remain.
//!
//! There is a kernel for AVX-512, one for AVX2, and a portable one for every other kind of vector.
//! The best that the processor has is chosen at run time. A scalar kernel takes the rare words that
//! are too long for those. The tests compare each with a plain specification.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
mod scalar;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};

use super::classes::ChunkClasses;

/// The most chunks that a kernel reads or writes at once.
///
/// The output of a filter needs this many spare chunks at its end, which a kernel may overwrite.
pub(crate) const PADDING: usize = 8;

/// A chunk in which byte number `n` has only bit `n` set.
const OWN_BITS: u64 = 0x8040_2010_0804_0201;

/// The steps that transpose a `u64` as an 8×8 matrix of bits. They swap squares of 1, 2 and 4 bits a
/// side. Each step is the distance between the two squares of a swap, and a mask of the lower ones.
const TRANSPOSING_SWAPS: [(u32, u64); 3] =
    [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)];

/// A list of packed words, possibly followed by chunks that a kernel may read but must ignore.
///
/// The padding must not go beyond the next multiple of [`PADDING`] chunks. Filtering is quickest if
/// it ends exactly there.
#[derive(Clone, Copy)]
pub(crate) struct PaddedWords<'a> {
    /// The words, and then the padding.
    pub(crate) chunks: &'a [u64],
    /// How many of the chunks are words.
    pub(crate) used: usize,
}

impl<'a> PaddedWords<'a> {
    #[inline(always)]
    pub(crate) fn without_padding(chunks: &'a [u64]) -> Self {
        Self { chunks, used: chunks.len() }
    }
}

/// Copies to `kept` each word whose bytes are all `allowed`, and returns how many words that is.
///
/// `seen` is set to the classes that those words have at each byte. Both `allowed` and `seen` have
/// one entry for each chunk of a word. `level` says which vector instructions may be used.
#[inline(always)]
pub(crate) fn filter_words(
    level: Level,
    words: PaddedWords,
    allowed: &[ChunkClasses],
    kept: &mut [u64],
    seen: &mut [ChunkClasses],
) -> usize {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = level.as_avx512() {
        match allowed.len() {
            1 => return avx512::filter::<1>(avx512, words, allowed, kept, seen),
            2 => return avx512::filter::<2>(avx512, words, allowed, kept, seen),
            _ => {}
        }
    }

    let words = &words.chunks[..words.used];

    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level.as_avx2() {
        match allowed.len() {
            1 => return avx2::filter_by_vectors::<1>(avx2, words, allowed, kept, seen),
            2 => return avx2::filter_by_vectors::<2>(avx2, words, allowed, kept, seen),
            3 => return avx2::filter::<3>(avx2, words, allowed, kept, seen),
            _ => {}
        }
    }

    filter_portably(level, words, allowed, kept, seen)
}

/// This is not inlined, so that the other kernels' callers do not each carry a copy of it.
#[inline(never)]
fn filter_portably(
    level: Level,
    words: &[u64],
    allowed: &[ChunkClasses],
    kept: &mut [u64],
    seen: &mut [ChunkClasses],
) -> usize {
    dispatch!(level, simd => match allowed.len() {
        1 => portable::filter::<_, 1>(simd, words, allowed, kept, seen),
        2 => portable::filter::<_, 2>(simd, words, allowed, kept, seen),
        3 => portable::filter::<_, 3>(simd, words, allowed, kept, seen),
        _ => scalar::filter(words, allowed, kept, seen),
    })
}
