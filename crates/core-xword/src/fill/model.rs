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

use std::collections::hash_map::Entry;
use std::sync::Arc;

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::lexicon::{Lexicon, Stock};
use super::packed::chunks_for;
use super::pattern::Pattern;
use super::tuning::Tuning;
use crate::budget::Budget;
use crate::grid::{Grid, Position};
use crate::ids::{CellId, LaneId, SlotId};
use crate::search::{Meter, Stopped};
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
    pub(super) fn lane(&self, byte: usize) -> LaneId {
        LaneId::new(8 * self.chunk + byte)
    }

    #[inline(always)]
    pub(super) fn byte_of(&self, lane: LaneId) -> usize {
        lane.index() - 8 * self.chunk
    }

    pub(super) fn quality_lane(&self) -> LaneId {
        self.lane(self.length)
    }
}

/// An open cell. If only one slot passes through it, both halves are the same.
#[derive(Clone, Copy)]
pub(super) struct CellInfo {
    pub(super) lanes: [LaneId; 2],
    pub(super) slots: [SlotId; 2],
}

pub(super) struct Model<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) tuning: Tuning,
    /// The longest run of letters that two entries may share.
    pub(super) max_shared: Option<usize>,
    pub(super) slots: IndexVec<SlotId, SlotInfo>,
    slot_of_chunk: Vec<SlotId>,
    pub(super) twins: IndexVec<LaneId, LaneId>,
    /// The first `crossed` cells are those with two slots.
    pub(super) cells: IndexVec<CellId, CellInfo>,
    pub(super) positions: IndexVec<CellId, Position>,
    pub(super) crossed: usize,
    /// For each length, the whole entries, which must differ from each other.
    pub(super) rivals: Vec<Vec<SlotId>>,
    /// What building this cost.
    pub(super) work: u64,
}

impl<'a> Model<'a> {
    /// Models some of a grid's slots. The lexicon's alphabet must have the grid's letters.
    pub(super) fn new(
        (grid, slots): (&Grid, &[Slot]),
        lexicon: &'a Lexicon,
        (tuning, max_shared): (Tuning, Option<usize>),
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let (slot_of_chunk, twins, cells, positions, crossed, rivals, work) = Default::default();
        let mut model = Self {
            lexicon,
            tuning,
            max_shared,
            slots: IndexVec::new(),
            slot_of_chunk,
            twins,
            cells,
            positions,
            crossed,
            rivals,
            work,
        };
        let mut meter = Meter::new(budget, 2 * grid.cells().len() as u64);
        let (mut stocks, mut cells) = (FxHashMap::default(), vec![None; grid.cells().len()]);
        for slot in slots {
            let spots = grid.spots(slot);
            let pattern = Pattern::new(&spots, &lexicon.alphabet).expect("givens were learnt");
            let stock = match stocks.entry(pattern.clone()) {
                Entry::Occupied(known) => Arc::clone(known.get()),
                Entry::Vacant(new) => {
                    let all = lexicon.stock(pattern.length);
                    meter.work += all.words.len() as u64 * if pattern.is_partial { 20 } else { 1 };
                    Arc::clone(new.insert(pattern.select(all)))
                }
            };
            let id = model.add_slot(&pattern, stock);
            for (byte, spot) in spots.iter().enumerate() {
                if let Spot::Open(at) = spot {
                    model.join_cell(&mut cells[grid.offset(*at)], id, byte);
                }
            }
            meter.work += 400 + 20 * spots.len() as u64;
            meter.check()?;
        }
        model.add_cells(
            grid.positions().zip(cells).filter_map(|(at, cell)| Some((at, cell?))).collect(),
        );
        Ok(Self { work: meter.work, ..model })
    }

    #[inline(always)]
    pub(super) fn slot_of(&self, lane: LaneId) -> SlotId {
        self.slot_of_chunk[lane.index() / 8]
    }

    /// Adds a slot, with lanes that have no twins yet.
    fn add_slot(&mut self, pattern: &Pattern, stock: Arc<Stock>) -> SlotId {
        let &Pattern { length, is_partial, is_finished, .. } = pattern;
        let (chunk, chunks) = (self.slot_of_chunk.len(), chunks_for(length));
        let id =
            self.slots.push(SlotInfo { length, chunk, chunks, stock, is_partial, is_finished });
        self.slot_of_chunk.resize(chunk + chunks, id);
        self.twins.extend((8 * chunk..8 * (chunk + chunks)).map(LaneId::new));
        self.rivals.resize(self.rivals.len().max(length + 1), Vec::new());
        self.rivals[length].extend((!is_partial).then_some(id));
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
        cells.sort_by_key(|(_, cell)| !is_crossed(cell));
        self.crossed = cells.partition_point(|(_, cell)| is_crossed(cell));
        (self.positions, self.cells) = cells.into_iter().unzip();
        debug_assert!(self.twins.iter_enumerated().all(|(lane, &twin)| self.twins[twin] == lane));
    }
}
