//! Refilling a grid without some of its entries, with as few other changes as can be found.
//!
//! A change spreads only through crossings. So the search grows a connected set of changed slots
//! from the unwanted ones: each slot on its border either keeps its word or joins it. Iterative
//! deepening on the size of the set finds the smallest first. If that takes too long, any fill of a
//! neighbourhood will do as a start, and its changes are then taken back one at a time.

use index_vec::{IndexVec, index_vec};
use rand::prelude::*;

use crate::fill::domains::{Domains, Fill};
use crate::fill::neighbourhood::Freed;
use crate::fill::refill::{Attempt, Refiller};
use crate::ids::SlotId;
use crate::search::Stopped;

/// The word that each slot would like to keep. An unwanted or an unfinished entry has none.
pub(super) type Old = IndexVec<SlotId, Option<Vec<u64>>>;

pub(super) struct Replacer<'a, 'm> {
    pub(super) refiller: Refiller<'m>,
    pub(super) old: &'a Old,
}

/// The slots that are to change, in the order in which they joined, and those that are settled.
struct Spread {
    changed: Vec<SlotId>,
    is_settled: IndexVec<SlotId, bool>,
    until: u64,
}

impl Replacer<'_, '_> {
    /// The slots that have no old word.
    fn open_slots(&self) -> Vec<SlotId> {
        self.old.indices().filter(|&slot| self.old[slot].is_none()).collect()
    }

    /// A fill with the fewest changes, unless that takes too long to find.
    pub(super) fn fewest(&mut self) -> Result<Option<Fill>, Stopped> {
        let until = self.refiller.work() + self.refiller.model.tuning.replace_effort;
        let is_settled = self.old.iter().map(Option::is_none).collect();
        let mut spread = Spread { changed: self.open_slots(), is_settled, until };
        for changes in 0..self.old.len() {
            let fill = grow(&mut self.refiller, self.old, &mut spread, changes)?;
            if fill.is_some() || self.refiller.work() > until {
                return Ok(fill);
            }
        }
        Ok(None)
    }

    /// Any fill that keeps the entries outside a neighbourhood, which grows until one is found.
    pub(super) fn nearby(&mut self) -> Result<Option<Fill>, Stopped> {
        let (model, mut near) = (self.refiller.model, self.open_slots());
        near.extend(near.clone().into_iter().flat_map(|slot| model.crossing(slot)));
        for more in 0..self.old.len().min(model.tuning.replace_reach) {
            if let Some(fill) = self.refill(&near, more)? {
                return Ok(Some(fill));
            }
        }
        Ok(None)
    }

    /// Takes back as many of a fill's changes as a fixed effort can.
    pub(super) fn lessen(&mut self, mut best: Fill) -> Fill {
        let until = self.refiller.work() + self.refiller.model.tuning.replace_effort;
        while self.refiller.work() < until {
            let mut changed = self.changes(&best);
            let count = changed.len();
            let restorable = changed.iter().filter(|&&slot| self.old[slot].is_some());
            let Some(&restored) = restorable.choose(&mut self.refiller.rng) else { break };
            changed.retain(|&slot| slot != restored);
            let more = self.refiller.rng.random_range(0..4);
            match self.refill(&changed, more) {
                Ok(Some(fill)) if self.changes(&fill).len() <= count => best = fill,
                Ok(_) => {}
                Err(Stopped) => break,
            }
        }
        best
    }

    fn changes(&self, fill: &Fill) -> Vec<SlotId> {
        fill.indices().filter(|&slot| self.old[slot].as_ref() != Some(&fill[slot])).collect()
    }

    fn refill(&mut self, slots: &[SlotId], more: usize) -> Result<Option<Fill>, Stopped> {
        let freed = self.refiller.neighbourhood(slots.iter().copied(), more);
        finish(&mut self.refiller, self.old, &freed)
    }
}

/// Settles the border of the changed slots, letting at most `changes` more join them.
fn grow(
    refiller: &mut Refiller,
    old: &Old,
    spread: &mut Spread,
    changes: usize,
) -> Result<Option<Fill>, Stopped> {
    if refiller.work() > spread.until {
        return Ok(None);
    }
    let model = refiller.model;
    let mut border = spread.changed.iter().flat_map(|&slot| model.crossing(slot));
    let Some(slot) = border.find(|&slot| !spread.is_settled[slot]) else {
        let mut freed = index_vec![false; old.len()];
        spread.changed.iter().for_each(|&slot| freed[slot] = true);
        return finish(refiller, old, &freed);
    };
    drop(border);
    let word = old[slot].as_deref().expect("a slot with no old word is settled");
    spread.is_settled[slot] = true;
    let kept = |domains: &mut Domains| domains.replace_list(slot, word);
    let mut fill =
        refiller.supposing(kept, |refiller| grow(refiller, old, spread, changes))?.flatten();
    if fill.is_none() && changes > 0 {
        spread.changed.push(slot);
        let changed = |domains: &mut Domains| domains.remove_word(slot, word);
        fill = refiller
            .supposing(changed, |refiller| grow(refiller, old, spread, changes - 1))?
            .flatten();
        spread.changed.pop();
    }
    spread.is_settled[slot] = false;
    Ok(fill)
}

/// Fills the freed slots, with the old word in every other.
fn finish(refiller: &mut Refiller, old: &Old, freed: &Freed) -> Result<Option<Fill>, Stopped> {
    let keep_old = |domains: &mut Domains| {
        for (slot, word) in old.iter_enumerated().filter(|&(slot, _)| !freed[slot]) {
            word.iter().for_each(|word| domains.replace_list(slot, word));
        }
    };
    Ok(match refiller.attempt(refiller.model.tuning.replace_dead_ends, keep_old)? {
        Attempt::Filled(fill) => Some(fill),
        Attempt::Refuted | Attempt::Undecided => None,
    })
}
