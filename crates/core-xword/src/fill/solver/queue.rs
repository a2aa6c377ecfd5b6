//! The propagation queue, which decides whether a list is filtered now, and which goes first.
//!
//! Most filters of a long list remove little. So a list may wait until enough of its words have
//! probably stopped fitting. Its *staleness* estimates how many words have stopped fitting since it
//! was last filtered, for each word that still fits. The estimate comes from the share of their
//! classes that its cells have lost.

use index_vec::{IndexVec, index_vec};

use super::word_lists::WordLists;
use crate::argmin::ArgMin;
use crate::fill::tuning::Tuning;
use crate::fill::words::classes::ClassSet;
use crate::ids::SlotId;

/// Which lists may wait to be filtered, although one of their cells has lost a class.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Laziness {
    /// No list waits, so every consequence is drawn.
    Eager,
    /// A list waits while it is hardly stale.
    DelayFresh,
    /// A long list waits too. That pays when only one fill is wanted.
    DelayFreshAndLong,
}

/// The classes that a cell allowed before a change, and those that it allows after it.
#[derive(Clone, Copy)]
pub(super) struct ClassLoss {
    pub(super) before: ClassSet,
    pub(super) after: ClassSet,
}

/// The slots whose lists are due to be filtered. No slot is in it twice.
#[derive(Clone)]
pub(super) struct PropagationQueue {
    /// The first `len` are the queue. There is room for one more than there are slots.
    slots: Vec<SlotId>,
    len: usize,
    is_queued: IndexVec<SlotId, bool>,
    staleness: IndexVec<SlotId, f32>,
    pub(super) laziness: Laziness,
}

impl PropagationQueue {
    pub(super) fn new(slot_count: usize, laziness: Laziness) -> Self {
        Self {
            slots: vec![SlotId::new(0); slot_count + 1],
            len: 0,
            is_queued: index_vec![false; slot_count],
            staleness: index_vec![0.0; slot_count],
            laziness,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Queues a slot, unless it is queued already.
    #[inline(always)]
    pub(super) fn push(&mut self, slot: SlotId) {
        self.push_if(true, slot);
    }

    /// Does the same only if `condition` holds. Unlike an `if` in the caller, this does not branch.
    #[inline(always)]
    fn push_if(&mut self, condition: bool, slot: SlotId) {
        let is_queued = &mut self.is_queued[slot];
        self.slots[self.len] = slot;
        self.len += usize::from(condition & !*is_queued);
        *is_queued |= condition;
    }

    /// Records that a cell of `slot` has lost classes, and queues the slot unless it can wait. It
    /// never can once that cell is decided.
    #[inline(always)]
    pub(super) fn record_loss(
        &mut self,
        slot: SlotId,
        word_count: u32,
        loss: ClassLoss,
        tuning: &Tuning,
    ) {
        let classes_before = loss.before.count_ones();
        let classes_after = loss.after.count_ones();
        self.staleness[slot] += classes_before as f32 / classes_after.max(1) as f32 - 1.0;

        // A processor cannot predict these tests, so they are combined without a branch.
        let is_fresh = (self.staleness[slot] < tuning.staleness_threshold) & (classes_after > 1);
        let is_long = (word_count > tuning.long_list_words) & (classes_after > tuning.few_classes);
        let can_wait = (is_fresh & (self.laziness != Laziness::Eager))
            | (is_long & (self.laziness == Laziness::DelayFreshAndLong));
        self.push_if(!can_wait, slot);
    }

    /// Takes a slot whose list is short and stale. Such a list is cheap to filter, and is the most
    /// likely to run out of words.
    #[inline(always)]
    pub(super) fn pop(&mut self, lists: &WordLists, tuning: &Tuning) -> Option<SlotId> {
        let window_start = self.len.saturating_sub(tuning.queue_window);

        // `Iterator::min` would not be inlined, and so would lose the vector instructions.
        let mut cheapest = ArgMin::new();
        for (index, &slot) in self.slots[..self.len].iter().enumerate().skip(window_start) {
            let cost = lists.word_count(slot) as f32 + tuning.filter_overhead;
            let benefit = 1.0 + tuning.staleness_weight * self.staleness[slot];
            cheapest.offer(index, cost / benefit);
        }

        let index = cheapest.index()?;
        let slot = self.slots[index];
        self.len -= 1;
        self.slots[index] = self.slots[self.len];
        self.is_queued[slot] = false;
        self.staleness[slot] = 0.0;
        Some(slot)
    }

    pub(super) fn clear(&mut self) {
        for &slot in &self.slots[..std::mem::take(&mut self.len)] {
            self.is_queued[slot] = false;
        }
    }

    /// Takes every list to be fresh.
    pub(super) fn reset_staleness(&mut self) {
        self.staleness.raw.fill(0.0);
    }
}
