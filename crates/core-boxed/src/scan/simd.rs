//! Finds playable words with vector instructions, on a board whose letters are all `A` to `Z`.
//!
//! The text is read in blocks of 64 bytes, and each block takes three steps:
//!
//! 1. Table look-ups classify all its bytes at once. The result is two bit masks, with one bit for
//!    each byte: the separators, and the *illegal* bytes. A byte is illegal if it is not on the
//!    board, or is on the same side as the byte before it.
//! 2. Arithmetic on the masks finds the ends of the words that have no illegal byte.
//! 3. Only those words are looked at one by one, to make their moves.
//!
//! An unplayable word thus costs no branch, and most words are unplayable.
//!
//! Every function that touches a vector is `#[inline(always)]`. It must be compiled as a part of
//! the function that `dispatch!` makes for each instruction set, or it cannot use that set.

use std::ops::{ControlFlow, Range};

use fearless_simd::{prelude::*, u8x32, u64x4};

use crate::board::{Board, LetterIndex, LetterSet};
use crate::game::Move;

/// The bytes in one vector.
const LANES: usize = 32;
/// The bytes in one block, which is as many as a `u64` mask has bits.
const BLOCK_LENGTH: usize = 2 * LANES;
/// The most letters that a board can have for [`LetterTables::letters_in_tail`] to work.
const MAX_VECTOR_SET_LETTERS: usize = u16::BITS as usize;

/// Calls `visit` with the byte range and the move of each playable word, until `visit` breaks.
#[inline(always)]
pub(super) fn scan<S: Simd>(
    simd: S,
    board: &Board,
    text: &[u8],
    mut visit: impl FnMut(Range<usize>, Move) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let tables = LetterTables::new(simd, board);
    let has_vector_sets = board.letter_count() <= MAX_VECTOR_SET_LETTERS;
    let mut carry = BlockCarry::default();
    // The offset just after the last separator of the blocks before this one.
    let mut carried_word_start = 0;

    // The last block always reaches past the text, and its padding ends the last word.
    let block_count = text.len() / BLOCK_LENGTH + 1;
    for block in 0..block_count {
        let block_start = block * BLOCK_LENGTH;
        let masks = classify_block(simd, &tables, text, block_start);
        let mut word_ends = legal_word_ends(masks, &mut carry);

        while word_ends != 0 {
            let end = block_start + word_ends.trailing_zeros() as usize;
            let bits_below_end = (word_ends - 1) & !word_ends;
            let start = after_last_separator(masks.separators & bits_below_end, block_start)
                .unwrap_or(carried_word_start);
            // This clears the lowest bit that is set.
            word_ends &= word_ends - 1;

            const { assert!(Board::MIN_WORD == 3, "the pattern below takes three letters or more") };
            let word @ &[first, _, .., last] = &text[start..end] else { continue };
            let letters = if word.len() <= LANES && has_vector_sets {
                tables.letters_in_tail(load_before(simd, text, end), word.len())
            } else {
                tables.letters_in_word(word)
            };
            let played =
                Move { first: tables.index_of(first), last: tables.index_of(last), letters };
            visit(start..end, played)?;
        }

        carried_word_start =
            after_last_separator(masks.separators, block_start).unwrap_or(carried_word_start);
    }
    ControlFlow::Continue(())
}

/// What is known about each byte of a block. Bit `i` of a mask describes byte `i`.
#[derive(Clone, Copy)]
struct BlockMasks {
    /// The spaces and control characters.
    separators: u64,
    /// The bytes that are not on the board, or are on the same side as the byte before them.
    illegal: u64,
}

/// What a block needs to know about a word that runs into it from the block before.
#[derive(Default)]
struct BlockCarry {
    /// This is 1 if the block before ended inside a word, and otherwise 0.
    in_word: u64,
    /// Whether that word has already had an illegal byte.
    is_illegal: bool,
}

#[inline(always)]
fn classify_block<S: Simd>(
    simd: S,
    tables: &LetterTables<S>,
    text: &[u8],
    block_start: usize,
) -> BlockMasks {
    let mut masks = BlockMasks { separators: 0, illegal: 0 };
    for offset in [0, LANES] {
        let end = block_start + offset + LANES;
        let bytes = load_before(simd, text, end);
        let sides = look_up(tables.side, bytes);
        let previous_sides = look_up(tables.side, load_before(simd, text, end - 1));

        let is_separator = bytes.simd_le(b' ');
        let is_illegal = sides.simd_eq(NOT_ON_BOARD) | sides.simd_eq(previous_sides);
        masks.separators |= is_separator.to_bitmask() << offset;
        masks.illegal |= is_illegal.to_bitmask() << offset;
    }
    masks
}

/// Returns a mask of the separators that directly follow a word with no illegal byte, and updates
/// `carry` for the next block.
#[inline(always)]
fn legal_word_ends(masks: BlockMasks, carry: &mut BlockCarry) -> u64 {
    let word_bytes = !masks.separators;
    let word_ends = masks.separators & ((word_bytes << 1) | carry.in_word);

    // Each word is a run of ones in `word_bytes`. Adding a one anywhere in a run carries along the
    // rest of it and into the zero that follows. So the sum has a one at the separator after each
    // word that has an illegal byte, and a zero at every other separator.
    let (sum, carries_out) = word_bytes.carrying_add(masks.illegal & word_bytes, carry.is_illegal);

    carry.is_illegal = carries_out;
    carry.in_word = word_bytes >> (BLOCK_LENGTH - 1);
    word_ends & !sum
}

