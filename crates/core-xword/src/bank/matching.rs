//! "Each word exactly once", enforced in full by Régin's filtering for a cardinality constraint.
//!
//! A shelf has as many words as slots. A *matching* gives each slot a kind that it may take, and
//! each kind as many slots, its *holders*, as it has words. If there is none, there is no solution.
//!
//! Given one matching, draw an arrow from kind A to kind B if a holder of A may take B. No word is
//! spare, so a slot can leave A for B only if a holder of B moves on, and so on until one moves
//! into A: only along a cycle of arrows. So a holder of A that may take B gets it in some matching
//! exactly if A and B are in one strongly connected component. The kinds outside that component
//! are taken from its domain.
//!
//! Invariant: `kind_of` and `holders` agree, no kind has more holders than words, and `spare` has
//! the kinds with fewer. That does not depend on the domains, so backtracking need not undo it.
//! Each run only repairs what the domains have broken since the last.

use index_vec::{IndexVec, index_vec};

use super::components::Components;
use super::domains::Domains;
use super::model::{Model, Shelf};
use crate::bits::{self, ones};
use crate::ids::{BucketId, SlotId, WordGroupId};
use crate::search::Stopped;

#[derive(Clone)]
pub(super) struct Matching {
    kind_of: IndexVec<SlotId, Option<WordGroupId>>,
    holders: IndexVec<BucketId, IndexVec<WordGroupId, Vec<SlotId>>>,
    spare: IndexVec<BucketId, Vec<u64>>,
    /// Working space for [`Self::find_path`]: the slots to try, the kinds not reached yet, and for
    /// each kind that is reached, the slot that would move into it.
    movers: Vec<SlotId>,
    unreached: Vec<u64>,
    wanted_by: IndexVec<WordGroupId, SlotId>,
    pub(super) components: Components,
}

impl Matching {
    /// A matching in which no slot has a kind yet.
    pub(super) fn new(model: &Model) -> Self {
        let kinds = model.shelves.iter().map(|shelf| shelf.kinds.len());
        let most = kinds.clone().max().unwrap_or(0);
        Self {
            kind_of: index_vec![None; model.slots.len()],
            holders: kinds.clone().map(|kinds| index_vec![Vec::new(); kinds]).collect(),
            spare: kinds.map(|kinds| bits::all_below(kinds).collect()).collect(),
            movers: Vec::new(),
            unreached: vec![0; most.div_ceil(64)],
            wanted_by: index_vec![SlotId::new(0); most],
            components: Components::new(most),
        }
    }

    /// Removes every kind that a slot cannot take without leaving some word unplaced. False if
    /// some word is left over whatever is done. `NARROW` says that every set of kinds is one chunk.
    #[inline(always)]
    pub(super) fn use_each_word_once<const NARROW: bool>(
        &mut self,
        domains: &mut Domains,
        shelf: BucketId,
    ) -> Result<bool, Stopped> {
        let info = &domains.model.shelves[shelf];
        domains.meter.work += (info.slots.len() * (16 + 3 * info.width)) as u64;
        if self.release_unfit::<NARROW>(domains, shelf) {
            for &slot in &info.slots {
                if self.kind_of[slot].is_some() {
                    continue;
                }
                if !self.augment::<NARROW>(domains, shelf, slot) {
                    // Which slot is left over is chance, so it is blamed only with no saved state. There it
                    // cannot mislead the branching, and it gives `explain` a slot to start from.
                    domains.failures[slot] += u64::from(domains.has_no_saved_state());
                    return Ok(false);
                }
                domains.meter.check()?;
            }
        }
        debug_assert!(self.spare[shelf].iter().all(|&kinds| kinds == 0), "every word is placed");
        self.keep_to_components::<NARROW>(domains, info);
        Ok(true)
    }

    /// Step 1: frees each slot that may no longer take its kind. True if any slot is then free.
    #[inline(always)]
    fn release_unfit<const NARROW: bool>(&mut self, domains: &Domains, shelf: BucketId) -> bool {
        let mut any_free = false;
        for &slot in &domains.model.shelves[shelf].slots {
            let may_take =
                |kind: WordGroupId| bits::contains(domains.of::<NARROW>(slot), kind.index());
            if !self.kind_of[slot].is_some_and(may_take) {
                self.release(shelf, slot);
                any_free = true;
            }
        }
        any_free
    }

