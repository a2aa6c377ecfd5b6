//! Collects scored words, and packs them as they arrive.

use std::cmp::Reverse;

use super::bucket::{LOWEST_SCORE, LengthBucket};
use super::packed::{CHUNK_BYTES, byte_at, chunks_per_word, pack, set_byte};
use super::speller::Speller;
use crate::alphabet::Alphabet;
use crate::grid::Grid;
use crate::split::Split;

/// Longer words fit no slot, so they are not kept. The limit leaves room for rebus cells.
const MAX_WORD_LENGTH: usize = 4 * Grid::MAX_SIDE;

/// How many different letters there can be, as a packed word has one byte for each.
const MAX_SYMBOLS: usize = 256;

/// The words that a fill may use, each with a score. A higher score is better.
#[derive(Clone, Debug, Default)]
pub struct Dictionary {
    pub(super) alphabet: Alphabet,
    /// The words, indexed by their length. Repeated words stay until a grid needs their length,
    /// which makes adding a word cheap.
    pub(super) buckets: Vec<LengthBucket>,
    pub(super) split: Split,
    pub(super) preferred: Vec<String>,
    pub(super) familiarity: Option<fn(&str) -> u8>,
    /// For each length, whether its words are wanted. If this is `None`, they all are.
    wanted_lengths: Option<Vec<bool>>,
}

/// The error for words and grids that have more than 256 different letters between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the words and the grid use more than 256 different letters")]
#[non_exhaustive]
pub struct TooManyLetters;

impl Dictionary {
    /// Sets how words divide into letters.
    ///
    /// Call this before you insert any word, because words that are already here stay as they are.
    pub fn set_split(&mut self, split: Split) {
        self.split = split;
    }

    /// From now on, ignores each word that is too long or too short for every slot of `grid`. That
    /// saves time if no other grid is to be filled. It leaves the grid the same fills, though another
    /// of them may come first.
    pub fn restrict_to(&mut self, grid: &Grid) {
        let mut is_wanted = vec![false; MAX_WORD_LENGTH + 1];
        for slot in grid.slots() {
            if let Some(is_wanted) = is_wanted.get_mut(grid.slot_letters(&slot).len()) {
                *is_wanted = true;
            }
        }
        self.wanted_lengths = Some(is_wanted);
    }

    #[inline(always)]
    fn is_wanted(&self, length: usize) -> bool {
        let is_listed = |lengths: &Vec<bool>| lengths.get(length) == Some(&true);
        length <= MAX_WORD_LENGTH && self.wanted_lengths.as_ref().is_none_or(is_listed)
    }

    /// Makes searches prefer the more familiar of two words that have the same score.
    ///
    /// `familiarity` rates a word from 0 to 99. Suggestions are ordered by the exact rating, and a
    /// fill tells only the four quarters of that range apart. It never changes which fills exist.
    pub fn set_familiarity(&mut self, familiarity: fn(&str) -> u8) {
        self.familiarity = Some(familiarity);
    }

    /// Marks a word as one to place if at all possible. No minimum score leaves it out.
    ///
    /// The word must also be [inserted](Self::insert), either before or after this call.
    pub fn prefer(&mut self, word: &str) {
        self.preferred.push(word.to_owned());
    }

    /// Adds a word, or gives a new score to a word that is already here.
    ///
    /// # Errors
    ///
    /// Fails if the word would bring the number of different letters above 256.
    #[inline]
    pub fn insert(&mut self, word: &str, score: i32) -> Result<(), TooManyLetters> {
        if !self.is_wanted(word.len()) && word.is_ascii() {
            return Ok(());
        }
        let score = score.max(LOWEST_SCORE);
        if self.try_insert_known_ascii(word.as_bytes(), score) {
            return Ok(());
        }
        self.insert_any(word, score)
    }

    /// Calls `visit` with each word whose number of letters is among `lengths`, and its score.
    ///
    /// A word that was inserted twice is visited twice, and its later score comes later.
    pub fn for_each(
        &self,
        lengths: std::ops::RangeInclusive<usize>,
        mut visit: impl FnMut(&str, i32),
    ) {
        for (length, bucket) in
            self.buckets.iter().enumerate().filter(|(length, _)| lengths.contains(length))
        {
            let mut speller = Speller::new(&self.alphabet, length);
            for (word, &score) in
                bucket.chunks.chunks_exact(chunks_per_word(length)).zip(&bucket.scores)
            {
                visit(speller.spell(word), score);
            }
        }
    }

