//! The rule that each word is used exactly once, enforced by Régin's filtering algorithm for a
//! global cardinality constraint.
//!
//! A length bucket has as many words as slots. A *matching* gives each slot a word group from its
//! domain, and gives each group as many slots as it has words. Those slots are its *holders*. If
//! there is no matching, there is no solution.
//!
//! Given one matching, draw an edge from group A to group B if a holder of A may take B. No word is
//! spare, so a slot can leave A for B only if a holder of B moves on, and so on until one moves into
//! A. That is a cycle of edges. So a holder of A that may take B gets it in some matching exactly
//! when A and B are in one strongly connected component. The groups outside that component are
//! removed from its domain.
//!
//! Invariant: `group_of` and `holders` agree, no group has more holders than words, and `unfilled`
//! has the groups with fewer. None of that depends on the domains, so backtracking need not undo it.
//! Each run repairs only what the domains have broken since the last.

use index_vec::{IndexVec, index_vec};

use super::components::Components;
use super::domains::Domains;
use super::model::{LengthBucket, Model};
use crate::bits;
use crate::ids::{BucketId, SlotId, WordGroupId};
use crate::search::Stopped;

#[derive(Clone)]
pub(super) struct Matching {
    group_of: IndexVec<SlotId, Option<WordGroupId>>,
    holders: IndexVec<BucketId, IndexVec<WordGroupId, Vec<SlotId>>>,
    /// For each bucket, the set of groups that have room for another holder.
    unfilled: IndexVec<BucketId, Vec<u64>>,

    /// The slots that the search for an augmenting path has reached, in order.
    reached_slots: Vec<SlotId>,
    /// The set of groups that it has not reached.
    unreached_groups: Vec<u64>,
    /// For each group that it has reached, the slot that would move into it.
    reached_from: IndexVec<WordGroupId, SlotId>,

    components: Components,
}

/// One step of an augmenting path, in which a slot moves to another group.
#[derive(Clone, Copy)]
struct Move {
    slot: SlotId,
    to: WordGroupId,
}

impl Matching {
    /// A matching in which no slot has a group yet.
    pub(super) fn new(model: &Model) -> Self {
        let group_counts = || model.buckets.iter().map(|bucket| bucket.groups.len());
        let max_groups = group_counts().max().unwrap_or(0);
        Self {
            group_of: index_vec![None; model.slots.len()],
            holders: group_counts().map(|count| index_vec![Vec::new(); count]).collect(),
            unfilled: group_counts().map(|count| bits::all_below(count).collect()).collect(),
            reached_slots: Vec::new(),
            unreached_groups: vec![0; bits::chunks_for(max_groups)],
            reached_from: index_vec![SlotId::new(0); max_groups],
            components: Components::new(max_groups),
        }
    }

    pub(super) fn free_working_space(&mut self) {
        self.components.free_working_space();
    }

    /// Removes every group that a slot cannot take without leaving some word unplaced. Returns
    /// false if some word is left over whatever is done.
    #[inline(always)]
    pub(super) fn use_each_word_once<const NARROW: bool>(
        &mut self,
        domains: &mut Domains,
        bucket: BucketId,
    ) -> Result<bool, Stopped> {
        let info = &domains.model.buckets[bucket];
        domains.meter.work += (info.slots.len() * (16 + 3 * info.width)) as u64;

        if self.release_invalid_matches::<NARROW>(domains, bucket) {
            for &slot in &info.slots {
                if self.group_of[slot].is_some() {
                    continue;
                }
                if !self.augment::<NARROW>(domains, bucket, slot) {
                    // Which slot is left over is arbitrary, so it is blamed only at the root. There
                    // it cannot mislead the branching, and it gives `explain` a slot to start from.
                    if !domains.has_saved_state() {
                        domains.failures[slot] += 1;
                    }
                    return Ok(false);
                }
                domains.meter.check()?;
            }
        }
        debug_assert!(
            self.unfilled[bucket].iter().all(|&chunk| chunk == 0),
            "every word is placed"
        );

        self.restrict_to_components::<NARROW>(domains, info);
        Ok(true)
    }

    /// Step 1 frees each slot whose group has left its domain. Returns whether any slot is free.
    #[inline(always)]
    fn release_invalid_matches<const NARROW: bool>(
        &mut self,
        domains: &Domains,
        bucket: BucketId,
    ) -> bool {
        let mut is_any_free = false;
        for &slot in &domains.model.buckets[bucket].slots {
            let is_in_domain =
                |group: WordGroupId| bits::contains(domains.domain::<NARROW>(slot), group.index());
            if !self.group_of[slot].is_some_and(is_in_domain) {
                self.release(bucket, slot);
                is_any_free = true;
            }
        }
        is_any_free
    }

