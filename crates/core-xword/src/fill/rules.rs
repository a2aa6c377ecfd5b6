//! What a fill must satisfy beyond its crossings: different entries, and good enough scores.

use super::domains::Domains;
use super::model::{Crowd, SlotInfo};
use super::packed::{byte_at, fits};
use crate::ids::SlotId;
use crate::search::Stopped;

/// Whether a slot that is down to one word neither repeats nor echoes another such.
pub(super) fn is_unlike_others(domains: &mut Domains, slot: SlotId) -> bool {
    let model = domains.model;
    if model.slots[slot].is_partial {
        return true;
    }
    domains.meter.work +=
        model.max_shared.map_or(20, |_| model.slots[slot].length * model.twins.len() / 2) as u64;
    let clash = domains.take_word(slot).or_else(|| echoed_by(domains, slot, model.max_shared?));
    clash.inspect(|&other| domains.failures[other] += 1.0).is_none()
}

/// Another whole entry with one word left that shares a run of more than `most` letters with this.
fn echoed_by(domains: &Domains, slot: SlotId, most: usize) -> Option<SlotId> {
    let slots = &domains.model.slots;
    let word = |slot: SlotId| (domains.list(slot), slots[slot].length);
    slots.indices().filter(|&other| other != slot && domains.lists[other].len == 1).find(|&other| {
        let is_exempt =
            slots[other].is_partial || slots[slot].is_finished && slots[other].is_finished;
        !is_exempt && shares_run(word(slot), word(other), most)
    })
}

/// Whether each crowd has a free word for each of its undecided slots (the pigeonhole principle).
/// A search would try every order of the words before it knew that they are too few.
pub(super) fn has_enough_words(domains: &mut Domains) -> Result<bool, Stopped> {
    for Crowd { stock, slots } in &domains.model.crowds {
        let needy =
            Vec::from_iter(slots.iter().copied().filter(|&slot| domains.lists[slot].len > 1));
        let mut allowed = vec![[0; 8]; stock.classes.len()];
        for &slot in &needy {
            let lanes =
                allowed.as_flattened_mut().iter_mut().zip(domains.lanes(slot).as_flattened());
            lanes.for_each(|(any, own)| *any |= own);
        }
        let words = stock.words.chunks_exact(allowed.len());
        let free = words
            .filter(|word| fits(word, &allowed) && domains.holder_of(slots[0], word).is_none());
        if free.take(needy.len()).count() < needy.len() {
            domains.failures[needy[0]] += 1.0;
            return Ok(false);
        }
        domains.meter.check_after(stock.words.len())?;
    }
    Ok(true)
}

/// Whether two words, each with its length, share a run of more than `most` letters.
fn shares_run((a, a_length): (&[u64], usize), (b, b_length): (&[u64], usize), most: usize) -> bool {
    let agree =
        |i: usize, j: usize| (0..=most).all(|step| byte_at(a, i + step) == byte_at(b, j + step));
    (0..a_length.saturating_sub(most))
        .any(|i| (0..b_length.saturating_sub(most)).any(|j| agree(i, j)))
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
    let (slots, scores) = (&domains.model.slots, &domains.model.lexicon.qualities);
    let score = |quality: u32| i64::from(scores[quality as usize]);
    let lanes = slots.iter().map(SlotInfo::quality_lane);
    let slack =
        lanes.clone().map(|lane| score(domains.classes(lane).ilog2())).sum::<i64>() - target;
    for lane in lanes {
        let qualities = domains.classes(lane);
        let least = score(qualities.ilog2()) - slack;
        if slack >= 0 && score(qualities.trailing_zeros()) < least {
            domains.narrow(lane, u32::MAX << scores.partition_point(|&top| i64::from(top) < least));
        }
    }
    domains.meter.work += 4 * slots.len() as u64;
    slack >= 0
}
