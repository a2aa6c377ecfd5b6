//! Counts the shortest chains without listing them.
//!
//! The method is dynamic programming, one word at a time. A *layer* holds the game states that lie
//! on a shortest chain after some number of words, with the number of ways to reach each one.
//!
//! The invariant is that the answer equals the total so far plus, for each state still waiting in a
//! layer, the ways to reach it times the chains that finish from it. Because that is a sum, a layer
//! that grows too large can be split into parts that are counted separately.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::board::Board;
use crate::game::{GameState, Move};
use crate::outcome::Stopped;
use crate::reachability::Reachability;

/// The number of ways to reach each of some states, all with the same number of words.
type Layer = FxHashMap<GameState, BigUint>;

/// A move, and the number of different words that make it.
#[derive(Clone, Copy)]
struct CountedMove {
    played: Move,
    word_count: u64,
}

/// Counts the chains of `words` words that finish from any of `starts`. `moves` has the move of
/// each word.
///
/// `words` must be the fewest that can finish.
pub(crate) fn count_shortest_chains(
    board: &Board,
    moves: Vec<Move>,
    reachability: &mut Reachability,
    starts: &[GameState],
    words: usize,
) -> Result<BigUint, Stopped> {
    let max_layer_states = reachability.tuning.max_layer_states;
    let first_layer = starts.iter().map(|&start| (start, BigUint::from(1u8))).collect();

    let mut counter = ChainCounter { moves: counted_moves(board, moves), reachability };
    counter.count_from(first_layer, words, max_layer_states)
}

/// Returns every distinct move, grouped by first letter. Dominated moves make chains too.
fn counted_moves(board: &Board, mut moves: Vec<Move>) -> Vec<Vec<CountedMove>> {
    moves.sort_unstable();

    let mut by_first_letter = vec![Vec::new(); board.letter_count()];
    for equal_moves in moves.chunk_by(Move::eq) {
        let played = equal_moves[0];
        let word_count = equal_moves.len() as u64;
        by_first_letter[usize::from(played.first)].push(CountedMove { played, word_count });
    }
    by_first_letter
}

struct ChainCounter<'a, 'search> {
    /// The moves that start with each letter.
    moves: Vec<Vec<CountedMove>>,
    reachability: &'a mut Reachability<'search>,
}

impl ChainCounter<'_, '_> {
    /// Counts the chains that pass through `layer` and finish in `words` more words.
    ///
    /// No later layer grows to much more than `max_states` states.
    fn count_from(
        &mut self,
        mut layer: Layer,
        words: usize,
        max_states: usize,
    ) -> Result<BigUint, Stopped> {
        let mut total = BigUint::ZERO;
        // For one state at a time, this counts the words that lead to each successor. Adding them
        // up as plain integers leaves only one big multiplication for each successor.
        let mut successors = FxHashMap::<GameState, u64>::default();

        for words_left in (0..words).rev() {
            let mut next_layer = Layer::default();
            for (state, ways) in layer {
                let moves = &self.moves[usize::from(state.next_letter)];
                self.reachability.poller.count_step_with_moves(moves.len())?;
                for &CountedMove { played, word_count } in moves {
                    let next = state.after(played);
                    if self.reachability.can_finish(next, words_left)? {
                        *successors.entry(next).or_default() += word_count;
                    }
                }

                for (next, word_count) in successors.drain() {
                    *next_layer.entry(next).or_default() += &ways * word_count;
                }

                if next_layer.len() > max_states {
                    // Each level of recursion gets a third less room, so their sum is bounded.
                    let part = std::mem::take(&mut next_layer);
                    total += self.count_from(part, words_left, max_states - max_states / 3)?;
                }
            }
            layer = next_layer;
        }

        // Every state of the last layer is a finished game.
        Ok(total + layer.into_values().sum::<BigUint>())
    }
}