    /// Step 2 gives a free slot a group, by making the moves of an augmenting path from last to
    /// first. Returns false if there is no such path, and so no matching.
    #[inline(always)]
    fn augment<const NARROW: bool>(
        &mut self,
        domains: &mut Domains,
        bucket: BucketId,
        free_slot: SlotId,
    ) -> bool {
        let Some(mut step) = self.find_augmenting_path::<NARROW>(domains, bucket, free_slot) else {
            return false;
        };
        loop {
            let vacated = self.release(bucket, step.slot);
            self.group_of[step.slot] = Some(step.to);
            let holders = &mut self.holders[bucket][step.to];
            holders.push(step.slot);
            if holders.len() == domains.model.buckets[bucket].groups[step.to].len() {
                bits::remove(&mut self.unfilled[bucket], step.to.index());
            }

            // Only the free slot, where the path starts, had no group to leave.
            let Some(vacated) = vacated else { return true };
            step = Move { slot: self.reached_from[vacated], to: vacated };
        }
    }

    /// Searches breadth first from a free slot, through the groups in its domain and their holders,
    /// for a slot that can move to an unfilled group. Returns that move, which is the path's last.
    /// `reached_from` leads back to the others.
    #[inline(always)]
    fn find_augmenting_path<const NARROW: bool>(
        &mut self,
        domains: &mut Domains,
        bucket: BucketId,
        free_slot: SlotId,
    ) -> Option<Move> {
        let width = domains.domain::<NARROW>(free_slot).len();
        self.unreached_groups[..width].fill(u64::MAX);
        self.reached_slots.clear();
        self.reached_slots.push(free_slot);

        let mut tried = 0;
        while let Some(&slot) = self.reached_slots.get(tried) {
            let domain = domains.domain::<NARROW>(slot);
            if let Some(group) = bits::first_common(domain, &self.unfilled[bucket]) {
                domains.meter.work += 30 + 4 * (self.reached_slots.len() + tried * width) as u64;
                return Some(Move { slot, to: WordGroupId::new(group) });
            }

            for (index, (unreached, &chunk)) in
                self.unreached_groups.iter_mut().zip(domain).enumerate()
            {
                for group in bits::chunk_members(index, *unreached & chunk).map(WordGroupId::new) {
                    self.reached_from[group] = slot;
                    self.reached_slots.extend(&self.holders[bucket][group]);
                }
                *unreached &= !chunk;
            }
            tried += 1;
        }
        None
    }

    /// Step 3 restricts each undecided slot to the component of the group that it holds. A decided
    /// slot cannot move, so it adds no edges and has nothing to lose.
    #[inline(always)]
    fn restrict_to_components<const NARROW: bool>(
        &mut self,
        domains: &mut Domains,
        bucket: &LengthBucket,
    ) {
        let held_by = |slot: SlotId| self.group_of[slot].expect("every slot is matched").index();
        let width = if NARROW { 1 } else { bucket.width };

        let undecided = bucket.slots.iter().filter(|&&slot| domains.sizes[slot] > 1);
        let edges = undecided.map(|&slot| (held_by(slot), domains.domain::<NARROW>(slot)));
        let can_prune = self.components.find::<NARROW>(bucket.groups.len(), width, edges);
        if !can_prune {
            return;
        }

        for &slot in &bucket.slots {
            if domains.sizes[slot] > 1 {
                let component = self.components.component_of(held_by(slot), width);
                let is_any_left = domains.restrict::<NARROW>(slot, |chunk| component[chunk]);
                debug_assert!(is_any_left, "a slot keeps the group that it holds");
            }
        }
    }

    /// Frees a slot, and returns the group that it held.
    #[inline(always)]
    fn release(&mut self, bucket: BucketId, slot: SlotId) -> Option<WordGroupId> {
        let group = self.group_of[slot].take()?;
        let holders = &mut self.holders[bucket][group];
        let index = holders.iter().position(|&holder| holder == slot);
        holders.swap_remove(index.expect("a slot is among the holders of its group"));
        bits::insert(&mut self.unfilled[bucket], group.index());
        Some(group)
    }
}
