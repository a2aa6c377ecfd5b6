//! The state of a fill-in search: the word groups that each slot may still take, and the symbols
//! that each cell may still hold. These sets only shrink, and a trail of old values undoes that.
//!
//! Invariants:
//!
//! - `sizes` counts the groups in each slot's domain.
//! - A slot that has lost a group is in `changed_slots`, and its bucket is in `changed_buckets`,
//!   until the consequences have been drawn.
//!
//! Many functions here and nearby have a parameter `NARROW`. It is true in the copy that is
//! compiled for models whose domains all fit in one chunk, and in which the loops over chunks vanish.

use index_vec::{IndexVec, index_vec};

use super::model::Model;
use super::queue::UniqueQueue;
use crate::bits;
use crate::budget::Budget;
use crate::ids::{BucketId, CellId, SlotId, WordGroupId};
use crate::search::{Stopped, WorkMeter};

/// One change on the trail.
#[derive(Clone, Copy)]
struct Change {
    chunk_index: u32,
    old_value: u64,
    /// The slot whose domain the chunk is part of, or [`NO_SLOT`] if it holds a cell's symbols.
    slot: SlotId,
}

/// This stands in for `None`, which would make a [`Change`] half as large again.
const NO_SLOT: SlotId = SlotId(u32::MAX);

#[derive(Clone)]
pub(super) struct Domains<'m> {
    pub(super) model: &'m Model<'m>,
    /// Each cell's symbols, and then each slot's groups.
    chunks: Vec<u64>,
    pub(super) sizes: IndexVec<SlotId, u32>,

    trail: Vec<Change>,
    /// The length of the trail at each saved state.
    saved_lengths: Vec<usize>,
    max_trail: usize,

    pub(super) changed_slots: UniqueQueue<SlotId>,
    pub(super) changed_buckets: UniqueQueue<BucketId>,

    /// How many contradictions each slot has had a part in. Backtracking does not undo these.
    pub(super) failures: IndexVec<SlotId, u64>,
    /// The same for each cell.
    pub(super) cell_failures: IndexVec<CellId, f32>,
    pub(super) meter: WorkMeter<'m>,
}

impl<'m> Domains<'m> {
    /// Makes domains that cannot be used until [`Self::reset`] has been called.
    pub(super) fn new(model: &'m Model<'m>, max_trail: usize, budget: &Budget<'m>) -> Self {
        let work_of_building_model = 200 * model.slot_cells.len() + 1000 * model.slots.len();
        Self {
            model,
            chunks: Vec::with_capacity(model.chunk_count),
            sizes: IndexVec::new(),
            trail: Vec::new(),
            saved_lengths: Vec::new(),
            max_trail,
            changed_slots: UniqueQueue::full(0),
            changed_buckets: UniqueQueue::full(0),
            failures: index_vec![0; model.slots.len()],
            cell_failures: index_vec![0.0; model.cells.len()],
            meter: WorkMeter::new(budget, work_of_building_model as u64),
        }
    }

    /// Allows each cell every symbol, and each slot every group that has its given letters.
    pub(super) fn reset(&mut self) -> Result<(), Stopped> {
        let model = self.model;
        self.changed_slots = UniqueQueue::full(model.slots.len());
        self.changed_buckets = UniqueQueue::full(model.buckets.len());
        self.sizes.clear();
        self.chunks.clear();
        self.chunks.resize(model.cells.len(), bits::lowest_bits(model.symbol_count));

        for slot in &model.slots {
            let group_letters = &model.buckets[slot.bucket].group_letters;
            self.chunks.extend(bits::all_below(group_letters.len()));
            let domain = &mut self.chunks[slot.first_chunk..];
            for given in &slot.givens {
                for (group, letters) in group_letters.iter().enumerate() {
                    if Some(letters[given.index]) != given.letter {
                        bits::remove(domain, group);
                    }
                }
            }
            self.sizes.push(domain.iter().map(|chunk| chunk.count_ones()).sum());
            self.meter.check_after(slot.width + slot.givens.len() * group_letters.len())?;
        }
        Ok(())
    }

