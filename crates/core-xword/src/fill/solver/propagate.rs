//! Constraint propagation: arc consistency by simple tabular reduction.
//!
//! *Revising* a slot has two steps. Its list is filtered by the classes that its cells allow, and
//! then those classes are narrowed to the ones that the remaining words have. A cell that loses a
//! class queues the slot that crosses there, and so the change spreads.
//!
//! The queue lets some lists wait, but never once one of their cells has been decided. So when every
//! cell is decided, every slot is known to have a word.
//!
//! The functions here return `Ok(false)` at a contradiction, and fail if the budget runs out.

use fearless_simd::dispatch;

use super::distinct::check_distinct;
use super::domains::Domains;
use super::pigeonhole::has_enough_words;
use super::score_bound::enforce_target;
use crate::ids::SlotId;
use crate::search::Stopped;

/// Draws the consequences of the slots' tables, before any choice is made.
pub(super) fn propagate_root(domains: &mut Domains) -> Result<bool, Stopped> {
    let model = domains.model;
    if let Some(slot) = model.slots.indices().find(|&slot| domains.lists.word_count(slot) == 0) {
        domains.record_failure(slot);
        return Ok(false);
    }

    for slot in model.slots.indices() {
        domains.narrow_to_table(slot);
    }
    for (slot, info) in model.slots.iter_enumerated() {
        let is_short = domains.lists.word_count(slot) <= model.tuning.long_list_words;
        if is_short || info.letter_cells().any(|slot_cell| domains.is_decided(slot_cell)) {
            domains.queue.push(slot);
        }
    }

    Ok(propagate(domains, None)? && has_enough_words(domains)?)
}

/// Draws the consequences of every change so far. If there is a `score_target`, only the fills that
/// can reach that total count.
pub(super) fn propagate(domains: &mut Domains, score_target: Option<i64>) -> Result<bool, Stopped> {
    loop {
        if !dispatch!(domains.simd_level, _ => revise_queued_slots(domains))? {
            return Ok(false);
        }

        // The target can rule out low score bands, which queues their slots again.
        if let Some(target) = score_target
            && !enforce_target(domains, target)
        {
            return Ok(false);
        }
        if domains.queue.is_empty() {
            return Ok(true);
        }
    }
}

#[inline(always)]
fn revise_queued_slots(domains: &mut Domains) -> Result<bool, Stopped> {
    while let Some(slot) = domains.dequeue() {
        if !revise(domains, slot) {
            domains.record_failure(slot);
            return Ok(false);
        }
        domains.meter.check()?;
    }
    Ok(true)
}

/// Revises one slot. Returns false if it has no word left, or only one that it may not take.
#[inline(always)]
fn revise(domains: &mut Domains, slot: SlotId) -> bool {
    let words_before = domains.lists.word_count(slot);
    let words_after = domains.filter(slot);
    if words_after == 0 {
        domains.backjumper.blame(&[slot]);
        return false;
    }

    if words_after < words_before && is_worth_storing(domains, words_before, words_after) {
        domains.lists.store_scratch(slot, words_after);
    }
    domains.narrow_to_seen(slot);

    words_after > 1 || check_distinct(domains, slot)
}

/// Whether a list that has shrunk is worth the memory for a copy. A list of one word always is.
#[inline(always)]
fn is_worth_storing(domains: &Domains, words_before: u32, words_after: u32) -> bool {
    let tuning = &domains.model.tuning;
    if domains.is_stack_full() {
        words_after <= tuning.short_list_words.min(words_before / 2)
    } else {
        words_after < tuning.always_store_below || words_after < words_before - words_before / 4
    }
}
