//! Whether, and in how few words, a game can be finished. Every other search asks this one.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::board::{Board, LetterSet, Move};
use crate::family::Family;
use crate::lexicon::strongest;
use crate::outcome::{Obstacle, Outcome, Stopped};
use crate::selection::Selection;

/// Positions remembered before the memory is cleared; about 200 MiB.
const MAX_REMEMBERED: usize = 14_000_000;
/// Positions searched between two calls of the stop function.
const POLL_EVERY: u32 = 256;

const RARE_LETTERS: usize = 14;
const LOW_LETTERS: LetterSet = (1 << 17) - 1;

/// A game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// The letter that the next word starts with.
    pub(crate) at: u8,
    /// The letters still unused, which never include `at`.
    pub(crate) needed: LetterSet,
}

impl Position {
    /// Every way to begin a game.
    pub(crate) fn openings(board: &Board) -> Vec<Self> {
        (0..board.size() as u8).map(|at| Self { at, needed: board.all() & !(1 << at) }).collect()
    }

    pub(crate) fn after(self, played: Move) -> Self {
        Self { at: played.last, needed: self.needed & !played.letters }
    }
}

/// What is known of the fewest words that finish from a position.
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
    /// On a large board, the same game with only its rarest letters needed. What cannot be
    /// finished there cannot be finished here, and there it is soon known.
    easier: Option<Box<(Selection, Reach<'a>)>>,
    stop: &'a dyn Fn() -> bool,
    polls: u32,
}

impl<'a> Reach<'a> {
    /// A move may be left out if another with the same ends has all of its letters.
    pub(crate) fn new(board: &Board, moves: Vec<Vec<Move>>, stop: &'a dyn Fn() -> bool) -> Self {
        let easier = (board.size() > RARE_LETTERS + 1).then(|| {
            let rare = Selection::rarest(board, &moves, RARE_LETTERS);
            // One more bit stands for the first letter, which `gain` discounts.
            let narrowed = |&played: &Move| Move {
                letters: rare.of(played.letters) | 1 << RARE_LETTERS,
                ..played
            };
            let moves = strongest(board, moves.iter().flatten().map(narrowed).collect());
            Box::new((rare, Self::with_letters(RARE_LETTERS + 1, moves, stop)))
        });
        Self { easier, ..Self::with_letters(board.size(), moves, stop) }
    }

    fn with_letters(letters: usize, mut moves: Vec<Vec<Move>>, stop: &'a dyn Fn() -> bool) -> Self {
        let mut one_word = vec![Family::empty(letters); moves.len()];
        let mut by_gain = vec![Vec::new(); letters];
        for (moves, covered) in moves.iter_mut().zip(&mut one_word) {
            moves.iter().for_each(|played| by_gain[gain(played)].push(*played));
            moves.clear();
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
            stop,
            polls: 0,
        }
    }

    pub(crate) fn poll(&mut self) -> Result<(), Stopped> {
        self.polls = self.polls.wrapping_add(1);
        if self.polls.is_multiple_of(POLL_EVERY) && (self.stop)() { Err(Stopped) } else { Ok(()) }
    }

    /// The fewest words that finish from any of `starts`, and the first start that needs no more.
    pub(crate) fn fewest(
        &mut self,
        board: &Board,
        starts: &[Position],
    ) -> Outcome<(Position, usize)> {
        self.deepen(board, starts).unwrap_or(Outcome::Stopped)
    }

    fn deepen(
        &mut self,
        board: &Board,
        starts: &[Position],
    ) -> Result<Outcome<(Position, usize)>, Stopped> {
        if let Some(obstacle) = self.obstacle(board, starts)? {
            return Ok(Outcome::Impossible(obstacle));
        }
        let mut words = 0;
        loop {
            for &start in starts {
                if self.finishes(start, words)? {
                    return Ok(Outcome::Solved((start, words)));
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
                // The first test stays in the cache even on a large board, and mostly fails.
                let covered = &self.one_word[usize::from(from.at)];
                covered.contains(from.needed & LOW_LETTERS) && covered.contains(from.needed)
            }
            _ => self.recall_or_search(from, words)?,
        })
    }

    fn recall_or_search(&mut self, from: Position, words: usize) -> Result<bool, Stopped> {
        if from.needed.count_ones() as usize > words * self.best_gain {
            return Ok(false);
        }
        if let Some((rare, easier)) = self.easier.as_deref_mut()
            && !easier.finishes(Position { needed: rare.of(from.needed), ..from }, words)?
        {
            return Ok(false);
        }
        let unknown = Bounds { too_few: 0, enough: u16::MAX };
        let mut bounds = self.known.get(&from).copied().unwrap_or(unknown);
        if words <= usize::from(bounds.too_few) || words >= usize::from(bounds.enough) {
            return Ok(words >= usize::from(bounds.enough));
        }
        self.poll()?;
        let finishes = self.next_move(from, words)?.is_some();
        *(if finishes { &mut bounds.enough } else { &mut bounds.too_few }) = words as u16;
        if self.known.len() >= MAX_REMEMBERED {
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
        let needed = from.needed.count_ones() as usize;
        let least_gain = needed.saturating_sub((words - 1) * self.best_gain);
        for index in 0..self.moves[at].partition_point(|played| gain(played) >= least_gain) {
            let played = self.moves[at][index];
            let next = from.after(played);
            if next != from && self.finishes(next, words - 1)? {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    fn obstacle(
        &mut self,
        board: &Board,
        starts: &[Position],
    ) -> Result<Option<Obstacle>, Stopped> {
        let present = self.moves.iter().flatten().fold(0, |set, played| set | played.letters);
        let missing = starts.iter().fold(0, |set, start| set | start.needed) & !present;
        Ok(match *starts {
            _ if missing != 0 => Some(Obstacle::MissingLetters(board.spell(missing))),
            _ if self.ever_finishes(starts)? => None,
            [start] if self.moves[usize::from(start.at)].is_empty() => {
                Some(Obstacle::DeadEnd(board.letters()[usize::from(start.at)]))
            }
            _ => Some(Obstacle::NoChain),
        })
    }

    /// Whether any number of words finishes. Words may repeat, so on reaching a letter every
    /// round trip from it comes free, and only the one-way words between them are choices.
    fn ever_finishes(&mut self, starts: &[Position]) -> Result<bool, Stopped> {
        let free = self.round_trip_letters();
        let mut seen = FxHashSet::default();
        let mut open = starts.to_vec();
        while let Some(mut position) = open.pop() {
            self.poll()?;
            position.needed &= !free[usize::from(position.at)];
            if position.needed == 0 {
                return Ok(true);
            }
            let next = self.moves[usize::from(position.at)].iter().map(|&m| position.after(m));
            open.extend(next.filter(|&next| seen.insert(next)));
        }
        Ok(false)
    }

    /// For each letter, the letters of all words on some way from it back to it.
    fn round_trip_letters(&self) -> Vec<LetterSet> {
        let size = self.moves.len();
        let mut leads_to: Vec<LetterSet> = (0..size).map(|at| 1 << at).collect();
        let mut between = vec![0; size * size];
        for played in self.moves.iter().flatten() {
            leads_to[usize::from(played.first)] |= 1 << played.last;
            between[usize::from(played.first) * size + usize::from(played.last)] |= played.letters;
        }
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
}

/// The first letter of a word is never new.
fn gain(played: &Move) -> usize {
    played.letters.count_ones() as usize - 1
}
