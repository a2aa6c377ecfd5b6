//! A grid as the fill sees it: built once for a search, and shared by its threads.
//!
//! This is the usual constraint model of a crossword with both kinds of variable: a slot has a list
//! of words, and an open cell has a set of letters.
//!
//! They meet in *lanes*. Each byte of a slot's packed words has a lane, which in a search holds the
//! classes allowed at that byte. The lanes of all slots are numbered in one row, eight to a chunk,
//! so that a slot's lanes can be laid over one of its words as they are. A slot of five letters has
//! eight: five for letters, one for the quality, and two for padding.
//!
//! Invariant: where two slots cross at an open cell, their lanes there are each other's *twin*.
//! Every other lane is its own twin. A given letter needs none, as both slots' lists have it.

use std::sync::Arc;

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::lexicon::{Lexicon, Stock};
use super::options::Options;
use super::packed::{byte_at, chunks_for};
use super::pattern::Pattern;
use super::tuning::Tuning;
use crate::budget::Budget;
use crate::grid::{Grid, Position};
use crate::ids::{CellId, SlotCellId, SlotId};
use crate::search::{Stopped, WorkMeter};
use crate::slots::{Slot, Spot};

pub(super) struct SlotInfo {
    /// In letters.
    pub(super) length: usize,
    /// The first of its chunks of lanes, and how many there are.
    pub(super) chunk: usize,
    pub(super) chunks: usize,
    /// The words that have its given letters.
    pub(super) stock: Arc<Stock>,
    /// Whether it has deferred cells. Then it is no whole entry, and may repeat another.
    pub(super) is_partial: bool,
    /// Whether every letter was given.
    pub(super) is_finished: bool,
}

impl SlotInfo {
    /// The lane of one byte of the slot's words.
    #[inline(always)]
    pub(super) fn lane(&self, byte: usize) -> SlotCellId {
        SlotCellId::new(8 * self.chunk + byte)
    }

    #[inline(always)]
    pub(super) fn byte_of(&self, lane: SlotCellId) -> usize {
        lane.index() - 8 * self.chunk
    }

    pub(super) fn quality(&self, word: &[u64]) -> usize {
        byte_at(word, self.length).into()
    }

    pub(super) fn quality_lane(&self) -> SlotCellId {
        self.lane(self.length)
    }
}

/// An open cell. If only one slot passes through it, both halves are the same.
#[derive(Clone, Copy)]
pub(super) struct CellInfo {
    pub(super) lanes: [SlotCellId; 2],
    pub(super) slots: [SlotId; 2],
}

/// Slots that must each have a different word of one stock.
pub(super) struct Crowd {
    pub(super) stock: Arc<Stock>,
    pub(super) slots: Vec<SlotId>,
}

pub(super) struct Model<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) tuning: Tuning,
    /// The longest run of letters that two entries may share.
    pub(super) max_shared: Option<usize>,
    /// Whether two entries may not be forms of one word.
    pub(super) no_related: bool,
    pub(super) slots: IndexVec<SlotId, SlotInfo>,
    slot_of_chunk: Vec<SlotId>,
    pub(super) twins: IndexVec<SlotCellId, SlotCellId>,
    /// The first `crossed` cells are those with two slots. The others follow slot by slot, from
    /// the smallest stock up.
    pub(super) cells: IndexVec<CellId, CellInfo>,
    pub(super) positions: IndexVec<CellId, Position>,
    pub(super) crossed: usize,
    /// Those of every length, and of every pattern of given letters, that are large enough to check.
    pub(super) crowds: Vec<Crowd>,
    /// The chunks of lists that a search may hold before it stops copying long ones.
    pub(super) max_stack: usize,
    /// What building this cost.
    pub(super) work: u64,
}

