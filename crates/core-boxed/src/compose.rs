//! Making a box for chosen words.
//!
//! Letters that are neighbours in a word must stand on different sides. So a box for a chain is a
//! colouring of that graph with four colours of three letters each, which backtracking finds or rules
//! out. More words only add to the graph, so a chain that has no box has no longer one that does.

use std::ops::ControlFlow;

use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::board::Board;
use crate::generate::{LETTERS, PER_SIDE, SIDES};

/// Words that are tried before giving up; some seconds' worth.
const MAX_TRIED: usize = 20_000_000;
/// The words that follow are drawn from about so many of the first that would do.
const CHOICE: usize = 12;

/// Why no box was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ComposeError {
    /// The words break a rule on any box, or no words of the list finish the chain. This is proved.
    #[error("{0}")]
    Impossible(String),
    /// The search gave up; such a box may still exist.
    #[error("found no words that finish the chain")]
    NotFound,
}

/// Visits 4×3 boxes, each with a chain that solves it, until `visit` breaks.
///
/// A chain opens with `opening`, and goes on with the common words of `others`, up to `most_words` in all. Longer
/// chains come first, and so do those with earlier words of `others`, give or take the seed's luck.
pub fn compose(
    opening: &[&str],
    others: &[&str],
    most_words: usize,
    seed: u64,
    mut visit: impl FnMut(&Board, &[&str]) -> ControlFlow<()>,
) -> Result<(), ComposeError> {
    let graph = Graph::of_opening(opening).map_err(ComposeError::Impossible)?;
    let (rng, chain) = (Pcg64::seed_from_u64(seed), opening.to_vec());
    let mut composer =
        Composer { others, rng, chain, tried: 0, has_found: false, visit: &mut visit };
    let room = most_words.saturating_sub(opening.len());
    let lengths = if graph.letters.len() == LETTERS { 0..=0 } else { 1..=room };
    let _ = lengths.rev().try_for_each(|words| composer.extend(&graph, words));
    if composer.has_found {
        return Ok(());
    } else if composer.tried > MAX_TRIED {
        return Err(ComposeError::NotFound);
    }
    let (has, last) = (graph.letters.len(), opening.concat().chars().last().unwrap_or_default());
    Err(ComposeError::Impossible(match room {
        0 => format!("the chain has {has} different letters, and a box needs {LETTERS}"),
        _ => format!(
            "the chain has {has} different letters, and no {} from {last} on adds just the {} that a box needs",
            if room == 1 {
                "common word".to_owned()
            } else {
                format!("run of up to {room} common words")
            },
            LETTERS - has
        ),
    }))
}

/// The letters of a chain, and for each the set of those that it is next to.
#[derive(Clone, Default)]
struct Graph {
    letters: Vec<char>,
    neighbours: [u16; LETTERS],
}

impl Graph {
    fn of_opening(words: &[&str]) -> Result<Self, String> {
        let (mut graph, mut link) = (Self::default(), None);
        for word in words {
            let mut pairs = word.chars().zip(word.chars().skip(1));
            if let Some(stray) = word.chars().find(|c| !c.is_alphabetic()) {
                return Err(format!("{word} has {stray}, which is no letter"));
            } else if word.chars().count() < Board::MIN_WORD {
                return Err(format!("{word} has fewer than {} letters", Board::MIN_WORD));
            } else if let Some((double, _)) = pairs.find(|(a, b)| a == b) {
                return Err(format!(
                    "{word} has a double {double}, and a letter is never on two sides"
                ));
            } else if let Some(link) = link.filter(|&link| !word.starts_with(link)) {
                return Err(format!(
                    "{word} must start with {link}, where the word before it ends"
                ));
            }
            link = word.chars().last();
            graph = graph.with(word).ok_or_else(|| {
                let all = std::collections::BTreeSet::from_iter(words.concat().chars()).len();
                format!("the chain has {all} different letters, and a box has {LETTERS}")
            })?;
        }
        match graph.sides(&[]) {
            Some(_) => Ok(graph),
            None => Err("no four sides of three keep apart all the letters that are neighbours in the chain".into()),
        }
    }

