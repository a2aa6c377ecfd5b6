//! Compares every kernel that this processor can run with a plain specification.

use fearless_simd::Level;
use proptest::prelude::*;

use super::{PADDING, PaddedWords, filter_words};
use crate::fill::words::classes::ChunkClasses;
use crate::testing::seeded;

/// What a filter gives back.
#[derive(Debug, PartialEq)]
struct Filtered {
    kept: Vec<u64>,
    seen: Vec<ChunkClasses>,
}

/// What every kernel must do, written out one byte at a time.
fn specification(words: &[u64], allowed: &[ChunkClasses]) -> Filtered {
    let mut kept = Vec::new();
    let mut seen = vec![[0; 8]; allowed.len()];
    for word in words.chunks(allowed.len()) {
        let bytes = word.iter().flat_map(|chunk| chunk.to_le_bytes());
        let classes: Vec<u8> = bytes.map(|byte| byte.min(31)).collect();

        let mut pairs = classes.iter().zip(allowed.as_flattened());
        if pairs.all(|(class, set)| set & (1 << class) != 0) {
            kept.extend(word);
            for (class, set) in classes.iter().zip(seen.as_flattened_mut()) {
                *set |= 1 << class;
            }
        }
    }
    Filtered { kept, seen }
}

/// Gives `kernel` its two outputs, and returns what it wrote there.
fn run_kernel(
    words: &[u64],
    allowed: &[ChunkClasses],
    kernel: impl FnOnce(&mut [u64], &mut [ChunkClasses]) -> usize,
) -> Filtered {
    let mut kept = vec![0; words.len() + PADDING];
    // This starts with classes in it, so a kernel that only adds to it is caught.
    let mut seen = allowed.to_vec();
    let count = kernel(&mut kept, &mut seen);
    kept.truncate(count * allowed.len());
    Filtered { kept, seen }
}

/// Every level that this processor has. On x86, the lowest runs the portable kernel.
fn levels() -> Vec<Level> {
    let levels = [
        Some(Level::new()),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_avx2().map(Level::Avx2),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_sse4_2().map(Level::Sse4_2),
        Some(Level::baseline()),
    ];
    levels.into_iter().flatten().collect()
}

/// Sets that ban about one class in 16, so that a fair share of random words fits.
fn allowed_classes() -> impl Strategy<Value = ChunkClasses> {
    let set = any::<[u32; 4]>().prop_map(|draws| !(draws[0] & draws[1] & draws[2] & draws[3]));
    prop::array::uniform8(set)
}

/// Chunks whose bytes are mostly small, with a few on both sides of the shared class.
fn chunks() -> impl Strategy<Value = u64> {
    let byte = prop_oneof![9 => 0..34u8, 1 => any::<u8>()];
    prop::array::uniform8(byte).prop_map(u64::from_le_bytes)
}

#[test]
fn every_kernel_meets_the_specification() {
    check_every_kernel();
}

/// This is exported so that Node can call it, as the test harness does not work in WebAssembly.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
#[allow(unreachable_pub)]
pub fn check_every_kernel() {
    #[cfg(target_family = "wasm")]
    assert!(Level::new().as_wasm_simd128().is_some());

    proptest!(seeded(512), |(
        allowed in prop::collection::vec(allowed_classes(), 1..5),
        mut words in prop::collection::vec(chunks(), 0..300),
    )| {
        words.truncate(words.len() - words.len() % allowed.len());
        let expected = specification(&words, &allowed);

        // The padding looks like a word, so a kernel that does not ignore it is caught.
        let mut padded = words.clone();
        padded.resize(words.len().next_multiple_of(PADDING), 0x0101);

        for level in levels() {
            for chunks in [&words, &padded] {
                let input = PaddedWords { chunks, used: words.len() };
                let actual = run_kernel(&words, &allowed, |kept, seen| {
                    filter_words(level, input, &allowed, kept, seen)
                });
                prop_assert_eq!(&actual, &expected);
            }
        }
    });
}
