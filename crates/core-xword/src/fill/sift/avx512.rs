//! [`super::sift`] for AVX-512, eight chunks at a time.
//!
//! A set of classes is four bytes, its *planes*. A byte's class picks a plane and a bit in it, so both
//! testing and collecting classes are table lookups on all 64 bytes at once.

use std::arch::x86_64::*;

use fearless_simd::{kernel, prelude::*, u8x64, u32x8, u32x16, u64x8};

use crate::fill::packed::{LAST_CLASS, Lanes};

macro_rules! table {
    (|$index:ident| $value:expr) => {{
        let (mut table, mut $index) = ([0u8; 64], 0u8);
        while $index < 64 {
            table[$index as usize] = $value;
            $index += 1;
        }
        table
    }};
}

/// By class: its bit, and its bit in each plane.
const BITS: [u8; 64] = table!(|class| 1 << (class % 8));
const PLANES: [[u8; 64]; 4] = [plane(0), plane(1), plane(2), plane(3)];
/// By byte of a vector: where its lane starts among the bytes of sixteen lanes.
const LANE_STARTS: [u8; 64] = table!(|byte| byte % 16 * 4);
/// From four planes of sixteen bytes to sixteen lanes.
const INTERLEAVING: [u8; 64] = table!(|byte| byte % 4 * 16 + byte / 4);

const fn plane(plane: u8) -> [u8; 64] {
    table!(|class| if class / 8 == plane { 1 << (class % 8) } else { 0 })
}

kernel!(
    /// For words of `N` chunks, where `N` is 1 or 2.
    #[inline(always)]
    pub(super) fn sift<const N: usize>(
        avx512: Avx512,
        padded: &[u64],
        size: usize,
        allowed: &[Lanes],
        kept: &mut [u64],
        seen: &mut [Lanes],
    ) -> usize {
        let load = |table: [u8; 64]| -> __m512i { u8x64::load_array(avx512, table).into() };
        let [first, last] =
            [0, N - 1].map(|at| __m256i::from(!u32x8::load_array(avx512, allowed[at])));
        let banned = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(first), last);
        let (mut found, mut count, mut left) = ([_mm512_setzero_si512(); 4], 0, size);
        let mut keep = |eight: &[u64; 8]| {
            let eight: __m512i = u64x8::load_array(avx512, *eight).into();
            let class = _mm512_min_epu8(eight, _mm512_set1_epi8(LAST_CLASS as i8));
            let plane = _mm512_and_si512(_mm512_srli_epi16::<3>(class), _mm512_set1_epi8(3));
            let ban = _mm512_permutexvar_epi8(_mm512_or_si512(plane, load(LANE_STARTS)), banned);
            let real = _bzhi_u32(0xFF, left.min(8) as u32) as u8;
            let mut fits =
                _mm512_mask_testn_epi64_mask(real, ban, _mm512_shuffle_epi8(load(BITS), class));
            if N == 2 {
                fits = (fits & fits >> 1 & 0x55) * 3;
            }
            let packed = u64x8::simd_from(avx512, _mm512_maskz_compress_epi64(fits, eight));
            packed.store_slice(&mut kept[count..count + 8]);
            for (found, plane) in found.iter_mut().zip(PLANES) {
                let bits = _mm512_permutexvar_epi8(class, load(plane));
                *found = _mm512_mask_or_epi64(*found, fits, *found, bits);
            }
            (count, left) = (count + fits.count_ones() as usize, left.wrapping_sub(8));
        };
        let (eights, rest) = padded.as_chunks();
        eights.iter().for_each(&mut keep);
        if !rest.is_empty() {
            keep(&std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0)));
        }

        let halve = |a, b| {
            _mm512_or_si512(_mm512_shuffle_i64x2::<0x88>(a, b), _mm512_shuffle_i64x2::<0xDD>(a, b))
        };
        let planes = halve(halve(found[0], found[1]), halve(found[2], found[3]));
        let mut lanes = _mm512_permutexvar_epi8(load(INTERLEAVING), planes);
        if N == 1 {
            lanes = _mm512_or_si512(lanes, _mm512_shuffle_i64x2::<0x4E>(lanes, lanes));
        }
        seen[..N]
            .as_flattened_mut()
            .copy_from_slice(&u32x16::simd_from(avx512, lanes).to_array()[..8 * N]);
        count / N
    }
);
