//! Iterative repair: each restart goes on from the best partial fill so far.
//!
//! A large grid has several hard regions, and a restart from nothing would have to be lucky in all
//! of them at once. So a restart first chooses the letters of the best partial fill again, except
//! in a neighbourhood of one undecided cell. These are ordinary choices that can be undone, so the
//! restart is still a search of the whole tree. It then fills that neighbourhood before it turns to
//! any other gap, because the others are as hopeless as they were when they were left.
//!
//! The best partial fill is the one whose decided cells weigh most. A cell grows heavier for as long
//! as it stays undecided, until filling it is worth giving up others for. This is known as the
//! *breakout method*.

use index_vec::{IndexVec, index_vec};
use rand::prelude::*;

use super::domains::Domains;
use super::model::Model;
use super::neighbourhood::Neighbourhood;
use super::space::Choice;
use crate::fill::tuning::Tuning;
use crate::fill::words::classes::{has_class, highest_class, is_single};
use crate::ids::CellId;

// The work that is counted for each crossed cell.
const WORK_TO_BEGIN_RESTART: u64 = 20;
const WORK_TO_RECORD_PROGRESS: u64 = 2;

/// The weight of a cell that has never been a problem.
const BASE_WEIGHT: f32 = 1.0;

/// A crossed cell, and the one class that it holds.
#[derive(Clone, Copy)]
struct DecidedCell {
    cell: CellId,
    class: u8,
}

/// What one thread's restarts pass on to each other.
#[derive(Clone)]
pub(super) struct IterativeRepair {
    /// The weight of each crossed cell.
    weights: IndexVec<CellId, f32>,
    /// The best partial fill of the earlier restarts.
    incumbent: Vec<DecidedCell>,
    /// The part of the incumbent that the current restart has still to choose again.
    to_replay: Vec<DecidedCell>,
    /// The heaviest partial fill that the current restart has reached.
    challenger: Vec<DecidedCell>,
    challenger_weight: f32,
}

impl IterativeRepair {
    pub(super) fn new(model: &Model) -> Self {
        Self {
            weights: index_vec![BASE_WEIGHT; model.crossed_count],
            incumbent: Vec::new(),
            to_replay: Vec::new(),
            challenger: Vec::new(),
            challenger_weight: 0.0,
        }
    }

    /// Takes over what the last restart reached, and returns the slots that the next one works on.
    pub(super) fn begin_restart(
        &mut self,
        domains: &mut Domains,
        rng: &mut impl Rng,
    ) -> Neighbourhood {
        let model = domains.model;
        domains.meter.work += WORK_TO_BEGIN_RESTART * model.crossed_count as u64;

        self.promote_challenger_unless_worse();
        let is_undecided = self.undecided_in_incumbent();
        self.update_weights(&is_undecided, &model.tuning);

        let freed = self.choose_neighbourhood(model, &is_undecided, rng);

        self.to_replay.clone_from(&self.incumbent);
        self.to_replay.retain(|decided| {
            !model.cells[decided.cell].slots.iter().any(|&slot| freed.contains(slot))
        });
        freed
    }

    /// The next letter of the incumbent to choose again. Once there is none, each call records how
    /// far the restart has come instead.
    #[inline(always)]
    pub(super) fn next_choice(&mut self, domains: &mut Domains) -> Option<Choice> {
        while let Some(DecidedCell { cell, class }) = self.to_replay.pop() {
            let slot_cell = domains.model.cells[cell].slot_cell();
            let classes = domains.classes(slot_cell);
            if has_class(classes, class.into()) && !is_single(classes) {
                return Some(Choice::Class(slot_cell, class));
            }
        }

        if domains.decided_cells < domains.model.crossed_count {
            self.record_progress(domains);
        }
        None
    }

    /// Makes the current state the challenger, if it is the heaviest that this restart has reached.
    #[inline(always)]
    fn record_progress(&mut self, domains: &mut Domains) {
        let model = domains.model;
        domains.meter.work += WORK_TO_RECORD_PROGRESS * model.crossed_count as u64;

        let classes_at = |cell: CellId| domains.classes(model.cells[cell].slot_cell());
        let decided = || self.weights.indices().filter(|&cell| is_single(classes_at(cell)));
        let weight: f32 = decided().map(|cell| self.weights[cell]).sum();
        if weight > self.challenger_weight {
            let with_class =
                |cell| DecidedCell { cell, class: highest_class(classes_at(cell)) as u8 };
            self.challenger = decided().map(with_class).collect();
            self.challenger_weight = weight;
        }
    }

    fn promote_challenger_unless_worse(&mut self) {
        let challenger = std::mem::take(&mut self.challenger);
        let challenger_weight = std::mem::take(&mut self.challenger_weight);
        let incumbent_weight: f32 =
            self.incumbent.iter().map(|decided| self.weights[decided.cell]).sum();
        if challenger_weight >= incumbent_weight {
            self.incumbent = challenger;
        }
    }

    /// For each crossed cell, whether the incumbent leaves it undecided.
    fn undecided_in_incumbent(&self) -> IndexVec<CellId, bool> {
        let mut is_undecided = index_vec![true; self.weights.len()];
        for decided in &self.incumbent {
            is_undecided[decided.cell] = false;
        }
        is_undecided
    }

    /// Lets every weight decay towards the base, and makes the undecided cells heavier.
    fn update_weights(&mut self, is_undecided: &IndexVec<CellId, bool>, tuning: &Tuning) {
        for (weight, &is_undecided) in self.weights.iter_mut().zip(is_undecided) {
            *weight = BASE_WEIGHT + (*weight - BASE_WEIGHT) * tuning.repair_gains_kept;
            if is_undecided {
                *weight += tuning.repair_weight_gain;
            }
        }
    }

    /// The slots around one undecided cell, which is more likely to be a heavy one.
    fn choose_neighbourhood(
        &self,
        model: &Model,
        is_undecided: &IndexVec<CellId, bool>,
        rng: &mut impl Rng,
    ) -> Neighbourhood {
        let undecided: Vec<CellId> =
            is_undecided.indices().filter(|&cell| is_undecided[cell]).collect();
        let centre: &[_] = match undecided.choose_weighted(rng, |&cell| self.weights[cell]) {
            Ok(&cell) => &model.cells[cell].slots,
            // No crossed cell is undecided.
            Err(_) => &[],
        };

        // The size is drawn so that its logarithm is uniform, which tries every scale equally often.
        let min_size = model.tuning.repair_min_freed;
        let max_size = model.tuning.repair_max_freed;
        let size = min_size * (max_size / min_size).powf(rng.random());
        Neighbourhood::around(model, centre, size as usize, rng)
    }
}