/// Returns the offset in the text that follows the last of a block's `separators`, if it has any.
#[inline(always)]
fn after_last_separator(separators: u64, block_start: usize) -> Option<usize> {
    separators.checked_ilog2().map(|last| block_start + last as usize + 1)
}

/// The entry of [`LetterTables::side`] for a byte that is not a letter of the board.
const NOT_ON_BOARD: u8 = 0;

/// Facts about the letters `A` to `Z` on one board. Each table is indexed by `letter - b'A'`.
struct LetterTables<S: Simd> {
    /// The letter's side, counted from 1, or [`NOT_ON_BOARD`].
    side: u8x32<S>,
    /// The lowest byte of the [`LetterSet`] that holds only this letter.
    set_low_byte: u8x32<S>,
    /// The second byte of that set.
    set_high_byte: u8x32<S>,
    index: [LetterIndex; LANES],
}

impl<S: Simd> LetterTables<S> {
    #[inline(always)]
    fn new(simd: S, board: &Board) -> Self {
        let mut side = [NOT_ON_BOARD; LANES];
        let mut set_low_byte = [0; LANES];
        let mut set_high_byte = [0; LANES];
        let mut index = [0; LANES];

        for (letter_index, &letter) in (0..).zip(board.letters()) {
            let entry = letter as usize - usize::from(b'A');
            let set: LetterSet = 1 << letter_index;
            let [low_byte, high_byte, ..] = set.to_le_bytes();
            side[entry] = board.side_at(letter_index) + 1;
            set_low_byte[entry] = low_byte;
            set_high_byte[entry] = high_byte;
            index[entry] = letter_index;
        }

        Self {
            side: side.simd_into(simd),
            set_low_byte: set_low_byte.simd_into(simd),
            set_high_byte: set_high_byte.simd_into(simd),
            index,
        }
    }

    /// Returns the index of a letter that is on the board.
    #[inline(always)]
    fn index_of(&self, letter: u8) -> LetterIndex {
        // The remainder changes nothing, but it lets the compiler leave out a bounds check.
        self.index[usize::from(letter - b'A') % LANES]
    }

    /// Returns the set of letters in a playable word of any length, one byte at a time.
    #[inline(always)]
    fn letters_in_word(&self, word: &[u8]) -> LetterSet {
        word.iter().fold(0, |set, &letter| set | (1 << self.index_of(letter)))
    }

    /// Returns the set of letters in the last `length` bytes of a vector, with no loop.
    ///
    /// The board must have at most [`MAX_VECTOR_SET_LETTERS`] letters.
    #[inline(always)]
    fn letters_in_tail(&self, bytes: u8x32<S>, length: usize) -> LetterSet {
        // The 32 bytes that start at offset `length` here end with `length` bytes of ones.
        const ZEROS_THEN_ONES: [[u8; LANES]; 2] = [[0; LANES], [0xFF; LANES]];
        let tail_mask = &ZEROS_THEN_ONES.as_flattened()[length..][..LANES];
        let word = bytes & u8x32::from_slice(bytes.simd, tail_mask);

        // Each byte becomes the 16-bit set of its letter. A zeroed byte becomes the empty set.
        let low_bytes = look_up(self.set_low_byte, word);
        let high_bytes = look_up(self.set_high_byte, word);
        let (front, back) = low_bytes.interleave(high_bytes);

        // Each step unites one half of the sets with the other half, until one set is left.
        let sixteen_sets: u64x4<S> = (front | back).bitcast();
        let (front, back) = sixteen_sets.split();
        let eight_sets = front | back;
        let four_sets = eight_sets[0] | eight_sets[1];
        let two_sets = four_sets | (four_sets >> 32);
        let one_set = two_sets | (two_sets >> 16);
        LetterSet::from(one_set as u16)
    }
}

/// Replaces each letter by its entry in `table`. Any byte that is not `A` to `Z` gives 0.
#[inline(always)]
fn look_up<S: Simd>(table: u8x32<S>, bytes: u8x32<S>) -> u8x32<S> {
    table.swizzle_dyn_precise(bytes - b'A')
}

/// Loads the 32 bytes before the offset `end`. Those beyond either edge of the text are spaces.
#[inline(always)]
fn load_before<S: Simd>(simd: S, text: &[u8], end: usize) -> u8x32<S> {
    // A start before the text wraps round to a huge offset, which is out of bounds as it should be.
    let start = end.wrapping_sub(LANES);
    match text.get(start..end) {
        Some(bytes) => u8x32::from_slice(simd, bytes),
        None => copy_with_padding(text, start).simd_into(simd),
    }
}

#[cold]
fn copy_with_padding(text: &[u8], start: usize) -> [u8; LANES] {
    std::array::from_fn(|lane| text.get(start.wrapping_add(lane)).copied().unwrap_or(b' '))
}
