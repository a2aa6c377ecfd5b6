//! Value ordering: which letter a guided search tries first in a cell.
//!
//! The *promise* of a letter in one slot is the total weight of the slot's words that have it. A
//! word weighs more if it scores well, and if the slots that cross it have many good words that go
//! with it. The search tries the letter that has the most promise in both slots together, give or
//! take some chance.
//!
//! All of this is estimated from samples. It only orders the search, so it cannot change which
//! fills there are.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashMap;

use super::domains::Domains;
use super::model::{CellInfo, Model};
use crate::bits::ones;
use crate::fill::words::bands::MAX_PENALTY;
use crate::fill::words::classes::{CLASS_COUNT, ClassSet, class_at, highest_class, lowest_class};
use crate::ids::{SlotCellId, SlotId};

// The work that is counted for the estimates.
const WORK_PER_FACTOR: usize = 40;
const WORK_PER_WORD_AND_FACTOR: usize = 2;
const WORK_PER_SUPPORTING_WORD: usize = 3;
const WORK_PER_UNCROSSED_CELL: u64 = 40;
const WORK_PER_UNCROSSED_WORD: u64 = 15;

/// A weight for each class.
type ClassWeights = [f32; CLASS_COUNT];

/// One factor of a word's weight, which depends on the class at one byte of the word.
#[derive(Clone)]
struct Factor {
    byte: usize,
    weights: ClassWeights,
}

/// How many words are read to estimate a promise.
#[derive(Clone, Copy)]
struct SampleSizes {
    /// The words from the slot itself.
    own: usize,
    /// The words from each slot that crosses it.
    crossing: usize,
}

#[derive(Clone)]
pub(super) struct ValueOrder {
    pub(super) rng: Pcg64Mcg,
    /// Whether the latest step of the search ruled a choice out.
    pub(super) is_after_refutation: bool,
    /// The work after which smaller samples are taken.
    pub(super) small_samples_after: u64,
    /// How much a word of each score band counts in favour of its letters.
    band_weights: ClassWeights,
    /// How many more choices are left mostly to chance.
    random_choices_left: u32,
    /// The latest promises for each crossed cell, however old they are. They are used again just
    /// after a choice has been ruled out, because that leaves the lists much as they were.
    latest_promises: FxHashMap<SlotCellId, [ClassWeights; 2]>,
    /// Scratch space for the factors of one slot's words.
    factors: Vec<Factor>,
}

impl ValueOrder {
    /// An order in which the best words count `2^score_bias` times as much as the worst.
    pub(super) fn new(model: &Model, seed: u64, score_bias: f32) -> Self {
        Self {
            rng: Pcg64Mcg::seed_from_u64(seed),
            is_after_refutation: false,
            small_samples_after: u64::MAX,
            band_weights: band_weights(model, score_bias),
            random_choices_left: model.tuning.random_choices,
            latest_promises: FxHashMap::default(),
            factors: Vec::new(),
        }
    }

    /// Sets how many of the first choices are left mostly to chance.
    pub(super) fn with_random_choices(self, count: u32) -> Self {
        Self { random_choices_left: count, ..self }
    }

    /// The class to try first in an undecided cell.
    pub(super) fn best_class(&mut self, domains: &mut Domains, cell: CellInfo) -> usize {
        let [first, second] = self.promises(domains, cell);

        let is_mostly_random = self.random_choices_left > 0;
        self.random_choices_left = self.random_choices_left.saturating_sub(1);
        let mut noise = || {
            let draw: f32 = self.rng.random();
            // The first of these has a heavy tail, so it often outweighs any difference in promise.
            if is_mostly_random { 1.0 / (draw * draw + f32::EPSILON) } else { 1.0 + draw }
        };

        let classes = ones(domains.classes(cell.slot_cell()));
        let merits = classes.map(|class| (class, first[class] * second[class] * noise()));
        let best = merits.max_by(|(_, merit), (_, other_merit)| merit.total_cmp(other_merit));
        best.map_or(0, |(class, _)| class)
    }

