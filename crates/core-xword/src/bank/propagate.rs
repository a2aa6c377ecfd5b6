//! Drawing consequences in a fill-in: arc consistency at the cells, then the matching.
//!
//! Invariant, once [`settle`] has returned true: a cell holds just the symbols that some kind of
//! each of its two slots has there, and a slot just the kinds whose symbols its cells hold.

use super::domains::Domains;
use super::matching::Matching;
use super::model::Lane;
use crate::bits::ones;
use crate::ids::SlotId;
use crate::search::Stopped;

/// Draws the consequences of every change so far, the cheap ones first. False at a contradiction.
#[inline(always)]
pub(super) fn settle<const NARROW: bool>(
    domains: &mut Domains,
    matching: &mut Matching,
) -> Result<bool, Stopped> {
    let mut consistent = true;
    while consistent {
        domains.meter.check()?;
        if let Some(slot) = domains.changed_slots.pop() {
            consistent = revise::<NARROW>(domains, slot);
        } else if let Some(shelf) = domains.changed_shelves.peek() {
            // The shelf stays queued meanwhile: what the matching removes cannot teach it more.
            consistent = matching.use_each_word_once::<NARROW>(domains, shelf)?;
            domains.changed_shelves.pop();
        } else {
            break;
        }
    }
    Ok(consistent)
}

/// Passes a slot's narrowing on to its cells, and from them to the slots that cross it.
#[inline(always)]
fn revise<const NARROW: bool>(domains: &mut Domains, slot: SlotId) -> bool {
    let model = domains.model;
    let lanes = &model.lanes[model.slots[slot].lanes.clone()];
    domains.meter.work += 20 + 4 * lanes.len() as u64;
    for &lane in lanes {
        if domains.is_decided(lane.cell) {
            continue;
        }
        let (symbols, kinds) = (domains.symbols(lane.cell), domains.of::<NARROW>(slot));
        let supports = &model.supports(lane)[..model.symbols * kinds.len()];
        let mut lost = 0;
        if NARROW {
            for (symbol, support) in supports.iter().enumerate() {
                lost |= u64::from(support & kinds[0] == 0) << symbol;
            }
        } else {
            for symbol in ones(symbols) {
                let support = &supports[symbol * kinds.len()..];
                lost |= u64::from(kinds.iter().zip(support).all(|(a, b)| a & b == 0)) << symbol;
            }
        }
        domains.meter.work += 5 + u64::from(symbols.count_ones()) * (1 + kinds.len() as u64 / 2);
        lost &= symbols;
        if lost != 0 {
            domains.set_symbols(lane.cell, symbols ^ lost);
            let twin = model.lanes[lane.twin];
            if !lose_symbols::<NARROW>(domains, twin, lost) {
                domains.failures[slot] += 1;
                domains.failures[twin.slot] += 1;
                domains.cell_failures[lane.cell] += 1.0;
                return false;
            }
        }
    }
    true
}

/// Removes the kinds that have, at `lane`, a symbol that its cell has just `lost`.
#[inline(always)]
pub(super) fn lose_symbols<const NARROW: bool>(
    domains: &mut Domains,
    lane: Lane,
    lost: u64,
) -> bool {
    let width = if NARROW { 1 } else { domains.model.slots[lane.slot].width };
    let (supports, kept) = (domains.model.supports(lane), domains.symbols(lane.cell));
    // With one symbol left, keeping its kinds is quicker than removing those of all the others.
    let (symbols, flip) = if kept.is_power_of_two() { (kept, 0) } else { (lost, u64::MAX) };
    domains.restrict::<NARROW>(lane.slot, |chunk| {
        ones(symbols).fold(0, |kinds, symbol| kinds | supports[symbol * width + chunk]) ^ flip
    })
}
