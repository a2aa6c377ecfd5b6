//! A shortcut for filtering a long list: reading only a few groups of its table's index.
//!
//! The words that fit a slot are all in the groups of the classes that any one of its cells allows.
//! If those groups are shorter than the slot's list, filtering them gives the same words sooner.

use super::model::SlotInfo;
use crate::fill::tuning::Tuning;
use crate::fill::words::classes::{ChunkClasses, ClassSet};
use crate::fill::words::index::ClassIndex;

/// The groups of one index that can hold a word which fits.
pub(super) struct Groups<'m> {
    index: &'m ClassIndex,
    classes: ClassSet,
    /// What it costs to filter them, as a number of chunks.
    pub(super) cost: usize,
}

impl<'m> Groups<'m> {
    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = &'m [u64]> {
        self.index.groups(self.classes)
    }
}

/// The cheapest groups of any of a slot's cells, if they cost less than its list of `list_chunks`.
#[inline(always)]
pub(super) fn smallest_groups<'m>(
    slot: &'m SlotInfo,
    allowed: &[ChunkClasses],
    list_chunks: usize,
    tuning: &Tuning,
) -> Option<Groups<'m>> {
    let mut smallest: Option<Groups> = None;
    for (byte, &classes) in allowed.as_flattened()[..slot.length].iter().enumerate() {
        // The index of a given letter would have all the words in one group.
        let is_narrowed = classes != slot.table.classes_at(byte);
        if !is_narrowed || classes.count_ones() > tuning.max_indexed_classes {
            continue;
        }

        let index = slot.table.index(byte);
        let cost = index.groups(classes).map(|group| group.len() + tuning.group_overhead).sum();
        if cost < smallest.as_ref().map_or(list_chunks, |groups| groups.cost) {
            smallest = Some(Groups { index, classes, cost });
        }
    }
    smallest
}
