//! Scored words, packed as they arrive.

use index_vec::IndexVec;

use super::packed::pack;
use crate::alphabet::Alphabet;
use crate::grid::Grid;
use crate::ids::WordId;
use crate::split::Split;

/// Longer words fit no slot, so they are not kept.
const MAX_LENGTH: usize = 4 * Grid::MAX_SIDE;
/// The score that marks a word as given again later. No word has it as its own.
pub(super) const OVERRIDDEN: i32 = i32::MIN;

/// The words that a fill may use, each with a score; higher is better.
#[derive(Clone, Debug, Default)]
pub struct Dictionary {
    pub(super) alphabet: Alphabet,
    /// By length. Repeats stay until a grid needs the length, which makes adding a word cheap.
    pub(super) shelves: Vec<Shelf>,
    pub(super) split: Split,
    pub(super) preferred: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Shelf {
    /// Packed, each with a quality of 0.
    pub(super) words: Vec<u64>,
    pub(super) scores: IndexVec<WordId, i32>,
}

/// A letter must fit a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the words and the grid use more than 256 different letters")]
#[non_exhaustive]
pub struct TooManyLetters;

pub(super) fn learn_byte(alphabet: &mut Alphabet, letter: &str) -> Result<u8, TooManyLetters> {
    u8::try_from(alphabet.intern(letter)).map_err(|_| TooManyLetters)
}

impl Dictionary {
    /// Sets how words divide into letters. Call it first: words already here stay as they were.
    pub fn set_split(&mut self, split: Split) {
        self.split = split;
    }

    /// Marks a word, which must be inserted too, as one to place if at all possible. No minimum
    /// score leaves it out.
    pub fn prefer(&mut self, word: &str) {
        self.preferred.push(word.to_owned());
    }

    /// Adds a word, or gives a new score to one that is already here.
    #[inline]
    pub fn insert(&mut self, word: &str, score: i32) -> Result<(), TooManyLetters> {
        let score = score.max(OVERRIDDEN + 1);
        if self.push_known_ascii(word.as_bytes(), score) { Ok(()) } else { self.push(word, score) }
    }

    fn push(&mut self, word: &str, score: i32) -> Result<(), TooManyLetters> {
        if self.split.count(word) <= MAX_LENGTH {
            let letters =
                self.split.letters(word).map(|letter| learn_byte(&mut self.alphabet, letter));
            let letters: Vec<u8> = letters.collect::<Result<_, _>>()?;
            self.shelves.resize_with(self.shelves.len().max(letters.len() + 1), Shelf::default);
            self.shelves[letters.len()].words.extend(pack(&letters));
            self.shelves[letters.len()].scores.push(score);
        }
        Ok(())
    }

    /// Nearly every word is made of ASCII letters seen before, and goes straight to its shelf.
    #[inline(always)]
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
            shelf.scores.push(score);
        } else {
            shelf.words.truncate(before);
        }
        is_known
    }
}
