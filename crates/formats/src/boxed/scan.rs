//! The combinator that reads a contest's words, which are nearly all of its bytes.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::grammar::{Parsed, fail};
use crate::word::takes_a_cell;

pub(super) struct Words<'a> {
    pub(super) text: &'a str,
    pub(super) count: usize,
    /// Whether every letter is one of `A` to `Z`.
    pub(super) are_capitals: bool,
}

/// Takes the rest of the input as words of letters, separated by white space.
pub(super) fn words(input: &str) -> Parsed<'_, Words<'_>> {
    let (count, are_capitals) = dispatch!(Level::new(), simd => survey(simd, input.as_bytes()));
    let is_stray = |c: char| !c.is_ascii_whitespace() && (!takes_a_cell(c) || c.is_numeric());
    if let Some(stray) = (!are_capitals).then(|| input.matches(is_stray).next()).flatten() {
        return fail(stray, "a word may hold only letters", "this is not one");
    }
    Ok((&input[input.len()..], Words { text: input, count, are_capitals }))
}

/// How many words there are, and whether all are in capitals.
#[inline(always)]
fn survey<S: Simd>(simd: S, bytes: &[u8]) -> (usize, bool) {
    let (blocks, rest) = bytes.as_chunks();
    let mut last = [b' '; 64];
    last[..rest.len()].copy_from_slice(rest);
    let (mut count, mut others, mut ends_in_a_word) = (0, 0, 0);
    for block in blocks.iter().chain([&last]) {
        let block = u8x64::load_array(simd, *block);
        let in_words = block.simd_gt(b' ').to_bitmask();
        count += (in_words & !(in_words << 1 | ends_in_a_word)).count_ones() as usize;
        ends_in_a_word = in_words >> 63;
        let is_plain = (block - b'A').simd_lt(26) | block.simd_eq(b'\n') | block.simd_eq(b' ');
        others |= !is_plain.to_bitmask();
    }
    (count, others == 0)
}
