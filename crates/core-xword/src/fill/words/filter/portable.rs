//! The word filter for any processor that has vectors of 16 bytes.
//!
//! It is written in portable vector types, which compile to NEON on ARM, to SIMD128 in WebAssembly,
//! and to SSE on older x86 processors. A vector holds one chunk from each of two words. Both testing
//! classes and collecting them are lookups in tables of 16 bytes, so each takes one table for classes
//! 0 to 15 and one for classes 16 to 31.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8, u32x4, u64x2};

use super::{OWN_BITS, TRANSPOSING_SWAPS};
use crate::fill::words::classes::{ChunkClasses, SHARED_CLASS};

/// Flipping this bit of a class swaps the low classes with the high ones.
const HIGH_BIT: u8 = 16;

/// Filters words of `N` chunks, two words at a time.
#[inline(always)]
pub(super) fn filter<S: Simd, const N: usize>(
    simd: S,
    words: &[u64],
    allowed: &[ChunkClasses],
    kept: &mut [u64],
    seen: &mut [ChunkClasses],
) -> usize {
    let (words, _) = words.as_chunks::<N>();
    let (kept, _) = kept.as_chunks_mut::<N>();
    let tables: [BannedTables<S>; N] = array::from_fn(
        #[inline(always)]
        |chunk| BannedTables::new(simd, allowed[chunk]),
    );

    // Every word is copied, but only one that fits is counted. That avoids a branch.
    let mut count = 0;
    let (pairs, odd_word) = words.as_chunks::<2>();
    for pair in pairs {
        for (word, banned) in pair.iter().zip(banned_bytes(simd, &tables, pair)) {
            kept[count] = *word;
            count += usize::from(banned == 0);
        }
    }
    if let [word] = *odd_word {
        kept[count] = word;
        count += usize::from(banned_bytes(simd, &tables, &[word; 2])[0] == 0);
    }

    for (chunk, seen) in seen.iter_mut().enumerate().take(N) {
        *seen = collect_classes(simd, &kept[..count], chunk);
    }
    count
}

/// The classes in one chunk of two words.
#[derive(Clone, Copy)]
struct Classes<S: Simd> {
    /// Indices into a table for the low classes. A high class is out of range, and so looks up 0.
    low: u8x16<S>,
    /// The same for the high classes.
    high: u8x16<S>,
}

impl<S: Simd> Classes<S> {
    #[inline(always)]
    fn of<const N: usize>(simd: S, pair: &[[u64; N]; 2], chunk: usize) -> Self {
        let bytes = u64x2::load_array(simd, [pair[0][chunk], pair[1][chunk]]).to_bytes();
        let low = bytes.min(SHARED_CLASS);
        Self { low, high: low ^ HIGH_BIT }
    }
}

/// A byte for each class. Its bit `n` says whether that class is banned at byte number `n` of a chunk.
#[derive(Clone, Copy)]
struct BannedTables<S: Simd> {
    low: u8x16<S>,
    high: u8x16<S>,
}

impl<S: Simd> BannedTables<S> {
    #[inline(always)]
    fn new(simd: S, allowed: ChunkClasses) -> Self {
        let first_sets: u16x8<S> = u32x4::from_slice(simd, &allowed[..4]).bitcast();
        let last_sets: u16x8<S> = u32x4::from_slice(simd, &allowed[4..]).bitcast();
        let (low_halves, high_halves) = first_sets.deinterleave(last_sets);
        Self { low: transposed(simd, !low_halves), high: transposed(simd, !high_halves) }
    }
}

/// Turns eight sets of 16 bits into 16 sets of eight bits.
#[inline(always)]
fn transposed<S: Simd>(simd: S, sets: u16x8<S>) -> u8x16<S> {
    const LOW_BYTES_FIRST: [u8; 16] = [0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15];
    let mut bits: u64x2<S> = sets.swizzle_dyn(u8x16::load_array(simd, LOW_BYTES_FIRST)).bitcast();
    for (distance, mask) in TRANSPOSING_SWAPS {
        let difference = (bits ^ (bits >> distance)) & mask;
        bits = bits ^ difference ^ (difference << distance);
    }
    bits.to_bytes()
}

/// For each of two words, a number that is 0 only if all its bytes are allowed.
#[inline(always)]
fn banned_bytes<S: Simd, const N: usize>(
    simd: S,
    tables: &[BannedTables<S>; N],
    pair: &[[u64; N]; 2],
) -> [u64; 2] {
    let mut banned_at = u8x16::splat(simd, 0);
    for (chunk, table) in tables.iter().enumerate() {
        let classes = Classes::of(simd, pair, chunk);
        banned_at |= table.low.swizzle_dyn_precise(classes.low);
        banned_at |= table.high.swizzle_dyn_precise(classes.high);
    }
    (u64x2::from_bytes(banned_at) & OWN_BITS).to_array()
}

/// The classes that `words` have at each byte of one chunk.
#[inline(always)]
fn collect_classes<S: Simd, const N: usize>(
    simd: S,
    words: &[[u64; N]],
    chunk: usize,
) -> ChunkClasses {
    // A set of classes is four bytes, and each of these gathers one of them for every byte of a pair.
    let mut found = [u8x16::splat(simd, 0); 4];
    let (pairs, odd_word) = words.as_chunks::<2>();
    for pair in pairs {
        add_classes(simd, &mut found, Classes::of(simd, pair, chunk));
    }
    if let [word] = *odd_word {
        add_classes(simd, &mut found, Classes::of(simd, &[word; 2], chunk));
    }

    // Zipping brings the bytes of each set together, and each `|` merges the two words of a pair.
    let [first, second, third, fourth] = found;
    let low_halves: u16x8<S> = (first.zip_low(second) | first.zip_high(second)).bitcast();
    let high_halves: u16x8<S> = (third.zip_low(fourth) | third.zip_high(fourth)).bitcast();
    let mut sets = ChunkClasses::default();
    low_halves.zip_low(high_halves).bitcast::<u32x4<S>>().store_slice(&mut sets[..4]);
    low_halves.zip_high(high_halves).bitcast::<u32x4<S>>().store_slice(&mut sets[4..]);
    sets
}

#[inline(always)]
fn add_classes<S: Simd>(simd: S, found: &mut [u8x16<S>; 4], classes: Classes<S>) {
    // Of 16 classes, the first eight each have a bit in one byte of a set, and the rest in the next.
    let first_eight = u64x2::load_array(simd, [OWN_BITS, 0]).to_bytes();
    let last_eight = u64x2::load_array(simd, [0, OWN_BITS]).to_bytes();
    found[0] |= first_eight.swizzle_dyn_precise(classes.low);
    found[1] |= last_eight.swizzle_dyn_precise(classes.low);
    found[2] |= first_eight.swizzle_dyn_precise(classes.high);
    found[3] |= last_eight.swizzle_dyn_precise(classes.high);
}
