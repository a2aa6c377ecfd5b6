//! The words that can be played on one board, each with its rarity.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use crate::board::Board;
use crate::game::Move;
use crate::scan::for_each_playable;

/// The playable words of one or more word lists, each with its rarity.
///
/// The caller chooses the rarities, and a lower one means a more familiar word. The rarity of a
/// chain is the sum of its words' rarities.
#[derive(Clone, Debug)]
pub struct Lexicon {
    board: Board,
    entries: FxHashMap<Box<str>, Entry>,
}

/// What the lexicon stores about a word, apart from its text.
#[derive(Clone, Copy, Debug)]
struct Entry {
    played: Move,
    rarity: u32,
}

/// One word of a [`Lexicon`].
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) played: Move,
    pub(crate) rarity: u32,
}

impl Lexicon {
    /// Makes a lexicon that has no words yet.
    pub fn new(board: Board) -> Self {
        Self { board, entries: FxHashMap::default() }
    }

    /// Returns the board that the words are played on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Adds the playable words of a text, in which words are separated by white space.
    ///
    /// `rarity` is called for each playable word. If the word is already in the lexicon, the new
    /// rarity replaces the old one.
    pub fn add(&mut self, words: &str, mut rarity: impl FnMut(&str) -> u32) {
        self.add_playable(words, &mut rarity);
    }

    /// This is not generic, so that the scan is compiled in this crate and at this crate's level of
    /// optimisation.
    fn add_playable(&mut self, text: &str, rarity_of: &mut dyn FnMut(&str) -> u32) {
        for_each_playable(&self.board, text, |range, played| {
            let word = &text[range];
            self.entries.insert(word.into(), Entry { played, rarity: rarity_of(word) });
            ControlFlow::Continue(())
        });
    }

    /// Adds one word, if it is playable.
    pub fn insert(&mut self, word: &str, rarity: u32) {
        if let Some(played) = Move::of_word(&self.board, word) {
            self.entries.insert(word.into(), Entry { played, rarity });
        }
    }

    /// Changes the rarities of words, or removes words.
    ///
    /// `review` is given each word and its rarity. It returns the new rarity, or `None` to remove
    /// the word.
    pub fn revise(&mut self, mut review: impl FnMut(&str, u32) -> Option<u32>) {
        self.entries.retain(|word, entry| match review(word, entry.rarity) {
            Some(rarity) => {
                entry.rarity = rarity;
                true
            }
            None => false,
        });
    }

    /// Returns the rarity of a word, or `None` if it was not added or is not playable.
    pub fn rarity(&self, word: &str) -> Option<u32> {
        self.entries.get(word).map(|entry| entry.rarity)
    }

    /// Returns the words with the most familiar first. Equally rare words are in alphabetical order.
    pub fn ranked_words(&self) -> Vec<&str> {
        let mut words: Vec<Word> = self.words().collect();
        words.sort_unstable_by_key(|word| (word.rarity, word.text));
        words.into_iter().map(|word| word.text).collect()
    }

    /// Returns the words, in no particular order.
    pub(crate) fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.entries.iter().map(|(text, &Entry { played, rarity })| Word { text, played, rarity })
    }
}
