//! The word filter for words of any length, without vector instructions.

use crate::fill::words::classes::{ChunkClasses, SHARED_CLASS};
use crate::fill::words::packed::CHUNK_BYTES;

/// Does the job of [`filter_words`](super::filter_words), one chunk at a time.
pub(super) fn filter(
    words: &[u64],
    allowed: &[ChunkClasses],
    kept: &mut [u64],
    seen: &mut [ChunkClasses],
) -> usize {
    seen.fill([0; CHUNK_BYTES]);

    let mut count = 0;
    for word in words.chunks_exact(allowed.len()) {
        if !word.iter().zip(allowed).all(|(&chunk, allowed)| chunk_fits(chunk, allowed)) {
            continue;
        }

        for (index, (&chunk, seen)) in word.iter().zip(&mut *seen).enumerate() {
            kept[count * word.len() + index] = chunk;
            for (seen, class_bit) in seen.iter_mut().zip(class_bits(chunk)) {
                *seen |= class_bit;
            }
        }
        count += 1;
    }
    count
}

/// For each byte of a chunk, the set that has only the class of that byte.
#[inline(always)]
fn class_bits(chunk: u64) -> ChunkClasses {
    chunk.to_le_bytes().map(|byte| 1 << byte.min(SHARED_CLASS))
}

/// Tests all eight bytes without a branch, so that the compiler can vectorise the loop.
#[inline(always)]
fn chunk_fits(chunk: u64, allowed: &ChunkClasses) -> bool {
    let mut banned = 0;
    for (class_bit, allowed) in class_bits(chunk).iter().zip(allowed) {
        banned |= class_bit & !allowed;
    }
    banned == 0
}
