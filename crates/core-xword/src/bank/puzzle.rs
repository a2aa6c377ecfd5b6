//! The questions that can be asked of a fill-in.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::model::{Model, check_lengths};
use super::space::Search;
use super::spell::{for_each_spelling, spellings};
use super::tuning::Tuning;
use super::words::WordBank;
use crate::budget::Budget;
use crate::explain::conclude;
use crate::grid::Grid;
use crate::outcome::{Ending, Outcome};
use crate::search::{
    SearchPlan, SearchReport, SharedVisitor, SolutionLimit, SolutionVisitor, run_search,
};
use crate::slots::Slot;

/// A search keeps a few bits for each slot and each word of its length, so the memory that it needs
/// grows with the square of their number. At this many words of one length it fits 1 GiB.
const MAX_OF_ONE_LENGTH: usize = 30_000;

/// A fill-in could need more than 1 GiB of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a fill-in has at most {MAX_OF_ONE_LENGTH} different words of one length, and fewer if other \
     lengths have thousands too"
)]
#[non_exhaustive]
pub struct TooLarge;

/// A grid and the words that must each go into it exactly once.
pub struct FillIn<'a> {
    pub(super) grid: &'a Grid,
    pub(super) words: &'a WordBank,
    pub(super) slots: Vec<Slot>,
    pub(super) tuning: &'a Tuning,
}

/// How many solutions a solvable fill-in has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This one, and provably no other.
    Unique(Grid),
    /// These two, and maybe more.
    Ambiguous(Grid, Grid),
}

/// Whether the search is for one solution, for many, or for a verdict.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    First,
    Many,
    Verdict,
    /// Many, with no use for a reason if there is none.
    Trial,
}

impl<'a> FillIn<'a> {
    /// Pairs a grid, which may have given letters, with its words.
    pub fn new(grid: &'a Grid, words: &'a WordBank) -> Self {
        Self { grid, words, slots: grid.slots(), tuning: &Tuning::DEFAULT }
    }

    /// Refuses a puzzle whose search could need more than 1 GiB. The searches do not check this.
    /// With up to 30,000 slots it passes, and takes no time.
    pub fn check_size(&self) -> Result<(), TooLarge> {
        let Self { grid, words, slots, .. } = self;
        let is_too_large = slots.len() > MAX_OF_ONE_LENGTH
            && check_lengths(grid, slots, words).is_ok()
            && Model::new(grid, slots, words, &vec![true; slots.len()]).pairs()
                > MAX_OF_ONE_LENGTH.pow(2);
        if is_too_large { Err(TooLarge) } else { Ok(()) }
    }

    /// Finds one solution.
    pub fn solve(&self, budget: &Budget) -> Outcome<Grid> {
        let (mut grids, ending) = self.first_few(1, Aim::First, budget);
        ending.map(|()| grids.remove(0))
    }

    /// Decides whether there is exactly one solution. With none, looks hard for a small reason.
    pub fn judge(&self, budget: &Budget) -> Outcome<Verdict> {
        let (mut grids, ending) = self.first_few(2, Aim::Verdict, budget);
        ending.map(|()| match (grids.remove(0), grids.pop()) {
            (first, Some(second)) => Verdict::Ambiguous(first, second),
            (only, None) => Verdict::Unique(only),
        })
    }

    /// Visits each solution once, until `visit` breaks.
    pub fn for_each(
        &self,
        budget: &Budget,
        visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
    ) -> Ending {
        self.visit_grids(Aim::Many, budget, visit)
    }

    /// Counts the solutions, up to `limit`. A stopped search gives the count so far.
    pub fn count(&self, limit: Option<u64>, budget: &Budget) -> (BigUint, Ending) {
        let mut count = BigUint::ZERO;
        let ending = self.with_model(Aim::Many, budget, |model| {
            let each = spellings(model);
            let placings = |limit: u64| limit.div_ceil(u64::try_from(&each).unwrap_or(u64::MAX));
            let quota = SolutionLimit::new(limit.map(placings));
            let report = self.explore(model, false, budget, &|_| quota.count_solution());
            count = each * report.found;
            report
        });
        (limit.map_or(count.clone(), |limit| count.min(limit.into())), ending)
    }

    pub(super) fn first_few(
        &self,
        wanted: usize,
        aim: Aim,
        budget: &Budget,
    ) -> (Vec<Grid>, Ending) {
        let mut grids = Vec::new();
        let ending = self.visit_grids(aim, budget, |grid| {
            grids.push(grid.clone());
            if grids.len() < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        (grids, ending)
    }

    fn visit_grids(
        &self,
        aim: Aim,
        budget: &Budget,
        visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
    ) -> Ending {
        let relay = SharedVisitor::new(visit, budget);
        self.with_model(aim, budget, |model| {
            let mut report = self.explore(model, aim == Aim::First, budget, &|search| {
                for_each_spelling(self.grid, &self.slots, &search.domains, |grid| {
                    relay.visit(|visit| visit(grid))
                })
            });
            relay.correct_report(&mut report);
            report
        })
    }

    fn with_model(
        &self,
        aim: Aim,
        budget: &Budget,
        search: impl FnOnce(&Model) -> SearchReport,
    ) -> Ending {
        if let Err(obstacle) = check_lengths(self.grid, &self.slots, self.words) {
            return Outcome::Impossible(obstacle);
        }
        let model = |bound: &[bool]| Model::new(self.grid, &self.slots, self.words, bound);
        let report = search(&model(&vec![true; self.slots.len()]));
        let effort = match aim {
            Aim::Trial => 0,
            Aim::Verdict => self.tuning.thorough_reason,
            Aim::First | Aim::Many => {
                self.tuning.quick_reason + report.work / self.tuning.search_per_reason
            }
        };
        conclude(self.grid, &self.slots, &report, budget, effort, &|slots, budget| {
            let mut bound = vec![false; self.slots.len()];
            slots.iter().for_each(|&slot| bound[slot] = true);
            self.explore(&model(&bound), true, budget, &|_| ControlFlow::Break(()))
        })
    }

    pub(super) fn explore<'m>(
        &'m self,
        model: &'m Model,
        first_only: bool,
        budget: &Budget<'m>,
        visit: &SolutionVisitor<Search<'m>>,
    ) -> SearchReport {
        let (tuning, slots) = (self.tuning, self.slots.len() as u64);
        let restarts_after = match slots <= tuning.small_puzzle {
            true => tuning.scout_small_after,
            false => tuning.scout_after_per_slot * slots,
        };
        let restarts_after = (model.pairs() <= tuning.max_scouted_pairs).then_some(restarts_after);
        let plan = SearchPlan::whole_tree(
            if first_only {
                crate::search::Goal::FirstSolution
            } else {
                crate::search::Goal::AllSolutions
            },
            restarts_after,
            tuning.driver,
        );
        run_search(Search::new(model, tuning, budget), plan, budget, visit)
    }
}
