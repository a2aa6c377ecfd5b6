//! Which letter a hunt for one good fill tries first in a cell.
//!
//! A letter is promising if many good words of both slots have it, and a word is worth more if the
//! slots that cross it have many good words to go with it. Both are judged on samples. This only
//! orders the search, so it cannot change what fills there are.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashMap;

use super::domains::Domains;
use super::model::{CellInfo, Model, SlotInfo};
use super::packed::{CLASSES, class_at};
use crate::bits::ones;
use crate::ids::{SlotCellId, SlotId};

/// A weight for each class.
type Weights = [f32; CLASSES];

#[derive(Clone)]
pub(super) struct Taste {
    pub(super) rng: Pcg64Mcg,
    /// How much a word of each quality counts in favour of its letters.
    worth: Weights,
    bold_choices: u32,
    /// Working space: for some bytes of one slot's words, a factor for each class there.
    factors: Vec<(usize, Weights)>,
    /// The latest judgement of each crossed cell, however old. It serves again just after a choice
    /// has been ruled out, which leaves the lists much as they were.
    judged: FxHashMap<SlotCellId, [Weights; 2]>,
    pub(super) is_retrying: bool,
}

impl Taste {
    /// A taste in which the best words that the slots have count `2^greed` times the worst.
    pub(super) fn new(model: &Model, seed: u64, greed: f32) -> Self {
        let (scores, tuning) = (&model.lexicon.qualities, &model.tuning);
        let qualities = |slot: &SlotInfo| slot.stock.classes.as_flattened()[slot.length];
        let present = model.slots.iter().fold(0, |all, slot| all | qualities(slot)).max(1);
        let [worst, best] =
            [present.trailing_zeros(), present.ilog2()].map(|at| scores[at as usize] as f32);
        let mut worth = [1.0; CLASSES];
        for (worth, &score) in worth.iter_mut().zip(scores) {
            *worth = (greed * (score as f32 - best) / (best - worst).max(tuning.least_score_range))
                .exp2();
        }
        model
            .lexicon
            .preferred_quality()
            .inspect(|&quality| worth[quality] = (greed / 2.0 + tuning.preferred_greed).exp2());
        let rng = Pcg64Mcg::seed_from_u64(seed);
        Self {
            rng,
            worth,
            bold_choices: tuning.bold_choices,
            factors: Vec::new(),
            judged: FxHashMap::default(),
            is_retrying: false,
        }
    }

    /// The class with the most and best words on both sides, give or take some luck.
    pub(super) fn favourite(
        &mut self,
        domains: &mut Domains,
        cell: CellInfo,
        is_thrifty: bool,
    ) -> usize {
        let thrift = if is_thrifty { domains.model.tuning.proving_thrift } else { 1 };
        let [across, down] = match cell.lanes {
            [lane, twin] if lane == twin => [self.uncrossed_outlook(domains, lane); 2],
            [lane, _]
                if self.is_retrying
                    && let Some(&judged) = self.judged.get(&lane) =>
            {
                judged
            }
            lanes => {
                let outlooks = lanes.map(|lane| self.outlook(domains, lane, thrift));
                self.judged.insert(lanes[0], outlooks);
                outlooks
            }
        };
        let is_bold = self.bold_choices > 0;
        self.bold_choices = self.bold_choices.saturating_sub(1);
        let mut luck = || match self.rng.random::<f32>() {
            draw if is_bold => 1.0 / (draw * draw + f32::EPSILON),
            draw => 1.0 + draw,
        };
        let classes = ones(domains.classes(cell.lanes[0]));
        let classes = classes.map(|class| (across[class] * down[class] * luck(), class));
        classes.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, class)| class)
    }

    /// For each class at `lane`, the weight of the slot's words that have it. A word weighs its
    /// worth, times the support for its letter at each other undecided crossing.
    fn outlook(&mut self, domains: &mut Domains, lane: SlotCellId, thrift: usize) -> Weights {
        let (model, slot) = (domains.model, domains.model.slot_of(lane));
        let info = &model.slots[slot];
        self.factors.clear();
        self.factors.push((info.length, self.worth));
        for own in (0..info.length).map(|byte| info.lane(byte)).filter(|&own| own != lane) {
            if model.twins[own] != own && !domains.classes(own).is_power_of_two() {
                self.factors
                    .push((info.byte_of(own), self.support(domains, model.twins[own], thrift)));
            }
        }
        let (mut outlook, words) =
            ([0.0; CLASSES], sample(domains, slot, model.tuning.own_sample.div_ceil(thrift)));
        let work = (2 * words.len() + 40) * self.factors.len();
        for word in words {
            let factors = self.factors.iter().map(|(byte, factor)| factor[class_at(word, *byte)]);
            outlook[class_at(word, info.byte_of(lane))] += factors.product::<f32>();
        }
        domains.meter.work += work as u64;
        scaled(outlook)
    }

    /// The same once every crossing is decided, when all that can go wrong is a repeat. So only
    /// free words count, and the sample goes on until it has enough of them.
    fn uncrossed_outlook(&self, domains: &mut Domains, lane: SlotCellId) -> Weights {
        let (model, slot) = (domains.model, domains.model.slot_of(lane));
        let (info, count) = (&model.slots[slot], domains.sift(slot));
        let words = domains.sifted(slot, count).chunks_exact(info.chunks);
        let (stride, mut work) = (words.len().div_ceil(model.tuning.uncrossed_sample), 40);
        let spread = (0..stride).flat_map(|first| words.clone().skip(first).step_by(stride));
        let free =
            spread.inspect(|_| work += 15).filter(|word| domains.holder_of(slot, word).is_none());
        let mut outlook = [0.0; CLASSES];
        for word in free.take(model.tuning.uncrossed_sample) {
            outlook[class_at(word, info.byte_of(lane))] += self.worth[class_at(word, info.length)];
        }
        domains.meter.work += work;
        scaled(outlook)
    }

    /// For each class at `lane`, the worth of the slot's words that have it.
    fn support(&self, domains: &mut Domains, lane: SlotCellId, thrift: usize) -> Weights {
        let (model, slot) = (domains.model, domains.model.slot_of(lane));
        let (byte, length) = (model.slots[slot].byte_of(lane), model.slots[slot].length);
        let (mut support, words) =
            ([0.0; CLASSES], sample(domains, slot, model.tuning.crossing_sample.div_ceil(thrift)));
        let work = 3 * words.len();
        words.for_each(|word| support[class_at(word, byte)] += self.worth[class_at(word, length)]);
        domains.meter.work += work as u64;
        scaled(support).map(|weight| weight + model.tuning.unsampled)
    }
}

/// Up to `most` words of a slot's list, evenly spaced.
fn sample<'d>(
    domains: &'d Domains,
    slot: SlotId,
    most: usize,
) -> impl ExactSizeIterator<Item = &'d [u64]> {
    let words = domains.list(slot).chunks_exact(domains.model.slots[slot].chunks);
    words.step_by((domains.lists[slot].len as usize).div_ceil(most))
}

/// Makes the largest weight 1.
fn scaled(weights: Weights) -> Weights {
    let most = weights.iter().fold(f32::MIN_POSITIVE, |most, &weight| most.max(weight));
    weights.map(|weight| weight / most)
}
