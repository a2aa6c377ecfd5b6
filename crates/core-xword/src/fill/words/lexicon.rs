//! A dictionary that is prepared for searching once, and can then be used for any grid.
//!
//! A word is *usable* if it is listed and either reaches the minimum score or is *preferred*. The
//! preferred words are those that the user wants placed if at all possible.

use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::bands::ScoreBands;
use super::bucket::{IndexedBucket, LOWEST_SCORE, LengthBucket};
use super::classes::CLASS_COUNT;
use super::dictionary::{Dictionary, TooManyLetters, intern_as_byte};
use super::packed::{PackedWord, bit_offset, byte_at, chunks_per_word, pack, set_byte};
use super::speller::Speller;
use super::table::WordTable;
use crate::alphabet::Alphabet;
use crate::grid::{Cell, Grid};
use crate::split::Split;

/// The words of a [`Dictionary`], ready for any number of searches on any number of threads.
///
/// The words of each length are prepared when they are first needed, and then kept. Clones share
/// that work, and are cheap.
///
/// # Examples
///
/// ```
/// use core_xword::fill::{Dictionary, Filler, Lexicon, Options};
/// use core_xword::{Budget, Grid};
///
/// let mut dictionary = Dictionary::default();
/// for (word, score) in [("CAT", 60), ("GNU", 20), ("LYNX", 50)] {
///     dictionary.insert(word, score)?;
/// }
/// let lexicon = Lexicon::new(dictionary, Some(50));
/// assert_eq!(lexicon.score("CAT"), Some(60));
/// assert_eq!(lexicon.score("GNU"), None);
///
/// for width in [3, 4] {
///     let grid = Grid::new(width, 1)?;
///     let filler = Filler::with_lexicon(&grid, &lexicon, Options::default())?;
///     let (fills, _) = filler.count(None, None, &Budget::new());
///     assert_eq!(fills, 1);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Lexicon {
    pub(crate) alphabet: Alphabet,
    pub(crate) bands: ScoreBands,
    split: Split,
    min_score: i32,
    preferred: Arc<WordsByLength>,
    familiarity: Option<fn(&str) -> u8>,
    /// Every listed word, indexed by length.
    buckets: Arc<[LazyBucket]>,
    /// The words that a fill may use, indexed by length.
    tables: Arc<[LazyTable]>,
}

/// Packed words, grouped by their length. Their band byte is zeroed, so that they can be looked up.
type WordsByLength = FxHashMap<usize, FxHashSet<PackedWord>>;

/// A bucket that is indexed when it is first used.
type LazyBucket = LazyLock<IndexedBucket, Box<dyn FnOnce() -> IndexedBucket + Send + UnwindSafe>>;

/// A table that is built when it is first used.
type LazyTable = OnceLock<Arc<WordTable>>;

impl Lexicon {
    /// Takes the words that score at least `min_score` or are preferred. With no minimum, it takes
    /// them all.
    pub fn new(mut dictionary: Dictionary, min_score: Option<i32>) -> Self {
        if dictionary.alphabet.len() > CLASS_COUNT {
            dictionary.renumber_letters_by_frequency();
        }
        let min_score = min_score.unwrap_or(LOWEST_SCORE).max(LOWEST_SCORE);
        let preferred = preferred_words(&dictionary);

        // There can be no more bands than classes, and one is reserved for the preferred words.
        let max_bands = if dictionary.preferred.is_empty() { CLASS_COUNT } else { CLASS_COUNT - 1 };
        let familiarity = dictionary.familiarity;
        let mut bands =
            ScoreBands::new(&dictionary.buckets, min_score, max_bands, familiarity.is_some());
        if !preferred.is_empty() {
            bands.add_preferred_band();
        }

        let tables = unbuilt_tables(dictionary.buckets.len());
        let buckets = dictionary.buckets.into_iter().enumerate();
        Self {
            alphabet: dictionary.alphabet,
            bands,
            split: dictionary.split,
            min_score,
            preferred: Arc::new(preferred),
            familiarity,
            buckets: buckets.map(|(length, bucket)| index_lazily(bucket, length)).collect(),
            tables,
        }
    }

    /// The word's score, if a fill may use the word.
    ///
    /// A fill may use a listed word that reaches the minimum score or is preferred.
    pub fn score(&self, word: &str) -> Option<i32> {
        let symbols = symbols_of(word, &self.alphabet, self.split)?;
        let length = symbols.len();
        let packed = pack(&symbols);

        let score = self.buckets.get(length)?.score(&packed)?;
        let is_usable = score >= self.min_score
            || self.preferred.get(&length).is_some_and(|words| words.contains(&packed));
        is_usable.then_some(score)
    }

