//! The inner loop of the fill: drop the words that do not fit a slot, and see which letters remain.
//!
//! There is a kernel for AVX-512, one for AVX2 and a portable one. The best that the processor has
//! is chosen at run time. The tests compare each with a plain specification.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

use super::classes::ChunkClasses;

/// The most chunks that a kernel reads or writes at once.
///
/// The output of a filter needs this many spare chunks at its end, which a kernel may overwrite.
pub(crate) const PADDING: usize = 8;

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
            1 => return avx2::filter_by_fours(avx2, words, &allowed[0], kept, &mut seen[0]),
            2 => return avx2::filter::<2>(avx2, words, allowed, kept, seen),
            3 => return avx2::filter::<3>(avx2, words, allowed, kept, seen),
            _ => {}
        }
    }

    // Other processors have only the portable kernel.
    #[cfg(not(target_arch = "x86_64"))]
    let _ = level;

    portable::filter(words, allowed, kept, seen)
}
