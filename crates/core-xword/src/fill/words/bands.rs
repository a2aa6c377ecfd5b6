//! Score bands, which squeeze any range of scores into the spare byte of a packed word.
//!
//! The distinct scores are cut into at most 32 *bands*, numbered from the worst up. The search sees
//! only a word's band, and takes the word to have the top score of that band.
//!
//! Most word lists have only a few distinct scores, and then each has a band to itself. If the
//! lexicon knows how familiar its words are, the spare bands go to the commonest scores. Such a score
//! gets one band for each *level* of familiarity, so that the search can tell its words apart.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::bucket::{LengthBucket, SUPERSEDED};

/// What each level of familiarity takes off a word's value. An unknown word is much the worst.
const LEVEL_PENALTIES: [i64; 4] = [MAX_PENALTY, 3, 1, 0];
pub(crate) const MAX_PENALTY: i64 = 6;
const TOP_LEVEL: usize = LEVEL_PENALTIES.len() - 1;
/// Each level covers this many points of familiarity.
const POINTS_PER_LEVEL: usize = 25;

#[derive(Clone, Copy)]
struct Band {
    top_score: i32,
    level: usize,
}

/// The bands of one lexicon.
#[derive(Clone)]
pub(crate) struct ScoreBands {
    /// The bands in rising order. There is at least one.
    bands: Vec<Band>,
    /// Whether the last band is reserved for the preferred words.
    has_preferred_band: bool,
}

impl ScoreBands {
    /// Cuts the distinct scores from `min_score` up into at most `max_bands` bands.
    pub(super) fn new(
        buckets: &[LengthBucket],
        min_score: i32,
        max_bands: usize,
        has_levels: bool,
    ) -> Self {
        let counts = count_scores(buckets);
        let mut scores: Vec<i32> =
            counts.keys().copied().filter(|&score| score >= min_score).collect();
        if scores.is_empty() {
            scores.push(0);
        }
        scores.sort_unstable();

        let spare_bands = if has_levels { max_bands.saturating_sub(scores.len()) } else { 0 };
        let mut with_levels = scores.clone();
        with_levels.sort_by_key(|score| Reverse(counts.get(score)));
        with_levels.truncate(spare_bands / TOP_LEVEL);

        // Cutting from the top means that only the worst band can be smaller than the others.
        let mut bands = Vec::new();
        for own_scores in scores.rchunks(scores.len().div_ceil(max_bands)).rev() {
            let top_score = own_scores[own_scores.len() - 1];
            let first_level = if with_levels.contains(&top_score) { 0 } else { TOP_LEVEL };
            bands.extend((first_level..=TOP_LEVEL).map(|level| Band { top_score, level }));
        }
        Self { bands, has_preferred_band: false }
    }

    /// Adds a band for the preferred words, above all others. Its top score is the highest of all.
    pub(super) fn add_preferred_band(&mut self) {
        self.bands.push(self.bands[self.bands.len() - 1]);
        self.has_preferred_band = true;
    }

    /// The band of the preferred words, if there are any.
    pub(crate) fn preferred_band(&self) -> Option<usize> {
        self.has_preferred_band.then(|| self.bands.len() - 1)
    }

    pub(crate) fn count(&self) -> usize {
        self.bands.len()
    }

    /// The lowest band whose top score is at least `score`. If there is none, this is one more than
    /// the last band.
    pub(crate) fn band_of(&self, score: i32) -> usize {
        self.bands.partition_point(|band| band.top_score < score)
    }

    /// The band of a word. `familiarity` is called only if the word's score has levels.
    pub(super) fn band_of_word(&self, score: i32, familiarity: impl FnOnce() -> u8) -> usize {
        let lowest = self.band_of(score);
        if self.bands[lowest].level == TOP_LEVEL {
            return lowest;
        }
        lowest + (usize::from(familiarity()) / POINTS_PER_LEVEL).min(TOP_LEVEL)
    }

    pub(crate) fn top_score(&self, band: usize) -> i32 {
        self.bands[band].top_score
    }

    /// Whether any score has levels of familiarity.
    pub(crate) fn has_levels(&self) -> bool {
        self.bands.iter().any(|band| band.level < TOP_LEVEL)
    }

    /// How much worse a band's words are than the most familiar ones of their score.
    pub(crate) fn penalty(&self, band: usize) -> i64 {
        LEVEL_PENALTIES[self.bands[band].level]
    }

    /// How far a band's score is above the next lower score, if there is one.
    pub(crate) fn gap_below(&self, band: usize) -> Option<i64> {
        let score = self.top_score(band);
        let lower = self.band_of(score).checked_sub(1)?;
        Some(i64::from(score) - i64::from(self.top_score(lower)))
    }
}

/// How many words have each score.
fn count_scores(buckets: &[LengthBucket]) -> FxHashMap<i32, usize> {
    // For each low byte, this counts the latest score that had it. Most lists have only a few
    // scores, so nearly every word is dealt with here, without hashing.
    let mut recent = [(SUPERSEDED, 0); 256];

    let mut counts = FxHashMap::default();
    for &score in buckets.iter().flat_map(|bucket| &bucket.scores) {
        let (cached, count) = &mut recent[usize::from(score as u8)];
        if *cached != score {
            *counts.entry(*cached).or_default() += std::mem::take(count);
            *cached = score;
        }
        *count += 1;
    }
    for (score, count) in recent {
        *counts.entry(score).or_default() += count;
    }
    counts.remove(&SUPERSEDED);
    counts
}
