//! The state of a fill-in search: the kinds that each slot may still take, and the symbols that
//! each cell may still hold. Sets only shrink, and a trail of old values undoes that.
//!
//! Invariants: `sizes` counts each slot's kinds. A slot that has lost a kind is in `changed_slots`,
//! and its shelf in `changed_shelves`, until the consequences have been drawn.
//!
//! `NARROW` marks the copy of a routine that is compiled for sets of kinds of one chunk.

use std::collections::VecDeque;

use index_vec::{Idx, IndexVec, index_vec};

use super::model::Model;
use crate::bits::{self, ones};
use crate::budget::Budget;
use crate::ids::{BucketId, CellId, SlotId, WordGroupId};
use crate::search::{Stopped, WorkMeter};

/// First in, first out, with nothing in it twice.
#[derive(Clone)]
pub(super) struct Queue<I: Idx> {
    order: VecDeque<I>,
    is_queued: IndexVec<I, bool>,
}

impl<I: Idx> Queue<I> {
    fn full(count: usize) -> Self {
        Self { order: (0..count).map(I::from_usize).collect(), is_queued: index_vec![true; count] }
    }

    #[inline(always)]
    fn push(&mut self, item: I) {
        if !std::mem::replace(&mut self.is_queued[item], true) {
            self.order.push_back(item);
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<I> {
        self.order.pop_front().inspect(|&item| self.is_queued[item] = false)
    }

    pub(super) fn peek(&self) -> Option<I> {
        self.order.front().copied()
    }
}

/// The owner, on the trail, of a chunk that holds a cell's symbols.
const NO_SLOT: SlotId = SlotId(u32::MAX);

#[derive(Clone)]
pub(super) struct Domains<'m> {
    pub(super) model: &'m Model<'m>,
    /// Each cell's symbols, then each slot's kinds.
    chunks: Vec<u64>,
    pub(super) sizes: IndexVec<SlotId, u32>,
    /// A chunk's index, its old value, and the slot that it belongs to.
    trail: Vec<(u32, u64, SlotId)>,
    /// The length of the trail at each saved state.
    saved: Vec<usize>,
    max_trail: usize,
    pub(super) changed_slots: Queue<SlotId>,
    pub(super) changed_shelves: Queue<BucketId>,
    /// The contradictions that each slot has had a part in, and each cell. They are never undone.
    pub(super) failures: IndexVec<SlotId, u64>,
    pub(super) cell_failures: IndexVec<CellId, f32>,
    pub(super) meter: WorkMeter<'m>,
}

impl<'m> Domains<'m> {
    /// Domains that are of no use until [`Self::open`] has been called.
    pub(super) fn new(model: &'m Model<'m>, max_trail: usize, budget: &Budget<'m>) -> Self {
        let cost_of_model = 200 * model.lanes.len() + 1000 * model.slots.len();
        Self {
            model,
            chunks: Vec::with_capacity(model.chunks),
            sizes: IndexVec::new(),
            trail: Vec::new(),
            saved: Vec::new(),
            max_trail,
            changed_slots: Queue::full(0),
            changed_shelves: Queue::full(0),
            failures: index_vec![0; model.slots.len()],
            cell_failures: index_vec![0.0; model.cells.len()],
            meter: WorkMeter::new(budget, cost_of_model as u64),
        }
    }

