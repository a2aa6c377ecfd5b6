//! Finds the playable words of a text.
//!
//! This scan is nearly all the cost of solving a standard board, because it reads the whole word
//! list and the search sees only the few words that are playable. Boards of the letters `A` to `Z`
//! therefore get the vector code in [`simd`]. Any other board gets the scalar code here, which is
//! also the specification that the vector code is tested against.

mod simd;

use std::ops::{ControlFlow, Range};

use fearless_simd::{Level, dispatch};

use crate::board::Board;
use crate::game::Move;

/// Calls `visit` with the byte range and the move of each playable word, until `visit` breaks.
///
/// Words are separated by spaces and control characters.
pub(crate) fn for_each_playable(
    board: &Board,
    text: &str,
    visit: impl FnMut(Range<usize>, Move) -> ControlFlow<()>,
) {
    // No caller needs to be told that its own visitor ended the scan.
    let _ = if board.letters().iter().all(char::is_ascii_uppercase) {
        dispatch!(Level::new(), level => simd::scan(level, board, text.as_bytes(), visit))
    } else {
        scan_scalar(board, text, visit)
    };
}

/// Returns whether a character separates words: a space, or a control character below it.
#[inline]
pub(crate) fn is_separator(character: char) -> bool {
    character <= ' '
}

fn scan_scalar(
    board: &Board,
    text: &str,
    mut visit: impl FnMut(Range<usize>, Move) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut start = 0;
    for word in text.split(is_separator) {
        let end = start + word.len();
        if let Some(played) = Move::of_word(board, word) {
            visit(start..end, played)?;
        }
        // Every separator is one byte long.
        start = end + 1;
    }
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// A small board, and one with too many letters for the vector code's 16-bit sets.
    const BOARDS: &[&str] = &["AB-CD-EZ", "FGHIJKLMA-NB-OPC-QRSD-TUVE-Z"];

    /// Long playable runs, with stray characters and separators between them.
    const TEXT_PATTERN: &str = "(([AB][CD][EZ]){0,14}[A-EYZa@é]{0,4}[ \n]{0,2}){0,20}";

    type FoundWords = Vec<(Range<usize>, Move)>;

    fn push_to(found: &mut FoundWords) -> impl FnMut(Range<usize>, Move) -> ControlFlow<()> {
        |range, played| {
            found.push((range, played));
            ControlFlow::Continue(())
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_vector_scan_finds_what_the_scalar_scan_finds(
            sides in prop::sample::select(BOARDS),
            text in TEXT_PATTERN,
        ) {
            let board = Board::new(sides.split('-')).unwrap();
            let mut expected = FoundWords::new();
            let _ = scan_scalar(&board, &text, push_to(&mut expected));

            for level in [Level::new(), Level::baseline()] {
                let mut found = FoundWords::new();
                let visit = push_to(&mut found);
                let _ = dispatch!(level, level => simd::scan(level, &board, text.as_bytes(), visit));
                prop_assert_eq!(&found, &expected);
            }
        }
    }
}
