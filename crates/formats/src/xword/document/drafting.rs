//! What a document remembers for its constructor: their decisions, and which clues are stale.

use core_xword::Slot;

use super::Document;
use crate::xword::entry_key::EntryKey;
use crate::xword::{Decisions, Staleness};

impl Document {
    /// What the constructor has decided about this draft. Only ipuz and xd keep that.
    pub fn decisions(&self) -> &Decisions {
        &self.decisions
    }

    /// Replaces the decisions. Those about entries or letters that the grid lacks are left out.
    pub fn set_decisions(&mut self, decisions: Decisions) {
        self.decisions = decisions;
        self.decisions.keep_those_about(&self.grid);
    }

    /// Each slot whose clue can no longer be trusted, with the reason.
    pub fn stale_clues(&self) -> Vec<(Slot, &Staleness)> {
        let mut stale = Vec::new();
        if self.clues.values().all(|clue| clue.staleness.is_none()) {
            return stale;
        }
        for slot in self.grid.slots() {
            if let Some(clue) = self.full_clue(&slot)
                && let Some(staleness) = clue.staleness_in(&self.grid, EntryKey::of(&slot))
            {
                stale.push((slot, staleness));
            }
        }
        stale
    }

    /// Flags a slot's clue as stale, or takes the flag away. A slot with no clue is left as it is.
    pub fn set_staleness(&mut self, slot: &Slot, staleness: Option<Staleness>) {
        if let Some(clue) = self.clues.get_mut(&EntryKey::of(slot)) {
            clue.staleness = staleness;
        }
    }
}
