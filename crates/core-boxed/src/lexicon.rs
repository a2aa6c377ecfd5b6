//! The words that can be played on one board.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use crate::board::{Board, Move};
use crate::scan::playable;
use crate::tuning::Tuning;

/// The playable words of one or more lists, each with its rarity.
///
/// A chain's rarity is the sum of its words' rarities; lower is more familiar.
#[derive(Clone, Debug)]
pub struct Lexicon {
    board: Board,
    words: FxHashMap<Box<str>, (Move, u32)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) played: Move,
    pub(crate) rarity: u32,
}

impl Lexicon {
    /// A lexicon with no words yet.
    pub fn new(board: Board) -> Self {
        Self { board, words: FxHashMap::default() }
    }

    /// The board that the words are played on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Adds the playable ones of `words`, which are separated by white space.
    /// A word that is already here takes the rarity that `rarity` gives it now.
    pub fn add(&mut self, words: &str, mut rarity: impl FnMut(&str) -> u32) {
        self.add_playable(words, &mut rarity);
    }

    /// Not generic, so that the scan is compiled here, at this crate's level of optimisation.
    fn add_playable(&mut self, words: &str, rarity: &mut dyn FnMut(&str) -> u32) {
        playable(&self.board, words, |span, played| {
            let word = &words[span];
            self.words.insert(word.into(), (played, rarity(word)));
            ControlFlow::Continue(())
        });
    }

    /// Adds one word, if it is playable.
    pub fn insert(&mut self, word: &str, rarity: u32) {
        if let Some(played) = self.board.play(word) {
            self.words.insert(word.into(), (played, rarity));
        }
    }

    /// Keeps each word for which `review` gives a rarity, and gives it that one.
    pub fn revise(&mut self, mut review: impl FnMut(&str, u32) -> Option<u32>) {
        self.words
            .retain(|word, (_, rarity)| review(word, *rarity).map(|new| *rarity = new).is_some());
    }

    /// The word's rarity, if it is listed and playable.
    pub fn rarity(&self, word: &str) -> Option<u32> {
        self.words.get(word).map(|&(_, rarity)| rarity)
    }

    /// The words, in no particular order.
    pub(crate) fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.words.iter().map(|(text, &(played, rarity))| Word { text, played, rarity })
    }
}

/// Groups moves by first letter, without most of those that a larger move with the same ends covers.
pub(crate) fn strongest(board: &Board, mut moves: Vec<Move>) -> Vec<Vec<Move>> {
    // By ends, and then with each set before its subsets.
    moves.sort_unstable_by_key(|m| {
        u64::from(m.first) << 40 | u64::from(m.last) << 32 | u64::from(!m.letters)
    });
    moves.dedup();
    let mut by_first = vec![Vec::new(); board.size()];
    for same_ends in moves.chunk_by(|a, b| (a.first, a.last) == (b.first, b.last)) {
        let kept: &mut Vec<Move> = &mut by_first[usize::from(same_ends[0].first)];
        let start = kept.len();
        for &played in same_ends {
            let mut rivals = kept[start..].iter().rev().take(Tuning::RIVALS);
            if rivals.all(|rival| played.letters & !rival.letters != 0) {
                kept.push(played);
            }
        }
    }
    by_first
}
