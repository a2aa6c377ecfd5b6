//! The public entry to the searches that count, rank and list chains.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use crate::board::Board;
use crate::check::{Fault, check_opening};
use crate::count::count_shortest_chains;
use crate::dominance::undominated_moves;
use crate::enumerate::{ChainQuery, Interruption, list_chains};
use crate::game::{GameState, Move};
use crate::lexicon::{Lexicon, Word};
use crate::outcome::{Obstacle, Outcome, Stopped};
use crate::rank::{RankedWords, Ranking};
use crate::reachability::Reachability;
use crate::tuning::Tuning;

/// Finds, counts and lists the ways to finish a game.
///
/// The game may be new, or it may go on [after](Solver::after) some words that have been played.
/// Those words are not counted in any length, and are not a part of any chain that is returned.
///
/// A solver remembers what it learns, so a second question is often quicker than the first.
pub struct Solver<'a> {
    lexicon: &'a Lexicon,
    /// The lexicon's board. If a word is required, it also has the marker that only that word uses.
    board: Board,
    words: Vec<Word<'a>>,
    reachability: Reachability<'a>,
    /// The moves of the words that have been played.
    played: Vec<Move>,
    /// A word that every chain must have.
    required_word: Option<String>,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Solver<'a> {
    /// Makes a solver for a new game.
    ///
    /// Each search calls `stop` at short intervals, and ends early if it returns `true`.
    pub fn new(lexicon: &'a Lexicon, stop: &'a dyn Fn() -> bool) -> Self {
        Self::with_tuning(lexicon, stop, &Tuning::DEFAULT)
    }

    pub(crate) fn with_tuning(
        lexicon: &'a Lexicon,
        stop: &'a dyn Fn() -> bool,
        tuning: &'a Tuning,
    ) -> Self {
        let board = lexicon.board().clone();
        let words: Vec<Word> = lexicon.words().collect();
        let reachability = reachability_of(&board, &words, stop, tuning);
        Self { lexicon, board, words, reachability, played: Vec::new(), required_word: None, stop }
    }

    /// Makes the solver go on from a game in which these words have been played.
    ///
    /// The words need not be in the lexicon.
    ///
    /// # Errors
    ///
    /// Fails if a word is not playable, or does not start where the word before it ends.
    pub fn after(mut self, played: &[impl AsRef<str>]) -> Result<Self, Fault> {
        let board = self.lexicon.board();
        let accept_any_word = |_: &str| true;
        check_opening(board, played, accept_any_word)?;

        self.played =
            played.iter().filter_map(|word| Move::of_word(board, word.as_ref())).collect();
        Ok(self)
    }

    /// Makes the solver consider only the chains that have `word` among the words still to be played.
    ///
    /// The shortest of those may be longer than the shortest of all. There are none unless the word
    /// is in the lexicon.
    pub fn containing(self, word: &str) -> Self {
        let board = self.lexicon.board().with_marker();
        let mut words: Vec<Word> = self.lexicon.words().collect();
        if let Some(required) = words.iter_mut().find(|listed| listed.text == word) {
            required.played.letters |= board.marker();
        }
        let reachability = reachability_of(&board, &words, self.stop, self.reachability.tuning);
        Self { board, words, reachability, required_word: Some(word.to_owned()), ..self }
    }

    /// Finds the fewest words that finish the game.
    pub fn fewest(&mut self) -> Outcome<usize> {
        match self.reachability.find_optimum(&self.board, &self.start_states()) {
            Outcome::Solved(optimum) => Outcome::Solved(optimum.words),
            Outcome::Impossible(obstacle) => Outcome::Impossible(match &self.required_word {
                Some(word) => Obstacle::NoChainWith(word.clone()),
                None => obstacle,
            }),
            Outcome::Stopped => Outcome::Stopped,
        }
    }

    /// Returns the best of the chains with the fewest words, or `None` if there is no chain.
    ///
    /// # Errors
    ///
    /// Fails if the stop function ends the search first.
    pub fn best(&mut self, ranking: Ranking) -> Result<Option<Vec<&'a str>>, Stopped> {
        let mut best = None;
        self.list(ranking, None, |chain| {
            best = Some(chain.to_vec());
            ControlFlow::Break(())
        })?;
        Ok(best)
    }

    /// Counts the chains that have the fewest words.
    ///
    /// # Errors
    ///
    /// Fails if the stop function ends the search first.
    pub fn count(&mut self) -> Result<BigUint, Stopped> {
        let words = match self.fewest() {
            Outcome::Solved(words) => words,
            Outcome::Impossible(_) => return Ok(BigUint::ZERO),
            Outcome::Stopped => return Err(Stopped),
        };
        let starts = self.start_states();
        count_shortest_chains(
            &self.board,
            moves_of(&self.words),
            &mut self.reachability,
            &starts,
            words,
        )
    }

    /// Calls `visit` with each chain, best first, until `visit` breaks.
    ///
    /// Without `max_words`, these are the chains with the fewest words. With it, they are all the
    /// chains of up to that many words in which every word is needed: leaving any one out would
    /// break the chain or leave a letter unused. Shorter chains come first, and `ranking` orders
    /// those of one length.
    ///
    /// # Errors
    ///
    /// Fails if the stop function ends the search first. The chains visited until then are still
    /// the best ones, in order.
    pub fn list(
        &mut self,
        ranking: Ranking,
        max_words: Option<usize>,
        mut visit: impl FnMut(&[&'a str]) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let fewest = match self.fewest() {
            Outcome::Solved(words) => words,
            Outcome::Impossible(_) => return Ok(()),
            Outcome::Stopped => return Err(Stopped),
        };
        if fewest == 0 {
            // Only the empty chain exists, so it does not matter whether `visit` breaks.
            let _ = visit(&[]);
            return Ok(());
        }

        let start = self.current_state();
        let already_used = self.board.all_letters() & !start.unused;
        let ranked = RankedWords::new(&self.board, &self.words, ranking);
        for words in fewest..=max_words.unwrap_or(fewest) {
            let query = ChainQuery { start, already_used, words, is_shortest: words == fewest };
            match list_chains(query, &ranked, &mut self.reachability, &mut visit) {
                Ok(()) => {}
                Err(Interruption::VisitorBroke) => break,
                Err(Interruption::Stopped) => return Err(Stopped),
            }
        }
        Ok(())
    }

    /// Returns the state that the words already played have led to.
    fn current_state(&self) -> GameState {
        let new_game = GameState::before_first_word(&self.board);
        self.played.iter().copied().fold(new_game, GameState::after)
    }

    /// Returns the states that the next word may be played from.
    fn start_states(&self) -> Vec<GameState> {
        if self.played.is_empty() {
            GameState::openings(&self.board)
        } else {
            vec![self.current_state()]
        }
    }
}

fn moves_of(words: &[Word]) -> Vec<Move> {
    words.iter().map(|word| word.played).collect()
}

fn reachability_of<'a>(
    board: &Board,
    words: &[Word],
    stop: &'a dyn Fn() -> bool,
    tuning: &'a Tuning,
) -> Reachability<'a> {
    // These few moves are enough to decide what can be reached. Counts and lists use every word.
    let moves = undominated_moves(board, moves_of(words));
    Reachability::new(board, moves, stop, tuning)
}
