//! Conflict-directed backjumping: a choice that had no part in a dead end is not revisited.
//!
//! Without this, a corner that cannot be filled would be refuted again for every choice that was
//! made elsewhere in the grid.
//!
//! Invariant: after a dead end, the words and classes of the slots in the *conflict set* are by
//! themselves enough to rule out every fill. As the trail is undone, that is kept true: whenever a
//! change to one of those slots is undone, the cause of that change joins the set. If a choice is
//! undone and it touched no slot in the set, then the state before the choice is a dead end too.

use super::model::Model;
use crate::ids::{SlotCellId, SlotId};

/// The size of a [`ConflictSet`], in `u64`s.
const SET_CHUNKS: usize = 4;

/// A set of slots, in which a slot is known by its number modulo 256.
///
/// On a larger grid, the slots that share a bit are blamed together. Blaming too many is safe.
#[derive(Clone, Copy)]
struct ConflictSet([u64; SET_CHUNKS]);

impl ConflictSet {
    const EMPTY: Self = Self([0; SET_CHUNKS]);
    const ALL: Self = Self([u64::MAX; SET_CHUNKS]);

    #[inline(always)]
    fn contains(&self, slot: SlotId) -> bool {
        (self.0[Self::chunk_of(slot)] >> (slot.index() % 64)) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, slot: SlotId) {
        self.insert_if(true, slot);
    }

    /// Inserts a slot only if `condition` holds. Unlike an `if` in the caller, this does not branch.
    #[inline(always)]
    fn insert_if(&mut self, condition: bool, slot: SlotId) {
        self.0[Self::chunk_of(slot)] |= u64::from(condition) << (slot.index() % 64);
    }

    #[inline(always)]
    fn insert_all(&mut self, other: Self) {
        for (chunk, other_chunk) in self.0.iter_mut().zip(other.0) {
            *chunk |= other_chunk;
        }
    }

    #[inline(always)]
    fn chunk_of(slot: SlotId) -> usize {
        slot.index() / 64 % SET_CHUNKS
    }
}

/// A change on the trail that was not made by revising a slot.
#[derive(Clone)]
struct ExternalChange {
    trail_index: usize,
    /// The slots that forced the change. This is empty for a free choice.
    reason: ConflictSet,
}

/// Follows the trail of one search, and works out which choices a dead end depends on.
#[derive(Clone)]
pub(super) struct Backjumper {
    conflict_set: ConflictSet,
    external_changes: Vec<ExternalChange>,
    can_jump: bool,
}

impl Backjumper {
    pub(super) fn new() -> Self {
        Self { conflict_set: ConflictSet::ALL, external_changes: Vec::new(), can_jump: false }
    }

    /// Whether the choice that was undone last had no part in the dead end below it. If so, ruling
    /// that choice out would only lead to the same dead end.
    pub(super) fn can_jump(&self) -> bool {
        self.can_jump
    }

    /// Records a free choice, which is about to go on the trail at `trail_index`.
    pub(super) fn record_choice(&mut self, trail_index: usize) {
        self.record(trail_index, ConflictSet::EMPTY);
    }

    /// Records that a choice is ruled out. The reason is the conflict that the choice led to.
    pub(super) fn record_refutation(&mut self, trail_index: usize) {
        self.record(trail_index, self.conflict_set);
    }

    /// Records a change that any slot may have helped to cause.
    pub(super) fn record_unexplained_change(&mut self, trail_index: usize) {
        self.record(trail_index, ConflictSet::ALL);
    }

    fn record(&mut self, trail_index: usize, reason: ConflictSet) {
        self.external_changes.push(ExternalChange { trail_index, reason });
        self.blame_all();
    }

    /// Puts every slot in the conflict set. This is the safe state until a dead end names its slots.
    pub(super) fn blame_all(&mut self) {
        self.conflict_set = ConflictSet::ALL;
        self.can_jump = false;
    }

    /// Starts a conflict set with the slots that have no word left between them.
    #[inline]
    pub(super) fn blame(&mut self, slots: &[SlotId]) {
        self.conflict_set = ConflictSet::EMPTY;
        for &slot in slots {
            self.conflict_set.insert(slot);
        }
    }

    /// Updates the conflict set as the change to `slot_cell` at `trail_index` is undone.
    #[inline(always)]
    pub(super) fn undo(&mut self, model: &Model, trail_index: usize, slot_cell: SlotCellId) {
        let own_slot = model.slot_of(slot_cell);
        let crossing_slot = model.slot_of(model.twins[slot_cell]);
        let conflict_set = &mut self.conflict_set;

        let external = self.external_changes.pop_if(|change| change.trail_index == trail_index);
        let Some(change) = external else {
            // Revising the slot narrowed this cell, and so affected the slot that crosses there.
            conflict_set.insert_if(conflict_set.contains(crossing_slot), own_slot);
            self.can_jump = false;
            return;
        };

        let is_involved = conflict_set.contains(own_slot) || conflict_set.contains(crossing_slot);
        if is_involved {
            conflict_set.insert_all(change.reason);
            conflict_set.insert(own_slot);
            conflict_set.insert(crossing_slot);
        }
        self.can_jump = !is_involved;
    }
}
