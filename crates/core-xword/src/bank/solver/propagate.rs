//! Drawing consequences in a fill-in: arc consistency at the cells, and then the matching.
//!
//! Invariant, once [`propagate`] has returned true: a cell has exactly the symbols that some group
//! of each of its two slots has there, and a slot has only groups whose symbols its cells have.

use super::domains::Domains;
use super::matching::Matching;
use super::model::SlotCell;
use crate::bits::{self, ones};
use crate::ids::SlotId;
use crate::search::Stopped;

/// Draws the consequences of every change so far, with the cheap ones first. Returns false at a
/// contradiction.
#[inline(always)]
pub(super) fn propagate<const NARROW: bool>(
    domains: &mut Domains,
    matching: &mut Matching,
) -> Result<bool, Stopped> {
    let mut is_consistent = true;
    while is_consistent {
        domains.meter.check()?;
        if let Some(slot) = domains.changed_slots.pop() {
            is_consistent = revise::<NARROW>(domains, slot);
        } else if let Some(bucket) = domains.changed_buckets.peek() {
            // The bucket is popped only afterwards, so that the matching's own removals do not
            // queue it again. A second run would find nothing new.
            is_consistent = matching.use_each_word_once::<NARROW>(domains, bucket)?;
            domains.changed_buckets.pop();
        } else {
            break;
        }
    }
    Ok(is_consistent)
}

/// Passes a change in a slot's domain on to its cells, and from them to the slots that cross it.
#[inline(always)]
fn revise<const NARROW: bool>(domains: &mut Domains, slot: SlotId) -> bool {
    let model = domains.model;
    let slot_cells = model.cells_of(slot);
    domains.meter.work += 20 + 4 * slot_cells.len() as u64;

    for &slot_cell in slot_cells {
        let cell = slot_cell.cell;
        if domains.is_decided(cell) {
            continue;
        }
        let symbols = domains.symbols(cell);
        let domain = domains.domain::<NARROW>(slot);
        let supports = &model.supports(slot_cell)[..model.symbol_count * domain.len()];
        let lost = unsupported_symbols::<NARROW>(symbols, domain, supports);
        domains.meter.work += 5 + u64::from(symbols.count_ones()) * (1 + domain.len() as u64 / 2);
        if lost == 0 {
            continue;
        }

        domains.remove_symbols(cell, lost);
        let crossing = model.slot_cells[slot_cell.crossing];
        if !remove_groups_with::<NARROW>(domains, crossing, lost) {
            domains.failures[slot] += 1;
            domains.failures[crossing.slot] += 1;
            domains.cell_failures[cell] += 1.0;
            return false;
        }
    }
    true
}

/// Those of a cell's `symbols` that no group in `domain` has there.
#[inline(always)]
fn unsupported_symbols<const NARROW: bool>(symbols: u64, domain: &[u64], supports: &[u64]) -> u64 {
    let mut unsupported = 0;
    if NARROW {
        // Testing every symbol, with no branch, lets the compiler use vector instructions.
        for (symbol, support) in supports.iter().enumerate() {
            unsupported |= u64::from(support & domain[0] == 0) << symbol;
        }
    } else {
        for symbol in ones(symbols) {
            let support = &supports[symbol * domain.len()..];
            unsupported |= u64::from(bits::are_disjoint(domain, support)) << symbol;
        }
    }
    unsupported & symbols
}

/// Removes from a slot the groups that need a symbol which one of its cells has just `lost`.
/// Returns false if none is left.
#[inline(always)]
pub(super) fn remove_groups_with<const NARROW: bool>(
    domains: &mut Domains,
    slot_cell: SlotCell,
    lost: u64,
) -> bool {
    let width = if NARROW { 1 } else { domains.model.slots[slot_cell.slot].width };
    let supports = domains.model.supports(slot_cell);
    let remaining = domains.symbols(slot_cell.cell);

    // With one symbol left, keeping its groups is quicker than removing those of all the others.
    // The two cases differ only in which symbols are looked up, and whether the result is inverted.
    let is_decided = remaining.is_power_of_two();
    let symbols = if is_decided { remaining } else { lost };
    let inversion = if is_decided { 0 } else { u64::MAX };
    domains.restrict::<NARROW>(slot_cell.slot, |chunk| {
        let mut groups = 0;
        for symbol in ones(symbols) {
            groups |= supports[symbol * width + chunk];
        }
        groups ^ inversion
    })
}
