//! The search over the patterns of one site, by simulated annealing.
//!
//! A move rubs out a few blocks, or adds some, or both, and then blackens what that leaves no room
//! for. Invariant: the pattern is symmetric, keeps to its site, and has no entry that is too short
//! for want of a block. Every other rule, and the difficulty of filling, is a cost.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::blocks::Blocks;
use super::merit::Critic;
use super::odds::{Estimate, Odds, Profiles};
use super::site::Site;
use crate::grid::{Direction, Position};
use crate::slots::Slot;

pub(super) struct Annealer {
    pub(super) site: Site,
    pub(super) blocks: Blocks,
    critic: Critic,
    odds: Odds,
    estimate: Estimate,
    /// The cost of the pattern, as of the latest run.
    pub(super) cost: f32,
    /// Where the latest fill failed. Most moves are then made there.
    trouble: Vec<Position>,
}

impl Annealer {
    pub(super) fn new(site: Site, blocks: Blocks, critic: Critic) -> Self {
        let (odds, estimate) = Odds::new(&site, &critic.tuning);
        Self { site, blocks, critic, odds, estimate, cost: f32::INFINITY, trouble: Vec::new() }
    }

    /// Learns from a failed fill, given how often each slot failed.
    pub(super) fn blame(&mut self, failures: &[(Slot, u64)]) {
        let most = failures.iter().map(|&(_, failures)| failures).max().unwrap_or(0).max(1) as f32;
        self.trouble.clear();
        for (slot, failures) in failures {
            let share = *failures as f32 / most;
            self.odds.heat(&self.site, slot, self.critic.tuning.heat * share);
            self.trouble.extend(slot.cells().filter(|_| share > 0.3));
        }
    }

    /// Makes so many moves for each cell, cooling from `hottest`, and ends at the best pattern met.
    pub(super) fn run(
        &mut self,
        moves_per_cell: usize,
        hottest: f32,
        profiles: &mut Profiles,
        rng: &mut Pcg64Mcg,
    ) {
        let Self { critic, .. } = *self;
        let moves = moves_per_cell * self.site.letters.cells().len();
        let cooling = (critic.tuning.cold / hottest).powf(1.0 / moves as f32);
        let mut trial = self.estimate.clone();
        let mut cost = self
            .cost_below(f32::INFINITY, &{ self.blocks }, &mut trial, profiles)
            .unwrap_or(f32::INFINITY);
        self.estimate = trial.clone();
        let (mut best, mut temperature) = ((cost, self.blocks), hottest);
        for _ in 0..moves {
            temperature *= cooling;
            let Some(next) = self.neighbour(rng).filter(|next| *next != self.blocks) else {
                continue;
            };
            let ceiling = cost - temperature * rng.random::<f32>().ln();
            if let Some(next_cost) = self.cost_below(ceiling, &next, &mut trial, profiles) {
                (cost, self.blocks) = (next_cost, next);
                std::mem::swap(&mut self.estimate, &mut trial);
                if cost < best.0 {
                    best = (cost, next);
                }
            }
        }
        (self.cost, self.blocks) = (best.0 + critic.cost_of_theme(&self.site), best.1);
    }

    /// A pattern's cost if it is under `ceiling`, with its estimate in `trial`. The parts of the
    /// cost are added from the quickest, as most moves fail on the first.
    fn cost_below(
        &mut self,
        ceiling: f32,
        blocks: &Blocks,
        trial: &mut Estimate,
        profiles: &mut Profiles,
    ) -> Option<f32> {
        let under = |cost: f32| (cost < ceiling).then_some(cost);
        let cost = under(self.critic.cost(blocks, &self.site))?;
        trial.copy_from(&self.estimate);
        self.odds.revise(trial, blocks, &self.site, profiles);
        let cost = under(cost + self.odds.cost(trial, blocks, &self.critic.tuning))?;
        under(cost + self.critic.cost_of_flow(blocks, &self.site))
    }

    fn neighbour(&self, rng: &mut Pcg64Mcg) -> Option<Blocks> {
        let (site, tuning, mut next) = (&self.site, &self.critic.tuning, self.blocks);
        let (width, height) = (site.letters.width(), site.letters.height());
        let near = |at: Position, reach: usize, rng: &mut Pcg64Mcg| {
            let mut shift = |at: usize, side: usize| {
                rng.random_range(at.saturating_sub(reach)..side.min(at + reach + 1))
            };
            Position::new(shift(at.row, height), shift(at.column, width))
        };
        let anywhere = |rng: &mut Pcg64Mcg| match self
            .trouble
            .choose(rng)
            .filter(|_| rng.random_bool(tuning.near_trouble))
        {
            Some(&at) => near(at, 2, rng),
            None => Position::new(rng.random_range(0..height), rng.random_range(0..width)),
        };
        let mut at = anywhere(rng);
        let mut added = 1;
        if rng.random_bool(tuning.rub_out) {
            let is_loose = |at: &Position| !self.blocks.is_white(*at) && site.fixed.is_white(*at);
            at = std::iter::repeat_with(|| anywhere(rng)).take(20).find(is_loose)?;
            site.paint(&mut next, at, true);
            // A bar of blocks mostly goes, or moves, as a whole.
            for way in Direction::BOTH.into_iter().filter(|_| rng.random_bool(tuning.whole_bar)) {
                let ahead = (1..).map(|step| at.ahead(way, step)).take_while(is_loose);
                let behind =
                    std::iter::successors(at.behind(way), |at| at.behind(way)).take_while(is_loose);
                ahead.chain(behind).for_each(|at| _ = site.paint(&mut next, at, true));
            }
            added = [0, 1, 1, 1, 2][rng.random_range(0..5)];
        }
        for _ in 0..added {
            let reach =
                if rng.random_bool(tuning.close_by) { rng.random_range(1..=2) } else { width };
            site.paint(&mut next, near(at, reach, rng), false).then_some(())?;
        }
        site.close(&mut next).ok().map(|()| next)
    }
}
