//! Which list to sift next: the one that promises most for what it costs.
//!
//! A list's *staleness* estimates the words that have died since it was sifted, for each that lives.
//! It goes by the share of their classes that its cells have lost.

use index_vec::{IndexVec, index_vec};

use super::tuning::Tuning;
use crate::ids::SlotId;

/// Which lists may wait to be sifted, though a cell of theirs has lost a class.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Waiting {
    None,
    /// Those that are hardly stale.
    Fresh,
    /// Long ones too, as pays in a hunt for one fill.
    FreshOrLong,
}

#[derive(Clone)]
pub(super) struct Queue {
    slots: Vec<SlotId>,
    is_queued: IndexVec<SlotId, bool>,
    staleness: IndexVec<SlotId, f32>,
    pub(super) waiting: Waiting,
}

impl Queue {
    pub(super) fn new(slots: usize, waiting: Waiting) -> Self {
        Self {
            slots: Vec::new(),
            is_queued: index_vec![false; slots],
            staleness: index_vec![0.0; slots],
            waiting,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    #[inline(always)]
    pub(super) fn push(&mut self, slot: SlotId) {
        if !std::mem::replace(&mut self.is_queued[slot], true) {
            self.slots.push(slot);
        }
    }

    /// Queues a slot of `len` words, whose cell has gone from one set of classes to another, unless
    /// that can wait. It cannot once the cell is decided.
    #[inline(always)]
    pub(super) fn tell(&mut self, (slot, len): (SlotId, u32), classes: [u32; 2], tuning: &Tuning) {
        let [before, left] = classes.map(u32::count_ones);
        self.staleness[slot] += before as f32 / left.max(1) as f32 - 1.0;
        let is_fresh = self.staleness[slot] < tuning.stale_enough && left > 1;
        let is_long = len > tuning.long_list && left > tuning.few_classes;
        let can_wait = match self.waiting {
            Waiting::None => false,
            Waiting::Fresh => is_fresh,
            Waiting::FreshOrLong => is_fresh || is_long,
        };
        if !can_wait {
            self.push(slot);
        }
    }

    /// Takes a slot with a short, stale list: cheap to sift, and the likeliest to fail.
    #[inline(always)]
    pub(super) fn pop(&mut self, len: impl Fn(SlotId) -> u32, tuning: &Tuning) -> Option<SlotId> {
        let from = self.slots.len().saturating_sub(tuning.queue_window);
        // `min` would not be inlined, and so would lose the vector instructions.
        let mut least = u64::MAX;
        for (at, &slot) in self.slots.iter().enumerate().skip(from) {
            let cost = (len(slot) as f32 + tuning.sift_overhead)
                / (1.0 + tuning.stale_urgency * self.staleness[slot]);
            least = least.min(u64::from(cost.to_bits()) << 32 | at as u64);
        }
        let slot = (least != u64::MAX).then(|| self.slots.swap_remove(least as u32 as usize))?;
        (self.is_queued[slot], self.staleness[slot]) = (false, 0.0);
        Some(slot)
    }

    pub(super) fn clear(&mut self) {
        self.slots.drain(..).for_each(|slot| self.is_queued[slot] = false);
    }

    pub(super) fn forget_staleness(&mut self) {
        self.staleness.raw.fill(0.0);
    }
}
