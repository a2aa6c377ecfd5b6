//! The questions that a player asks of a box.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use crate::board::{LetterSet, Position};
use crate::check::{Fault, check_opening};
use crate::count::count_shortest;
use crate::enumerate::{Halt, Listing};
use crate::lexicon::{Lexicon, strongest};
use crate::outcome::{Outcome, Stopped};
use crate::rank::{Ranked, Ranking};
use crate::reach::Reach;
use crate::tuning::Tuning;

/// Finds, counts and lists the ways to finish a game.
///
/// Lengths and chains leave out the words already played.
pub struct Solver<'a> {
    lexicon: &'a Lexicon,
    reach: Reach<'a>,
    /// Where the words already played have led, if there are any.
    progress: Option<Position>,
}

impl<'a> Solver<'a> {
    /// A solver for a new game. Searches call `stop` now and then, and end when it returns true.
    pub fn new(lexicon: &'a Lexicon, stop: &'a dyn Fn() -> bool) -> Self {
        Self::tuned(lexicon, stop, &Tuning::DEFAULT)
    }

    pub(crate) fn tuned(
        lexicon: &'a Lexicon,
        stop: &'a dyn Fn() -> bool,
        tuning: &'a Tuning,
    ) -> Self {
        let board = lexicon.board();
        let moves = strongest(board, lexicon.words().map(|word| word.played).collect());
        Self { lexicon, reach: Reach::new(board, moves, stop, tuning), progress: None }
    }

    /// Goes on from `played`. Those words must keep the rules but need not be in the lexicon.
    pub fn after(mut self, played: &[impl AsRef<str>]) -> Result<Self, Fault> {
        let board = self.lexicon.board();
        check_opening(board, played, |_| true)?;
        let moves = played.iter().filter_map(|word| board.play(word.as_ref()));
        let start = Position { at: 0, needed: board.all() };
        self.progress = (!played.is_empty()).then(|| moves.fold(start, Position::after));
        Ok(self)
    }

    /// The fewest words that finish the game.
    pub fn fewest(&mut self) -> Outcome<usize> {
        match self.reach.fewest(self.lexicon.board(), &self.starts()) {
            Outcome::Solved((_, words)) => Outcome::Solved(words),
            Outcome::Impossible(obstacle) => Outcome::Impossible(obstacle),
            Outcome::Stopped => Outcome::Stopped,
        }
    }

    /// The best chain, if there is any.
    pub fn best(&mut self, ranking: Ranking) -> Result<Option<Vec<&'a str>>, Stopped> {
        let mut best = None;
        self.list(ranking, None, |chain| {
            best = Some(chain.to_vec());
            ControlFlow::Break(())
        })?;
        Ok(best)
    }

    /// How many chains have the fewest words.
    pub fn count(&mut self) -> Result<BigUint, Stopped> {
        let starts = self.starts();
        match self.fewest() {
            Outcome::Solved(words) => count_shortest(self.lexicon, &mut self.reach, &starts, words),
            Outcome::Impossible(_) => Ok(BigUint::ZERO),
            Outcome::Stopped => Err(Stopped),
        }
    }

    /// Visits chains best first, until `visit` breaks: those with the fewest words or, given
    /// `max_words`, all up to that length from which no one word can be dropped.
    pub fn list(
        &mut self,
        ranking: Ranking,
        max_words: Option<usize>,
        mut visit: impl FnMut(&[&'a str]) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let fewest = match self.fewest() {
            Outcome::Solved(0) => {
                let _ = visit(&[]);
                return Ok(());
            }
            Outcome::Solved(words) => words,
            Outcome::Impossible(_) => return Ok(()),
            Outcome::Stopped => return Err(Stopped),
        };
        let board = self.lexicon.board();
        let anywhere = Position { at: board.size() as u8, needed: board.all() };
        let start = self.progress.unwrap_or(anywhere);
        let used: LetterSet = board.all() & !start.needed;
        let ranked = Ranked::new(self.lexicon, ranking);
        for words in fewest..=max_words.unwrap_or(fewest) {
            let listing = Listing::new(&ranked, &mut self.reach, used, words > fewest, &mut visit);
            match listing.run(start, words) {
                Ok(()) => {}
                Err(Halt::Enough) => break,
                Err(Halt::Stopped) => return Err(Stopped),
            }
        }
        Ok(())
    }

    fn starts(&self) -> Vec<Position> {
        self.progress.map_or_else(|| Position::openings(self.lexicon.board()), |at| vec![at])
    }
}