    /// Step 2: gives a free slot a kind, by moving each slot of an augmenting path one step along,
    /// the last one first. False if there is no such path, and so no matching.
    #[inline(always)]
    fn augment<const NARROW: bool>(
        &mut self,
        domains: &mut Domains,
        shelf: BucketId,
        free: SlotId,
    ) -> bool {
        let mut next_move = self.find_path::<NARROW>(domains, shelf, free);
        while let Some((mover, kind)) = next_move {
            next_move = self.release(shelf, mover).map(|left| (self.wanted_by[left], left));
            self.kind_of[mover] = Some(kind);
            self.holders[shelf][kind].push(mover);
            if self.holders[shelf][kind].len() == domains.model.shelves[shelf].kinds[kind].len() {
                bits::remove(&mut self.spare[shelf], kind.index());
            }
        }
        self.kind_of[free].is_some()
    }

    /// Searches breadth first from a free slot, through the kinds that it may take and their
    /// holders, for a slot that may take a spare kind. `wanted_by` then leads back from that slot.
    #[inline(always)]
    fn find_path<const NARROW: bool>(
        &mut self,
        domains: &mut Domains,
        shelf: BucketId,
        free: SlotId,
    ) -> Option<(SlotId, WordGroupId)> {
        let width = domains.of::<NARROW>(free).len();
        self.unreached[..width].fill(u64::MAX);
        self.movers.clear();
        self.movers.push(free);
        let mut tried = 0;
        while let Some(&mover) = self.movers.get(tried) {
            let kinds = domains.of::<NARROW>(mover);
            if let Some(spare) = bits::first_common(kinds, &self.spare[shelf]) {
                domains.meter.work += 30 + 4 * (self.movers.len() + tried * width) as u64;
                return Some((mover, WordGroupId::new(spare)));
            }
            for (chunk, (unreached, &kinds)) in self.unreached.iter_mut().zip(kinds).enumerate() {
                for kind in ones(*unreached & kinds).map(|bit| WordGroupId::new(chunk * 64 + bit)) {
                    self.wanted_by[kind] = mover;
                    self.movers.extend(&self.holders[shelf][kind]);
                }
                *unreached &= !kinds;
            }
            tried += 1;
        }
        None
    }

    /// Step 3: keeps each undecided slot to the component of the kind that it holds. A decided
    /// slot cannot move, so it makes no arrows and has nothing to lose.
    #[inline(always)]
    fn keep_to_components<const NARROW: bool>(&mut self, domains: &mut Domains, shelf: &Shelf) {
        let held_by = |slot: SlotId| self.kind_of[slot].expect("the matching is whole");
        let undecided = shelf.slots.iter().filter(|&&slot| domains.sizes[slot] > 1);
        let arrows = undecided.map(|&slot| (held_by(slot), domains.of::<NARROW>(slot)));
        let width = if NARROW { 1 } else { shelf.width };
        if self.components.find::<NARROW>(shelf.kinds.len(), width, arrows) {
            for &slot in &shelf.slots {
                if domains.sizes[slot] > 1 {
                    let component = self.components.around(held_by(slot), width);
                    let any_left = domains.restrict::<NARROW>(slot, |chunk| component[chunk]);
                    debug_assert!(any_left, "a slot keeps the kind that it holds");
                }
            }
        }
    }

    /// Frees a slot, and returns the kind that it held.
    #[inline(always)]
    fn release(&mut self, shelf: BucketId, slot: SlotId) -> Option<WordGroupId> {
        let kind = self.kind_of[slot].take()?;
        let holders = &mut self.holders[shelf][kind];
        let index = holders.iter().position(|&holder| holder == slot);
        holders.swap_remove(index.expect("a slot is among the holders of its kind"));
        bits::insert(&mut self.spare[shelf], kind.index());
        Some(kind)
    }
}
