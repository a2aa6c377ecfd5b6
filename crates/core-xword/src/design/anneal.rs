//! Searches for a cheap pattern by simulated annealing.
//!
//! Each move makes a small random change to the pattern. A change that lowers the cost is always
//! kept. One that raises it is kept with a chance that falls as the *temperature* does.
//!
//! The invariant is that the pattern is symmetric, keeps its constraints, and has all the blocks
//! that its other blocks force. Every other rule is only a cost, and so is the difficulty of filling.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::constraints::Constraints;
use super::cost::PatternCost;
use super::difficulty::{DifficultyEstimator, Estimate};
use super::neighbour::PatternMoves;
use super::pattern::BlockPattern;
use super::statistics::LexiconStatistics;
use crate::grid::Position;
use crate::slots::Slot;

/// How long one run of annealing is, and how hot it starts.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    /// The number of moves, for each cell of the grid.
    pub(super) moves_per_cell: usize,
    pub(super) start_temperature: f32,
}

/// The search over the patterns that keep one set of constraints.
pub(super) struct Annealer {
    pub(super) constraints: Constraints,
    /// The current pattern. Between runs, it is the best that the latest run met.
    pub(super) pattern: BlockPattern,
    /// The cost of that best pattern, including its theme. It is infinite before the first run.
    pub(super) cost: f32,
    pattern_cost: PatternCost,
    estimator: DifficultyEstimator,
    /// The estimate for the latest pattern that was accepted. Each move's estimate starts from it.
    estimate: Estimate,
    /// The cells where the latest fill failed most. Most moves are made near them.
    failed_cells: Vec<Position>,
}

impl Annealer {
    pub(super) fn new(
        constraints: Constraints,
        pattern: BlockPattern,
        pattern_cost: PatternCost,
    ) -> Self {
        Self {
            estimator: DifficultyEstimator::new(&constraints, &pattern_cost.tuning),
            estimate: Estimate::new(constraints.cell_count()),
            constraints,
            pattern,
            cost: f32::INFINITY,
            pattern_cost,
            failed_cells: Vec::new(),
        }
    }

    /// Steers later runs away from a fill that failed. `failures` says how often each slot did.
    pub(super) fn learn_from_failures(&mut self, failures: &[(Slot, u64)]) {
        let tuning = &self.pattern_cost.tuning;
        let highest_count = failures.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);

        self.failed_cells.clear();
        for (slot, count) in failures {
            let share = *count as f32 / highest_count as f32;
            let increase = tuning.failure_target_increase * share;
            self.estimator.raise_target(slot, increase, &self.constraints);
            if share > tuning.failure_focus_share {
                self.failed_cells.extend(slot.cells());
            }
        }
    }

    /// Anneals from the current pattern, and ends at the best pattern that it meets.
    pub(super) fn run(
        &mut self,
        schedule: Schedule,
        statistics: &mut LexiconStatistics,
        rng: &mut Pcg64Mcg,
    ) {
        let move_count = schedule.moves_per_cell * self.constraints.cell_count();
        let total_cooling = self.pattern_cost.tuning.end_temperature / schedule.start_temperature;
        let cooling_per_move = total_cooling.powf(1.0 / move_count as f32);
        let mut temperature = schedule.start_temperature;

        // The cost is worked out afresh, because a failed fill may have changed it.
        let start = self.pattern;
        let mut trial_estimate = self.estimate.clone();
        let mut cost = self
            .cost_if_below(f32::INFINITY, &start, &mut trial_estimate, statistics)
            .unwrap_or(f32::INFINITY);
        self.estimate.copy_from(&trial_estimate);

        let mut best_pattern = start;
        let mut best_cost = cost;
        for _ in 0..move_count {
            temperature *= cooling_per_move;
            let Some(trial) = self.random_neighbour(rng) else { continue };

            // This is the Metropolis rule. Drawing the limit first lets most moves be rejected
            // before all of their cost is known.
            let limit = cost - temperature * rng.random::<f32>().ln();
            if let Some(trial_cost) =
                self.cost_if_below(limit, &trial, &mut trial_estimate, statistics)
            {
                self.pattern = trial;
                std::mem::swap(&mut self.estimate, &mut trial_estimate);
                cost = trial_cost;
                if cost < best_cost {
                    best_pattern = trial;
                    best_cost = cost;
                }
            }
        }

        self.pattern = best_pattern;
        self.cost = best_cost + self.pattern_cost.of_theme(&self.constraints);
    }

    /// Makes one random move. Returns `None` if it is not allowed or changes nothing.
    fn random_neighbour(&self, rng: &mut Pcg64Mcg) -> Option<BlockPattern> {
        let moves = PatternMoves {
            pattern: &self.pattern,
            constraints: &self.constraints,
            failed_cells: &self.failed_cells,
            tuning: &self.pattern_cost.tuning,
        };
        moves.random_neighbour(rng).filter(|neighbour| *neighbour != self.pattern)
    }

    /// Returns the cost of a pattern if it is below `limit`, and leaves its estimate in `estimate`.
    ///
    /// The quickest parts of the cost are added first, since most moves are rejected on those.
    fn cost_if_below(
        &mut self,
        limit: f32,
        pattern: &BlockPattern,
        estimate: &mut Estimate,
        statistics: &mut LexiconStatistics,
    ) -> Option<f32> {
        let mut cost = self.pattern_cost.of_shape(pattern, &self.constraints);
        if cost >= limit {
            return None;
        }

        estimate.copy_from(&self.estimate);
        self.estimator.update(estimate, pattern, &self.constraints, statistics);
        cost += self.estimator.cost(estimate, pattern, &self.pattern_cost.tuning);
        if cost >= limit {
            return None;
        }

        cost += self.pattern_cost.of_connections(pattern, &self.constraints);
        (cost < limit).then_some(cost)
    }
}
