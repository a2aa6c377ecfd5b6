//! Drawing consequences in a dictionary fill: arc consistency, by simple tabular reduction.
//!
//! A slot's list is sifted through its lanes, and its lanes are narrowed to the words that are
//! left, which queues the slots that cross it. The `queue` lets some lists wait for a
//! while, but never once a cell of theirs is decided. So when every cell is, each slot has a word.

use fearless_simd::dispatch;

use super::domains::Domains;
use super::rules::{has_enough_words, is_unlike_others};
use super::score::can_reach;
use crate::ids::SlotId;
use crate::search::Stopped;

/// Draws the consequences of the slots' stocks. False if there is no fill.
pub(super) fn start(domains: &mut Domains) -> Result<bool, Stopped> {
    if let Some(slot) = domains.lists.position(|list| list.len == 0) {
        domains.failures[slot] += 1.0;
        return Ok(false);
    }
    let model = domains.model;
    model.slots.indices().for_each(|slot| domains.narrow_to_stock(slot));
    for (slot, info) in model.slots.iter_enumerated() {
        let is_decided = |byte| domains.classes(info.lane(byte)).is_power_of_two();
        if domains.lists[slot].len <= model.tuning.long_list || (0..info.length).any(is_decided) {
            domains.queue.push(slot);
        }
    }
    Ok(propagate(domains, None)? && has_enough_words(domains)?)
}

/// Draws the consequences of every change so far, for fills whose qualities' scores add up to
/// `target` or more. False at a contradiction.
pub(super) fn propagate(domains: &mut Domains, target: Option<i64>) -> Result<bool, Stopped> {
    while dispatch!(domains.level, _ => settle(domains))?
        && target.is_none_or(|target| can_reach(domains, target))
    {
        if domains.queue.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

#[inline(always)]
fn settle(domains: &mut Domains) -> Result<bool, Stopped> {
    while let Some(slot) = domains.dequeue() {
        if !revise(domains, slot) {
            domains.failures[slot] += 1.0;
            return Ok(false);
        }
        domains.meter.check()?;
    }
    Ok(true)
}

#[inline(always)]
fn revise(domains: &mut Domains, slot: SlotId) -> bool {
    let (before, left) = (domains.lists[slot].len, domains.sift(slot));
    if left == 0 {
        domains.blame.accuse([slot; 2]);
        return false;
    }
    let tuning = &domains.model.tuning;
    let is_worth_copying = match domains.is_full() {
        true => left <= tuning.few_words.min(before / 2),
        false => left < tuning.copy_always_below || left < before - before / 4,
    };
    if left < before && is_worth_copying {
        domains.adopt(slot, left);
    }
    domains.narrow_to_sifted(slot);
    left > 1 || is_unlike_others(domains, slot)
}
