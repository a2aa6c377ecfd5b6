//! Visiting or counting every fill.

use std::ops::ControlFlow;

use super::filler::Filler;
use super::options::Shard;
use super::solver::space::FillSpace;
use crate::budget::Budget;
use crate::grid::Grid;
use crate::outcome::{Ending, Obstacle, Outcome};
use crate::search::{
    Goal, SearchEnd, SearchPlan, SearchReport, SharedVisitor, SolutionLimit, run_search,
    shard_subtrees,
};

impl Filler<'_> {
    /// Calls `visit` once for each fill, until it returns a break.
    ///
    /// With a `shard`, only the fills of that shard are visited. A shard that has no fill ends as
    /// [`Outcome::Impossible`], even if other shards have some.
    pub fn for_each(
        &self,
        shard: Option<Shard>,
        budget: &Budget,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
    ) -> Ending {
        // Every fill is written over the one before, so that no grid is allocated for it.
        let mut grid = self.grid.clone();
        let write_and_visit = move |space: &FillSpace| {
            let domains = &space.domains;
            domains.model.write_words(&mut grid, |slot| domains.word(slot));
            visit(&grid)
        };

        let visitor = SharedVisitor::new(write_and_visit, budget);
        let mut report = self.search_for_all(shard, budget, &|space| {
            visitor.visit(|write_and_visit| write_and_visit(space))
        });
        visitor.correct_report(&mut report);
        self.conclude_enumeration(shard, &report, budget)
    }

    /// Counts the fills, or those of one `shard`. The count ends early if it reaches `limit`.
    ///
    /// If the budget runs out, the count so far is returned, and the ending says that it stopped.
    pub fn count(
        &self,
        shard: Option<Shard>,
        limit: Option<u64>,
        budget: &Budget,
    ) -> (u64, Ending) {
        let solution_limit = SolutionLimit::new(limit);
        let report = self.search_for_all(shard, budget, &|_| solution_limit.count_solution());

        // Other threads may have found a few more fills after the limit was reached.
        let count = report.found.min(limit.unwrap_or(u64::MAX));
        (count, self.conclude_enumeration(shard, &report, budget))
    }

    /// Searches the whole tree or one shard of it, and calls `visit` at each fill.
    pub(super) fn search_for_all(
        &self,
        shard: Option<Shard>,
        budget: &Budget,
        visit: &(dyn Fn(&FillSpace) -> ControlFlow<()> + Sync),
    ) -> SearchReport {
        let Ok(model) = self.model(budget) else {
            return SearchReport::default();
        };

        // Every shard must cut the same tree, so a sharded search is never guided by a seed.
        let root = if self.options.seed > 0 && shard.is_none() {
            FillSpace::guided(&model, self.options.seed, budget)
        } else {
            FillSpace::plain(&model, budget)
        };

        let restarts_after = Some(self.tuning.restarts_for_all_after);
        let mut plan =
            SearchPlan::whole_tree(Goal::AllSolutions, restarts_after, self.tuning.driver);
        if let Some(Shard { part, parts }) = shard {
            let subtrees = shard_subtrees(root.clone(), part - 1, parts, &plan.tuning, budget);
            let Ok(subtrees) = subtrees else {
                return SearchReport::default();
            };
            plan.subtrees = subtrees;
            plan.restarts_after = None;
        }

        run_search(root, plan, budget, visit)
    }

    fn conclude_enumeration(
        &self,
        shard: Option<Shard>,
        report: &SearchReport,
        budget: &Budget,
    ) -> Ending {
        let has_no_fill = report.end == SearchEnd::Exhausted && report.found == 0;
        if shard.is_some() && has_no_fill {
            // No slot is at fault for an empty shard.
            return Outcome::Impossible(Obstacle::Exhausted);
        }
        self.conclude(report, budget, self.tuning.explain_work_for_all)
    }
}
