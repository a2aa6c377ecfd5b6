//! Any one shortest chain, with no ranking and no list of words in memory: the contest's problem.

use std::ops::ControlFlow;

use crate::board::{Board, LetterSet, Move, Position};
use crate::family::Family;
use crate::lexicon::strongest;
use crate::outcome::{Obstacle, Outcome};
use crate::reach::Reach;
use crate::scan::playable;
use crate::tuning::Tuning;

/// A word's letters and where it starts in the text. Small, as there can be one for every move.
#[derive(Clone, Copy)]
struct Example {
    letters: LetterSet,
    start: u32,
}

/// A chain with the fewest words from `words`, which are separated by white space.
///
/// The same input always gives the same chain.
///
/// # Panics
///
/// If `words` is 4 GiB or longer.
pub fn shortest_chain<'t>(board: &Board, words: &'t str) -> Result<Vec<&'t str>, Obstacle> {
    assert!(u32::try_from(words.len()).is_ok(), "the word list is too long");
    let (moves, examples) = match board.size() {
        ..=Tuning::TABLE_LETTERS => moves_by_table(board, words),
        _ => moves_by_sorting(board, words),
    };
    let mut reach = Reach::new(board, moves, &|| false, &Tuning::DEFAULT);
    let (mut position, length) = match reach.fewest(board, &Position::openings(board)) {
        Outcome::Solved(found) => found,
        Outcome::Impossible(obstacle) => return Err(obstacle),
        Outcome::Stopped => unreachable!("nothing stops this search"),
    };
    let chain = (1..=length).rev().map(|left| {
        let played = reach.next_move(position, left).ok()??;
        position = position.after(played);
        let alike = examples.iter().filter(|example| example.letters == played.letters);
        let mut alike =
            alike.filter_map(|example| words[example.start as usize..].split(|c| c <= ' ').next());
        alike.find(|word| board.play(word) == Some(played))
    });
    Ok(chain.collect::<Option<_>>().expect("a finish was proved"))
}

fn moves_by_table(board: &Board, words: &str) -> (Vec<Vec<Move>>, Vec<Example>) {
    let (size, all) = (board.size(), board.all());
    let mut by_ends = vec![Family::empty(size); size * size];
    // Room that is never touched costs nothing, and growing would copy.
    let mut examples = Vec::with_capacity(words.len().min(by_ends.len() << size));
    playable(
        board,
        words,
        #[inline(always)]
        |span, Move { first, last, letters }| {
            let is_known = by_ends[usize::from(first) * size + usize::from(last)].insert(letters);
            // Whether a move is new cannot be predicted, so it is taken back rather than tested for.
            examples.push(Example { letters, start: span.start as u32 });
            examples.truncate(examples.len() - usize::from(is_known));
            if letters == all { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );
    let mut moves = vec![Vec::new(); size];
    for (ends, family) in by_ends.iter_mut().enumerate() {
        let (first, last) = ((ends / size) as u8, (ends % size) as u8);
        family.for_each_maximal(|letters| moves[ends / size].push(Move { first, last, letters }));
    }
    (moves, examples)
}

fn moves_by_sorting(board: &Board, words: &str) -> (Vec<Vec<Move>>, Vec<Example>) {
    let (mut moves, mut examples) = (Vec::new(), Vec::new());
    playable(board, words, |span, played| {
        moves.push(played);
        examples.push(Example { letters: played.letters, start: span.start as u32 });
        ControlFlow::Continue(())
    });
    (strongest(board, moves), examples)
}