    /// `None` if the word has too many new letters, or a double one.
    fn with(&self, word: &str) -> Option<Self> {
        let (mut graph, mut before) = (self.clone(), None);
        for letter in word.chars() {
            let place =
                graph.letters.iter().position(|&own| own == letter).unwrap_or(graph.letters.len());
            if place == LETTERS || before == Some(place) || !letter.is_alphabetic() {
                return None;
            }
            graph.letters.extend((place == graph.letters.len()).then_some(letter));
            if let Some(before) = before.replace(place) {
                graph.neighbours[place] |= 1 << before;
                graph.neighbours[before] |= 1 << place;
            }
        }
        Some(graph)
    }

    /// The set of letters on each side, placing first those in `order`.
    fn sides(&self, order: &[usize]) -> Option<[u16; SIDES]> {
        let rest = (0..self.letters.len()).filter(|place| !order.contains(place));
        self.colour([0; SIDES], &Vec::from_iter(order.iter().copied().chain(rest)))
    }

    fn colour(&self, sides: [u16; SIDES], waiting: &[usize]) -> Option<[u16; SIDES]> {
        let Some((&place, rest)) = waiting.split_first() else { return Some(sides) };
        // The empty sides are all alike, so only the first is tried.
        let begun = sides.iter().take_while(|&&side| side != 0).count();
        (0..SIDES.min(begun + 1)).find_map(|side| {
            let mut sides = sides;
            let has_room = sides[side].count_ones() < PER_SIDE as u32
                && sides[side] & self.neighbours[place] == 0;
            sides[side] |= 1 << place;
            has_room.then(|| self.colour(sides, rest))?
        })
    }

    fn board(&self, rng: &mut Pcg64) -> Option<Board> {
        let mut order = Vec::from_iter(0..LETTERS);
        order.shuffle(rng);
        let side = |set: u16| {
            String::from_iter(
                order
                    .iter()
                    .filter(|&&place| set >> place & 1 == 1)
                    .map(|&place| self.letters[place]),
            )
        };
        Board::new(self.sides(&order)?.map(side)).ok()
    }
}

struct Composer<'a, 'w> {
    others: &'a [&'w str],
    rng: Pcg64,
    chain: Vec<&'w str>,
    tried: usize,
    has_found: bool,
    visit: &'a mut dyn FnMut(&Board, &[&str]) -> ControlFlow<()>,
}

impl Composer<'_, '_> {
    /// Adds exactly so many words, of which only the last may bring the letters up to a box's.
    fn extend(&mut self, graph: &Graph, words: usize) -> ControlFlow<()> {
        if words == 0 {
            let board = graph.board(&mut self.rng).expect("its letters have been given sides");
            self.has_found = true;
            return (self.visit)(&board, &self.chain);
        }
        self.tried += self.others.len();
        if self.tried > MAX_TRIED {
            return ControlFlow::Break(());
        }
        let link = self.chain.last().and_then(|word| word.chars().last());
        let linked =
            self.others.iter().filter(|word| link.is_none_or(|link| word.starts_with(link)));
        let grown = linked.filter_map(|&word| Some((word, graph.with(word)?)));
        let mut next = Vec::from_iter(grown.filter(|(word, grown)| {
            word.chars().count() >= Board::MIN_WORD
                && (grown.letters.len() == LETTERS) == (words == 1)
                && grown.sides(&[]).is_some()
        }));
        next.chunks_mut(CHOICE).for_each(|alike| alike.shuffle(&mut self.rng));
        // A word that adds no letter is only a bridge, and a last resort.
        next.sort_by_key(|(_, grown)| grown.letters.len() == graph.letters.len());
        for (word, grown) in next {
            self.chain.push(word);
            self.extend(&grown, words - 1)?;
            self.chain.pop();
        }
        ControlFlow::Continue(())
    }
}