    /// The set of symbols that a cell may still hold.
    #[inline(always)]
    pub(super) fn symbols(&self, cell: CellId) -> u64 {
        self.chunks[cell.index()]
    }

    /// Whether a cell has exactly one symbol left.
    #[inline(always)]
    pub(super) fn is_decided(&self, cell: CellId) -> bool {
        self.symbols(cell).is_power_of_two()
    }

    /// Takes the symbols `lost` from a cell, which must have them all. Its slots are not told.
    #[inline(always)]
    pub(super) fn remove_symbols(&mut self, cell: CellId, lost: u64) {
        let old_value = self.symbols(cell);
        debug_assert_eq!(lost & !old_value, 0);
        self.chunks[cell.index()] = old_value ^ lost;
        self.trail.push(Change { chunk_index: cell.0, old_value, slot: NO_SLOT });
    }

    /// The set of groups that a slot may still take.
    #[inline(always)]
    pub(super) fn domain<const NARROW: bool>(&self, slot: SlotId) -> &[u64] {
        let info = &self.model.slots[slot];
        let width = if NARROW { 1 } else { info.width };
        &self.chunks[info.first_chunk..][..width]
    }

    /// Each group that a slot may still take.
    #[inline(always)]
    pub(super) fn groups(&self, slot: SlotId) -> impl Iterator<Item = WordGroupId> {
        let chunks = self.domain::<false>(slot).iter().enumerate();
        chunks.flat_map(|(index, &chunk)| bits::chunk_members(index, chunk).map(WordGroupId::new))
    }

    /// Narrows a slot's domain to a set, whose chunks `allowed_chunk` gives by their index. Returns
    /// false if that leaves the domain empty.
    #[inline(always)]
    pub(super) fn restrict<const NARROW: bool>(
        &mut self,
        slot: SlotId,
        allowed_chunk: impl Fn(usize) -> u64,
    ) -> bool {
        let info = &self.model.slots[slot];
        let width = if NARROW { 1 } else { info.width };
        let old_size = self.sizes[slot];

        for chunk in 0..width {
            let index = info.first_chunk + chunk;
            let old_value = self.chunks[index];
            if !NARROW && old_value == 0 {
                continue;
            }
            let lost = old_value & !allowed_chunk(chunk);
            if lost != 0 {
                self.trail.push(Change { chunk_index: index as u32, old_value, slot });
                self.chunks[index] = old_value ^ lost;
                self.sizes[slot] -= lost.count_ones();
            }
        }
        self.meter.work += 4 + info.width as u64;

        if self.sizes[slot] != old_size {
            self.changed_slots.push(slot);
            self.changed_buckets.push(info.bucket);
        }
        if self.trail.len() > self.max_trail {
            self.drop_saved_states();
        }
        self.sizes[slot] > 0
    }

    pub(super) fn has_saved_state(&self) -> bool {
        !self.saved_lengths.is_empty()
    }

    #[cold]
    pub(super) fn drop_saved_states(&mut self) {
        self.trail.clear();
        self.saved_lengths.clear();
    }

    /// Saves the current state. All its consequences must have been drawn.
    pub(super) fn save(&mut self) {
        // What came before the first saved state will never be undone.
        if !self.has_saved_state() {
            self.trail.clear();
        }
        self.saved_lengths.push(self.trail.len());
    }

    /// Returns to the latest saved state. Returns false if that has been dropped.
    #[inline(always)]
    pub(super) fn restore(&mut self) -> bool {
        let Some(saved_length) = self.saved_lengths.pop() else { return false };
        for change in self.trail[saved_length..].iter().rev() {
            let chunk = &mut self.chunks[change.chunk_index as usize];
            let regained = change.old_value ^ *chunk;
            *chunk = change.old_value;
            if let Some(size) = self.sizes.get_mut(change.slot) {
                *size += regained.count_ones();
            }
        }
        self.trail.truncate(saved_length);
        self.changed_slots.clear();
        self.changed_buckets.clear();
        true
    }

    /// Roughly the most memory that the trail can take.
    pub(super) fn max_trail_bytes(&self) -> usize {
        size_of::<Change>() * self.max_trail
    }
}
