//! A fill-in as tables of bits, built once and shared by every thread.
//!
//! Words of one length that agree wherever a slot of that length is crossed or given are one
//! *kind*; the search places kinds, and `spell` hands out their words afterwards. Only the open
//! cells where two slots cross are cells of the model.

use std::collections::BTreeMap;
use std::ops::Range;

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

use super::words::WordBank;
use crate::alphabet::Alphabet;
use crate::bits;
use crate::grid::Grid;
use crate::ids::{BucketId, CellId, SlotCellId, SlotId, WordGroupId};
use crate::outcome::{Mismatch, Obstacle};
use crate::slots::{Slot, Spot};
use crate::split::Split;

/// A cell's set of symbols is one `u64`. With a larger alphabet, each crossing becomes several
/// cells, its *planes*: one for each six bits of a letter's number.
const SYMBOL_BITS: u32 = 6;
const MAX_EXAMPLES: usize = 4;

/// A word and the numbers of its letters.
type Spelled<'w> = (&'w str, Vec<u32>);

/// The slots and words of one length, of which there are equally many.
pub(super) struct Shelf<'w> {
    pub(super) slots: Vec<SlotId>,
    /// The words of each kind, sorted, with repeats.
    pub(super) kinds: IndexVec<WordGroupId, Vec<&'w str>>,
    /// The letters of one word of each kind.
    pub(super) letters: IndexVec<WordGroupId, Vec<u32>>,
    /// The chunks in a set of kinds.
    pub(super) width: usize,
}

pub(super) struct SlotInfo {
    pub(super) shelf: BucketId,
    /// Where the slot's set of kinds starts among the chunks of the state, and its width.
    pub(super) domain: usize,
    pub(super) width: usize,
    pub(super) lanes: Range<SlotCellId>,
    /// The index of each given letter, with its number if any word has that letter.
    pub(super) givens: Vec<(usize, Option<u32>)>,
}

/// One slot's side of a cell.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) slot: SlotId,
    pub(super) cell: CellId,
    /// The other slot's side.
    pub(super) twin: SlotCellId,
    column: Column,
}

/// Where the tables for one letter of a shelf's words start in `supports` and in `symbols_of`.
type Column = (u32, u32);

#[derive(Default)]
pub(super) struct Model<'w> {
    pub(super) shelves: IndexVec<BucketId, Shelf<'w>>,
    pub(super) slots: IndexVec<SlotId, SlotInfo>,
    pub(super) lanes: IndexVec<SlotCellId, Lane>,
    pub(super) cells: IndexVec<CellId, [SlotCellId; 2]>,
    supports: Vec<u64>,
    symbols_of: Vec<u8>,
    /// How many symbols a cell can hold.
    pub(super) symbols: usize,
    /// The chunks of the state: one for each cell's symbols, and then each slot's kinds.
    pub(super) chunks: usize,
    /// Whether every set of kinds fits one chunk.
    pub(super) narrow: bool,
    pub(super) split: Split,
}

/// Finds the lengths for which slots and words differ in number.
pub(super) fn check_lengths(grid: &Grid, slots: &[Slot], words: &WordBank) -> Result<(), Obstacle> {
    let mut tally = BTreeMap::new();
    let none = |length| Mismatch { length, slots: 0, words: 0, examples: Vec::new() };
    for length in slots.iter().map(|slot| grid.spots(slot).len()) {
        tally.entry(length).or_insert_with(|| none(length)).slots += 1;
    }
    for word in words.iter() {
        let length = words.split().count(word);
        let entry = tally.entry(length).or_insert_with(|| none(length));
        entry.words += 1;
        entry.examples.extend((entry.words <= MAX_EXAMPLES).then(|| word.to_owned()));
    }
    let mismatches: Vec<_> =
        tally.into_values().filter(|entry| entry.slots != entry.words).collect();
    if mismatches.is_empty() { Ok(()) } else { Err(Obstacle::Lengths(mismatches)) }
}

/// What a slot asks of the letter at one index of its word.
#[derive(Clone, Copy, PartialEq)]
enum Demand {
    Nothing,
    Given(Option<u32>),
    /// Agreement with the other slot through this cell of the grid, by offset.
    Crossing(usize),
}

type Demands = IndexVec<SlotId, Vec<Demand>>;

impl<'w> Model<'w> {
    /// The lengths must add up. A slot that is not `bound` takes any word of its length.
    pub(super) fn new(grid: &Grid, slots: &[Slot], words: &'w WordBank, bound: &[bool]) -> Self {
        let (mut alphabet, split) = (Alphabet::default(), words.split());
        let mut by_length: BTreeMap<usize, (Vec<SlotId>, Vec<Spelled>)> = BTreeMap::new();
        for word in words.iter() {
            let letters = Vec::from_iter(split.letters(word).map(|letter| alphabet.intern(letter)));
            by_length.entry(letters.len()).or_default().1.push((word, letters));
        }
        let demands = demands(grid, slots, bound, &alphabet);
        for (slot, demands) in demands.iter_enumerated() {
            by_length.entry(demands.len()).or_default().0.push(slot);
        }

        let symbols = alphabet.len().clamp(1, 1 << SYMBOL_BITS);
        let mut model = Self { symbols, split, ..Self::default() };
        let mut shelf_of = index_vec![BucketId::new(0); slots.len()];
        for (slots, words) in by_length.into_values() {
            slots.iter().for_each(|&slot| shelf_of[slot] = model.shelves.next_idx());
            model.shelves.push(Shelf::new(slots, words, &demands));
        }
        model.narrow = model.shelves.iter().all(|shelf| shelf.width == 1);
        let planes = (alphabet.len().max(2) - 1).ilog2() / SYMBOL_BITS + 1;
        model.add_slots(&demands, &shelf_of.raw, planes);
        model
    }

