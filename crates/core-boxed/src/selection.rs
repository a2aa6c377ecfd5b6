//! Some of a board's letters, renumbered from 0.

use crate::board::{Board, LetterSet, Move};

pub(crate) struct Selection {
    /// For each byte of a set and each value of it, the chosen letters there.
    by_byte: [[LetterSet; 256]; 3],
}

impl Selection {
    /// The `count` letters that the fewest moves have.
    pub(crate) fn rarest(board: &Board, moves: &[Vec<Move>], count: usize) -> Self {
        let uses = |place: &usize| {
            moves.iter().flatten().filter(|played| played.letters >> place & 1 == 1).count()
        };
        let mut places: Vec<usize> = (0..board.size()).collect();
        places.sort_by_cached_key(uses);
        let chosen = |set: usize| {
            (0..count).fold(0, |new, at| new | LetterSet::from(set >> places[at] & 1 == 1) << at)
        };
        Self { by_byte: [0, 8, 16].map(|shift| std::array::from_fn(|byte| chosen(byte << shift))) }
    }

    pub(crate) fn of(&self, set: LetterSet) -> LetterSet {
        self.by_byte
            .iter()
            .zip(set.to_le_bytes())
            .fold(0, |new, (table, byte)| new | table[usize::from(byte)])
    }
}
