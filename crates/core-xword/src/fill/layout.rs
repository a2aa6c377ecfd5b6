//! A grid's slots and their first candidates, built once and shared by every thread.
//!
//! Each byte of a slot's words has a *lane*, which holds the set of classes allowed there. The
//! two lanes through an open cell are *twins*, and always hold the same set.

use rustc_hash::{FxHashMap, FxHashSet};

use super::dictionary::{TooManyLetters, byte_at, chunks_for, learn_byte, set_byte};
use super::lexicon::Lexicon;
use crate::grid::{Grid, Position};
use crate::slots::{Slot, Spot};

/// A run of words in the layout's store or, past its end, in a search's own.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct List {
    /// In `u64`s.
    pub(super) start: u32,
    /// In words.
    pub(super) len: u32,
}

/// A slot that needs a word.
pub(super) struct Line {
    /// The index among all of the grid's slots.
    pub(super) slot: usize,
    /// In letters.
    pub(super) length: usize,
    /// The first of its groups of eight lanes, and how many there are.
    pub(super) chunk: usize,
    pub(super) chunks: usize,
    pub(super) candidates: List,
    /// Whether it has deferred cells. Its words have zeros there, and may repeat other entries.
    pub(super) partial: bool,
    /// Whether every letter was given.
    pub(super) finished: bool,
}

impl Line {
    pub(super) fn quality_lane(&self) -> usize {
        self.chunk * 8 + self.length
    }
}

/// An open cell. If only one line passes through it, both halves are the same.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) lanes: [u32; 2],
    pub(super) lines: [u32; 2],
}

pub(super) struct Layout {
    pub(super) store: Vec<u64>,
    pub(super) lines: Vec<Line>,
    /// For each group of eight lanes.
    pub(super) line_of: Vec<u32>,
    /// For each lane; itself if it has none.
    pub(super) twin: Vec<u32>,
    /// The crossed squares come first.
    pub(super) squares: Vec<Square>,
    pub(super) positions: Vec<Position>,
    pub(super) crossed: usize,
    /// For each length, the lines that must differ from each other.
    pub(super) rivals: Vec<Vec<u32>>,
    pub(super) slot_count: usize,
}

/// Teaches the alphabet the grid's letters, which the dictionary may lack.
pub(super) fn learn_givens(grid: &Grid, lexicon: &mut Lexicon) -> Result<(), TooManyLetters> {
    let mut givens = grid
        .cells()
        .iter()
        .filter_map(|cell| cell.text())
        .flat_map(|text| grid.split().letters(text));
    givens.try_for_each(|letter| learn_byte(&mut lexicon.alphabet, letter).map(drop))
}

impl Layout {
    /// Lays out the `chosen` slots, by index.
    pub(super) fn new(grid: &Grid, slots: &[Slot], chosen: &[usize], lexicon: &Lexicon) -> Self {
        let mut layout = Self {
            store: Vec::new(),
            lines: Vec::new(),
            line_of: Vec::new(),
            twin: Vec::new(),
            squares: Vec::new(),
            positions: Vec::new(),
            crossed: 0,
            rivals: Vec::new(),
            slot_count: slots.len(),
        };
        let mut stocked = FxHashMap::default();
        let mut squares: Vec<Option<Square>> = vec![None; grid.cells().len()];
        for &slot in chosen {
            let spots = grid.spots(&slots[slot]);
            if spots.iter().all(|spot| matches!(spot, Spot::Deferred(_))) {
                continue;
            }
            let (length, line, chunk) =
                (spots.len(), layout.lines.len() as u32, layout.line_of.len());
            let chunks = chunks_for(length);
            let all = *stocked.entry(length).or_insert_with(|| {
                let start = layout.store.len();
                lexicon.stock(length, &mut layout.store);
                layout.list_from(start, chunks)
            });
            layout.line_of.resize(chunk + chunks, line);
            layout.twin.extend(8 * chunk as u32..8 * (chunk + chunks) as u32);
            for (lane, spot) in (8 * chunk as u32..).zip(&spots) {
                if let Spot::Open(at) = spot {
                    let alone = Square { lanes: [lane; 2], lines: [line; 2] };
                    let square = squares[grid.offset(*at)].get_or_insert(alone);
                    (square.lanes[1], square.lines[1]) = (lane, line);
                    layout.twin.swap(square.lanes[0] as usize, lane as usize);
                }
            }
            let partial = spots.iter().any(|spot| matches!(spot, Spot::Deferred(_)));
            let finished = spots.iter().all(|spot| matches!(spot, Spot::Given(_)));
            let candidates = layout.matching(all, &spots, lexicon);
            layout.rivals.resize(layout.rivals.len().max(length + 1), Vec::new());
            layout.rivals[length].extend((!partial).then_some(line));
            layout.lines.push(Line { slot, length, chunk, chunks, candidates, partial, finished });
        }
        let mut open: Vec<_> =
            grid.positions().zip(squares).filter_map(|(at, s)| Some((at, s?))).collect();
        open.sort_by_key(|(_, square)| square.lanes[0] == square.lanes[1]);
        layout.crossed = open.partition_point(|(_, square)| square.lanes[0] != square.lanes[1]);
        (layout.positions, layout.squares) = open.into_iter().unzip();
        layout
    }

    fn list_from(&self, start: usize, chunks: usize) -> List {
        List { start: start as u32, len: ((self.store.len() - start) / chunks) as u32 }
    }

    /// Those of `all` that have the given letters, cut down to the cells that are not deferred.
    fn matching(&mut self, all: List, spots: &[Spot], lexicon: &Lexicon) -> List {
        if spots.iter().all(|spot| matches!(spot, Spot::Open(_))) {
            return all;
        }
        let chunks = chunks_for(spots.len());
        let [mut given, mut given_mask, mut deferred_mask] = [(); 3].map(|()| vec![0; chunks]);
        for (index, spot) in spots.iter().enumerate() {
            match spot {
                Spot::Open(_) => {}
                Spot::Deferred(_) => set_byte(&mut deferred_mask, index, 0xFF),
                Spot::Given(letter) => {
                    set_byte(&mut given, index, lexicon.alphabet.find(letter).unwrap_or(0) as u8);
                    set_byte(&mut given_mask, index, 0xFF);
                }
            }
        }
        let words = self.store[all.start as usize..].chunks_exact(chunks).take(all.len as usize);
        let fits = |word: &&[u64]| (0..chunks).all(|at| word[at] & given_mask[at] == given[at]);
        let mut found: Vec<&[u64]> = words.filter(fits).collect();
        let kept: Vec<u64> = if deferred_mask.iter().any(|&mask| mask != 0) {
            // Of the words that look alike here, the one of best quality speaks for all.
            let quality = |word: &[u64]| byte_at(word, spots.len());
            found.sort_by_key(|word| std::cmp::Reverse(quality(word)));
            let mut seen = FxHashSet::default();
            let shown = found.iter().map(|word| {
                Vec::from_iter(word.iter().zip(&deferred_mask).map(|(chunk, mask)| chunk & !mask))
            });
            let is_new = |word: &Vec<u64>| {
                let mut letters = word.clone();
                set_byte(&mut letters, spots.len(), 0);
                seen.insert(letters)
            };
            shown.filter(is_new).flatten().collect()
        } else if found.is_empty() && spots.iter().all(|spot| matches!(spot, Spot::Given(_))) {
            given
        } else {
            found.concat()
        };
        let start = self.store.len();
        self.store.extend(kept);
        self.list_from(start, chunks)
    }
}
