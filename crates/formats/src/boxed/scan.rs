//! The combinator that reads a contest's words, which are nearly all of its bytes.

use fearless_simd::{Level, dispatch};

use crate::grammar::{Parsed, fail};
use crate::word::takes_a_cell;

/// Small enough for its words to be counted in a byte, which lets the compiler test 32 at once.
const BLOCK: usize = 384;

pub(super) struct Words<'a> {
    pub(super) text: &'a str,
    pub(super) count: usize,
    /// Whether every letter is one of `A` to `Z`.
    pub(super) are_capitals: bool,
}

/// Takes the rest of the input as words of letters, separated by white space.
pub(super) fn words(input: &str) -> Parsed<'_, Words<'_>> {
    let (count, are_capitals) = dispatch!(Level::new(), _ => survey(input.as_bytes()));
    let is_stray = |c: char| !c.is_ascii_whitespace() && (!takes_a_cell(c) || c.is_numeric());
    if let Some(stray) = (!are_capitals).then(|| input.matches(is_stray).next()).flatten() {
        return fail(stray, "a word may hold only letters", "this is not one");
    }
    Ok((&input[input.len()..], Words { text: input, count, are_capitals }))
}

/// How many words there are, and whether all are in capitals.
#[inline(always)]
fn survey(bytes: &[u8]) -> (usize, bool) {
    let mut count = usize::from(bytes.first().is_some_and(|&byte| byte > b' '));
    let mut are_capitals = bytes.first().is_none_or(u8::is_ascii_uppercase);
    let later = bytes.get(1..).unwrap_or_default();
    for (before, block) in bytes.chunks(BLOCK).zip(later.chunks(BLOCK)) {
        let (mut starts, mut others) = (0u8, 0u8);
        for (&before, &byte) in before.iter().zip(block) {
            starts = starts.wrapping_add(u8::from((before <= b' ') & (byte > b' ')));
            others |= u8::from(!(byte.is_ascii_uppercase() | (byte == b'\n') | (byte == b' ')));
        }
        count += usize::from(starts);
        are_capitals &= others == 0;
    }
    (count, are_capitals)
}
