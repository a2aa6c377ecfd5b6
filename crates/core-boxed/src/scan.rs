//! Finding the playable words of a text, which is nearly all the cost of solving a box.

use std::ops::{ControlFlow, Range};

use fearless_simd::{Level, dispatch, prelude::*, u8x32, u64x4};

use crate::board::{Board, LetterSet, Move};

const LANES: usize = 32;
/// The bytes whose facts fit the bits of one `u64`.
const BLOCK: usize = 2 * LANES;
/// The most letters whose set fits the two byte planes of [`Tables::letters_of`].
const PLANE_LETTERS: usize = 16;

/// Calls `found` with the place of each playable word of `text`. Spaces and control bytes
/// separate words.
pub(crate) fn playable(
    board: &Board,
    text: &str,
    mut found: impl FnMut(Range<usize>, Move) -> ControlFlow<()>,
) {
    let _ = if board.letters().iter().all(char::is_ascii_uppercase) {
        dispatch!(Level::new(), simd => scan_vectors(simd, board, text.as_bytes(), found))
    } else {
        scan_plainly(board, text, &mut found)
    };
}

fn scan_plainly(
    board: &Board,
    text: &str,
    found: &mut impl FnMut(Range<usize>, Move) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut start = 0;
    for word in text.split(|c| c <= ' ') {
        if let Some(played) = board.play(word) {
            found(start..start + word.len(), played)?;
        }
        start += word.len() + 1;
    }
    ControlFlow::Continue(())
}

#[inline(always)]
fn scan_vectors<S: Simd>(
    simd: S,
    board: &Board,
    bytes: &[u8],
    mut found: impl FnMut(Range<usize>, Move) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let tables = Tables::new(simd, board);
    let fits_planes = board.size() <= PLANE_LETTERS;
    let (mut spoiled_carry, mut word_carry, mut open_start) = (false, 0, 0);
    for base in (0..bytes.len() / BLOCK + 1).map(|block| block * BLOCK) {
        let (mut gaps, mut illegal) = (0, 0);
        for half in [0, LANES] {
            let letters = window(simd, bytes, base + half + LANES);
            let side = look_up(tables.side, letters);
            let side_before = look_up(tables.side, window(simd, bytes, base + half + LANES - 1));
            gaps |= letters.simd_le(b' ').to_bitmask() << half;
            illegal |= (side.simd_eq(0) | side.simd_eq(side_before)).to_bitmask() << half;
        }
        // Adding an illegal letter's bit to its word's run of ones carries into the gap after it.
        let spoiled;
        (spoiled, spoiled_carry) = (!gaps).carrying_add(illegal & !gaps, spoiled_carry);
        let mut ends = gaps & (!gaps << 1 | word_carry) & !spoiled;
        word_carry = !gaps >> (BLOCK - 1);

        let after_last = |gaps: u64| gaps.checked_ilog2().map(|gap| base + gap as usize + 1);
        while ends != 0 {
            let end = base + ends.trailing_zeros() as usize;
            let start = after_last(gaps & (ends - 1) & !ends).unwrap_or(open_start);
            ends &= ends - 1;
            const { assert!(Board::MIN_WORD == 3, "the pattern below takes three letters or more") };
            let word @ &[first, _, .., last] = &bytes[start..end] else { continue };
            let letters = if word.len() <= LANES && fits_planes {
                tables.letters_of(window(simd, bytes, end), word.len())
            } else {
                word.iter().fold(0, |set, &byte| set | 1 << tables.place_of(byte))
            };
            let (first, last) = (tables.place_of(first), tables.place_of(last));
            found(start..end, Move { first, last, letters })?;
        }
        open_start = after_last(gaps).unwrap_or(open_start);
    }
    ControlFlow::Continue(())
}

/// Facts about each of `A` to `Z`.
struct Tables<S: Simd> {
    /// The side, counted from 1; 0 for a letter that is not on the board.
    side: u8x32<S>,
    /// The low and the high byte of the letter's bit in a [`LetterSet`].
    planes: [u8x32<S>; 2],
    place: [u8; LANES],
}

impl<S: Simd> Tables<S> {
    #[inline(always)]
    fn new(simd: S, board: &Board) -> Self {
        let [mut side, mut low, mut high, mut place] = [[0; LANES]; 4];
        for (at, &letter) in (0..).zip(board.letters()) {
            let index = letter as usize - usize::from(b'A');
            side[index] = board.side_of(letter).map_or(0, |side| side + 1);
            [low[index], high[index], ..] = (1u32 << at).to_le_bytes();
            place[index] = at;
        }
        let planes = [low.simd_into(simd), high.simd_into(simd)];
        Self { side: side.simd_into(simd), planes, place }
    }

    #[inline(always)]
    fn place_of(&self, letter: u8) -> u8 {
        self.place[usize::from(letter - b'A') % LANES]
    }

    /// The letters among the last `length` bytes of `window`.
    #[inline(always)]
    fn letters_of(&self, window: u8x32<S>, length: usize) -> LetterSet {
        const TAILS: [[u8; LANES]; 2] = [[0; LANES], [0xFF; LANES]];
        let word =
            window & u8x32::from_slice(window.simd, &TAILS.as_flattened()[length..][..LANES]);
        let (front, back) = look_up(self.planes[0], word).interleave(look_up(self.planes[1], word));
        let sets: u64x4<S> = (front | back).bitcast();
        let (front, back) = sets.split();
        let sets = front | back;
        let sets = sets[0] | sets[1];
        let sets = sets | sets >> 32;
        LetterSet::from((sets | sets >> 16) as u16)
    }
}

#[inline(always)]
fn look_up<S: Simd>(table: u8x32<S>, letters: u8x32<S>) -> u8x32<S> {
    table.swizzle_dyn_precise(letters - b'A')
}

/// The 32 bytes before `end`, with spaces for those beyond either edge of the text.
#[inline(always)]
fn window<S: Simd>(simd: S, bytes: &[u8], end: usize) -> u8x32<S> {
    #[cold]
    fn padded(bytes: &[u8], start: usize) -> [u8; LANES] {
        std::array::from_fn(|lane| bytes.get(start.wrapping_add(lane)).copied().unwrap_or(b' '))
    }
    let start = end.wrapping_sub(LANES);
    match bytes.get(start..end) {
        Some(whole) => u8x32::from_slice(simd, whole),
        None => padded(bytes, start).simd_into(simd),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn vectors_find_what_the_plain_scan_finds(
            sides in prop::sample::select(vec!["AB-CD-EZ", "FGHIJKLMA-NB-OPC-QRSD-TUVE-Z"]),
            text in "(([AB][CD][EZ]){0,14}[A-EYZa@é]{0,4}[ \n]{0,2}){0,20}",
        ) {
            let board = Board::new(sides.split('-')).unwrap();
            let mut expected = Vec::new();
            let _ = scan_plainly(&board, &text, &mut |word, played| {
                expected.push((word, played));
                ControlFlow::Continue(())
            });
            for level in [Level::new(), Level::baseline()] {
                let mut found = Vec::new();
                let keep = |word, played| {
                    found.push((word, played));
                    ControlFlow::Continue(())
                };
                let _ = dispatch!(level, simd => scan_vectors(simd, &board, text.as_bytes(), keep));
                prop_assert_eq!(&found, &expected);
            }
        }
    }
}
