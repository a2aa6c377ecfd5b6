//! Searching for fills that score enough: a bound on the total, and which slot to raise.

use rand::prelude::*;

use super::domains::Domains;
use super::model::{Model, SlotInfo};
use crate::bits::ones;
use crate::ids::SlotCellId;

impl Model<'_> {
    /// The most that a word of some quality adds to a fill's total. One letter of a preferred word
    /// outweighs all the scores.
    pub(super) fn value(&self, slot: &SlotInfo, quality: usize) -> i64 {
        let scores = &self.lexicon.qualities;
        let score = i64::from(scores[quality]);
        if Some(quality) != self.lexicon.preferred_quality() {
            return score;
        }
        let range = score - i64::from(scores[0]) + 1;
        score + range * (self.slots.len() * slot.length) as i64
    }
}

/// The most that a slot can still add to the total.
pub(super) fn best_value(domains: &Domains, slot: &SlotInfo) -> i64 {
    domains.model.value(slot, domains.classes(slot.quality_lane()).ilog2() as usize)
}

/// Keeps the unfinished slots to the qualities that reach `score`.
pub(super) fn require_score(domains: &mut Domains, score: i32) {
    let least = domains.model.lexicon.quality_of(score) as u32;
    for slot in domains.model.slots.iter().filter(|slot| !slot.is_finished) {
        domains.narrow(slot.quality_lane(), u32::MAX.unbounded_shl(least));
    }
}

/// Whether the slots' best qualities still score `target` together. If so, also bans each quality
/// that would by itself put the target out of reach.
pub(super) fn can_reach(domains: &mut Domains, target: i64) -> bool {
    let model = domains.model;
    let slack = model.slots.iter().map(|slot| best_value(domains, slot)).sum::<i64>() - target;
    for slot in model.slots.iter().filter(|_| slack >= 0) {
        let (lane, least) = (slot.quality_lane(), best_value(domains, slot) - slack);
        let too_low =
            ones(domains.classes(lane)).take_while(|&quality| model.value(slot, quality) < least);
        if let Some(quality) = too_low.last() {
            domains.trail_unknown_cause(lane);
            domains.narrow(lane, u32::MAX << (quality + 1));
        }
    }
    domains.meter.work += 4 * model.slots.len() as u64;
    slack >= 0
}

/// While some fills would fall short of `target`: a slot to give its best quality, by its lane.
/// Valuable words are few, so they must go in before other letters shut them out.
pub(super) fn raise(
    domains: &mut Domains,
    target: i64,
    rng: &mut impl Rng,
) -> Option<(SlotCellId, u8)> {
    let model = domains.model;
    domains.meter.work += 6 * model.slots.len() as u64;
    let (mut assured, mut best) = (0, (0.0, None));
    for (slot, info) in model.slots.iter_enumerated() {
        let qualities = domains.classes(info.quality_lane());
        let [least, most] = [qualities.trailing_zeros(), qualities.ilog2()]
            .map(|at| model.value(info, at as usize));
        assured += least;
        if most > least {
            let tightness = (domains.lists[slot].len as f32).powf(model.tuning.raise_power);
            let merit = (most - least) as f32 * tightness * (1.0 + rng.random::<f32>());
            if merit > best.0 {
                best = (merit, Some((info.quality_lane(), qualities.ilog2() as u8)));
            }
        }
    }
    best.1.filter(|_| assured < target)
}
