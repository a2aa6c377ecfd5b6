//! Counts and checks the words of a contest input, which are nearly all of its bytes.
//!
//! The words are not copied or even split here. One vector pass finds how many there are, and
//! whether they are all in capitals. If they are, the solver can use the input as it stands.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::grammar::{Parsed, fail};
use crate::spelling::is_letter_or_mark;

/// How many bytes are examined at once. Each is one bit of a `u64` mask.
const BLOCK_BYTES: usize = 64;

const LETTERS_IN_ALPHABET: u8 = 26;

/// Words of letters, separated by white space.
pub(super) struct Words<'a> {
    pub(super) text: &'a str,
    pub(super) count: usize,
    /// If this is true, every letter is one of `A` to `Z`.
    pub(super) are_capitals: bool,
}

/// Parses all the rest of the input as words.
pub(super) fn words(input: &str) -> Parsed<'_, Words<'_>> {
    let words = dispatch!(Level::new(), simd => scan(simd, input));

    let is_stray = |c: char| !c.is_ascii_whitespace() && !is_letter_or_mark(c);
    if !words.are_capitals
        && let Some(stray) = input.matches(is_stray).next()
    {
        return fail(stray, "a word may hold only letters", "this is not one");
    }
    Ok((&input[input.len()..], words))
}

/// Counts the words, and finds whether the text is only capitals, spaces and line feeds.
#[inline(always)]
fn scan<S: Simd>(simd: S, text: &str) -> Words<'_> {
    let (whole_blocks, remainder) = text.as_bytes().as_chunks();
    let mut padded_block = [b' '; BLOCK_BYTES];
    padded_block[..remainder.len()].copy_from_slice(remainder);

    let mut count = 0;
    let mut unusual_bytes = 0;
    // This is 1 if the previous block ended inside a word.
    let mut carry = 0;
    for block in whole_blocks.iter().chain([&padded_block]) {
        let block = u8x64::load_array(simd, *block);

        // A word starts at each byte that is in a word while the byte before it is not.
        let in_word = block.simd_gt(b' ').to_bitmask();
        let follows_word = (in_word << 1) | carry;
        count += (in_word & !follows_word).count_ones() as usize;
        carry = in_word >> (BLOCK_BYTES - 1);

        // The subtraction wraps, so one comparison rules out the bytes on both sides of A to Z.
        let is_capital = (block - b'A').simd_lt(LETTERS_IN_ALPHABET);
        let is_usual = is_capital | block.simd_eq(b'\n') | block.simd_eq(b' ');
        unusual_bytes |= !is_usual.to_bitmask();
    }

    Words { text, count, are_capitals: unusual_bytes == 0 }
}
