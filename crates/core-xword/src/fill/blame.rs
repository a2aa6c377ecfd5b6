//! Conflict-directed backjumping: a choice that had no part in a dead end is not tried the other way.
//!
//! Invariant: after a dead end, the lists and lanes of the *culprits* are by themselves enough to rule
//! out every fill. As changes are undone, that is kept true by adding the cause of each change to a
//! culprit. If a choice is undone and no culprit has changed, the state before it is a dead end too.

use super::model::Model;
use crate::ids::{SlotCellId, SlotId};

/// Slots, by their number modulo 256. Those that share a bit are blamed together, which is safe.
#[derive(Clone, Copy)]
struct Slots([u64; 4]);

impl Slots {
    const NONE: Self = Self([0; 4]);
    const ALL: Self = Self([u64::MAX; 4]);

    #[inline(always)]
    fn has(&self, slot: SlotId) -> bool {
        self.0[slot.index() / 64 % 4] >> (slot.index() % 64) & 1 == 1
    }

    #[inline(always)]
    fn add_if(&mut self, slot: SlotId, is_wanted: bool) {
        self.0[slot.index() / 64 % 4] |= u64::from(is_wanted) << (slot.index() % 64);
    }
}

#[derive(Clone)]
pub(super) struct Blame {
    culprits: Slots,
    /// The place of each choice on the trail of lanes. One that was ruled out has the culprits for that.
    choices: Vec<(usize, Slots)>,
    /// Whether the choice that was undone last had no part in the dead end under it.
    pub(super) is_choice_innocent: bool,
}

impl Blame {
    pub(super) fn new() -> Self {
        Self { culprits: Slots::ALL, choices: Vec::new(), is_choice_innocent: false }
    }

    /// Notes a choice that is about to go on the trail. Until a slot is found at fault, all are.
    pub(super) fn choose(&mut self, place: usize, holds: bool) {
        self.choices.push((place, if holds { Slots::NONE } else { self.culprits }));
        self.accuse_all();
    }

    pub(super) fn accuse_all(&mut self) {
        (self.culprits, self.is_choice_innocent) = (Slots::ALL, false);
    }

    /// These slots, which may be one, have no word left between them.
    pub(super) fn accuse(&mut self, slots: [SlotId; 2]) {
        self.culprits = Slots::NONE;
        slots.into_iter().for_each(|slot| self.culprits.add_if(slot, true));
    }

    /// Undoes the change at a place of the trail: a choice, or else what a lane's slot told its twin's.
    #[inline(always)]
    pub(super) fn undo(&mut self, model: &Model, place: usize, lane: SlotCellId) {
        let [own, other] = [lane, model.twins[lane]].map(|lane| model.slot_of(lane));
        let Some((_, reason)) = self.choices.pop_if(|choice| choice.0 == place) else {
            self.is_choice_innocent = false;
            return self.culprits.add_if(own, self.culprits.has(other));
        };
        self.is_choice_innocent = !self.culprits.has(own) && !self.culprits.has(other);
        if !self.is_choice_innocent {
            self.culprits.0.iter_mut().zip(reason.0).for_each(|(all, more)| *all |= more);
            [own, other].into_iter().for_each(|slot| self.culprits.add_if(slot, true));
        }
    }
}
