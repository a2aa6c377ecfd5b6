//! Scored words, packed as they arrive.

use crate::alphabet::Alphabet;
use crate::grid::Grid;
use crate::split::Split;

/// Longer words fit no slot, so they are not kept.
const MAX_LENGTH: usize = 4 * Grid::MAX_SIDE;

/// The words that a fill may use, each with a score; higher is better.
#[derive(Clone, Debug, Default)]
pub struct Dictionary {
    pub(super) alphabet: Alphabet,
    /// By length. Repeats stay until a grid needs the length, which makes adding a word cheap.
    pub(super) shelves: Vec<Shelf>,
    pub(super) split: Split,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Shelf {
    /// [`chunks_for`] `u64`s a word: a byte for each letter, lowest first, and then zeros.
    pub(super) words: Vec<u64>,
    pub(super) scores: Vec<i32>,
}

/// A letter must fit a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the words and the grid use more than 256 different letters")]
#[non_exhaustive]
pub struct TooManyLetters;

/// The `u64`s that hold a word and one spare byte.
pub(super) fn chunks_for(length: usize) -> usize {
    length / 8 + 1
}

#[inline(always)]
pub(super) fn byte_at(word: &[u64], index: usize) -> u8 {
    (word[index / 8] >> (index % 8 * 8)) as u8
}

#[inline(always)]
pub(super) fn set_byte(word: &mut [u64], index: usize, byte: u8) {
    let shift = index % 8 * 8;
    word[index / 8] = word[index / 8] & !(0xFF << shift) | u64::from(byte) << shift;
}

pub(super) fn learn_byte(alphabet: &mut Alphabet, letter: &str) -> Result<u8, TooManyLetters> {
    u8::try_from(alphabet.learn(letter)).map_err(|_| TooManyLetters)
}

impl Dictionary {
    /// Sets how words divide into letters. Call it first: words already here stay as they were.
    pub fn set_split(&mut self, split: Split) {
        self.split = split;
    }

    /// Adds a word, or gives a new score to one that is already here.
    pub fn insert(&mut self, word: &str, score: i32) -> Result<(), TooManyLetters> {
        // The lowest number is kept to mark words that are not to be used.
        let score = score.max(i32::MIN + 1);
        if self.push_known_ascii(word.as_bytes(), score) {
            return Ok(());
        }
        let length = self.split.count(word);
        if length <= MAX_LENGTH {
            let mut packed = vec![0; chunks_for(length)];
            for (index, letter) in self.split.letters(word).enumerate() {
                set_byte(&mut packed, index, learn_byte(&mut self.alphabet, letter)?);
            }
            self.shelve(length, &packed, score);
        }
        Ok(())
    }

    /// Nearly every word is made of ASCII letters seen before, and goes straight to its shelf.
    #[inline]
    fn push_known_ascii(&mut self, word: &[u8], score: i32) -> bool {
        let Some(shelf) = self.shelves.get_mut(word.len()) else { return false };
        let (before, mut seen) = (shelf.words.len(), 0);
        let mut pack = |bytes: &[u8]| {
            bytes.iter().rev().fold(0, |chunk, &byte| {
                let symbol = self.alphabet.find_ascii(byte);
                seen |= symbol;
                chunk << 8 | u64::from(symbol)
            })
        };
        let (eights, rest) = word.as_chunks::<8>();
        eights.iter().for_each(|eight| shelf.words.push(pack(eight)));
        shelf.words.push(pack(rest));
        let is_known = seen <= u32::from(u8::MAX);
        if is_known {
            shelf.scores.push(score)
        } else {
            shelf.words.truncate(before)
        }
        is_known
    }

    fn shelve(&mut self, length: usize, packed: &[u64], score: i32) {
        if self.shelves.len() <= length {
            self.shelves.resize_with(length + 1, Shelf::default);
        }
        self.shelves[length].words.extend_from_slice(packed);
        self.shelves[length].scores.push(score);
    }
}
