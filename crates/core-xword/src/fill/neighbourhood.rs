//! The slots that a refill or a repair may change.

use index_vec::{IndexVec, index_vec};
use rand::prelude::*;

use super::model::Model;
use crate::ids::SlotId;

/// For each slot, whether it may take another word.
pub(super) type Freed = IndexVec<SlotId, bool>;

impl Model<'_> {
    /// Marks `seeds`, and then `more` slots around them, favouring those that cross them often.
    pub(super) fn neighbourhood(
        &self,
        seeds: impl IntoIterator<Item = SlotId>,
        mut more: usize,
        rng: &mut impl Rng,
    ) -> Freed {
        let (mut freed, mut border) = (index_vec![false; self.slots.len()], Vec::new());
        for slot in seeds {
            freed[slot] = true;
            border.extend(self.crossing(slot));
        }
        while more > 0 && !border.is_empty() {
            let slot = border.swap_remove(rng.random_range(0..border.len()));
            if !std::mem::replace(&mut freed[slot], true) {
                more -= 1;
                border.extend(self.crossing(slot));
            }
        }
        freed
    }
}
