//! The constraints that keep entries different from one another.
//!
//! No word may appear twice. The options can also forbid entries that share a long run of letters,
//! or that are forms of one word. These constraints prune no lists. A slot is simply checked against
//! the other decided slots when it is down to one word.

use super::domains::Domains;
use crate::fill::words::packed::{PackedWord, byte_at, is_same_word};
use crate::ids::SlotId;
use crate::related::roots;

// The work that is counted for these checks.
const WORK_PER_LOOKUP: usize = 20;
const COMPARED_BYTES_PER_WORK: usize = 2;
const WORK_PER_ROOT_COMPARISON: u64 = 5;
const WORK_PER_ROOT_ANALYSIS: u64 = 400;

/// The roots of the latest word that one slot has been checked with.
#[derive(Clone, Default)]
pub(super) struct RootCache {
    word: PackedWord,
    roots: Vec<String>,
}

/// Checks a slot that is down to one word against the other decided slots, and claims that word.
///
/// At a conflict, this blames both slots and returns false.
pub(super) fn check_distinct(domains: &mut Domains, slot: SlotId) -> bool {
    let model = domains.model;
    let info = &model.slots[slot];
    if info.is_partial {
        return true;
    }

    let work = match model.max_shared_substring {
        Some(_) => info.length * model.slot_cell_count() / COMPARED_BYTES_PER_WORK,
        None => WORK_PER_LOOKUP,
    };
    domains.meter.work += work as u64;

    let Some(other) = find_conflict(domains, slot) else {
        return true;
    };
    domains.record_failure(other);
    domains.backjumper.blame(&[slot, other]);
    false
}

/// A decided slot whose word is too much like that of `slot`.
fn find_conflict(domains: &mut Domains, slot: SlotId) -> Option<SlotId> {
    if let Some(owner) = domains.claim_word(slot) {
        return Some(owner);
    }
    if let Some(max_shared) = domains.model.max_shared_substring
        && let Some(other) = find_shared_substring(domains, slot, max_shared)
    {
        return Some(other);
    }
    if domains.model.no_related { find_related(domains, slot) } else { None }
}

/// Whether the optional constraints apply between `slot` and `other`. They do if `other` is a whole
/// entry that is down to one word, unless both entries were given.
fn must_compare(domains: &Domains, slot: SlotId, other: SlotId) -> bool {
    if other == slot || domains.lists.word_count(other) != 1 {
        return false;
    }
    let slots = &domains.model.slots;
    let are_both_given = slots[slot].is_finished && slots[other].is_finished;
    !slots[other].is_partial && !are_both_given
}

/// A decided slot whose word shares a run of more than `max_shared` letters with that of `slot`.
fn find_shared_substring(domains: &Domains, slot: SlotId, max_shared: usize) -> Option<SlotId> {
    let mut slots = domains.model.slots.indices();
    slots.find(|&other| {
        must_compare(domains, slot, other) && share_substring(domains, [slot, other], max_shared)
    })
}

/// Whether the words of two decided slots share a run of more than `max_shared` letters.
fn share_substring(domains: &Domains, slots: [SlotId; 2], max_shared: usize) -> bool {
    let [first, second] = slots.map(|slot| domains.lists.chunks(slot));
    let [first_starts, second_starts] =
        slots.map(|slot| domains.model.slots[slot].length.saturating_sub(max_shared));

    let runs_agree = |i: usize, j: usize| {
        (0..=max_shared).all(|step| byte_at(first, i + step) == byte_at(second, j + step))
    };
    (0..first_starts).any(|i| (0..second_starts).any(|j| runs_agree(i, j)))
}

/// A decided slot whose word has a root in common with that of `slot`.
fn find_related(domains: &mut Domains, slot: SlotId) -> Option<SlotId> {
    let model = domains.model;
    update_root_cache(domains, slot);
    domains.meter.work += WORK_PER_ROOT_COMPARISON * model.slots.len() as u64;

    for other in model.slots.indices() {
        if !must_compare(domains, slot, other) {
            continue;
        }
        update_root_cache(domains, other);

        let other_roots = &domains.root_caches[other].roots;
        if domains.root_caches[slot].roots.iter().any(|root| other_roots.contains(root)) {
            return Some(other);
        }
    }
    None
}

/// Makes the cache of a decided slot hold the roots of its current word.
fn update_root_cache(domains: &mut Domains, slot: SlotId) {
    let word = domains.lists.chunks(slot);
    if is_same_word(&domains.root_caches[slot].word, word) {
        return;
    }

    let text = domains.model.lexicon.spell(word, domains.model.slots[slot].length);
    let mut all_roots = roots(&text);
    if let Some(words_within) = domains.model.words_within {
        all_roots.extend(words_within(&text).iter().flat_map(|word| roots(word)));
    }
    domains.root_caches[slot] = RootCache { word: word.to_vec(), roots: all_roots };
    domains.meter.work += WORK_PER_ROOT_ANALYSIS;
}
