//! A dictionary made ready for one grid: no repeats, and each word's quality in its spare byte.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::dictionary::{Dictionary, Shelf, byte_at, chunks_for, set_byte};
use super::sift::CLASSES;
use crate::alphabet::Alphabet;

/// The score of a word that is overridden or scores too little.
const REMOVED: i32 = i32::MIN;

pub(super) struct Lexicon {
    pub(super) alphabet: Alphabet,
    /// By length; empty for lengths that the grid lacks.
    tables: Vec<Table>,
    /// The highest score of each quality, rising.
    pub(super) qualities: Vec<i32>,
}

#[derive(Default)]
struct Table {
    shelf: Shelf,
    /// Each distinct word's last place on the shelf.
    index: HashTable<u32>,
}

impl Table {
    fn new(mut shelf: Shelf, chunks: usize) -> Self {
        let word = |at: u32| &shelf.words[at as usize * chunks..][..chunks];
        let mut index = HashTable::with_capacity(shelf.scores.len());
        for at in 0..shelf.scores.len() as u32 {
            let same = |&other: &u32| word(other).iter().eq(word(at));
            match index.entry(hash(word(at)), same, |&other| hash(word(other))) {
                Entry::Vacant(place) => drop(place.insert(at)),
                Entry::Occupied(mut place) => {
                    shelf.scores[std::mem::replace(place.get_mut(), at) as usize] = REMOVED;
                }
            }
        }
        Self { shelf, index }
    }
}

#[inline]
fn hash(word: &[u64]) -> u64 {
    FxBuildHasher
        .hash_one(word.iter().fold(0, |hash: u64, chunk| FxBuildHasher.hash_one(hash ^ chunk)))
}

impl Lexicon {
    pub(super) fn new(
        mut dictionary: Dictionary,
        lengths: &BTreeSet<usize>,
        min_score: i32,
    ) -> Self {
        let mut tables = Vec::new();
        tables.resize_with(lengths.last().map_or(0, |longest| longest + 1), Table::default);
        let mut shelves = std::mem::take(&mut dictionary.shelves);
        if dictionary.alphabet.len() > CLASSES {
            dictionary.alphabet = commonest_first(&dictionary.alphabet, &mut shelves);
        }
        let mut scores = FxHashSet::default();
        for (length, shelf) in
            shelves.into_iter().enumerate().filter(|(at, _)| lengths.contains(at))
        {
            tables[length] = Table::new(shelf, chunks_for(length));
            for score in &mut tables[length].shelf.scores {
                if *score < min_score {
                    *score = REMOVED;
                } else if *score != REMOVED && !scores.contains(score) {
                    scores.insert(*score);
                }
            }
        }
        let mut scores = Vec::from_iter(scores);
        scores.sort_unstable();
        let bands = scores.rchunks(scores.len().div_ceil(CLASSES).max(1)).rev();
        let mut qualities: Vec<i32> = bands.filter_map(<[i32]>::last).copied().collect();
        qualities.resize(qualities.len().max(1), 0);
        Self { alphabet: dictionary.alphabet, tables, qualities }
    }

    /// Appends every usable word of this length, with its quality after its last letter.
    pub(super) fn stock(&self, length: usize, store: &mut Vec<u64>) {
        let shelf = &self.tables[length].shelf;
        let chunks = chunks_for(length);
        store.reserve(shelf.words.len());
        for (word, &score) in shelf.words.chunks_exact(chunks).zip(&shelf.scores) {
            if score != REMOVED {
                let quality = self.qualities.partition_point(|&top| top < score) as u64;
                let (last, rest) = word.split_last().unwrap_or((&0, &[]));
                rest.iter().for_each(|&chunk| store.push(chunk));
                store.push(last | quality << (length % 8 * 8));
            }
        }
    }

    /// The score of a usable word. Its quality byte is ignored.
    pub(super) fn score(&self, word: &[u64], length: usize) -> Option<i32> {
        let mut word = word.to_vec();
        set_byte(&mut word, length, 0);
        let Table { shelf, index } = self.tables.get(length)?;
        let same = |&at: &u32| shelf.words[at as usize * word.len()..].starts_with(&word);
        let score = shelf.scores[*index.find(hash(&word), same)? as usize];
        (score != REMOVED).then_some(score)
    }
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
        renumbered[symbol] = sorted.learn(alphabet.spell(symbol as u32)) as u8;
    }
    for (length, shelf) in shelves.iter_mut().enumerate() {
        for word in shelf.words.chunks_exact_mut(chunks_for(length)) {
            (0..length)
                .for_each(|at| set_byte(word, at, renumbered[usize::from(byte_at(word, at))]));
        }
    }
    sorted
}
