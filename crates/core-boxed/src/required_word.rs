//! Finds, counts and lists the chains that contain one given word.
//!
//! This is dynamic programming. A *position* is a game state, the number of words that are still to
//! be played, and whether the required word is among them. For each position that is met, a table
//! keeps how many chains finish from it and what the cheapest costs. That cost is an exact estimate
//! for A*, which therefore lists the chains in order with no wasted step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::board::LetterSet;
use crate::game::GameState;
use crate::outcome::{StopPoller, Stopped};
use crate::rank::{Cost, INFINITE_COST, RankedWords, WordId};

/// Past this many positions, no more are added to the table. That caps its memory.
const MAX_POSITIONS: usize = 4_000_000;
const STEPS_PER_POLL: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    state: GameState,
    words_left: usize,
    needs_word: bool,
}

/// What is known about the chains that finish from a position.
#[derive(Clone)]
struct Endings {
    count: BigUint,
    least_cost: Cost,
}

/// The start of a chain, which A* has still to extend. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Opening {
    /// The cost of the cheapest chain that starts so.
    estimate: Cost,
    words: Vec<WordId>,
}

pub(crate) struct RequiredWordSearch<'a, 'words> {
    words: &'a RankedWords<'words>,
    required: WordId,
    start: GameState,
    known: FxHashMap<Position, Endings>,
    poller: StopPoller<'a>,
}

impl<'a, 'words> RequiredWordSearch<'a, 'words> {
    /// Returns `None` if `required` is not one of the words.
    pub(crate) fn new(
        words: &'a RankedWords<'words>,
        required: &str,
        start: GameState,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Option<Self> {
        let required = words.texts.position(|&text| text == required)?;
        let poller = StopPoller::new(should_stop, STEPS_PER_POLL);
        Some(Self { words, required, start, known: FxHashMap::default(), poller })
    }

    /// Finds the fewest words by breadth-first search. Returns `None` if there is no such chain.
    pub(crate) fn fewest(&mut self) -> Result<Option<usize>, Stopped> {
        // The number of words that are left plays no part here, so it stays at 0.
        let mut seen = rustc_hash::FxHashSet::default();
        let mut frontier = vec![self.first_position(0)];
        for length in 1.. {
            let mut next_frontier = Vec::new();
            for position in frontier {
                let next_words = self.words.starting_with(position.state.next_letter);
                self.poller.count_step_with_moves(next_words.len())?;
                for &word in next_words {
                    let next = self.after(position, word);
                    if next.state.is_finished() && !next.needs_word {
                        return Ok(Some(length));
                    }
                    if seen.insert(next) {
                        next_frontier.push(next);
                    }
                }
            }
            if next_frontier.is_empty() {
                break;
            }
            frontier = next_frontier;
        }
        Ok(None)
    }

    /// Counts the chains of just this many words.
    pub(crate) fn count(&mut self, length: usize) -> Result<BigUint, Stopped> {
        Ok(self.endings(self.first_position(length))?.count)
    }

    /// Visits the chains of just this many words, cheapest first. A chain is left out if it would
    /// still be a solution, and still have the required word, without one of its words.
    pub(crate) fn list(
        &mut self,
        length: usize,
        visit: &mut impl FnMut(&[&'words str]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stopped> {
        let mut queue = BinaryHeap::from([Reverse(Opening { estimate: 0, words: Vec::new() })]);
        while let Some(Reverse(opening)) = queue.pop() {
            self.poller.count_step()?;
            if opening.words.len() == length {
                let texts: Vec<&str> =
                    opening.words.iter().map(|&word| self.words.texts[word]).collect();
                if !self.has_needless_word(&opening.words) && visit(&texts).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
                continue;
            }

            let first = self.first_position(length);
            let position =
                opening.words.iter().fold(first, |position, &word| self.after(position, word));
            let cost_so_far: Cost = opening.words.iter().map(|&word| self.words.costs[word]).sum();
            for &word in self.words.starting_with(position.state.next_letter) {
                let rest = self.endings(self.after(position, word))?.least_cost;
                if rest < INFINITE_COST {
                    let estimate = cost_so_far + self.words.costs[word] + rest;
                    queue.push(Reverse(Opening {
                        estimate,
                        words: [&opening.words[..], &[word]].concat(),
                    }));
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn first_position(&self, words_left: usize) -> Position {
        Position { state: self.start, words_left, needs_word: true }
    }

    fn after(&self, position: Position, word: WordId) -> Position {
        Position {
            state: position.state.after(self.words.moves[word]),
            words_left: position.words_left.saturating_sub(1),
            needs_word: position.needs_word && word != self.required,
        }
    }

    fn endings(&mut self, position: Position) -> Result<Endings, Stopped> {
        let mut endings = Endings { count: BigUint::ZERO, least_cost: INFINITE_COST };
        if position.words_left == 0 {
            if position.state.is_finished() && !position.needs_word {
                endings = Endings { count: 1u8.into(), least_cost: 0 };
            }
            return Ok(endings);
        }
        if let Some(known) = self.known.get(&position) {
            return Ok(known.clone());
        }

        let next_words = self.words.starting_with(position.state.next_letter);
        self.poller.count_step_with_moves(next_words.len())?;
        for &word in next_words {
            let rest = self.endings(self.after(position, word))?;
            if rest.least_cost < INFINITE_COST {
                endings.count += rest.count;
                endings.least_cost =
                    endings.least_cost.min(self.words.costs[word] + rest.least_cost);
            }
        }
        if self.known.len() < MAX_POSITIONS {
            self.known.insert(position, endings.clone());
        }
        Ok(endings)
    }

    fn has_needless_word(&self, chain: &[WordId]) -> bool {
        (0..chain.len()).any(|left_out| {
            let rest = [&chain[..left_out], &chain[left_out + 1..]].concat();
            let mut next_letter = self.start.next_letter;
            let mut unused: LetterSet = self.start.unused;
            for &word in &rest {
                if self.words.starting_with(next_letter).binary_search(&word).is_err() {
                    return false;
                }
                next_letter = self.words.moves[word].last;
                unused &= !self.words.moves[word].letters;
            }
            unused == 0 && rest.contains(&self.required)
        })
    }
}
