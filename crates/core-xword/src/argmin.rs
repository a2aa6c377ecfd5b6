//! Finds the index of the lowest of many costs, without a branch for each of them.

/// The cheapest of the items that have been offered. Of equal costs, the lowest index wins.
///
/// A cost goes in the high half of a `u64`, and its index in the low half. Positive floats order as
/// their bits do, so one integer minimum keeps track of both. Costs must therefore be positive.
pub(crate) struct ArgMin {
    lowest_key: u64,
}

/// The key that loses to every item.
const NO_ITEM: u64 = u64::MAX;

impl ArgMin {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { lowest_key: NO_ITEM }
    }

    #[inline(always)]
    pub(crate) fn offer(&mut self, index: usize, cost: f32) {
        self.offer_if(true, index, cost);
    }

    /// Offers an item only if `condition` holds. Unlike an `if` in the caller, this does not branch.
    #[inline(always)]
    pub(crate) fn offer_if(&mut self, condition: bool, index: usize, cost: f32) {
        let key = (u64::from(cost.to_bits()) << 32) | index as u64;
        self.lowest_key = self.lowest_key.min(if condition { key } else { NO_ITEM });
    }

    /// The index of the cheapest item, or `None` if no item was offered.
    #[inline(always)]
    pub(crate) fn index(&self) -> Option<usize> {
        (self.lowest_key != NO_ITEM).then_some(self.lowest_key as u32 as usize)
    }
}
