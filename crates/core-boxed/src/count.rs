//! Counting the shortest chains without listing them.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::board::{Move, Position};
use crate::lexicon::Lexicon;
use crate::outcome::Stopped;
use crate::reach::Reach;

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

    // Each layer holds the positions that lie on a shortest chain, with the ways to reach them.
    let mut layer: FxHashMap<Position, BigUint> =
        starts.iter().map(|&start| (start, BigUint::from(1u8))).collect();
    let mut branches: FxHashMap<Position, u64> = FxHashMap::default();
    for left in (0..words).rev() {
        let mut next_layer: FxHashMap<Position, BigUint> = FxHashMap::default();
        for (position, ways) in layer {
            reach.poller.poll(spellings[usize::from(position.at)].len())?;
            for &(played, spellings) in &spellings[usize::from(position.at)] {
                let next = position.after(played);
                if reach.finishes(next, left)? {
                    *branches.entry(next).or_default() += spellings;
                }
            }
            for (next, spellings) in branches.drain() {
                *next_layer.entry(next).or_default() += &ways * spellings;
            }
        }
        layer = next_layer;
    }
    Ok(layer.into_values().sum())
}
