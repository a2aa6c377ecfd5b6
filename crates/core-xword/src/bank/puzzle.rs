//! Solving a fill-in, counting its solutions, and deciding whether it has exactly one.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::solver::{FillInSpace, Model, for_each_grid, grids_per_solution};
use super::tuning::Tuning;
use super::words::WordBank;
use crate::budget::Budget;
use crate::explain::conclude;
use crate::grid::Grid;
use crate::outcome::{Ending, Obstacle, Outcome};
use crate::search::{
    Goal, SearchPlan, SearchReport, SharedVisitor, SolutionLimit, SolutionVisitor, run_search,
};
use crate::slots::Slot;

/// A search keeps a few bits for each slot and each word of its length, so the memory that it needs
/// grows with the square of their number. At this many words of one length, it fits in 1 GiB.
const MAX_OF_ONE_LENGTH: usize = 30_000;

/// The error for a fill-in that could need more than 1 GiB of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a fill-in has at most {MAX_OF_ONE_LENGTH} different words of one length, and fewer if other \
     lengths have thousands too"
)]
#[non_exhaustive]
pub struct TooLarge;

/// A grid, and the words that must each go into it exactly once.
pub struct FillIn<'a> {
    pub(super) grid: &'a Grid,
    pub(super) words: &'a WordBank,
    pub(super) slots: Vec<Slot>,
    pub(super) tuning: &'a Tuning,
}

/// How many solutions a solvable fill-in has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has this solution, and provably no other.
    Unique(Grid),
    /// It has these two solutions, and may have more.
    Ambiguous(Grid, Grid),
}

/// How much work goes into finding a reason, if a puzzle turns out to have no solution.
#[derive(Clone, Copy)]
enum Explanation {
    None,
    Quick,
    Thorough,
}

impl<'a> FillIn<'a> {
    /// Pairs a grid, which may have given letters, with its words.
    pub fn new(grid: &'a Grid, words: &'a WordBank) -> Self {
        Self { grid, words, slots: grid.slots(), tuning: &Tuning::DEFAULT }
    }

    /// Checks that a search of this puzzle fits in memory. The searches do not check it themselves.
    ///
    /// A puzzle with up to 30,000 slots passes at once.
    ///
    /// # Errors
    ///
    /// Fails if a search could need more than 1 GiB.
    pub fn check_size(&self) -> Result<(), TooLarge> {
        let is_too_large = self.slots.len() > MAX_OF_ONE_LENGTH
            && self.length_mismatches().is_empty()
            && Model::new(self).pair_count() > MAX_OF_ONE_LENGTH.pow(2);
        if is_too_large { Err(TooLarge) } else { Ok(()) }
    }

    /// Finds one solution.
    pub fn solve(&self, budget: &Budget) -> Outcome<Grid> {
        let mut solution = None;
        let ending = self.visit_grids(Goal::FirstSolution, Explanation::Quick, budget, |grid| {
            solution = Some(grid.clone());
            ControlFlow::Break(())
        });
        ending.map(|()| solution.expect("a solved search has visited a solution"))
    }

    /// Decides whether there is exactly one solution. If there is none, this looks hard for a small
    /// reason.
    pub fn judge(&self, budget: &Budget) -> Outcome<Verdict> {
        let (mut solutions, ending) = self.first_solutions(2, Explanation::Thorough, budget);
        ending.map(|()| {
            let first = solutions.remove(0);
            match solutions.pop() {
                Some(second) => Verdict::Ambiguous(first, second),
                None => Verdict::Unique(first),
            }
        })
    }

    /// Visits each solution once, until `visit` breaks.
    pub fn for_each(
        &self,
        budget: &Budget,
        visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
    ) -> Ending {
        self.visit_grids(Goal::AllSolutions, Explanation::Quick, budget, visit)
    }

