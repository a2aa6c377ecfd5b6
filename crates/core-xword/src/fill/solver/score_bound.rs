//! Constraints on scores: a minimum for each entry, and a target for the total of a fill.
//!
//! The target works as in branch and bound. The best band that each slot still allows gives an
//! upper bound on the total, and a state whose bound is below the target is a dead end. The filter
//! keeps those bands up to date at no extra cost, because a band is just another byte of a word.

use rand::prelude::*;

use super::domains::Domains;
use super::model::{Assignment, Model, SlotInfo};
use super::space::Choice;
use crate::bits::ones;
use crate::fill::words::bands::MAX_PENALTY;
use crate::fill::words::classes::{classes_from, highest_class, lowest_class};

// The work that is counted for each slot.
const WORK_TO_ENFORCE: u64 = 4;
const WORK_TO_CHOOSE: u64 = 6;

impl Model<'_> {
    /// The most that a word of some band adds to a fill's total, if it goes in this slot.
    ///
    /// That is the top score of the band, less any penalty for being unfamiliar. A preferred word
    /// also gets a bonus for each of its letters, which is large enough to outweigh the scores of all
    /// the slots together.
    pub(crate) fn band_value(&self, info: &SlotInfo, band: usize) -> i64 {
        let bands = &self.lexicon.bands;
        let score = i64::from(bands.top_score(band));
        let value = score * self.point_value - bands.penalty(band);
        if bands.preferred_band() != Some(band) {
            return value;
        }

        // The limit keeps the totals of absurd scores from overflowing.
        let value_range = (score - i64::from(bands.top_score(0)) + 1) * self.point_value;
        let bonus_per_letter = value_range.saturating_mul(self.slots.len() as i64).min(1 << 46);
        value + bonus_per_letter * info.length as i64
    }

    /// The total of a fill, as the search counts it.
    pub(crate) fn total_value(&self, fill: &Assignment) -> i64 {
        self.slots
            .iter()
            .zip(fill)
            .map(|(info, word)| self.band_value(info, info.band_of(word)))
            .sum()
    }

    /// What one point of score must be worth, if it is to outweigh the familiarity of all the words.
    pub(super) fn value_of_a_point(&self) -> i64 {
        /// With more slots than this, totals could overflow. Some hundreds of penalties then
        /// outweigh a point.
        const MAX_SLOTS_COUNTED: usize = 500;

        let slot_count = self.slots.len().min(MAX_SLOTS_COUNTED) as i64;
        if self.lexicon.bands.has_levels() { MAX_PENALTY * slot_count + 1 } else { 1 }
    }
}

/// The most that a slot can still add to the total.
pub(crate) fn best_value(domains: &Domains, info: &SlotInfo) -> i64 {
    let best_band = highest_class(domains.classes(info.band_cell()));
    domains.model.band_value(info, best_band)
}

/// Limits every unfinished slot to the bands that reach `min_score`.
pub(super) fn require_min_score(domains: &mut Domains, min_score: i32) {
    let model = domains.model;
    let good_bands = classes_from(model.lexicon.bands.band_of(min_score));
    for info in &model.slots {
        if !info.is_finished {
            domains.narrow(info.band_cell(), good_bands);
        }
    }
}

/// Returns whether the total can still reach `target`. If it can, this also rules out each band that
/// would by itself put the target out of reach.
pub(super) fn enforce_target(domains: &mut Domains, target: i64) -> bool {
    let model = domains.model;
    domains.meter.work += WORK_TO_ENFORCE * model.slots.len() as u64;

    let upper_bound: i64 = model.slots.iter().map(|info| best_value(domains, info)).sum();
    let slack = upper_bound - target;
    if slack < 0 {
        return false;
    }

    for info in &model.slots {
        let least_value = best_value(domains, info) - slack;
        let bands = ones(domains.classes(info.band_cell()));
        let too_low = bands.take_while(|&band| model.band_value(info, band) < least_value);
        if let Some(highest_too_low) = too_low.last() {
            domains.record_unexplained_change(info.band_cell());
            domains.narrow(info.band_cell(), classes_from(highest_too_low + 1));
        }
    }
    true
}

/// Picks a slot, and chooses its best band for it. Returns `None` once every remaining fill is sure
/// to reach `target`.
///
/// Valuable words are few, so they must go in before other letters shut them out. The slot that is
/// picked tends to have much to gain and few words.
pub(super) fn choose_band(
    domains: &mut Domains,
    target: i64,
    rng: &mut impl Rng,
) -> Option<Choice> {
    let model = domains.model;
    domains.meter.work += WORK_TO_CHOOSE * model.slots.len() as u64;

    let mut lower_bound = 0;
    let mut best_choice = None;
    let mut best_merit = 0.0;
    for (slot, info) in model.slots.iter_enumerated() {
        let bands = domains.classes(info.band_cell());
        let best_band = highest_class(bands);
        let worst_value = model.band_value(info, lowest_class(bands));
        lower_bound += worst_value;

        let gain = model.band_value(info, best_band) - worst_value;
        if gain > 0 {
            let word_count = domains.lists.word_count(slot) as f32;
            let scarcity = word_count.powf(model.tuning.band_choice_exponent);
            let merit = gain as f32 * scarcity * (1.0 + rng.random::<f32>());
            if merit > best_merit {
                best_merit = merit;
                best_choice = Some(Choice::Class(info.band_cell(), best_band as u8));
            }
        }
    }

    if lower_bound < target { best_choice } else { None }
}
