//! Which slots have taken which words, so that a repeat is found in constant time.
//!
//! It is a chained hash table of slots. They leave in the reverse of the order in which they came,
//! so the one to leave is always at the head of its chain.

use index_vec::{IndexVec, index_vec};

use crate::ids::SlotId;

#[derive(Clone)]
pub(super) struct Taken {
    heads: Vec<Option<SlotId>>,
    next: IndexVec<SlotId, Option<SlotId>>,
    /// The chain of each slot that is here, oldest first.
    arrivals: Vec<usize>,
}

impl Taken {
    pub(super) fn new(slots: usize) -> Self {
        let heads = vec![None; (8 * slots).next_power_of_two()];
        Self { heads, next: index_vec![None; slots], arrivals: Vec::new() }
    }

    #[inline(always)]
    fn chain_of(&self, hash: u64) -> usize {
        hash as usize & (self.heads.len() - 1)
    }

    /// Some slots, among which is any that has taken a word with this hash.
    #[inline(always)]
    pub(super) fn suspects(&self, hash: u64) -> impl Iterator<Item = SlotId> {
        std::iter::successors(self.heads[self.chain_of(hash)], |&slot| self.next[slot])
    }

    /// Adds a slot that is not here yet.
    #[inline(always)]
    pub(super) fn push(&mut self, slot: SlotId, hash: u64) {
        let chain = self.chain_of(hash);
        self.next[slot] = self.heads[chain].replace(slot);
        self.arrivals.push(chain);
    }

    pub(super) fn len(&self) -> usize {
        self.arrivals.len()
    }

    /// Keeps only the first `len` slots to arrive.
    #[inline(always)]
    pub(super) fn truncate(&mut self, len: usize) {
        for chain in self.arrivals.drain(len..).rev() {
            self.heads[chain] = self.heads[chain].and_then(|slot| self.next[slot]);
        }
    }
}
