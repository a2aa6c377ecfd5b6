//! What a fill must satisfy beyond its crossings: entries that differ enough.

use super::domains::Domains;
use super::model::Crowd;
use super::packed::{byte_at, fits};
use crate::ids::SlotId;
use crate::related::roots;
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
    let clash = clash.or_else(|| model.no_related.then(|| relative(domains, slot))?);
    let Some(other) = clash else { return true };
    domains.failures[other] += 1.0;
    domains.blame.accuse([slot, other]);
    false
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

/// Another decided slot whose word has a root in common with this one's.
fn relative(domains: &mut Domains, slot: SlotId) -> Option<SlotId> {
    let model = domains.model;
    let is_judged = |domains: &Domains, other: SlotId| {
        let info = &model.slots[other];
        let is_exempt = info.is_partial || info.is_finished && model.slots[slot].is_finished;
        other != slot && domains.lists[other].len == 1 && !is_exempt
    };
    learn_roots(domains, slot);
    domains.meter.work += 5 * model.slots.len() as u64;
    model.slots.indices().find(|&other| {
        is_judged(domains, other) && {
            learn_roots(domains, other);
            domains.roots[slot].1.iter().any(|root| domains.roots[other].1.contains(root))
        }
    })
}

/// Brings a decided slot's roots up to date.
fn learn_roots(domains: &mut Domains, slot: SlotId) {
    let (model, word) = (domains.model, domains.list(slot));
    if !domains.roots[slot].0.iter().eq(word) {
        let roots = roots(&model.lexicon.spell(word, model.slots[slot].length));
        domains.roots[slot] = (word.to_vec(), roots);
        domains.meter.work += 400;
    }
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