    /// The promise of each class, in each of the cell's two slots.
    fn promises(&mut self, domains: &mut Domains, cell: CellInfo) -> [ClassWeights; 2] {
        if !cell.is_crossed() {
            return [self.uncrossed_promise(domains, cell.slot_cell()); 2];
        }
        if self.is_after_refutation
            && let Some(&promises) = self.latest_promises.get(&cell.slot_cell())
        {
            return promises;
        }

        let sizes = self.sample_sizes(domains);
        let promises = cell.slot_cells.map(|slot_cell| self.promise(domains, slot_cell, sizes));
        self.latest_promises.insert(cell.slot_cell(), promises);
        promises
    }

    fn sample_sizes(&self, domains: &Domains) -> SampleSizes {
        let tuning = &domains.model.tuning;
        let is_late = domains.meter.work > self.small_samples_after;
        let divisor = if is_late { tuning.small_sample_divisor } else { 1 };
        SampleSizes {
            own: tuning.own_sample.div_ceil(divisor),
            crossing: tuning.crossing_sample.div_ceil(divisor),
        }
    }

    /// For each class at `slot_cell`, the total weight of the slot's words that have it.
    fn promise(
        &mut self,
        domains: &mut Domains,
        slot_cell: SlotCellId,
        sizes: SampleSizes,
    ) -> ClassWeights {
        self.collect_factors(domains, slot_cell, sizes.crossing);

        let slot = domains.model.slot_of(slot_cell);
        let byte = domains.model.slots[slot].byte_of(slot_cell);
        let words = sample(domains, slot, sizes.own);
        let work = (WORK_PER_FACTOR + WORK_PER_WORD_AND_FACTOR * words.len()) * self.factors.len();

        let mut promise = [0.0; CLASS_COUNT];
        for word in words.filter(|word| is_available(domains, slot, word)) {
            let factors = self.factors.iter();
            let factors = factors.map(|factor| factor.weights[class_at(word, factor.byte)]);
            promise[class_at(word, byte)] += factors.product::<f32>();
        }

        domains.meter.work += work as u64;
        normalised(promise)
    }

    /// Sets the factors for the words of the slot that `slot_cell` belongs to. One factor is the
    /// weight of a word's band. The others are the support for its letter at each of the slot's
    /// other undecided crossings.
    fn collect_factors(
        &mut self,
        domains: &mut Domains,
        slot_cell: SlotCellId,
        sample_size: usize,
    ) {
        let model = domains.model;
        let info = &model.slots[model.slot_of(slot_cell)];

        self.factors.clear();
        self.factors.push(Factor { byte: info.band_byte(), weights: self.band_weights });
        for other in info.letter_cells() {
            if other != slot_cell && model.has_twin(other) && !domains.is_decided(other) {
                let weights = self.support(domains, model.twins[other], sample_size);
                self.factors.push(Factor { byte: info.byte_of(other), weights });
            }
        }
    }

    /// For each class at `slot_cell`, the total band weight of the slot's words that have it.
    fn support(
        &self,
        domains: &mut Domains,
        slot_cell: SlotCellId,
        sample_size: usize,
    ) -> ClassWeights {
        let model = domains.model;
        let slot = model.slot_of(slot_cell);
        let byte = model.slots[slot].byte_of(slot_cell);
        let band_byte = model.slots[slot].band_byte();
        let words = sample(domains, slot, sample_size);
        let work = WORK_PER_SUPPORTING_WORD * words.len();

        let mut support = [0.0; CLASS_COUNT];
        // `for_each` lets `step_by` run without the test for its first step that `next` has.
        words.filter(|word| is_available(domains, slot, word)).for_each(|word| {
            support[class_at(word, byte)] += self.band_weights[class_at(word, band_byte)];
        });

        domains.meter.work += work as u64;
        normalised(support).map(|weight| weight + model.tuning.min_support)
    }