    /// The word's score if it is listed, even if that is below the minimum.
    pub fn listed_score(&self, word: &str) -> Option<i32> {
        let symbols = symbols_of(word, &self.alphabet, self.split)?;
        self.buckets.get(symbols.len())?.score(&pack(&symbols))
    }

    /// Like [`Self::listed_score`], for a packed word of `length` letters. Its band is ignored.
    pub(crate) fn packed_score(&self, word: &[u64], length: usize) -> Option<i32> {
        let mut without_band = word.to_vec();
        set_byte(&mut without_band, length, 0);
        self.buckets.get(length)?.score(&without_band)
    }

    /// How familiar a word is. All words are alike unless the dictionary could rate them.
    pub(crate) fn familiarity(&self, word: &str) -> u8 {
        self.familiarity.map_or(0, |rate| rate(word))
    }

    /// The text of a packed word of `length` letters.
    pub(crate) fn spell(&self, word: &[u64], length: usize) -> String {
        (0..length).map(|index| self.alphabet.spell(byte_at(word, index).into())).collect()
    }

    /// A clone that also leaves out the words below `min_score`, unless they are preferred.
    pub(crate) fn above(&self, min_score: Option<i32>) -> Self {
        let mut lexicon = self.clone();
        if let Some(min_score) = min_score
            && min_score > self.min_score
        {
            lexicon.min_score = min_score;
            lexicon.tables = unbuilt_tables(self.tables.len());
        }
        lexicon
    }

    /// A clone that can spell the grid's given letters, and has the minimum of [`Self::above`].
    pub(crate) fn for_grid(
        &self,
        grid: &Grid,
        min_score: Option<i32>,
    ) -> Result<Self, TooManyLetters> {
        let mut lexicon = self.above(min_score);
        for text in grid.cells().iter().filter_map(Cell::text) {
            for letter in grid.split().letters(text) {
                intern_as_byte(&mut lexicon.alphabet, letter)?;
            }
        }
        Ok(lexicon)
    }

    /// Every usable word of one length. The table is built on the first call for that length.
    pub(crate) fn table(&self, length: usize) -> Arc<WordTable> {
        match self.tables.get(length) {
            Some(table) => Arc::clone(table.get_or_init(|| Arc::new(self.build_table(length)))),
            None => Arc::new(WordTable::new(Vec::new(), length)),
        }
    }

    fn build_table(&self, length: usize) -> WordTable {
        let bucket = &*self.buckets[length];
        let preferred = self.preferred.get(&length);
        let last_chunk = chunks_per_word(length) - 1;

        let mut chunks = Vec::with_capacity(bucket.chunk_count());
        let mut speller = Speller::new(&self.alphabet, length);
        for (word, score) in bucket.scored_words() {
            let band = if preferred.is_some_and(|words| words.contains(word)) {
                self.bands.preferred_band().expect("preferred words have a band")
            } else if score >= self.min_score {
                self.bands.band_of_word(score, || self.familiarity(speller.spell(word)))
            } else {
                continue;
            };

            for &chunk in &word[..last_chunk] {
                chunks.push(chunk);
            }
            chunks.push(word[last_chunk] | ((band as u64) << bit_offset(length)));
        }
        WordTable::new(chunks, length)
    }
}

fn index_lazily(bucket: LengthBucket, length: usize) -> LazyBucket {
    LazyBucket::new(Box::new(move || IndexedBucket::new(bucket, length)))
}

fn unbuilt_tables(count: usize) -> Arc<[LazyTable]> {
    (0..count).map(|_| LazyTable::new()).collect()
}

/// Packs the preferred words. One with an unknown letter is not in the dictionary, and is dropped.
fn preferred_words(dictionary: &Dictionary) -> WordsByLength {
    let mut words = WordsByLength::default();
    for word in &dictionary.preferred {
        if let Some(symbols) = symbols_of(word, &dictionary.alphabet, dictionary.split) {
            words.entry(symbols.len()).or_default().insert(pack(&symbols));
        }
    }
    words
}

/// The symbols of a word's letters, or `None` if one of the letters is unknown.
fn symbols_of(word: &str, alphabet: &Alphabet, split: Split) -> Option<Vec<u8>> {
    split.letters(word).map(|letter| u8::try_from(alphabet.find(letter)?).ok()).collect()
}
