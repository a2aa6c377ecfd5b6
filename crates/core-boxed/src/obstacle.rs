//! Whether any number of words finishes a game, and if not, why.
//!
//! Take the letters as a graph, with an arrow from each word's first letter to its last. Words may
//! repeat, so a chain that is at some letter can play every word of that letter's strongly connected
//! component and be back. Those letters come free, and only the one-way words between components
//! are choices. That leaves few positions, and a plain graph search visits them all.

use crate::board::{Board, LetterSet, Move, Position};
use crate::family::Family;
use crate::outcome::{Obstacle, Poller, Stopped};

/// Why no chain of `moves`, which go by first letter, finishes from any of `starts`.
pub(crate) fn find_obstacle(
    board: &Board,
    moves: &[Vec<Move>],
    starts: &[Position],
    poller: &mut Poller,
) -> Result<Option<Obstacle>, Stopped> {
    let present = moves.iter().flatten().fold(0, |set, played| set | played.letters);
    let missing = starts.iter().fold(0, |set, start| set | start.needed) & !present;
    Ok(match *starts {
        _ if missing != 0 => Some(Obstacle::MissingLetters(board.spell(missing))),
        _ if ever_finishes(moves, starts, poller)? => None,
        [start] if moves[usize::from(start.at)].is_empty() => {
            Some(Obstacle::DeadEnd(board.letters()[usize::from(start.at)]))
        }
        _ => Some(Obstacle::NoChain),
    })
}

fn ever_finishes(
    moves: &[Vec<Move>],
    starts: &[Position],
    poller: &mut Poller,
) -> Result<bool, Stopped> {
    let (free, mut open) = (round_trip_letters(moves), starts.to_vec());
    let mut seen = Vec::from_iter(moves.iter().map(|_| Family::empty(moves.len())));
    while let Some(mut position) = open.pop() {
        let at = usize::from(position.at);
        position.needed &= !free[at];
        if position.needed == 0 {
            return Ok(true);
        }
        poller.poll(moves[at].len())?;
        let next = moves[at].iter().map(|&played| position.after(played));
        open.extend(next.filter(|next| !seen[usize::from(next.at)].insert(next.needed)));
    }
    Ok(false)
}

/// For each letter, the letters of all words on some way from it back to it.
fn round_trip_letters(moves: &[Vec<Move>]) -> Vec<LetterSet> {
    let size = moves.len();
    let mut leads_to: Vec<LetterSet> = (0..size).map(|at| 1 << at).collect();
    // For each first and last letter, the letters of all words with those ends.
    let mut between = vec![0; size * size];
    for played in moves.iter().flatten() {
        leads_to[usize::from(played.first)] |= 1 << played.last;
        between[usize::from(played.first) * size + usize::from(played.last)] |= played.letters;
    }
    // Warshall's transitive closure.
    for via in 0..size {
        let onward = leads_to[via];
        leads_to.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
    }
    let leads = |from: usize, to: usize| leads_to[from] >> to & 1 == 1;
    let round_trip = |at| {
        let pairs =
            (0..size * size).filter(|pair| leads(at, pair / size) && leads(pair % size, at));
        pairs.fold(0, |set, pair| set | between[pair])
    };
    (0..size).map(round_trip).collect()
}
