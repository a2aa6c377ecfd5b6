//! Dives that go on from the best partial fill so far.
//!
//! A large grid has several hard regions, and a dive from nothing must be lucky in all of them at once.
//! So a dive first chooses the kept letters again, except round one open cell. These are ordinary
//! choices, so it is still a walk of the whole tree. A cell grows heavier while it stays open, until
//! filling it is worth giving up others for (the breakout method).

use index_vec::{IndexVec, index_vec};
use rand::prelude::*;

use super::domains::Domains;
use super::model::Model;
use crate::ids::CellId;

/// Some crossed cells, each with its class.
type Partial = Vec<(CellId, u8)>;

#[derive(Clone)]
pub(super) struct Repair {
    weights: IndexVec<CellId, f32>,
    kept: Partial,
    /// Those of them that this dive is still to choose again.
    agenda: Partial,
    /// The heaviest that this dive has come to, and its weight.
    furthest: (Partial, f32),
}

impl Repair {
    pub(super) fn new(model: &Model) -> Self {
        let (kept, agenda, furthest) = Default::default();
        Self { weights: index_vec![1.0; model.crossed], kept, agenda, furthest }
    }

    /// Keeps what the last dive reached if that is no worse, and picks where the next one works.
    pub(super) fn begin_restart(&mut self, domains: &mut Domains, rng: &mut impl Rng) {
        let (model, tuning) = (domains.model, &domains.model.tuning);
        let (furthest, weight) = std::mem::take(&mut self.furthest);
        if weight >= self.kept.iter().map(|&(cell, _)| self.weights[cell]).sum() {
            self.kept = furthest;
        }
        let mut is_open = index_vec![true; model.crossed];
        self.kept.iter().for_each(|&(cell, _)| is_open[cell] = false);
        for (weight, &is_open) in self.weights.iter_mut().zip(&is_open) {
            *weight = 1.0
                + (*weight - 1.0) * tuning.repair_memory
                + f32::from(is_open) * tuning.repair_impatience;
        }

        let open = Vec::from_iter(is_open.indices().filter(|&cell| is_open[cell]));
        let trouble = open.choose_weighted(rng, |&cell| self.weights[cell]);
        let [least, most] = tuning.repair_freed;
        let more = least * (most / least).powf(rng.random());
        let freed = model.neighbourhood(
            trouble.iter().flat_map(|&&cell| model.cells[cell].slots),
            more as usize,
            rng,
        );
        for (failures, &is_freed) in domains.failures.iter_mut().zip(&freed) {
            *failures =
                f32::from(is_freed) * (*failures * tuning.dive_memory + tuning.repair_focus);
        }
        self.agenda.clone_from(&self.kept);
        self.agenda.retain(|&(cell, _)| !model.cells[cell].slots.iter().any(|&slot| freed[slot]));
        domains.meter.work += 20 * model.crossed as u64;
    }

    /// The next letter to choose again. Once there is none, it takes note of how far the dive has come.
    #[inline(always)]
    pub(super) fn next(&mut self, domains: &mut Domains) -> Option<(CellId, u8)> {
        let model = domains.model;
        let classes = |cell: CellId| domains.classes(model.cells[cell].lanes[0]);
        while let Some((cell, class)) = self.agenda.pop() {
            if classes(cell) >> class & 1 == 1 && !classes(cell).is_power_of_two() {
                return Some((cell, class));
            }
        }
        if domains.decided_cells < model.crossed {
            let decided = || self.weights.indices().filter(|&cell| classes(cell).is_power_of_two());
            let weight = decided().map(|cell| self.weights[cell]).sum();
            if weight > self.furthest.1 {
                self.furthest =
                    (decided().map(|cell| (cell, classes(cell).ilog2() as u8)).collect(), weight);
            }
            domains.meter.work += 2 * model.crossed as u64;
        }
        None
    }
}
