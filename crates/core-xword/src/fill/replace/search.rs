//! Searches for the fill that differs from an old one in the fewest entries.
//!
//! A change spreads only through crossings. So the exact search grows a set of changed slots
//! outwards from those that have no old word. Each slot on the border of that set either keeps its
//! word or joins the set. Iterative deepening on the size of the set finds the smallest one first.
//!
//! If that takes too long, a local search takes over. It starts from any fill, and takes that
//! fill's changes back one at a time.

use std::ops::Range;

use index_vec::IndexVec;
use rand::prelude::*;

use crate::fill::solver::model::{Assignment, Model};
use crate::fill::solver::neighbourhood::Neighbourhood;
use crate::fill::solver::refill::{Attempt, Refiller};
use crate::fill::words::packed::PackedWord;
use crate::ids::SlotId;
use crate::search::Stopped;

/// How many unchanged slots may be freed to make room for taking one change back.
const EXTRA_SLOTS_TO_REDUCE: Range<usize> = 0..4;

/// The word that each slot should keep if it can. An unwanted or unfinished entry has none.
pub(super) type OldWords = IndexVec<SlotId, Option<PackedWord>>;

/// The searches for one replacement.
pub(super) struct Replacer<'a, 'm> {
    refiller: Refiller<'m>,
    old_words: &'a OldWords,
}

impl<'a, 'm> Replacer<'a, 'm> {
    pub(super) fn new(refiller: Refiller<'m>, old_words: &'a OldWords) -> Self {
        Self { refiller, old_words }
    }

    /// A fill with the fewest changes. Returns `None` if none is found within a fixed effort.
    pub(super) fn find_fewest_changes(&mut self) -> Result<Option<Assignment>, Stopped> {
        let work_limit = self.refiller.work() + self.refiller.model.tuning.replace_work;
        let mut change_set = ChangeSet {
            old_words: self.old_words,
            changed: self.slots_without_old_word(),
            is_settled: self.old_words.iter().map(Option::is_none).collect(),
            work_limit,
        };

        for max_changes in 0..self.old_words.len() {
            let fill = change_set.grow(&mut self.refiller, max_changes)?;
            if fill.is_some() || self.refiller.work() > work_limit {
                return Ok(fill);
            }
        }
        Ok(None)
    }

    /// Any fill whose changes lie near the slots that must change. Ever larger neighbourhoods are
    /// tried, up to a limit.
    pub(super) fn find_nearby_fill(&mut self) -> Result<Option<Assignment>, Stopped> {
        let model = self.refiller.model;
        let must_change = self.slots_without_old_word();
        let crossing = must_change.iter().flat_map(|&slot| model.crossing_slots(slot));
        let centre: Vec<SlotId> = must_change.iter().copied().chain(crossing).collect();

        for extra_slots in 0..model.slots.len().min(model.tuning.replace_max_neighbourhood) {
            if let Some(fill) = self.refill_around(&centre, extra_slots)? {
                return Ok(Some(fill));
            }
        }
        Ok(None)
    }

    /// Takes back as many of a fill's changes as a fixed effort can.
    pub(super) fn reduce_changes(&mut self, mut best: Assignment) -> Assignment {
        let work_limit = self.refiller.work() + self.refiller.model.tuning.replace_work;
        while self.refiller.work() < work_limit {
            let mut changed = self.changed_slots(&best);
            let change_count = changed.len();

            // One changed slot is held to its old word, and the others are filled anew.
            let restorable = changed.iter().filter(|&&slot| self.old_words[slot].is_some());
            let Some(&restored) = restorable.choose(&mut self.refiller.rng) else {
                break;
            };
            changed.retain(|&slot| slot != restored);
            let extra_slots = self.refiller.rng.random_range(EXTRA_SLOTS_TO_REDUCE);

            match self.refill_around(&changed, extra_slots) {
                // A fill with as many changes is accepted too, so that the search keeps moving.
                Ok(Some(fill)) if self.changed_slots(&fill).len() <= change_count => best = fill,
                Ok(_) => {}
                Err(Stopped) => break,
            }
        }
        best
    }

    fn slots_without_old_word(&self) -> Vec<SlotId> {
        self.old_words.indices().filter(|&slot| self.old_words[slot].is_none()).collect()
    }

    fn changed_slots(&self, fill: &Assignment) -> Vec<SlotId> {
        fill.indices().filter(|&slot| self.old_words[slot].as_ref() != Some(&fill[slot])).collect()
    }

    fn refill_around(
        &mut self,
        centre: &[SlotId],
        extra_slots: usize,
    ) -> Result<Option<Assignment>, Stopped> {
        let freed = self.refiller.neighbourhood(centre, extra_slots);
        refill(&mut self.refiller, &freed, self.old_words)
    }
}

/// The state of the exact search.
struct ChangeSet<'a> {
    old_words: &'a OldWords,
    /// The slots that are to change, in the order in which they joined.
    changed: Vec<SlotId>,
    /// For each slot, whether it has been decided if it changes.
    is_settled: IndexVec<SlotId, bool>,
    work_limit: u64,
}

impl ChangeSet<'_> {
    /// Settles each slot on the border of the set, and lets at most `max_changes` of them join it.
    /// Returns the first fill that this leads to.
    fn grow(
        &mut self,
        refiller: &mut Refiller,
        max_changes: usize,
    ) -> Result<Option<Assignment>, Stopped> {
        if refiller.work() > self.work_limit {
            return Ok(None);
        }
        let Some(slot) = self.next_border_slot(refiller.model) else {
            let freed = Neighbourhood::of(refiller.model, &self.changed);
            return refill(refiller, &freed, self.old_words);
        };
        let old_word = self.old_words[slot].as_deref().expect("an unsettled slot has an old word");
        self.is_settled[slot] = true;

        // In the first branch, the slot keeps its word.
        let result = refiller.with_assumption(
            |domains| domains.set_words(slot, old_word),
            |refiller| self.grow(refiller, max_changes),
        )?;
        let mut fill = result.flatten();

        // In the second, it joins the set and takes any other word.
        if fill.is_none() && max_changes > 0 {
            self.changed.push(slot);
            let result = refiller.with_assumption(
                |domains| domains.remove_word(slot, old_word),
                |refiller| self.grow(refiller, max_changes - 1),
            )?;
            fill = result.flatten();
            self.changed.pop();
        }

        self.is_settled[slot] = false;
        Ok(fill)
    }

    /// An unsettled slot that crosses a changed one.
    fn next_border_slot(&self, model: &Model) -> Option<SlotId> {
        let mut border = self.changed.iter().flat_map(|&slot| model.crossing_slots(slot));
        border.find(|&slot| !self.is_settled[slot])
    }
}

/// Makes one attempt at filling the `freed` slots, while every other slot keeps its old word.
fn refill(
    refiller: &mut Refiller,
    freed: &Neighbourhood,
    old_words: &OldWords,
) -> Result<Option<Assignment>, Stopped> {
    let attempt = refiller.attempt(refiller.model.tuning.replace_dead_ends, |domains| {
        for (slot, old_word) in old_words.iter_enumerated() {
            if !freed.contains(slot)
                && let Some(old_word) = old_word
            {
                domains.set_words(slot, old_word);
            }
        }
    })?;

    Ok(match attempt {
        Attempt::Filled(fill) => Some(fill),
        Attempt::Refuted | Attempt::GaveUp => None,
    })
}
