//! A dictionary made ready for searching, once for all grids.

use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock, OnceLock};

use fearless_simd::Level;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::{FxHashMap, FxHashSet};

use super::dictionary::{Dictionary, OVERRIDDEN, Shelf, TooManyLetters, learn_byte};
use super::packed::{CLASSES, Lanes, byte_at, chunks_for, hash, pack, set_byte};
use super::sift::{SLACK, sift};
use crate::alphabet::Alphabet;
use crate::grid::{Cell, Grid};
use crate::ids::WordId;
use crate::split::Split;

/// The words of a [`Dictionary`], ready for any number of searches on any threads.
///
/// The words of each length are prepared when they are first needed, and never again. Clones share
/// that work, and are cheap.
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
/// assert_eq!((lexicon.score("CAT"), lexicon.score("GNU")), (Some(60), None));
/// for width in [3, 4] {
///     let grid = Grid::new(width, 1)?;
///     let filler = Filler::with_lexicon(&grid, &lexicon, Options::default())?;
///     assert_eq!(filler.count(None, None, &Budget::new()).0, 1);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Lexicon {
    pub(super) alphabet: Alphabet,
    split: Split,
    /// Always above [`OVERRIDDEN`].
    min_score: i32,
    /// The highest score of each quality, rising. Preferred words have a last quality of their own.
    pub(super) qualities: Vec<i32>,
    /// By length, and packed.
    preferred: Arc<FxHashMap<usize, FxHashSet<Vec<u64>>>>,
    /// Both by length.
    indexes: Arc<[LazyIndex]>,
    stocks: Arc<[OnceLock<Arc<Stock>>]>,
}

type LazyIndex = LazyLock<Index, Box<dyn FnOnce() -> Index + Send + UnwindSafe>>;

/// A shelf, and each distinct word's last place on it. Its earlier places score [`OVERRIDDEN`].
struct Index {
    shelf: Shelf,
    places: HashTable<WordId>,
}

/// Distinct words of one length, with their qualities.
pub(super) struct Stock {
    pub(super) words: Vec<u64>,
    /// The classes that the words have at each byte, so one entry for each chunk of a word.
    pub(super) classes: Vec<Lanes>,
}

impl Lexicon {
    /// Takes the words that score at least `min_score`, or all.
    pub fn new(dictionary: Dictionary, min_score: Option<i32>) -> Self {
        let Dictionary { mut alphabet, mut shelves, split, preferred: words } = dictionary;
        if alphabet.len() > CLASSES {
            alphabet = commonest_first(&alphabet, &mut shelves);
        }
        let min_score = min_score.unwrap_or(i32::MIN).max(OVERRIDDEN + 1);
        let mut qualities =
            qualities(&shelves, min_score, CLASSES - usize::from(!words.is_empty()));
        let mut preferred: FxHashMap<usize, FxHashSet<_>> = FxHashMap::default();
        for letters in words.iter().filter_map(|word| symbols(&alphabet, split, word)) {
            preferred.entry(letters.len()).or_default().insert(pack(&letters));
        }
        if !preferred.is_empty() {
            qualities.push(qualities[qualities.len() - 1]);
        }
        let stocks = shelves.iter().map(|_| OnceLock::new()).collect();
        let index = |(length, shelf)| LazyIndex::new(Box::new(move || Index::new(shelf, length)));
        let indexes = shelves.into_iter().enumerate().map(index).collect();
        Self { alphabet, split, min_score, qualities, preferred: preferred.into(), indexes, stocks }
    }

    /// The word's score, if a fill may use it: it is listed, and reaches the minimum or is preferred.
    pub fn score(&self, word: &str) -> Option<i32> {
        let letters = symbols(&self.alphabet, self.split, word)?;
        let (word, length) = (pack(&letters), letters.len());
        let score = self.packed_score(word.clone(), length)?;
        (score >= self.min_score || self.preferred.get(&length)?.contains(&word)).then_some(score)
    }

    /// The word's score if it is listed, whatever the minimum.
    pub fn listed_score(&self, word: &str) -> Option<i32> {
        let letters = symbols(&self.alphabet, self.split, word)?;
        self.packed_score(pack(&letters), letters.len())
    }

    /// The same for a packed word, whatever its quality.
    pub(super) fn packed_score(&self, mut word: Vec<u64>, length: usize) -> Option<i32> {
        set_byte(&mut word, length, 0);
        let Index { shelf, places } = &**self.indexes.get(length)?;
        let same = |at: &WordId| shelf.words[at.index() * word.len()..].starts_with(&word);
        Some(shelf.scores[*places.find(hash(&word), same)?])
    }

    pub(super) fn spell(&self, word: &[u64], length: usize) -> String {
        (0..length).map(|at| self.alphabet.spell(byte_at(word, at).into())).collect()
    }

    pub(super) fn preferred_quality(&self) -> Option<usize> {
        (!self.preferred.is_empty()).then(|| self.qualities.len() - 1)
    }

    /// A clone with no word below `min_score`.
    pub(crate) fn above(&self, min_score: Option<i32>) -> Self {
        let mut own = self.clone();
        if let Some(higher) = min_score.filter(|&score| score > self.min_score) {
            own.min_score = higher;
            own.stocks = self.stocks.iter().map(|_| OnceLock::new()).collect();
        }
        own
    }