    /// Adds a word in any script, and learns its new letters.
    fn insert_any(&mut self, word: &str, score: i32) -> Result<(), TooManyLetters> {
        if !self.is_wanted(self.split.count(word)) {
            return Ok(());
        }

        let letters = self.split.letters(word);
        let symbols = letters.map(|letter| intern_as_byte(&mut self.alphabet, letter));
        let symbols: Vec<u8> = symbols.collect::<Result<_, _>>()?;

        let length = symbols.len();
        if self.buckets.len() <= length {
            self.buckets.resize_with(length + 1, LengthBucket::default);
        }
        self.buckets[length].chunks.extend(pack(&symbols));
        self.buckets[length].scores.push(score);
        Ok(())
    }

    /// The fast path for nearly every word: its letters are ASCII and have been seen before, and its
    /// bucket exists. For any other word, this returns false and changes nothing.
    #[inline(always)]
    fn try_insert_known_ascii(&mut self, word: &[u8], score: i32) -> bool {
        let Some(bucket) = self.buckets.get_mut(word.len()) else {
            return false;
        };
        let old_chunk_count = bucket.chunks.len();

        // An unknown letter has a symbol that does not fit a byte. So one test of the union of all
        // the symbols takes the place of a test for each letter.
        let mut symbol_union = 0;
        let mut pack_chunk = |bytes: &[u8]| {
            let mut chunk = 0;
            for &byte in bytes.iter().rev() {
                let symbol = self.alphabet.find_ascii(byte);
                symbol_union |= symbol;
                chunk = (chunk << 8) | u64::from(symbol);
            }
            chunk
        };
        let (full_chunks, rest) = word.as_chunks::<CHUNK_BYTES>();
        for bytes in full_chunks {
            bucket.chunks.push(pack_chunk(bytes));
        }
        bucket.chunks.push(pack_chunk(rest));

        if symbol_union > u32::from(u8::MAX) {
            bucket.chunks.truncate(old_chunk_count);
            return false;
        }
        bucket.scores.push(score);
        true
    }

    /// Renumbers the letters from the commonest down, so that only the rarest share a class.
    pub(super) fn renumber_letters_by_frequency(&mut self) {
        let counts = self.symbol_counts();
        let mut old_symbols: Vec<usize> = (0..self.alphabet.len().min(MAX_SYMBOLS)).collect();
        old_symbols.sort_by_key(|&symbol| Reverse(counts[symbol]));

        let mut alphabet = Alphabet::default();
        let mut new_symbols = [0; MAX_SYMBOLS];
        for old_symbol in old_symbols {
            let letter = self.alphabet.spell(old_symbol as u32);
            new_symbols[old_symbol] = alphabet.intern(letter) as u8;
        }
        self.alphabet = alphabet;

        for (length, bucket) in self.buckets.iter_mut().enumerate() {
            for word in bucket.chunks.chunks_exact_mut(chunks_per_word(length)) {
                for index in 0..length {
                    let old_symbol = usize::from(byte_at(word, index));
                    set_byte(word, index, new_symbols[old_symbol]);
                }
            }
        }
    }

    /// How often each symbol occurs in the words.
    fn symbol_counts(&self) -> [u64; MAX_SYMBOLS] {
        let mut counts = [0; MAX_SYMBOLS];
        for (length, bucket) in self.buckets.iter().enumerate() {
            for word in bucket.chunks.chunks_exact(chunks_per_word(length)) {
                for index in 0..length {
                    counts[usize::from(byte_at(word, index))] += 1;
                }
            }
        }
        counts
    }
}

/// The symbol of `letter`, which is added to the alphabet if it is new. Fails if the symbol does
/// not fit a byte.
pub(super) fn intern_as_byte(alphabet: &mut Alphabet, letter: &str) -> Result<u8, TooManyLetters> {
    u8::try_from(alphabet.intern(letter)).map_err(|_| TooManyLetters)
}
