//! The word filter for AVX2.
//!
//! It uses intrinsics, because the portable vector types lack the widening load and the test of a
//! whole register that these loops are built on.

use std::arch::x86_64::*;

use fearless_simd::{kernel, prelude::*, u32x8, u64x4};

use super::{OWN_BITS, TRANSPOSING_SWAPS};
use crate::fill::words::classes::{ChunkClasses, SHARED_CLASS};

/// With fewer chunks than this, building the lookup tables costs more than it saves.
const MIN_CHUNKS_FOR_TABLES: usize = 16;

/// The set of all four chunks of a vector, with one bit for each.
const ALL_FOUR: u32 = 0b1111;

/// For each subset of two words that have two chunks each, the set of their chunks.
const CHUNKS_OF_WORDS: [u32; 4] = [0b0000, 0b0011, 0b1100, 0b1111];

/// For each subset of four chunks, the permutation of 32-bit halves that moves its members to the
/// front of the vector. AVX2 has no instruction that does this.
const COMPRESSIONS: [[u32; 8]; 16] = {
    let mut permutations = [[0; 8]; 16];
    let mut subset = 0;
    while subset < 16 {
        let mut target = 0;
        let mut chunk = 0;
        while chunk < 4 {
            permutations[subset][2 * target] = 2 * chunk;
            permutations[subset][2 * target + 1] = 2 * chunk + 1;
            // A chunk that is not a member is overwritten by the next one.
            target += (subset >> chunk) & 1;
            chunk += 1;
        }
        subset += 1;
    }
    permutations
};

kernel!(
    /// Filters words of `N` chunks, one word at a time.
    #[inline(always)]
    pub(super) fn filter<const N: usize>(
        avx2: Avx2,
        words: &[u64],
        allowed: &[ChunkClasses],
        kept: &mut [u64],
        seen: &mut [ChunkClasses],
    ) -> usize {
        let allowed: [__m256i; N] =
            std::array::from_fn(|i| u32x8::load_array(avx2, allowed[i]).into());
        let (words, _) = words.as_chunks::<N>();
        let (kept, _) = kept.as_chunks_mut::<N>();

        let mut count = 0;
        for word in words {
            let mut banned = _mm256_setzero_si256();
            for i in 0..N {
                let banned_here = _mm256_andnot_si256(allowed[i], class_bits(avx2, word[i]));
                banned = _mm256_or_si256(banned, banned_here);
            }
            // Every word is copied, but only one that fits is counted. That avoids a branch.
            kept[count] = *word;
            count += _mm256_testz_si256(banned, banned) as usize;
        }

        collect_classes(avx2, &kept[..count], seen);
        count
    }
);

