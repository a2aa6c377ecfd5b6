//! Remembers which slots have claimed which words, so that a repeat is found in constant time.
//!
//! This is a chained hash table of slots, keyed by the hash of each slot's word. Backtracking
//! removes slots in the reverse of the order in which they were added. So the slot to be removed is
//! always at the head of its chain.

use index_vec::{IndexVec, index_vec};

use crate::ids::SlotId;

/// With this many chains for each slot, nearly every lookup meets an empty chain or the right slot.
const CHAINS_PER_SLOT: usize = 8;

#[derive(Clone)]
pub(super) struct UsedWords {
    /// The first slot of each chain. The number of chains is a power of two.
    heads: Vec<Option<SlotId>>,
    /// The slot that follows each slot in its chain.
    next: IndexVec<SlotId, Option<SlotId>>,
    /// The chain that each slot was added to, oldest first.
    history: Vec<usize>,
}

impl UsedWords {
    pub(super) fn new(slot_count: usize) -> Self {
        Self {
            heads: vec![None; (CHAINS_PER_SLOT * slot_count).next_power_of_two()],
            next: index_vec![None; slot_count],
            history: Vec::new(),
        }
    }

    /// How many slots have claimed a word.
    pub(super) fn len(&self) -> usize {
        self.history.len()
    }

    /// A few slots, which include every slot that has claimed a word with this hash.
    #[inline(always)]
    pub(super) fn possible_owners(&self, hash: u64) -> impl Iterator<Item = SlotId> {
        std::iter::successors(self.heads[self.chain_of(hash)], |&slot| self.next[slot])
    }

    /// Adds a slot that is not here yet, with the hash of its word.
    #[inline(always)]
    pub(super) fn push(&mut self, slot: SlotId, hash: u64) {
        let chain = self.chain_of(hash);
        self.next[slot] = self.heads[chain].replace(slot);
        self.history.push(chain);
    }

    /// Keeps only the first `len` slots that were added.
    #[inline(always)]
    pub(super) fn truncate(&mut self, len: usize) {
        for chain in self.history.drain(len..).rev() {
            if let Some(head) = self.heads[chain] {
                self.heads[chain] = self.next[head];
            }
        }
    }

    #[inline(always)]
    fn chain_of(&self, hash: u64) -> usize {
        hash as usize & (self.heads.len() - 1)
    }
}
