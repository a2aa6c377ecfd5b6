//! Searches for the fills that differ from an old one in the fewest entries.
//!
//! A change spreads only through crossings. So the exact search grows a set of changed slots
//! outwards from those that have no old word. Each slot on the border of that set either keeps its
//! word or joins the set. Iterative deepening on the size of the set finds the smallest one first.
//!
//! If that takes too long, a local search takes over. It starts from any fill, and takes that
//! fill's changes back one at a time.

use std::ops::{ControlFlow, Range};

use index_vec::IndexVec;
use rand::prelude::*;

use super::ways::{EXTRA_CHANGES, Ways};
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

/// What is done with a set of slots that are to change. Breaking ends the search.
type Visitor<'v> =
    &'v mut dyn FnMut(&mut Refiller, &Neighbourhood) -> Result<ControlFlow<()>, Stopped>;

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
        let old_words = self.old_words;
        let mut change_set = self.empty_change_set();
        let mut fill = None;
        for size in 0..old_words.len() {
            let flow = change_set.grow(&mut self.refiller, size, &mut |refiller, freed| {
                fill = refill(refiller, freed, old_words)?;
                Ok(if fill.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            })?;
            if flow.is_break() {
                break;
            }
        }
        Ok(fill)
    }

    /// Adds to `ways` the best fills of each small set of changes, with up to `wanted` different words
    /// in `slot` for each set. It goes on to larger sets until there are that many ways, or until a
    /// fixed effort is spent.
    pub(super) fn find_ways(
        &mut self,
        slot: SlotId,
        wanted: usize,
        ways: &mut Ways,
    ) -> Result<(), Stopped> {
        let old_words = self.old_words;
        let mut change_set = self.empty_change_set();
        let mut last_size_needed = None;
        for size in 0..old_words.len() {
            let flow = change_set.grow(&mut self.refiller, size, &mut |refiller, freed| {
                add_best_fills(refiller, freed, old_words, slot, wanted, ways)?;
                Ok(ControlFlow::Continue(()))
            })?;
            if ways.count() > 0 {
                last_size_needed.get_or_insert(size + EXTRA_CHANGES);
            }
            let has_enough = ways.count() >= wanted && last_size_needed <= Some(size);
            if flow.is_break() || has_enough {
                break;
            }
        }
        Ok(())
    }

    /// Raises the scores of a fill's changed entries, and changes no other.
    pub(super) fn improve_changes(&mut self, fill: Assignment) -> Result<Assignment, Stopped> {
        let freed = Neighbourhood::of(self.refiller.model, &self.changed_slots(&fill));
        improve(&mut self.refiller, &freed, self.old_words, fill)
    }

    fn empty_change_set(&self) -> ChangeSet<'a> {
        ChangeSet {
            old_words: self.old_words,
            changed: self.slots_without_old_word(),
            is_settled: self.old_words.iter().map(Option::is_none).collect(),
            work_limit: self.refiller.work() + self.refiller.model.tuning.replace_work,
        }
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

    /// Takes back as many of a fill's changes as a fixed effort can. `best` is a whole fill even
    /// if this is stopped.
    pub(super) fn reduce_changes(&mut self, best: &mut Assignment) -> Result<(), Stopped> {
        let work_limit = self.refiller.work() + self.refiller.model.tuning.replace_work;
        while self.refiller.work() < work_limit {
            let mut changed = self.changed_slots(best);
            let change_count = changed.len();

            // One changed slot is held to its old word, and the others are filled anew.
            let restorable = changed.iter().filter(|&&slot| self.old_words[slot].is_some());
            let Some(&restored) = restorable.choose(&mut self.refiller.rng) else {
                break;
            };
            changed.retain(|&slot| slot != restored);
            let extra_slots = self.refiller.rng.random_range(EXTRA_SLOTS_TO_REDUCE);

            // A fill with as many changes is accepted too, so that the search keeps moving.
            if let Some(fill) = self.refill_around(&changed, extra_slots)?
                && self.changed_slots(&fill).len() <= change_count
            {
                *best = fill;
            }
        }
        Ok(())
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
    /// Settles each slot on the border of the set, so that just `additions` more slots join it, and
    /// visits each set that this leads to. Breaks if the visitor does, or if the work is spent.
    fn grow(
        &mut self,
        refiller: &mut Refiller,
        additions: usize,
        visit: Visitor,
    ) -> Result<ControlFlow<()>, Stopped> {
        if refiller.work() > self.work_limit {
            return Ok(ControlFlow::Break(()));
        }
        let Some(slot) = self.next_border_slot(refiller.model) else {
            // A smaller set has been visited in an earlier round.
            if additions > 0 {
                return Ok(ControlFlow::Continue(()));
            }
            return visit(refiller, &Neighbourhood::of(refiller.model, &self.changed));
        };
        let old_word = self.old_words[slot].as_deref().expect("an unsettled slot has an old word");
        self.is_settled[slot] = true;

        // In the first branch, the slot keeps its word.
        let result = refiller.with_assumption(
            |domains| domains.set_words(slot, old_word),
            |refiller| self.grow(refiller, additions, visit),
        )?;
        let mut flow = result.unwrap_or(ControlFlow::Continue(()));

        // In the second, it joins the set and takes any other word.
        if flow.is_continue() && additions > 0 {
            self.changed.push(slot);
            let result = refiller.with_assumption(
                |domains| domains.remove_word(slot, old_word),
                |refiller| self.grow(refiller, additions - 1, visit),
            )?;
            flow = result.unwrap_or(ControlFlow::Continue(()));
            self.changed.pop();
        }

        self.is_settled[slot] = false;
        Ok(flow)
    }

    /// An unsettled slot that crosses a changed one.
    fn next_border_slot(&self, model: &Model) -> Option<SlotId> {
        let mut border = self.changed.iter().flat_map(|&slot| model.crossing_slots(slot));
        border.find(|&slot| !self.is_settled[slot])
    }
}

/// Adds the best fill of the `freed` slots, then the best with another word in `slot`, and so on,
/// up to `count` fills.
fn add_best_fills(
    refiller: &mut Refiller,
    freed: &Neighbourhood,
    old_words: &OldWords,
    slot: SlotId,
    count: usize,
    ways: &mut Ways,
) -> Result<(), Stopped> {
    let Some(first) = refill(refiller, freed, old_words)? else { return Ok(()) };
    let best = improve(refiller, freed, old_words, first)?;
    let word = best[slot].clone();
    ways.add(best);
    if count > 1 {
        refiller.with_assumption(
            |domains| domains.remove_word(slot, &word),
            |refiller| add_best_fills(refiller, freed, old_words, slot, count - 1, ways),
        )?;
    }
    Ok(())
}

/// Refills the `freed` slots with an ever higher total, for as long as that succeeds.
fn improve(
    refiller: &mut Refiller,
    freed: &Neighbourhood,
    old_words: &OldWords,
    mut best: Assignment,
) -> Result<Assignment, Stopped> {
    loop {
        refiller.set_score_target(Some(refiller.model.total_value(&best) + 1));
        let better = refill(refiller, freed, old_words)?;
        refiller.set_score_target(None);
        match better {
            Some(fill) => best = fill,
            None => return Ok(best),
        }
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
