//! Finding one fill, or else the reason why there is none.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::filler::Filler;
use super::solver::model::Model;
use super::solver::space::FillSpace;
use super::variety::SeedFill;
use crate::budget::Budget;
use crate::explain;
use crate::grid::Grid;
use crate::outcome::{Ending, Outcome};
use crate::search::{Goal, SearchPlan, SearchReport, Stopped, run_search};
use crate::slots::Slot;

/// The result of a search for one fill.
pub(super) struct FirstFill {
    pub(super) fill: Option<Grid>,
    pub(super) report: SearchReport,
}

impl Filler<'_> {
    /// Finds one fill, and favours words with high scores.
    ///
    /// Each of the [preferred scores](super::Options::preferred_scores) is tried for a moment as a
    /// minimum. If none of them gives a fill, the rest of the budget goes on finding any fill.
    pub fn first(&self, budget: &Budget) -> Outcome<Grid> {
        let Ok(model) = self.model(budget) else {
            return Outcome::Stopped(Vec::new());
        };

        for &score in &self.options.preferred_scores {
            if let Some(fill) = self.try_preferred_score(&model, score, budget) {
                return Outcome::Solved(fill);
            }
        }

        if let SeedFill::Found(assignment) = self.fill_for_seed(&model, None, budget) {
            return Outcome::Solved(self.to_grid(&model, &assignment));
        }
        self.find_or_explain(&model, budget)
    }

    /// Finds one fill, or else returns how often each slot failed. Unlike [`Self::first`], it spends
    /// no time on preferred scores or on a reason.
    pub(crate) fn probe(&self, budget: &Budget) -> Result<Grid, Vec<(Slot, u64)>> {
        let model = self.model(budget).map_err(|Stopped| Vec::new())?;
        let FirstFill { fill, report } = self.search_for_one(&model, None, budget);
        fill.ok_or_else(|| self.slots.iter().copied().zip(report.failures).collect())
    }

    /// Spends a limited amount of work on finding a fill whose words reach `score`.
    fn try_preferred_score(&self, model: &Model, score: i32, budget: &Budget) -> Option<Grid> {
        match self.fill_for_seed(model, Some(score), budget) {
            SeedFill::Found(assignment) => Some(self.to_grid(model, &assignment)),
            SeedFill::NoneLeft => None,
            SeedFill::Unknown => {
                let work = self.tuning.preferred_score_work_per_slot * self.slots.len() as u64;
                let short_budget = budget.subsearch(work.max(self.tuning.preferred_score_work));
                self.search_for_one(model, Some(score), &short_budget).fill
            }
        }
    }

    /// Finds any fill. If there is none, this looks for the slots that are at fault.
    pub(super) fn find_or_explain(&self, model: &Model, budget: &Budget) -> Outcome<Grid> {
        let FirstFill { fill, report } = self.search_for_one(model, None, budget);
        match fill {
            Some(fill) => Outcome::Solved(fill),
            None => self
                .conclude(&report, budget, self.tuning.explain_work_for_one)
                .map(|()| unreachable!("a search that found no fill is not solved")),
        }
    }

    /// Runs a guided search with restarts. If there is a `min_score`, only the words that reach it
    /// are used.
    pub(super) fn search_for_one(
        &self,
        model: &Model,
        min_score: Option<i32>,
        budget: &Budget,
    ) -> FirstFill {
        let root = FillSpace::guided(model, self.options.seed, budget)
            .with_min_score(min_score)
            .with_small_samples_after(self.tuning.small_samples_after);
        let restarts_after = Some(self.tuning.restarts_for_one_after);
        let plan = SearchPlan::whole_tree(Goal::FirstSolution, restarts_after, self.tuning.driver);

        let fill = OnceLock::new();
        let report = run_search(root, plan, budget, &|space| {
            fill.get_or_init(|| self.to_grid(model, &space.domains.assignment()));
            ControlFlow::Break(())
        });
        FirstFill { fill: fill.into_inner(), report }
    }

    /// Turns the report of a search into its ending. If there is no fill, up to `work_limit` is
    /// spent on finding a few slots that cannot be filled together.
    pub(super) fn conclude(
        &self,
        report: &SearchReport,
        budget: &Budget,
        work_limit: u64,
    ) -> Ending {
        let search_subset = |indices: &[usize], budget: &Budget| {
            let slots: Vec<Slot> = indices.iter().map(|&index| self.slots[index]).collect();
            match self.model_of(&slots, budget) {
                Ok(model) => self.search_for_one(&model, None, budget).report,
                Err(Stopped) => SearchReport::default(),
            }
        };
        explain::conclude(self.grid, &self.slots, report, budget, work_limit, &search_subset)
    }
}