kernel!(
    /// Filters words of `N` chunks, where `N` is 1 or 2, four chunks at a time.
    #[inline(always)]
    pub(super) fn filter_by_vectors<const N: usize>(
        avx2: Avx2,
        words: &[u64],
        allowed: &[ChunkClasses],
        kept: &mut [u64],
        seen: &mut [ChunkClasses],
    ) -> usize {
        if words.len() < MIN_CHUNKS_FOR_TABLES {
            return filter::<N>(avx2, words, allowed, kept, seen);
        }

        // A byte shuffle stays within one half of a vector. The low half of each table is for the
        // first chunk of a word, and the high half is for its last.
        let for_first_chunk = lookup_tables(avx2, &allowed[0]);
        let for_last_chunk = lookup_tables(avx2, &allowed[N - 1]);
        let low_table = _mm256_permute2x128_si256::<0x20>(for_first_chunk, for_last_chunk);
        let high_table = _mm256_permute2x128_si256::<0x31>(for_first_chunk, for_last_chunk);

        let own_bits = _mm256_set1_epi64x(OWN_BITS as i64);
        let mut chunks_kept = 0;
        // `wanted` has a bit for each of the four chunks that is to be considered.
        let mut filter_four = |four: &[u64; 4], wanted: u32| {
            let four: __m256i = u64x4::load_array(avx2, *four).into();
            // Swapping the middle two puts both first chunks in the low half.
            let arranged = if N == 2 { _mm256_permute4x64_epi64::<0xD8>(four) } else { four };
            let classes = _mm256_min_epu8(arranged, _mm256_set1_epi8(SHARED_CLASS as i8));

            // Look up where in a chunk each class is allowed. Bit 4 of the class picks the table, and
            // is shifted to the top of the byte, where the blend looks for it.
            let low = _mm256_shuffle_epi8(low_table, classes);
            let high = _mm256_shuffle_epi8(high_table, classes);
            let allowed_at = _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(classes));

            // A chunk fits if each of its bytes is allowed where it stands.
            let fits = _mm256_cmpeq_epi64(_mm256_and_si256(allowed_at, own_bits), own_bits);
            let mut fitting = _mm256_movemask_pd(_mm256_castsi256_pd(fits)) as u32;
            if N == 2 {
                fitting = CHUNKS_OF_WORDS[(fitting & (fitting >> 2) & 0b11) as usize];
            }
            fitting &= wanted;

            let permutation = u32x8::load_array(avx2, COMPRESSIONS[fitting as usize]);
            let compressed = _mm256_permutevar8x32_epi32(four, permutation.into());
            u64x4::simd_from(avx2, compressed).store_slice(&mut kept[chunks_kept..chunks_kept + 4]);
            chunks_kept += fitting.count_ones() as usize;
        };

        let (fours, rest) = words.as_chunks();
        fours.iter().for_each(|four| filter_four(four, ALL_FOUR));
        // The chunks that are left over are read as the end of the last four.
        if let Some(last_four) = words.last_chunk() {
            let not_yet_read = ((ALL_FOUR << 4) >> rest.len()) & ALL_FOUR;
            filter_four(last_four, not_yet_read);
        }

        let (kept_words, _) = kept[..chunks_kept].as_chunks();
        collect_classes::<N>(avx2, kept_words, seen);
        kept_words.len()
    }
);

kernel!(
    /// For each byte of a chunk, the set that has only the class of that byte.
    #[inline(always)]
    fn class_bits(avx2: Avx2, chunk: u64) -> __m256i {
        let bytes = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(chunk as i64));
        let classes = _mm256_min_epu32(bytes, _mm256_set1_epi32(SHARED_CLASS.into()));
        _mm256_sllv_epi32(_mm256_set1_epi32(1), classes)
    }
);

kernel!(
    /// Sets `seen` to the classes that `words` have at each byte.
    #[inline(always)]
    fn collect_classes<const N: usize>(avx2: Avx2, words: &[[u64; N]], seen: &mut [ChunkClasses]) {
        let mut found = [_mm256_setzero_si256(); N];
        for word in words {
            for i in 0..N {
                found[i] = _mm256_or_si256(found[i], class_bits(avx2, word[i]));
            }
        }
        for i in 0..N {
            seen[i] = u32x8::simd_from(avx2, found[i]).to_array();
        }
    }
);

kernel!(
    /// Transposes `allowed` into a table for classes 0 to 15, followed by one for classes 16 to 31.
    ///
    /// A table has a byte for each class. Its bit `n` says whether that class is allowed at byte
    /// number `n` of a chunk.
    #[inline(always)]
    fn lookup_tables(avx2: Avx2, allowed: &ChunkClasses) -> __m256i {
        // Gather the first byte of every set into one `u64`, the second byte into the next, and so on.
        let sets = u32x8::load_array(avx2, *allowed).into();
        let by_byte = _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
        let halves = _mm256_shuffle_epi8(sets, _mm256_broadcastsi128_si256(by_byte));
        let interleaving = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
        let mut bits = _mm256_permutevar8x32_epi32(halves, interleaving);

        for (distance, mask) in TRANSPOSING_SWAPS {
            let distance = _mm_cvtsi32_si128(distance as i32);
            let difference = _mm256_xor_si256(bits, _mm256_srl_epi64(bits, distance));
            let difference = _mm256_and_si256(difference, _mm256_set1_epi64x(mask as i64));
            let flips = _mm256_xor_si256(difference, _mm256_sll_epi64(difference, distance));
            bits = _mm256_xor_si256(bits, flips);
        }

        bits
    }
);
