//! [`super::sift`] for AVX2. The portable vector types lack the widening load and the
//! whole-register test that these loops are built on.

use std::arch::x86_64::*;

use fearless_simd::{kernel, prelude::*, u32x8, u64x4};

use crate::fill::packed::{LAST_CLASS, Lanes};

/// Below this many words, building the lookup table costs more than it saves.
const TABLE_FROM: usize = 16;

/// For each set of four words, the 32-bit halves that move its members to the front.
const PACKINGS: [[u32; 8]; 16] = {
    let mut packings = [[0; 8]; 16];
    let mut step = 0;
    while step < 64 {
        let (set, word): (usize, u32) = (step / 4, step as u32 % 4);
        let place = (set & ((1 << word) - 1)).count_ones() as usize;
        (packings[set][2 * place], packings[set][2 * place + 1]) = (2 * word, 2 * word + 1);
        step += 1;
    }
    packings
};

kernel!(
    /// One bit in each lane, for the class of each byte.
    #[inline(always)]
    fn classes(avx2: Avx2, chunk: u64) -> __m256i {
        let bytes = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(chunk as i64));
        let class = _mm256_min_epu32(bytes, _mm256_set1_epi32(LAST_CLASS.into()));
        _mm256_sllv_epi32(_mm256_set1_epi32(1), class)
    }
);

kernel!(
    /// A word at a time, for words of `N` chunks.
    #[inline(always)]
    pub(super) fn sift<const N: usize>(
        avx2: Avx2,
        words: &[u64],
        allowed: &[Lanes],
        kept: &mut [u64],
        seen: &mut [Lanes],
    ) -> usize {
        let allowed: [__m256i; N] =
            std::array::from_fn(|at| u32x8::load_array(avx2, allowed[at]).into());
        let kept = kept.as_chunks_mut::<N>().0;
        let mut count = 0;
        for word in words.as_chunks::<N>().0 {
            let mut banned = _mm256_setzero_si256();
            for at in 0..N {
                banned = _mm256_or_si256(
                    banned,
                    _mm256_andnot_si256(allowed[at], classes(avx2, word[at])),
                );
            }
            kept[count] = *word;
            count += _mm256_testz_si256(banned, banned) as usize;
        }
        collect(avx2, &kept[..count], seen);
        count
    }
);

kernel!(
    #[inline(always)]
    fn collect<const N: usize>(avx2: Avx2, words: &[[u64; N]], seen: &mut [Lanes]) {
        let mut found = [_mm256_setzero_si256(); N];
        for word in words {
            for at in 0..N {
                found[at] = _mm256_or_si256(found[at], classes(avx2, word[at]));
            }
        }
        for at in 0..N {
            seen[at] = u32x8::simd_from(avx2, found[at]).to_array();
        }
    }
);

kernel!(
    /// Four words at a time, for words of one chunk.
    #[inline(always)]
    pub(super) fn sift_short(
        avx2: Avx2,
        words: &[u64],
        allowed: &Lanes,
        kept: &mut [u64],
        seen: &mut Lanes,
    ) -> usize {
        let seen = std::slice::from_mut(seen);
        if words.len() < TABLE_FROM {
            return sift::<1>(avx2, words, std::slice::from_ref(allowed), kept, seen);
        }
        let [low, high] = transposed(avx2, allowed);
        let own_bits = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
        let mut count = 0;
        let mut keep = |four: &[u64; 4], fresh: u32| {
            let four: __m256i = u64x4::load_array(avx2, *four).into();
            let class = _mm256_min_epu8(four, _mm256_set1_epi8(LAST_CLASS as i8));
            let (low, high) = (_mm256_shuffle_epi8(low, class), _mm256_shuffle_epi8(high, class));
            let places = _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(class));
            let fits = _mm256_cmpeq_epi64(_mm256_and_si256(places, own_bits), own_bits);
            let fits = _mm256_movemask_pd(_mm256_castsi256_pd(fits)) as u32 & fresh;
            let packing = u32x8::load_array(avx2, PACKINGS[fits as usize]);
            let packed = _mm256_permutevar8x32_epi32(four, packing.into());
            u64x4::simd_from(avx2, packed).store_slice(&mut kept[count..count + 4]);
            count += fits.count_ones() as usize;
        };
        let (fours, rest) = words.as_chunks();
        fours.iter().for_each(|four| keep(four, 0xF));
        if let Some(last_four) = words.last_chunk() {
            keep(last_four, 0xF0 >> rest.len() & 0xF);
        }
        collect::<1>(avx2, kept[..count].as_chunks().0, seen);
        count
    }
);

kernel!(
    /// For classes 0 to 15 and 16 to 31, a byte each with a bit for every lane that allows it.
    #[inline(always)]
    fn transposed(avx2: Avx2, allowed: &Lanes) -> [__m256i; 2] {
        // Gather each lane's first bytes into one `u64`, its second bytes into the next, and so on.
        let by_byte = _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
        let lanes = u32x8::load_array(avx2, *allowed).into();
        let halves = _mm256_shuffle_epi8(lanes, _mm256_broadcastsi128_si256(by_byte));
        let mut bits =
            _mm256_permutevar8x32_epi32(halves, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
        // Then transpose each as an 8×8 matrix of bits, by swapping ever larger blocks.
        for (shift, mask) in
            [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)]
        {
            let shift = _mm_cvtsi32_si128(shift);
            let differ = _mm256_xor_si256(bits, _mm256_srl_epi64(bits, shift));
            let differ = _mm256_and_si256(differ, _mm256_set1_epi64x(mask));
            bits =
                _mm256_xor_si256(bits, _mm256_xor_si256(differ, _mm256_sll_epi64(differ, shift)));
        }
        [_mm256_permute4x64_epi64::<0x44>(bits), _mm256_permute4x64_epi64::<0xEE>(bits)]
    }
);