    /// A clone that can spell the grid's given letters, and has no word below `min_score`.
    pub(super) fn for_grid(
        &self,
        grid: &Grid,
        min_score: Option<i32>,
    ) -> Result<Self, TooManyLetters> {
        let mut own = self.above(min_score);
        for text in grid.cells().iter().filter_map(Cell::text) {
            for letter in grid.split().letters(text) {
                learn_byte(&mut own.alphabet, letter)?;
            }
        }
        Ok(own)
    }

    /// The lowest quality that has a score of `score` or more.
    pub(super) fn quality_of(&self, score: i32) -> usize {
        self.qualities.partition_point(|&top| top < score)
    }

    /// Every usable word of one length.
    pub(super) fn stock(&self, length: usize) -> Arc<Stock> {
        let Some(stock) = self.stocks.get(length) else { return Stock::new(Vec::new(), length) };
        Arc::clone(stock.get_or_init(|| {
            let (shelf, chunks) = (&self.indexes[length].shelf, chunks_for(length));
            let mut words = Vec::with_capacity(shelf.words.len());
            let preferred = self.preferred.get(&length);
            for (word, &score) in shelf.words.chunks_exact(chunks).zip(&shelf.scores) {
                let quality = match preferred {
                    Some(words) if score != OVERRIDDEN && words.contains(word) => {
                        self.qualities.len() - 1
                    }
                    _ if score >= self.min_score => self.quality_of(score),
                    _ => continue,
                };
                word[..chunks - 1].iter().for_each(|&chunk| words.push(chunk));
                words.push(word[chunks - 1] | (quality as u64) << (length % 8 * 8));
            }
            Stock::new(words, length)
        }))
    }
}

impl Index {
    fn new(mut shelf: Shelf, length: usize) -> Self {
        let chunks = chunks_for(length);
        let word = |at: WordId| &shelf.words[at.index() * chunks..][..chunks];
        let mut places = HashTable::with_capacity(shelf.scores.len());
        for at in shelf.scores.indices() {
            let same = |&other: &WordId| word(other).iter().eq(word(at));
            match places.entry(hash(word(at)), same, |&other| hash(word(other))) {
                Entry::Vacant(place) => drop(place.insert(at)),
                Entry::Occupied(mut place) => {
                    shelf.scores[std::mem::replace(place.get_mut(), at)] = OVERRIDDEN;
                }
            }
        }
        Self { shelf, places }
    }
}

impl Stock {
    pub(super) fn new(words: Vec<u64>, length: usize) -> Arc<Self> {
        let any = vec![[u32::MAX; 8]; chunks_for(length)];
        let mut classes = any.clone();
        sift(
            Level::new(),
            (&words, words.len()),
            &any,
            &mut vec![0; words.len() + SLACK],
            &mut classes,
        );
        Arc::new(Self { words, classes })
    }
}

fn symbols(alphabet: &Alphabet, split: Split, word: &str) -> Option<Vec<u8>> {
    split.letters(word).map(|letter| u8::try_from(alphabet.find(letter)?).ok()).collect()
}

/// Cuts the distinct scores into at most so many bands, and returns the top of each.
fn qualities(shelves: &[Shelf], min_score: i32, bands: usize) -> Vec<i32> {
    let mut scores = FxHashSet::default();
    // Most lists have a few scores, which are found in this cache without hashing.
    let mut recent = [OVERRIDDEN; 256];
    for &score in shelves.iter().flat_map(|shelf| &shelf.scores) {
        if std::mem::replace(&mut recent[usize::from(score as u8)], score) != score {
            scores.insert(score);
        }
    }
    let mut scores = Vec::from_iter(scores.into_iter().filter(|&score| score >= min_score));
    scores.sort_unstable();
    let bands = scores.rchunks(scores.len().div_ceil(bands).max(1)).rev();
    if scores.is_empty() { vec![0] } else { bands.map(|band| band[band.len() - 1]).collect() }
}

/// Renumbers the letters so that only the rarest share the last class.
fn commonest_first(alphabet: &Alphabet, shelves: &mut [Shelf]) -> Alphabet {
    let mut uses = [0u64; 256];
    for (length, shelf) in shelves.iter().enumerate() {
        for word in shelf.words.chunks_exact(chunks_for(length)) {
            (0..length).for_each(|at| uses[usize::from(byte_at(word, at))] += 1);
        }
    }
    let mut order: Vec<usize> = (0..alphabet.len().min(uses.len())).collect();
    order.sort_by_key(|&symbol| std::cmp::Reverse(uses[symbol]));
    let (mut sorted, mut renumbered) = (Alphabet::default(), [0; 256]);
    for symbol in order {
        renumbered[symbol] = sorted.intern(alphabet.spell(symbol as u32)) as u8;
    }
    for (length, shelf) in shelves.iter_mut().enumerate() {
        for word in shelf.words.chunks_exact_mut(chunks_for(length)) {
            (0..length)
                .for_each(|at| set_byte(word, at, renumbered[usize::from(byte_at(word, at))]));
        }
    }
    sorted
}
