//! Decides whether a game can be finished in a given number of words, and finds the fewest.
//!
//! Every other search in the crate is built on this one.
//!
//! The method is iterative deepening with a transposition table. It asks "can `n` words finish?"
//! for 0, 1, 2 and so on, and answers each question by a depth-first search. Many chains lead to
//! the same game state, so the table remembers the answers for each state.
//!
//! The invariant is monotonicity. If `n` words can finish from a state, then so can more than `n`.
//! And `n` words can also finish from any state with the same next letter and only some of the same
//! unused letters. That is why two bounds can stand for every answer about a state, and why each of
//! these shortcuts is exact:
//!
//! - The last word is not searched for. A table holds every set of letters that one word can cover.
//! - No word uses more than `max_gain` new letters. That rules out states with too many unused
//!   letters, and moves with too few letters.
//! - On a large board, each question is first asked of a relaxation, in which only the rarest
//!   letters have to be used.

use rustc_hash::FxHashMap;

use crate::board::{Board, LetterSet};
use crate::dominance::undominated_moves;
use crate::game::{GameState, Move, MovesByFirstLetter};
use crate::obstacle::find_obstacle;
use crate::outcome::{Outcome, StopPoller, Stopped};
use crate::projection::Projection;
use crate::set_family::SetFamily;
use crate::tuning::Tuning;

/// The first 17 letters. The part of a [`SetFamily`] that holds their sets stays in the cache.
const CACHED_LETTERS: LetterSet = (1 << 17) - 1;

/// Answers questions about finishing one game, and remembers what it learns between them.
pub(crate) struct Reachability<'a> {
    /// Within each list, the moves with the most letters come first.
    moves: MovesByFirstLetter,
    /// For each first letter, the sets of letters that a single word can cover.
    covered_by_one_word: Vec<SetFamily>,
    /// The most unused letters that any word can use.
    max_gain: usize,
    transposition_table: FxHashMap<GameState, WordBounds>,
    relaxation: Option<Box<Relaxation<'a>>>,
    pub(crate) poller: StopPoller<'a>,
    pub(crate) tuning: &'a Tuning,
}

/// The same game, except that only its rarest letters have to be used.
///
/// What cannot be finished in the relaxed game cannot be finished in the real one. The relaxed game
/// has far fewer states, so its answers come quickly.
struct Relaxation<'a> {
    projection: Projection,
    reachability: Reachability<'a>,
}

/// What is known about the number of words that it takes to finish from one state.
#[derive(Clone, Copy)]
struct WordBounds {
    /// The largest number of words that is known not to finish.
    too_few: u16,
    /// The smallest number of words that is known to finish.
    enough: u16,
}

impl WordBounds {
    const UNKNOWN: Self = Self { too_few: 0, enough: u16::MAX };
}

/// Where a shortest chain starts, and how many words it has.
#[derive(Clone, Copy)]
pub(crate) struct Optimum {
    pub(crate) start: GameState,
    pub(crate) words: usize,
}

impl<'a> Reachability<'a> {
    /// Prepares to search with `moves`, from which dominated moves may be left out.
    pub(crate) fn new(
        board: &Board,
        moves: MovesByFirstLetter,
        should_stop: &'a dyn Fn() -> bool,
        tuning: &'a Tuning,
    ) -> Self {
        let poller = StopPoller::new(should_stop, tuning.steps_per_poll);

        // The relaxed game has one extra letter, and it only helps if it is still the smaller game.
        let is_large = board.letter_count() > tuning.relaxed_letters + 1;
        let relaxation = is_large.then(|| Box::new(Relaxation::new(board, &moves, poller, tuning)));

        Self { relaxation, ..Self::without_relaxation(board.letter_count(), moves, poller, tuning) }
    }

    /// Prepares to search with `moves`, whose letter sets use only the lowest `letter_count` bits.
    fn without_relaxation(
        letter_count: usize,
        mut moves: MovesByFirstLetter,
        poller: StopPoller<'a>,
        tuning: &'a Tuning,
    ) -> Self {
        sort_by_falling_gain(&mut moves, letter_count);
        let best_moves = moves.iter().filter_map(|list| list.first());
        let max_gain = best_moves.map(|played| played.max_gain()).max().unwrap_or(0);

        let mut covered_by_one_word = vec![SetFamily::empty(letter_count); moves.len()];
        for (list, covered) in moves.iter().zip(&mut covered_by_one_word) {
            for played in list {
                covered.insert(played.letters);
            }
            covered.add_all_subsets();
        }

        Self {
            moves,
            covered_by_one_word,
            max_gain,
            transposition_table: FxHashMap::default(),
            relaxation: None,
            poller,
            tuning,
        }
    }

    /// Finds the fewest words that finish from any of `starts`. The earliest start wins a tie.
    pub(crate) fn find_optimum(&mut self, board: &Board, starts: &[GameState]) -> Outcome<Optimum> {
        match find_obstacle(board, &self.moves, starts, &mut self.poller) {
            Ok(None) => self.deepen(starts).map_or(Outcome::Stopped, Outcome::Solved),
            Ok(Some(obstacle)) => Outcome::Impossible(obstacle),
            Err(Stopped) => Outcome::Stopped,
        }
    }