    /// The promise of each class in an uncrossed cell.
    ///
    /// By this time its slot's crossings are decided, and all that can go wrong is a repeated word. So
    /// only the unused words count, and the sample goes on until it has enough of them.
    fn uncrossed_promise(&self, domains: &mut Domains, slot_cell: SlotCellId) -> ClassWeights {
        let model = domains.model;
        let slot = model.slot_of(slot_cell);
        let info = &model.slots[slot];
        let byte = info.byte_of(slot_cell);
        let sample_size = model.tuning.uncrossed_sample;

        let word_count = domains.filter(slot);
        let words = domains.lists.scratch(slot, word_count).chunks_exact(info.chunks_per_word);
        // This order reaches every word once, in passes that are each spread over the whole list.
        let stride = words.len().div_ceil(sample_size);
        let in_passes = (0..stride).flat_map(|first| words.clone().skip(first).step_by(stride));

        let mut promise = [0.0; CLASS_COUNT];
        let mut words_read = 0;
        let mut words_counted = 0;
        for word in in_passes {
            words_read += 1;
            if domains.is_unused(word, info.length) {
                promise[class_at(word, byte)] +=
                    self.band_weights[class_at(word, info.band_byte())];
                words_counted += 1;
                if words_counted == sample_size {
                    break;
                }
            }
        }

        domains.meter.work += WORK_PER_UNCROSSED_CELL + WORK_PER_UNCROSSED_WORD * words_read;
        normalised(promise)
    }
}

/// The weight of each score band. The best band that any slot has weighs 1, and the worst weighs
/// `2^-score_bias`.
fn band_weights(model: &Model, score_bias: f32) -> ClassWeights {
    let bands = &model.lexicon.bands;
    let tuning = &model.tuning;

    let present = bands_present(model);
    let worst_score = bands.top_score(lowest_class(present)) as f32;
    let best_score = bands.top_score(highest_class(present)) as f32;
    let range = (best_score - worst_score).max(tuning.min_score_range);

    let mut weights = [1.0; CLASS_COUNT];
    for (band, weight) in weights.iter_mut().enumerate().take(bands.count()) {
        // An unfamiliar word counts as if it scored less, but still more than the next lower score.
        let gap = bands.gap_below(band).map_or(range, |gap| (gap as f32).min(range));
        let penalty = bands.penalty(band) as f32 / MAX_PENALTY as f32;
        let score = bands.top_score(band) as f32 - gap * penalty * tuning.unfamiliar_share_of_gap;
        *weight = (score_bias * (score - best_score) / range).exp2();
    }
    if let Some(band) = bands.preferred_band() {
        weights[band] = (score_bias / 2.0 + tuning.preferred_bias).exp2();
    }
    weights
}

/// The bands that occur in the slots' tables. If all tables are empty, this is band 0 alone.
fn bands_present(model: &Model) -> ClassSet {
    let mut present = 0;
    for info in &model.slots {
        present |= info.table.classes_at(info.band_byte());
    }
    present.max(1)
}

/// At most `max_words` words of a slot's list, evenly spaced.
fn sample<'d>(
    domains: &'d Domains,
    slot: SlotId,
    max_words: usize,
) -> impl ExactSizeIterator<Item = &'d [u64]> {
    let stride = (domains.lists.word_count(slot) as usize).div_ceil(max_words);
    let chunks_per_word = domains.model.slots[slot].chunks_per_word;
    domains.lists.chunks(slot).chunks_exact(chunks_per_word).step_by(stride)
}

/// Whether a word of a slot's list should count. A word that another slot has used stays in the list,
/// but it is worth the time to look for those only where they are a fair share of all the words.
#[inline(always)]
fn is_available(domains: &Domains, slot: SlotId, word: &[u64]) -> bool {
    let info = &domains.model.slots[slot];
    !info.may_run_short || domains.is_unused(word, info.length)
}

/// Scales the weights so that the largest is 1.
fn normalised(weights: ClassWeights) -> ClassWeights {
    let largest = weights.iter().fold(f32::MIN_POSITIVE, |largest, &weight| largest.max(weight));
    weights.map(|weight| weight / largest)
}
