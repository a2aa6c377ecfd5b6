//! Counting the shortest chains without listing them: dynamic programming, a word at a time.
//!
//! Invariant: the count is the total so far, plus each waiting position's ways times the chains
//! that finish from it. That is a sum, so a layer that grows too large can be counted in parts.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::board::{Move, Position};
use crate::lexicon::Lexicon;
use crate::outcome::Stopped;
use crate::reach::Reach;

/// Positions on shortest chains after some number of words, with the ways to reach each.
type Layer = FxHashMap<Position, BigUint>;

/// How many chains of `words` words finish from `starts`, where no fewer words would.
pub(crate) fn count_shortest(
    lexicon: &Lexicon,
    reach: &mut Reach,
    starts: &[Position],
    words: usize,
) -> Result<BigUint, Stopped> {
    let mut moves: Vec<Move> = lexicon.words().map(|word| word.played).collect();
    moves.sort_unstable();
    let mut spellings = vec![Vec::new(); lexicon.board().size()];
    for same in moves.chunk_by(Move::eq) {
        spellings[usize::from(same[0].first)].push((same[0], same.len() as u64));
    }

    let layer = starts.iter().map(|&start| (start, BigUint::from(1u8))).collect();
    count_from(layer, words, reach.tuning.max_layer, &spellings, reach)
}

/// The chains that go on from `layer` in `words` words, with at most about `room` positions in any
/// later layer.
fn count_from(
    mut layer: Layer,
    words: usize,
    room: usize,
    spellings: &[Vec<(Move, u64)>],
    reach: &mut Reach,
) -> Result<BigUint, Stopped> {
    let (mut total, mut branches) = (BigUint::ZERO, FxHashMap::<Position, u64>::default());
    for left in (0..words).rev() {
        let mut next_layer = Layer::default();
        for (position, ways) in layer {
            let moves = &spellings[usize::from(position.at)];
            reach.poller.poll(moves.len())?;
            for &(played, spellings) in moves {
                let next = position.after(played);
                if reach.finishes(next, left)? {
                    *branches.entry(next).or_default() += spellings;
                }
            }
            for (next, spellings) in branches.drain() {
                *next_layer.entry(next).or_default() += &ways * spellings;
            }
            if next_layer.len() > room {
                // Each part that is set aside like this gets less room, so together they are bounded.
                let part = std::mem::take(&mut next_layer);
                total += count_from(part, left, room - room / 3, spellings, reach)?;
            }
        }
        layer = next_layer;
    }
    Ok(total + layer.into_values().sum::<BigUint>())
}