    /// Counts the solutions, up to `limit`. If the search is stopped, this gives the count so far.
    pub fn count(&self, limit: Option<u64>, budget: &Budget) -> (BigUint, Ending) {
        let mut count = BigUint::ZERO;
        let ending = self.search_and_explain(Explanation::Quick, budget, |model| {
            // Each solution of the model stands for equally many grids, which need not be listed.
            let grids_each = grids_per_solution(model);
            let divisor = u64::try_from(&grids_each).unwrap_or(u64::MAX);
            let solution_limit = SolutionLimit::new(limit.map(|limit| limit.div_ceil(divisor)));

            let report = self
                .search(model, Goal::AllSolutions, budget, &|_| solution_limit.count_solution());
            count = grids_each * report.found;
            report
        });

        if let Some(limit) = limit {
            count = count.min(limit.into());
        }
        (count, ending)
    }

    /// Finds up to `wanted` solutions. If there is none, no time is spent on a reason.
    pub(super) fn try_solving(&self, wanted: usize, budget: &Budget) -> (Vec<Grid>, Ending) {
        self.first_solutions(wanted, Explanation::None, budget)
    }

    fn first_solutions(
        &self,
        wanted: usize,
        explanation: Explanation,
        budget: &Budget,
    ) -> (Vec<Grid>, Ending) {
        let mut grids = Vec::new();
        let ending = self.visit_grids(Goal::AllSolutions, explanation, budget, |grid| {
            grids.push(grid.clone());
            if grids.len() < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        (grids, ending)
    }

    fn visit_grids(
        &self,
        goal: Goal,
        explanation: Explanation,
        budget: &Budget,
        visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
    ) -> Ending {
        let visitor = SharedVisitor::new(visit, budget);
        self.search_and_explain(explanation, budget, |model| {
            let mut report = self.search(model, goal, budget, &|solved| {
                for_each_grid(self.grid, &self.slots, solved, |grid| {
                    visitor.visit(|visit| visit(grid))
                })
            });
            visitor.correct_report(&mut report);
            report
        })
    }

    /// Builds the model, lets `search` run on it, and says what the report of that search means.
    fn search_and_explain(
        &self,
        explanation: Explanation,
        budget: &Budget,
        search: impl FnOnce(&Model) -> SearchReport,
    ) -> Ending {
        let mismatches = self.length_mismatches();
        if !mismatches.is_empty() {
            return Outcome::Impossible(Obstacle::Lengths(mismatches));
        }
        let report = search(&Model::new(self));

        let tuning = self.tuning;
        let work_limit = match explanation {
            Explanation::None => 0,
            Explanation::Quick => {
                tuning.quick_reason_work + report.work / tuning.reason_work_divisor
            }
            Explanation::Thorough => tuning.thorough_reason_work,
        };
        conclude(self.grid, &self.slots, &report, budget, work_limit, &|slots, budget| {
            self.search_subset(slots, budget)
        })
    }

    /// Looks for a way to fill just the slots with these indices. The others take any words.
    fn search_subset(&self, slot_indices: &[usize], budget: &Budget) -> SearchReport {
        let mut is_constrained = vec![false; self.slots.len()];
        for &index in slot_indices {
            is_constrained[index] = true;
        }
        let model = Model::relaxed(self, &is_constrained);
        self.search(&model, Goal::FirstSolution, budget, &|_| ControlFlow::Break(()))
    }

    /// Runs the search driver on a model of this puzzle.
    pub(super) fn search<'m>(
        &'m self,
        model: &'m Model,
        goal: Goal,
        budget: &Budget<'m>,
        visit: &SolutionVisitor<FillInSpace<'m>>,
    ) -> SearchReport {
        let tuning = self.tuning;
        let slot_count = self.slots.len() as u64;
        let restarts_after = if model.pair_count() > tuning.max_pairs_for_restarts {
            None
        } else if slot_count <= tuning.max_slots_of_small_puzzle {
            Some(tuning.work_before_restarts_if_small)
        } else {
            Some(tuning.work_per_slot_before_restarts * slot_count)
        };

        let plan = SearchPlan::whole_tree(goal, restarts_after, tuning.driver);
        run_search(FillInSpace::new(model, tuning, budget), plan, budget, visit)
    }
}
