//! Replaces scores that are fractions, or very large counts, with whole ranks in the same order.

use std::collections::BTreeSet;

use crate::table::Score;

/// The rank of the highest score. The lowest score has rank 1.
pub(super) const TOP_RANK: usize = 100;

/// A map from the scores of one list to ranks. The different scores are spread evenly over them.
pub(super) struct RankScale {
    /// One step for each rank that is used, from the lowest up.
    steps: Vec<RankStep>,
}

struct RankStep {
    lowest_score: Score,
    rank: i32,
}

impl RankScale {
    pub(super) fn new(scores: BTreeSet<Score>) -> Self {
        let score_count = scores.len();

        let mut steps: Vec<RankStep> = Vec::new();
        for (index, score) in scores.into_iter().enumerate() {
            let rank = rank_at(index, score_count);
            if steps.last().is_none_or(|step| step.rank < rank) {
                steps.push(RankStep { lowest_score: score, rank });
            }
        }
        Self { steps }
    }

    /// The rank of one of the scores that the scale was made from.
    pub(super) fn rank(&self, score: Score) -> i32 {
        let steps_reached = self.steps.partition_point(|step| step.lowest_score <= score);
        self.steps[steps_reached - 1].rank
    }
}

/// The rank of the score at `index` among `score_count` different scores in rising order.
fn rank_at(index: usize, score_count: usize) -> i32 {
    if score_count == 1 {
        return TOP_RANK as i32;
    }
    (1 + index * (TOP_RANK - 1) / (score_count - 1)) as i32
}
