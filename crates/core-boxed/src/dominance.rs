//! Drops the moves that a search for the fewest words does not need.
//!
//! One move *dominates* another if it has the same first and last letters, and uses every letter
//! that the other does. It can replace the other move in any chain, so leaving the other out never
//! makes the shortest chain longer.

use crate::board::{Board, is_subset};
use crate::game::{Move, MovesByFirstLetter};
use crate::tuning::MAX_DOMINANCE_COMPARISONS;

/// Groups moves by their first letter, and drops duplicates and most of the dominated moves.
///
/// A dominated move may be kept, since each move is compared with only a limited number of others.
pub(crate) fn undominated_moves(board: &Board, mut moves: Vec<Move>) -> MovesByFirstLetter {
    moves.sort_unstable_by_key(|&played| dominators_first(played));
    moves.dedup();

    let mut by_first_letter: MovesByFirstLetter = vec![Vec::new(); board.letter_count()];
    for same_ends in moves.chunk_by(|a, b| a.first == b.first && a.last == b.last) {
        let kept = &mut by_first_letter[usize::from(same_ends[0].first)];
        let group_start = kept.len();
        for &played in same_ends {
            let mut last_kept = kept[group_start..].iter().rev().take(MAX_DOMINANCE_COMPARISONS);
            let is_dominated = last_kept.any(|other| is_subset(played.letters, other.letters));
            if !is_dominated {
                kept.push(played);
            }
        }
    }
    by_first_letter
}

/// Returns a sort key that groups moves by their first and last letters, and puts each move before
/// those that it dominates. The three parts are packed into one number, which is quick to compare.
#[inline]
fn dominators_first(played: Move) -> u64 {
    // A set is a larger number than any of its subsets, so its complement is a smaller one.
    (u64::from(played.first) << 40) | (u64::from(played.last) << 32) | u64::from(!played.letters)
}
