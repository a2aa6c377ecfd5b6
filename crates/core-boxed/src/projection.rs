//! Projects letter sets onto a few chosen letters, which are renumbered from 0.
//!
//! The search uses this to turn a game on a large board into a relaxed game with small tables.

use crate::board::{Board, LetterSet, MAX_SEARCH_LETTERS, has_letter};
use crate::game::MovesByFirstLetter;

/// The number of bytes of a [`LetterSet`] that the largest board uses.
const SET_BYTES: usize = MAX_SEARCH_LETTERS.div_ceil(8);

/// A map from sets of a board's letters to sets of some chosen letters.
pub(crate) struct Projection {
    /// For each byte of a set, and each value of that byte, the projection of the letters in it.
    tables: [[LetterSet; 256]; SET_BYTES],
}

impl Projection {
    /// Chooses the `count` letters that the fewest moves use. The rarest becomes letter 0.
    pub(crate) fn onto_rarest(board: &Board, moves: &MovesByFirstLetter, count: usize) -> Self {
        let mut rarest: Vec<usize> = (0..board.letter_count()).collect();
        rarest.sort_by_cached_key(|&letter| {
            moves.iter().flatten().filter(|played| has_letter(played.letters, letter)).count()
        });
        rarest.truncate(count);

        let table_for_byte = |byte_index: usize| {
            std::array::from_fn(|byte| {
                project_slowly((byte << (8 * byte_index)) as LetterSet, &rarest)
            })
        };
        Self { tables: std::array::from_fn(table_for_byte) }
    }

    /// Returns the chosen letters that are in `set`, under their new numbers.
    pub(crate) fn project(&self, set: LetterSet) -> LetterSet {
        let mut projected = 0;
        for (table, byte) in self.tables.iter().zip(set.to_le_bytes()) {
            projected |= table[usize::from(byte)];
        }
        projected
    }
}

/// Projects a set without tables. The letter `chosen[i]` becomes letter `i`.
fn project_slowly(set: LetterSet, chosen: &[usize]) -> LetterSet {
    let mut projected = 0;
    for (new_index, &old_index) in chosen.iter().enumerate() {
        projected |= LetterSet::from(has_letter(set, old_index)) << new_index;
    }
    projected
}
