//! Any one shortest chain, with no ranking and no list of words in memory: the contest's problem.

use std::ops::ControlFlow;

use crate::board::{Board, Move};
use crate::family::Family;
use crate::lexicon::strongest;
use crate::outcome::{Obstacle, Outcome};
use crate::reach::{Position, Reach};
use crate::scan::playable;

/// The largest board for which a table of every possible move is cheaper than a sorted list.
const TABLE_LETTERS: usize = 14;

/// A chain with the fewest words from `words`, which are separated by white space.
///
/// The same input always gives the same chain.
pub fn shortest_chain<'t>(board: &Board, words: &'t str) -> Result<Vec<&'t str>, Obstacle> {
    let moves = match board.size() {
        ..=TABLE_LETTERS => moves_by_table(board, words),
        _ => moves_by_sorting(board, words),
    };
    let mut reach = Reach::new(board, moves, &|| false);
    let (mut position, length) = match reach.fewest(board, &Position::openings(board)) {
        Outcome::Solved(found) => found,
        Outcome::Impossible(obstacle) => return Err(obstacle),
        Outcome::Stopped => unreachable!("nothing stops this search"),
    };
    let mut wanted = Vec::new();
    for left in (1..=length).rev() {
        let played = reach.next_move(position, left).ok().flatten().expect("a finish was proved");
        position = position.after(played);
        wanted.push(played);
    }
    Ok(spell_out(board, words, &wanted))
}

fn moves_by_table(board: &Board, words: &str) -> Vec<Vec<Move>> {
    let (size, all) = (board.size(), board.all());
    let mut by_ends = vec![Family::empty(size); size * size];
    playable(board, words, |_, played| {
        by_ends[usize::from(played.first) * size + usize::from(played.last)].insert(played.letters);
        if played.letters == all { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let mut moves = vec![Vec::new(); size];
    for (ends, family) in by_ends.iter_mut().enumerate() {
        let (first, last) = ((ends / size) as u8, (ends % size) as u8);
        family.for_each_maximal(|letters| moves[ends / size].push(Move { first, last, letters }));
    }
    moves
}

fn moves_by_sorting(board: &Board, words: &str) -> Vec<Vec<Move>> {
    let mut moves = Vec::new();
    playable(board, words, |_, played| {
        moves.push(played);
        ControlFlow::Continue(())
    });
    strongest(board, moves)
}

/// Finds the first word for each move. A second scan costs less than remembering every word.
fn spell_out<'t>(board: &Board, words: &'t str, wanted: &[Move]) -> Vec<&'t str> {
    let mut chain = vec![""; wanted.len()];
    let mut missing = wanted.len();
    playable(board, words, |word, played| {
        for (spelled, wanted) in chain.iter_mut().zip(wanted) {
            if wanted.letters == played.letters && *wanted == played && spelled.is_empty() {
                *spelled = word;
                missing -= 1;
            }
        }
        if missing == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    chain
}
