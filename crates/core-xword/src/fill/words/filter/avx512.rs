//! The word filter for AVX-512, which handles eight chunks at a time.
//!
//! A set of classes is four bytes, and each of those is called a *plane* here. Class `c` is bit
//! `c % 8` of plane `c / 8`. So both testing classes and collecting them come down to table lookups,
//! which the processor does for all 64 bytes of a vector at once.

use std::arch::x86_64::*;

use fearless_simd::{kernel, prelude::*, u8x64, u32x8, u32x16, u64x8};

use super::PaddedWords;
use crate::fill::words::classes::{ChunkClasses, SHARED_CLASS};

/// Builds a constant table of 64 bytes, from an expression for the byte at each index.
macro_rules! table {
    (|$index:ident| $value:expr) => {{
        let mut table = [0u8; 64];
        let mut $index = 0u8;
        while $index < 64 {
            table[$index as usize] = $value;
            $index += 1;
        }
        table
    }};
}

/// For each class, its bit within its own plane.
const CLASS_BITS: [u8; 64] = table!(|class| 1 << (class % 8));

/// For each plane, the bit that each class has in it. That is 0 for the classes of other planes.
const PLANE_BITS: [[u8; 64]; 4] = [plane_bits(0), plane_bits(1), plane_bits(2), plane_bits(3)];

/// For each byte of a vector of words, the byte at which its set starts in a vector of 16 sets.
const SET_STARTS: [u8; 64] = table!(|byte| byte % 16 * 4);

/// The permutation that turns four planes of 16 bytes into 16 sets of four bytes.
const PLANES_TO_SETS: [u8; 64] = table!(|byte| byte % 4 * 16 + byte / 4);

/// In a mask with a bit for each of eight chunks, the first chunk of each pair.
const FIRST_OF_PAIRS: u8 = 0b0101_0101;

const fn plane_bits(plane: u8) -> [u8; 64] {
    table!(|class| if class / 8 == plane { 1 << (class % 8) } else { 0 })
}

kernel!(
    /// Filters words of `N` chunks, where `N` is 1 or 2.
    #[inline(always)]
    pub(super) fn filter<const N: usize>(
        avx512: Avx512,
        words: PaddedWords<'_>,
        allowed: &[ChunkClasses],
        kept: &mut [u64],
        seen: &mut [ChunkClasses],
    ) -> usize {
        let load = |table: [u8; 64]| -> __m512i { u8x64::load_array(avx512, table).into() };

        // These are the banned classes for two chunks: one long word, or two short ones.
        let banned_in = |chunk: usize| __m256i::from(!u32x8::load_array(avx512, allowed[chunk]));
        let banned_sets =
            _mm512_inserti64x4::<1>(_mm512_castsi256_si512(banned_in(0)), banned_in(N - 1));

        let mut found_by_plane = [_mm512_setzero_si512(); 4];
        let mut chunks_kept = 0;
        let mut chunks_left = words.used;
        let mut filter_eight = |eight: &[u64; 8]| {
            let eight: __m512i = u64x8::load_array(avx512, *eight).into();
            let classes = _mm512_min_epu8(eight, _mm512_set1_epi8(SHARED_CLASS as i8));

            // For each byte, fetch the plane of its banned set in which its class lies.
            let planes = _mm512_and_si512(_mm512_srli_epi16::<3>(classes), _mm512_set1_epi8(3));
            let plane_indices = _mm512_or_si512(planes, load(SET_STARTS));
            let banned_bits = _mm512_permutexvar_epi8(plane_indices, banned_sets);

            // A chunk fits if it is not padding, and none of its classes is banned.
            let not_padding = _bzhi_u32(0xFF, chunks_left.min(8) as u32) as u8;
            let class_bits = _mm512_shuffle_epi8(load(CLASS_BITS), classes);
            let mut fitting = _mm512_mask_testn_epi64_mask(not_padding, banned_bits, class_bits);
            if N == 2 {
                // Both chunks of a word must fit. Multiplying by 3 copies each verdict to both.
                let fitting_pairs = fitting & (fitting >> 1) & FIRST_OF_PAIRS;
                fitting = fitting_pairs * 3;
            }

            let compressed = u64x8::simd_from(avx512, _mm512_maskz_compress_epi64(fitting, eight));
            compressed.store_slice(&mut kept[chunks_kept..chunks_kept + 8]);
            for (found, plane_bits) in found_by_plane.iter_mut().zip(PLANE_BITS) {
                let bits = _mm512_permutexvar_epi8(classes, load(plane_bits));
                *found = _mm512_mask_or_epi64(*found, fitting, *found, bits);
            }

            chunks_kept += fitting.count_ones() as usize;
            chunks_left = chunks_left.wrapping_sub(8);
        };

        let (eights, rest) = words.chunks.as_chunks();
        eights.iter().for_each(&mut filter_eight);
        if !rest.is_empty() {
            filter_eight(&std::array::from_fn(|i| rest.get(i).copied().unwrap_or(0)));
        }

        store_seen::<N>(avx512, found_by_plane, seen);
        chunks_kept / N
    }
);

kernel!(
    /// Merges the class bits that were found at all 64 bytes into one set for each byte of a word.
    #[inline(always)]
    fn store_seen<const N: usize>(
        avx512: Avx512,
        found_by_plane: [__m512i; 4],
        seen: &mut [ChunkClasses],
    ) {
        // This merges the 16-byte quarters of each vector in pairs, so that two fit into one.
        let merge = |first, second| {
            let even_quarters = _mm512_shuffle_i64x2::<0x88>(first, second);
            let odd_quarters = _mm512_shuffle_i64x2::<0xDD>(first, second);
            _mm512_or_si512(even_quarters, odd_quarters)
        };
        let low_planes = merge(found_by_plane[0], found_by_plane[1]);
        let high_planes = merge(found_by_plane[2], found_by_plane[3]);
        let planes = merge(low_planes, high_planes);

        let permutation = u8x64::load_array(avx512, PLANES_TO_SETS).into();
        let mut sets = _mm512_permutexvar_epi8(permutation, planes);
        if N == 1 {
            // The two halves belong to different words, so they are merged too.
            sets = _mm512_or_si512(sets, _mm512_shuffle_i64x2::<0x4E>(sets, sets));
        }

        let sets = u32x16::simd_from(avx512, sets).to_array();
        seen[..N].as_flattened_mut().copy_from_slice(&sets[..8 * N]);
    }
);