    /// Allows each cell every symbol, and each slot every kind that has its given letters.
    pub(super) fn open(&mut self) -> Result<(), Stopped> {
        let model = self.model;
        self.changed_slots = Queue::full(model.slots.len());
        self.changed_shelves = Queue::full(model.shelves.len());
        self.sizes.clear();
        self.chunks.clear();
        self.chunks.resize(model.cells.len(), u64::MAX >> (64 - model.symbols));
        for slot in &model.slots {
            let kinds = &model.shelves[slot.shelf].letters;
            self.chunks.extend(bits::all_below(kinds.len()));
            let domain = &mut self.chunks[slot.domain..];
            for &(at, given) in &slot.givens {
                let unfit =
                    kinds.iter().enumerate().filter(|(_, letters)| Some(letters[at]) != given);
                unfit.for_each(|(kind, _)| bits::remove(domain, kind));
            }
            self.sizes.push(domain.iter().map(|chunk| chunk.count_ones()).sum());
            self.meter.check_after(slot.width + slot.givens.len() * kinds.len())?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn symbols(&self, cell: CellId) -> u64 {
        self.chunks[cell.index()]
    }

    #[inline(always)]
    pub(super) fn is_decided(&self, cell: CellId) -> bool {
        self.symbols(cell).is_power_of_two()
    }

    #[inline(always)]
    pub(super) fn set_symbols(&mut self, cell: CellId, symbols: u64) {
        let old = std::mem::replace(&mut self.chunks[cell.index()], symbols);
        debug_assert_eq!(symbols & !old, 0, "sets only shrink");
        self.trail.push((cell.0, old, NO_SLOT));
    }

    /// The set of kinds that a slot may still take.
    #[inline(always)]
    pub(super) fn of<const NARROW: bool>(&self, slot: SlotId) -> &[u64] {
        let slot = &self.model.slots[slot];
        &self.chunks[slot.domain..][..if NARROW { 1 } else { slot.width }]
    }

    #[inline(always)]
    pub(super) fn kinds(&self, slot: SlotId) -> impl Iterator<Item = WordGroupId> {
        let chunks = self.of::<false>(slot).iter().enumerate();
        chunks.flat_map(|(index, &chunk)| {
            ones(chunk).map(move |bit| WordGroupId::new(index * 64 + bit))
        })
    }

    /// Keeps the kinds of `slot` that `keep` gives for each chunk. False if none is left.
    #[inline(always)]
    pub(super) fn restrict<const NARROW: bool>(
        &mut self,
        slot: SlotId,
        keep: impl Fn(usize) -> u64,
    ) -> bool {
        let (info, before) = (&self.model.slots[slot], self.sizes[slot]);
        for chunk in 0..if NARROW { 1 } else { info.width } {
            let index = info.domain + chunk;
            let old = self.chunks[index];
            let lost = if !NARROW && old == 0 { 0 } else { old & !keep(chunk) };
            if lost != 0 {
                self.trail.push((index as u32, old, slot));
                self.chunks[index] = old ^ lost;
                self.sizes[slot] -= lost.count_ones();
            }
        }
        self.meter.work += 4 + info.width as u64;
        if self.sizes[slot] != before {
            self.changed_slots.push(slot);
            self.changed_shelves.push(info.shelf);
        }
        if self.trail.len() > self.max_trail {
            self.forget();
        }
        self.sizes[slot] > 0
    }

    pub(super) fn has_no_saved_state(&self) -> bool {
        self.saved.is_empty()
    }

    /// Drops every saved state.
    #[cold]
    pub(super) fn forget(&mut self) {
        self.trail.clear();
        self.saved.clear();
    }

    pub(super) fn save(&mut self) {
        if self.saved.is_empty() {
            self.trail.clear();
        }
        self.saved.push(self.trail.len());
    }

    /// Returns to the latest saved state, whose consequences had all been drawn. False if it has
    /// been dropped.
    #[inline(always)]
    pub(super) fn restore(&mut self) -> bool {
        let Some(mark) = self.saved.pop() else { return false };
        for &(index, old, slot) in self.trail[mark..].iter().rev() {
            let newer = std::mem::replace(&mut self.chunks[index as usize], old);
            if let Some(size) = self.sizes.get_mut(slot) {
                *size += (old ^ newer).count_ones();
            }
        }
        self.trail.truncate(mark);
        while self.changed_slots.pop().is_some() || self.changed_shelves.pop().is_some() {}
        true
    }
}
