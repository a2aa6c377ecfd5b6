//! What a fill must satisfy beyond its crossings: different entries, and good enough scores.

use super::domains::Domains;
use super::model::SlotInfo;
use super::packed::byte_at;
use crate::ids::SlotId;

/// Whether a slot that is down to one word neither repeats nor echoes another such.
pub(super) fn is_unlike_others(domains: &mut Domains, slot: SlotId) -> bool {
    let (model, word) = (domains.model, domains.list(slot));
    let own = &model.slots[slot];
    if own.is_partial {
        return true;
    }
    let is_decided = |&other: &SlotId| other != slot && domains.lists[other].len == 1;
    let mut rivals = model.rivals[own.length].iter().copied().filter(is_decided);
    let repeated = rivals.find(|&other| domains.list(other).iter().eq(word));
    let echoed = |most: usize| {
        model.slots.indices().filter(is_decided).find(|&other| {
            let info = &model.slots[other];
            let is_exempt = info.is_partial || own.is_finished && info.is_finished;
            !is_exempt && shares_run((word, own.length), (domains.list(other), info.length), most)
        })
    };
    let clash = repeated.or_else(|| echoed(model.max_shared?));
    domains.meter.work +=
        model.max_shared.map_or(20, |_| own.length * model.twins.len() / 2) as u64;
    clash.inspect(|&other| domains.failures[other] += 1.0).is_none()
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
