//! The pigeonhole principle: slots that draw on the same words need at least one word each.
//!
//! If there are too few, a plain search would try the words in every order before it gave up. So
//! the words are counted once, before the first choice.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::domains::Domains;
use super::model::Model;
use crate::fill::words::classes::{ChunkClasses, fits, unite};
use crate::fill::words::packed::CHUNK_BYTES;
use crate::fill::words::table::WordTable;
use crate::ids::SlotId;
use crate::search::Stopped;

/// Slots of one length that must each take a different word of one table.
pub(crate) struct PigeonholeGroup {
    table: Arc<WordTable>,
    slots: Vec<SlotId>,
}

/// Groups the slots by length, and again by pattern of given letters. Only the groups that are
/// large enough to be worth a check are returned.
pub(super) fn pigeonhole_groups(model: &Model) -> Vec<PigeonholeGroup> {
    let mut groups: Vec<PigeonholeGroup> = Vec::new();
    // A table is known by its address, because slots with the same pattern share one.
    let mut group_of_table = FxHashMap::default();
    let mut add_to_group = |table: &Arc<WordTable>, slot: SlotId| {
        let index = *group_of_table.entry(Arc::as_ptr(table)).or_insert_with(|| {
            groups.push(PigeonholeGroup { table: Arc::clone(table), slots: Vec::new() });
            groups.len() - 1
        });
        groups[index].slots.push(slot);
    };

    for (slot, info) in model.slots.iter_enumerated() {
        if info.is_partial {
            continue;
        }
        let all_words = model.lexicon.table(info.length);
        if !Arc::ptr_eq(&all_words, &info.table) {
            add_to_group(&info.table, slot);
        }
        add_to_group(&all_words, slot);
    }

    groups.retain(|group| group.slots.len() >= model.tuning.min_pigeonhole_slots);
    groups
}

/// Whether each group has an unused word for each of its undecided slots.
pub(super) fn has_enough_words(domains: &mut Domains) -> Result<bool, Stopped> {
    let model = domains.model;
    for PigeonholeGroup { table, slots } in &model.pigeonhole_groups {
        let length = model.slots[slots[0]].length;
        let undecided: Vec<SlotId> =
            slots.iter().copied().filter(|&slot| domains.lists.word_count(slot) > 1).collect();

        let allowed = classes_allowed_by_any(domains, &undecided, table.classes.len());
        let available =
            table.words().filter(|word| fits(word, &allowed) && domains.is_unused(word, length));
        if available.take(undecided.len()).count() < undecided.len() {
            domains.record_failure(undecided[0]);
            return Ok(false);
        }

        domains.meter.check_after(table.chunks.len())?;
    }
    Ok(true)
}

/// For each byte of a word, the classes that at least one of the slots allows there.
fn classes_allowed_by_any(
    domains: &Domains,
    slots: &[SlotId],
    chunks_per_word: usize,
) -> Vec<ChunkClasses> {
    let mut union = vec![[0; CHUNK_BYTES]; chunks_per_word];
    for &slot in slots {
        unite(&mut union, domains.slot_classes(slot));
    }
    union
}
