//! A region of the grid that a search may change, while the rest of a fill stays as it is.

use index_vec::{IndexVec, index_vec};
use rand::prelude::*;

use super::model::Model;
use crate::ids::SlotId;

/// The slots that are *freed*, which means that they may take other words.
pub(crate) struct Neighbourhood {
    is_freed: IndexVec<SlotId, bool>,
}

impl Neighbourhood {
    /// Exactly these slots.
    pub(crate) fn of(model: &Model, slots: &[SlotId]) -> Self {
        let mut is_freed = index_vec![false; model.slots.len()];
        for &slot in slots {
            is_freed[slot] = true;
        }
        Self { is_freed }
    }

    /// The slots of `centre`, and up to `extra_slots` more that are connected to them.
    ///
    /// The region grows at random. A slot is more likely to join it the more often it crosses it.
    pub(super) fn around(
        model: &Model,
        centre: &[SlotId],
        extra_slots: usize,
        rng: &mut impl Rng,
    ) -> Self {
        let mut neighbourhood = Self::of(model, centre);

        // A slot is on the border once for each crossing that it has with the region.
        let mut border: Vec<SlotId> =
            centre.iter().flat_map(|&slot| model.crossing_slots(slot)).collect();
        let mut added = 0;
        while added < extra_slots && !border.is_empty() {
            let slot = border.swap_remove(rng.random_range(0..border.len()));
            if !neighbourhood.contains(slot) {
                neighbourhood.is_freed[slot] = true;
                added += 1;
                border.extend(model.crossing_slots(slot));
            }
        }
        neighbourhood
    }

    pub(crate) fn contains(&self, slot: SlotId) -> bool {
        self.is_freed[slot]
    }
}