    /// For each symbol in turn, the set of kinds that have it at `lane`; and then other tables.
    #[inline(always)]
    pub(super) fn supports(&self, lane: Lane) -> &[u64] {
        &self.supports[lane.column.0 as usize..]
    }

    /// Each kind's symbol at `lane`; and then other tables.
    pub(super) fn symbols_of(&self, lane: Lane) -> &[u8] {
        &self.symbols_of[lane.column.1 as usize..]
    }

    /// How many pairs there are of a slot and a kind of its length.
    pub(super) fn pairs(&self) -> usize {
        self.shelves.iter().map(|shelf| shelf.slots.len() * shelf.kinds.len()).sum()
    }

    fn add_slots(&mut self, demands: &Demands, shelf_of: &[BucketId], planes: u32) {
        let sides = demands.iter().flatten().filter(|demand| matches!(demand, Demand::Crossing(_)));
        self.chunks = sides.count() / 2 * planes as usize;
        let (mut columns, mut first_sides) = (FxHashMap::default(), FxHashMap::default());
        for (demands, &shelf) in demands.iter().zip(shelf_of) {
            let (first_lane, mut givens) = (self.lanes.next_idx(), Vec::new());
            for (at, &demand) in demands.iter().enumerate() {
                match demand {
                    Demand::Nothing => {}
                    Demand::Given(letter) => givens.push((at, letter)),
                    Demand::Crossing(offset) => (0..planes).for_each(|plane| {
                        let column = columns.entry((shelf, at, plane));
                        let column = *column.or_insert_with(|| self.add_column(shelf, at, plane));
                        self.add_lane(
                            column,
                            first_sides.insert((offset, plane), self.lanes.next_idx()),
                        );
                    }),
                }
            }
            let (width, lanes) = (self.shelves[shelf].width, first_lane..self.lanes.next_idx());
            self.slots.push(SlotInfo { shelf, domain: self.chunks, width, lanes, givens });
            self.chunks += width;
        }
    }

    fn add_column(&mut self, shelf: BucketId, at: usize, plane: u32) -> Column {
        let Shelf { letters, width, .. } = &self.shelves[shelf];
        let (supports, symbols_of) = (self.supports.len(), self.symbols_of.len());
        self.supports.resize(supports + self.symbols * width, 0);
        for (kind, letters) in letters.iter().enumerate() {
            let symbol = (letters[at] >> (plane * SYMBOL_BITS)) as usize % 64;
            bits::insert(&mut self.supports[supports + symbol * width..], kind);
            self.symbols_of.push(symbol as u8);
        }
        (supports as u32, symbols_of as u32)
    }

    /// Adds a lane to the slot that is being added. A cell is made when its second lane comes.
    fn add_lane(&mut self, column: Column, twin: Option<SlotCellId>) {
        let (slot, cell, own) =
            (self.slots.next_idx(), self.cells.next_idx(), self.lanes.next_idx());
        self.lanes.push(Lane { slot, cell, twin: twin.unwrap_or(own), column });
        if let Some(twin) = twin {
            (self.lanes[twin].twin, self.lanes[twin].cell) = (own, cell);
            self.cells.push([twin, own]);
        }
    }
}

impl<'w> Shelf<'w> {
    /// Groups the words that agree at every index where any of the slots makes a demand.
    fn new(slots: Vec<SlotId>, mut words: Vec<Spelled<'w>>, demands: &Demands) -> Self {
        debug_assert_eq!(slots.len(), words.len());
        let matters = |at: &usize| slots.iter().any(|&slot| demands[slot][*at] != Demand::Nothing);
        let matters = Vec::from_iter((0..words[0].1.len()).filter(matters));
        let compare = |(_, a): &Spelled, (_, b): &Spelled| {
            matters.iter().map(|&at| a[at]).cmp(matters.iter().map(|&at| b[at]))
        };
        words.sort_unstable_by(|a, b| compare(a, b).then(a.0.cmp(b.0)));
        let kinds = words.chunk_by(|a, b| compare(a, b).is_eq());
        let (kinds, letters): (IndexVec<_, _>, _) =
            kinds.map(|kind| (kind.iter().map(|word| word.0).collect(), kind[0].1.clone())).unzip();
        Self { slots, width: kinds.len().div_ceil(64), kinds, letters }
    }
}

fn demands(grid: &Grid, slots: &[Slot], bound: &[bool], alphabet: &Alphabet) -> Demands {
    let mut through = vec![0u8; grid.cells().len()];
    for (slot, &bound) in slots.iter().zip(bound) {
        slot.cells().for_each(|at| through[grid.offset(at)] += u8::from(bound));
    }
    let demand = |spot: Spot, bound: bool| match spot {
        Spot::Given(letter) if bound => Demand::Given(alphabet.find(letter)),
        Spot::Open(at) | Spot::Deferred(at) if through[grid.offset(at)] == 2 => {
            Demand::Crossing(grid.offset(at))
        }
        _ => Demand::Nothing,
    };
    let of_slot = |(slot, &bound)| grid.spots(slot).into_iter().map(|s| demand(s, bound)).collect();
    slots.iter().zip(bound).map(of_slot).collect()
}