    /// Allows one more word at a time until some start can finish.
    ///
    /// This would never end on a game that cannot be finished, so the caller rules that out first.
    fn deepen(&mut self, starts: &[GameState]) -> Result<Optimum, Stopped> {
        let mut words = 0;
        loop {
            for &start in starts {
                if self.can_finish(start, words)? {
                    return Ok(Optimum { start, words });
                }
            }
            words += 1;
        }
    }

    /// Returns whether at most `words` more words can use all the unused letters of `state`.
    #[inline]
    pub(crate) fn can_finish(&mut self, state: GameState, words: usize) -> Result<bool, Stopped> {
        if state.is_finished() {
            return Ok(true);
        }
        match words {
            0 => Ok(false),
            1 => Ok(self.can_finish_in_one_word(state)),
            _ => Ok(self.might_finish(state, words)? && self.look_up_or_search(state, words)?),
        }
    }

    #[inline]
    fn can_finish_in_one_word(&self, state: GameState) -> bool {
        let covered = &self.covered_by_one_word[usize::from(state.next_letter)];
        // The second test alone would be enough. The first one usually fails, and it is cheaper
        // because it does not miss the cache.
        covered.contains(state.unused & CACHED_LETTERS) && covered.contains(state.unused)
    }

    /// Applies two quick tests: a count of the letters, and the relaxation. A `false` is certain.
    #[inline]
    fn might_finish(&mut self, state: GameState, words: usize) -> Result<bool, Stopped> {
        if state.unused_count() > words * self.max_gain {
            return Ok(false);
        }
        let Some(relaxation) = self.relaxation.as_deref_mut() else { return Ok(true) };

        let relaxed = GameState { unused: relaxation.projection.project(state.unused), ..state };
        relaxation.reachability.can_finish(relaxed, words)
    }

    /// Answers from the transposition table if it can. Otherwise it searches and stores the answer.
    fn look_up_or_search(&mut self, state: GameState, words: usize) -> Result<bool, Stopped> {
        let mut bounds =
            self.transposition_table.get(&state).copied().unwrap_or(WordBounds::UNKNOWN);
        debug_assert!(bounds.too_few < bounds.enough);
        if words <= usize::from(bounds.too_few) {
            return Ok(false);
        }
        if words >= usize::from(bounds.enough) {
            return Ok(true);
        }

        let can_finish = self.find_first_move(state, words)?.is_some();
        if can_finish {
            bounds.enough = words as u16;
        } else {
            bounds.too_few = words as u16;
        }

        if self.transposition_table.len() >= self.tuning.max_table_states {
            self.transposition_table.clear();
        }
        self.transposition_table.insert(state, bounds);
        Ok(can_finish)
    }

    /// Returns the first move of some chain that finishes from `state` in at most `words` words.
    ///
    /// `words` must be at least 1.
    pub(crate) fn find_first_move(
        &mut self,
        state: GameState,
        words: usize,
    ) -> Result<Option<Move>, Stopped> {
        let letter = usize::from(state.next_letter);

        // This word must use the letters that are left over when each later word uses `max_gain`.
        let required_gain = state.unused_count().saturating_sub((words - 1) * self.max_gain);
        let candidate_count =
            self.moves[letter].partition_point(|played| played.max_gain() >= required_gain);
        self.poller.count_step_with_moves(candidate_count)?;

        for index in 0..candidate_count {
            let played = self.moves[letter][index];
            let next = state.after(played);
            if next != state && self.can_finish(next, words - 1)? {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }
}

impl<'a> Relaxation<'a> {
    fn new(
        board: &Board,
        moves: &MovesByFirstLetter,
        poller: StopPoller<'a>,
        tuning: &'a Tuning,
    ) -> Self {
        let rare_count = tuning.relaxed_letters;
        let projection = Projection::onto_rarest(board, moves, rare_count);

        // `Move::max_gain` takes one off for the first letter, which the projection may have
        // dropped. Every move gets an extra letter, which no state needs, to make up for that.
        let extra_letter = 1 << rare_count;
        let relax = |&played: &Move| Move {
            letters: projection.project(played.letters) | extra_letter,
            ..played
        };
        let relaxed_moves = undominated_moves(board, moves.iter().flatten().map(relax).collect());

        let reachability =
            Reachability::without_relaxation(rare_count + 1, relaxed_moves, poller, tuning);
        Self { projection, reachability }
    }
}

/// Puts the moves with the most letters first in each list, by a stable bucket sort.
fn sort_by_falling_gain(moves: &mut MovesByFirstLetter, letter_count: usize) {
    let mut buckets = vec![Vec::new(); letter_count];
    for list in moves {
        for played in list.drain(..) {
            buckets[played.max_gain()].push(played);
        }
        for bucket in buckets.iter_mut().rev() {
            list.append(bucket);
        }
    }
}
