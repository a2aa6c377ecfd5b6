//! Score bands, which squeeze any range of scores into the spare byte of a packed word.
//!
//! The distinct scores are cut into at most 32 *bands*, numbered from the worst up. Most word lists
//! have only a few distinct scores, and then each has a band to itself. The search sees only a
//! word's band, and takes the word to have the top score of that band.

use rustc_hash::FxHashSet;

use super::bucket::{LengthBucket, SUPERSEDED};

/// The bands of one lexicon.
#[derive(Clone)]
pub(crate) struct ScoreBands {
    /// The highest score of each band, in rising order. It is never empty.
    top_scores: Vec<i32>,
    /// Whether the last band is reserved for the preferred words.
    has_preferred_band: bool,
}

impl ScoreBands {
    /// Cuts the distinct scores from `min_score` up into at most `max_bands` bands.
    pub(super) fn new(buckets: &[LengthBucket], min_score: i32, max_bands: usize) -> Self {
        let mut scores: Vec<i32> =
            distinct_scores(buckets).into_iter().filter(|&score| score >= min_score).collect();
        if scores.is_empty() {
            scores.push(0);
        }
        scores.sort_unstable();

        // Cutting from the top means that only the worst band can be smaller than the others.
        let scores_per_band = scores.len().div_ceil(max_bands);
        let bands = scores.rchunks(scores_per_band).rev();
        let top_scores = bands.map(|band| band[band.len() - 1]).collect();
        Self { top_scores, has_preferred_band: false }
    }

    /// Adds a band for the preferred words, above all others. Its top score is the highest of all.
    pub(super) fn add_preferred_band(&mut self) {
        let highest = self.top_scores[self.top_scores.len() - 1];
        self.top_scores.push(highest);
        self.has_preferred_band = true;
    }

    /// The band of the preferred words, if there are any.
    pub(crate) fn preferred_band(&self) -> Option<usize> {
        self.has_preferred_band.then(|| self.top_scores.len() - 1)
    }

    /// The lowest band whose top score is at least `score`. If there is none, this is one more than
    /// the last band.
    pub(crate) fn band_of(&self, score: i32) -> usize {
        self.top_scores.partition_point(|&top| top < score)
    }

    pub(crate) fn top_score(&self, band: usize) -> i32 {
        self.top_scores[band]
    }

    /// The top score of each band, from the worst band up.
    pub(crate) fn top_scores(&self) -> &[i32] {
        &self.top_scores
    }
}

fn distinct_scores(buckets: &[LengthBucket]) -> FxHashSet<i32> {
    // For each low byte, this holds the latest score that had it. Most lists have only a few
    // scores, so nearly every word is dealt with here, without hashing.
    let mut recent = [SUPERSEDED; 256];

    let mut scores = FxHashSet::default();
    for &score in buckets.iter().flat_map(|bucket| &bucket.scores) {
        let cached = &mut recent[usize::from(score as u8)];
        if *cached != score {
            *cached = score;
            scores.insert(score);
        }
    }
    scores
}