impl<'a> Model<'a> {
    /// Models some of a grid's slots. The lexicon's alphabet must have the grid's letters.
    pub(super) fn new(
        (grid, slots): (&Grid, &[Slot]),
        lexicon: &'a Lexicon,
        (tuning, options): (Tuning, &Options),
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let mut model = Self::empty(lexicon, tuning, options);
        let mut meter = WorkMeter::new(budget, 2 * grid.cells().len() as u64);
        let (mut stocks, mut projected) = (FxHashMap::default(), 0);
        let mut cells = vec![None; grid.cells().len()];
        for slot in slots {
            let spots = grid.spots(slot);
            let mut pattern = Pattern::new(&spots, &lexicon.alphabet).expect("givens were learnt");
            if projected >= tuning.max_projected {
                pattern.keep_deferred();
            }
            let stock = stocks.entry(pattern.clone()).or_insert_with(|| {
                let all = lexicon.stock(pattern.length);
                projected += if pattern.is_partial { all.words.len() } else { 0 };
                meter.work += all.words.len() as u64 * if pattern.is_partial { 20 } else { 1 };
                pattern.select(all)
            });
            let id = model.add_slot(&pattern, Arc::clone(stock));
            for (byte, spot) in spots.iter().enumerate() {
                if let Spot::Open(at) = spot {
                    model.join_cell(&mut cells[grid.offset(*at)], id, byte);
                }
            }
            meter.work += 400 + 20 * spots.len() as u64;
            meter.check()?;
        }
        let cells = grid.positions().zip(cells).filter_map(|(at, cell)| Some((at, cell?)));
        model.add_cells(cells.collect());
        model.add_crowds();
        let largest = stocks.values().map(|stock| stock.words.len()).max().unwrap_or(0);
        Ok(Self {
            work: meter.work,
            max_stack: tuning.max_stack.max(tuning.stocks_per_stack * largest),
            ..model
        })
    }

    fn empty(lexicon: &'a Lexicon, tuning: Tuning, options: &Options) -> Self {
        let (slots, slot_of_chunk, twins, cells, positions, crossed, crowds, max_stack, work) =
            Default::default();
        Self {
            lexicon,
            tuning,
            max_shared: options.max_shared_substring,
            no_related: options.no_related,
            slots,
            slot_of_chunk,
            twins,
            cells,
            positions,
            crossed,
            crowds,
            max_stack,
            work,
        }
    }

    #[inline(always)]
    pub(super) fn slot_of(&self, lane: SlotCellId) -> SlotId {
        self.slot_of_chunk[lane.index() / 8]
    }

    /// The slots that cross one at an open cell.
    pub(super) fn crossing(&self, slot: SlotId) -> impl Iterator<Item = SlotId> {
        let info = &self.slots[slot];
        let others = (0..info.length).map(|byte| self.slot_of(self.twins[info.lane(byte)]));
        others.filter(move |&other| other != slot)
    }

    /// Adds a slot, with lanes that have no twins yet.
    fn add_slot(&mut self, pattern: &Pattern, stock: Arc<Stock>) -> SlotId {
        let &Pattern { length, is_partial, is_finished, .. } = pattern;
        let (chunk, chunks) = (self.slot_of_chunk.len(), chunks_for(length));
        let id =
            self.slots.push(SlotInfo { length, chunk, chunks, stock, is_partial, is_finished });
        self.slot_of_chunk.resize(chunk + chunks, id);
        self.twins.extend((8 * chunk..8 * (chunk + chunks)).map(SlotCellId::new));
        id
    }

    /// Leads a slot through a cell. If another was there first, their lanes become twins.
    fn join_cell(&mut self, cell: &mut Option<CellInfo>, slot: SlotId, byte: usize) {
        let lane = self.slots[slot].lane(byte);
        let cell = cell.get_or_insert(CellInfo { lanes: [lane; 2], slots: [slot; 2] });
        (cell.lanes[1], cell.slots[1]) = (lane, slot);
        (self.twins[cell.lanes[0]], self.twins[lane]) = (lane, cell.lanes[0]);
    }

    fn add_cells(&mut self, mut cells: Vec<(Position, CellInfo)>) {
        let is_crossed = |cell: &CellInfo| cell.slots[0] != cell.slots[1];
        let choice = |cell: &CellInfo| self.slots[cell.slots[0]].stock.words.len();
        cells.sort_by_key(|(_, cell)| (!is_crossed(cell)).then(|| (choice(cell), cell.slots[0])));
        self.crossed = cells.partition_point(|(_, cell)| is_crossed(cell));
        (self.positions, self.cells) = cells.into_iter().unzip();
        debug_assert!(self.twins.iter_enumerated().all(|(lane, &twin)| self.twins[twin] == lane));
    }

    fn add_crowds(&mut self) {
        // A stock is known by its address, as slots with one pattern share theirs.
        let mut crowds = FxHashMap::default();
        for (id, slot) in self.slots.iter_enumerated().filter(|(_, slot)| !slot.is_partial) {
            let all = self.lexicon.stock(slot.length);
            let own = (!Arc::ptr_eq(&all, &slot.stock)).then(|| Arc::clone(&slot.stock));
            for stock in own.into_iter().chain([all]) {
                let next = self.crowds.len();
                let index = *crowds.entry(Arc::as_ptr(&stock)).or_insert(next);
                if index == next {
                    self.crowds.push(Crowd { stock, slots: Vec::new() });
                }
                self.crowds[index].slots.push(id);
            }
        }
        self.crowds.retain(|crowd| crowd.slots.len() >= self.tuning.crowd);
    }
}
