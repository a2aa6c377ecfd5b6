//! Whether, and in how few words, a game can be finished. Every other search asks this one.
//!
//! The method is iterative deepening with a transposition table: "do `n` words finish?" is asked
//! for 0, 1, 2 and so on, each by a depth-first search that remembers its answers. A position is
//! only the last letter and the letters still needed, so many chains share one.
//!
//! Invariant: if `n` words finish from a position, so do more, and so do `n` from a position at the
//! same letter that needs less. That is why two bounds can stand for every answer about a position,
//! and why each of these shortcuts is exact:
//!
//! - The last word is not searched for: a table has every set of letters that one word covers.
//! - No word brings more than `best_gain` new letters, which rules out positions and weak moves.
//! - On a large board, the same question is first asked of an easier game (a relaxation).

use rustc_hash::FxHashMap;

use crate::board::{Board, LetterSet, Move, Position};
use crate::family::Family;
use crate::lexicon::strongest;
use crate::obstacle::find_obstacle;
use crate::outcome::{Outcome, Poller, Stopped};
use crate::selection::Selection;
use crate::tuning::Tuning;

/// The sets of these letters are the part of a [`Family`] that stays in the cache.
const LOW_LETTERS: LetterSet = (1 << 17) - 1;

/// What is known of a position: so many words do not finish, and so many do.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u16,
    enough: u16,
}

pub(crate) struct Reach<'a> {
    /// By first letter, those with the most letters first.
    moves: Vec<Vec<Move>>,
    /// By first letter, the sets that one word covers.
    one_word: Vec<Family>,
    /// The most new letters that a word can bring.
    best_gain: usize,
    known: FxHashMap<Position, Bounds>,
    /// The same game with only its rarest letters needed. What cannot be finished there cannot be
    /// finished here, and there it is soon known.
    easier: Option<Box<(Selection, Reach<'a>)>>,
    pub(crate) poller: Poller<'a>,
    pub(crate) tuning: &'a Tuning,
}

impl<'a> Reach<'a> {
    /// `moves` go by first letter. One may be left out if another with the same ends has all of
    /// its letters.
    pub(crate) fn new(
        board: &Board,
        moves: Vec<Vec<Move>>,
        stop: &'a dyn Fn() -> bool,
        tuning: &'a Tuning,
    ) -> Self {
        let (poller, count) = (Poller::new(stop, tuning.moves_per_poll), tuning.rare_letters);
        let easier = (board.size() > count + 1).then(|| {
            let rare = Selection::rarest(board, &moves, count);
            // One more bit stands for the first letter, which `gain` discounts.
            let narrowed = |&m: &Move| Move { letters: rare.of(m.letters) | 1 << count, ..m };
            let moves = strongest(board, moves.iter().flatten().map(narrowed).collect());
            Box::new((rare, Self::with_letters(count + 1, moves, poller, tuning)))
        });
        Self { easier, ..Self::with_letters(board.size(), moves, poller, tuning) }
    }

    fn with_letters(
        letters: usize,
        mut moves: Vec<Vec<Move>>,
        poller: Poller<'a>,
        tuning: &'a Tuning,
    ) -> Self {
        let mut one_word = vec![Family::empty(letters); moves.len()];
        let mut by_gain = vec![Vec::new(); letters];
        for (moves, covered) in moves.iter_mut().zip(&mut one_word) {
            // A bucket sort, by falling gain.
            moves.drain(..).for_each(|played| by_gain[gain(&played)].push(played));
            by_gain.iter_mut().rev().for_each(|same| moves.append(same));
            moves.iter().for_each(|played| _ = covered.insert(played.letters));
            covered.close_downward();
        }
        let best_gain = moves.iter().filter_map(|moves| moves.first()).map(gain).max().unwrap_or(0);
        Self {
            moves,
            one_word,
            best_gain,
            known: FxHashMap::default(),
            easier: None,
            poller,
            tuning,
        }
    }

    /// The fewest words that finish from any of `starts`, and the first start that needs no more.
    pub(crate) fn fewest(
        &mut self,
        board: &Board,
        starts: &[Position],
    ) -> Outcome<(Position, usize)> {
        match find_obstacle(board, &self.moves, starts, &mut self.poller) {
            Ok(None) => self.deepen(starts).map_or(Outcome::Stopped, Outcome::Solved),
            Ok(Some(obstacle)) => Outcome::Impossible(obstacle),
            Err(Stopped) => Outcome::Stopped,
        }
    }

    /// Allows one more word at a time. That ends only if some number of words finishes.
    fn deepen(&mut self, starts: &[Position]) -> Result<(Position, usize), Stopped> {
        let mut words = 0;
        loop {
            for &start in starts {
                if self.finishes(start, words)? {
                    return Ok((start, words));
                }
            }
            words += 1;
        }
    }

    /// Whether at most `words` more words can use every letter that is still needed.
    #[inline]
    pub(crate) fn finishes(&mut self, from: Position, words: usize) -> Result<bool, Stopped> {
        Ok(match words {
            _ if from.needed == 0 => true,
            0 => false,
            1 => {
                // The second test implies the first, but that is cheaper and mostly fails.
                let covered = &self.one_word[usize::from(from.at)];
                covered.contains(from.needed & LOW_LETTERS) && covered.contains(from.needed)
            }
            _ => self.might_finish(from, words)? && self.recall_or_search(from, words)?,
        })
    }

    /// False only if the words are too few by the count of letters, or in the easier game.
    #[inline]
    fn might_finish(&mut self, from: Position, words: usize) -> Result<bool, Stopped> {
        match self.easier.as_deref_mut() {
            _ if from.needed.count_ones() as usize > words * self.best_gain => Ok(false),
            Some((rare, easier)) => {
                easier.finishes(Position { needed: rare.of(from.needed), ..from }, words)
            }
            None => Ok(true),
        }
    }

    fn recall_or_search(&mut self, from: Position, words: usize) -> Result<bool, Stopped> {
        let unknown = Bounds { too_few: 0, enough: u16::MAX };
        let mut bounds = self.known.get(&from).copied().unwrap_or(unknown);
        debug_assert!(bounds.too_few < bounds.enough);
        if words <= usize::from(bounds.too_few) || words >= usize::from(bounds.enough) {
            return Ok(words >= usize::from(bounds.enough));
        }
        let finishes = self.next_move(from, words)?.is_some();
        *(if finishes { &mut bounds.enough } else { &mut bounds.too_few }) = words as u16;
        if self.known.len() >= self.tuning.max_remembered {
            self.known.clear();
        }
        self.known.insert(from, bounds);
        Ok(finishes)
    }

    /// A move that begins a finish of at most `words` words.
    pub(crate) fn next_move(
        &mut self,
        from: Position,
        words: usize,
    ) -> Result<Option<Move>, Stopped> {
        let at = usize::from(from.at);
        // What this word must bring, even if each later one brings the most that any can.
        let least_gain =
            (from.needed.count_ones() as usize).saturating_sub((words - 1) * self.best_gain);
        let strong_enough = self.moves[at].partition_point(|played| gain(played) >= least_gain);
        self.poller.poll(strong_enough)?;
        for index in 0..strong_enough {
            let played = self.moves[at][index];
            let next = from.after(played);
            if next != from && self.finishes(next, words - 1)? {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }
}

/// The most new letters that a move can bring: its first letter is never new.
fn gain(played: &Move) -> usize {
    played.letters.count_ones() as usize - 1
}
