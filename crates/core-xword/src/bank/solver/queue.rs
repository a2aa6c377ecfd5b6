//! The queue of slots, or of buckets, whose changes have yet to be propagated.

use std::collections::VecDeque;

use index_vec::{Idx, IndexVec, index_vec};

/// A first-in, first-out queue that never holds an item twice.
#[derive(Clone)]
pub(super) struct UniqueQueue<I: Idx> {
    order: VecDeque<I>,
    is_queued: IndexVec<I, bool>,
}

impl<I: Idx> UniqueQueue<I> {
    /// A queue that holds every index below `count`. It can never hold any other.
    pub(super) fn full(count: usize) -> Self {
        Self { order: (0..count).map(I::from_usize).collect(), is_queued: index_vec![true; count] }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, item: I) {
        if !self.is_queued[item] {
            self.is_queued[item] = true;
            self.order.push_back(item);
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<I> {
        let item = self.order.pop_front()?;
        self.is_queued[item] = false;
        Some(item)
    }

    pub(super) fn peek(&self) -> Option<I> {
        self.order.front().copied()
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}
