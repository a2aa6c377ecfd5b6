//! One thread's part in a search: a portfolio of two searches that take turns.
//!
//! - The *complete search* explores subtrees from the [`WorkPool`], and reports their solutions.
//! - The *restart search* starts again from the root whenever it has met a number of dead ends. It
//!   runs only until some worker finds a solution.
//!
//! Invariant: a restart is a depth-first search of a whole tree, and it has passed no solution. So
//! a restart that finishes proves that there is no solution. A restart that finds a solution can
//! carry on as the complete search, in place of the original tree, and no solution is missed or met
//! twice.
//!
//! Turns are shared out by counted work and not by the clock, so one thread always goes the same
//! way.

use std::mem;

use super::depth_first::{DepthFirstSearch, SearchStep, Subtree};
use super::meter::Stopped;
use super::plan::{Goal, SearchEnd, SearchPlan};
use super::pool::{Tree, WorkPool};
use super::space::Space;
use super::visit::SolutionVisitor;
use crate::budget::{Budget, Progress};

/// A budget with a small work limit is still cut into this many turns, so that the search does not
/// overshoot the limit by much.
const MIN_TURNS_PER_BUDGET: u64 = 4;

/// What all the workers of one search are given.
pub(super) struct SearchContext<'a, S: Space> {
    /// The state at the root, which each worker copies.
    pub(super) root: &'a S,
    pub(super) plan: &'a SearchPlan<S::Choice>,
    pub(super) budget: &'a Budget<'a>,
    pub(super) visit: &'a SolutionVisitor<'a, S>,
    pub(super) pool: &'a WorkPool<S::Choice>,
}

/// A search that starts again from the root each time that it has met too many dead ends.
struct RestartSearch<S: Space> {
    current_run: DepthFirstSearch<S>,
    restarts_begun: u64,
    /// How many dead ends the current run may meet.
    dead_end_limit: u64,
}

impl<S: Space> RestartSearch<S> {
    fn new(root: S) -> Self {
        // With a limit of 0, the first call of `advance` begins the first restart.
        Self { current_run: DepthFirstSearch::new(root), restarts_begun: 0, dead_end_limit: 0 }
    }

    /// Searches for about `work`, after starting again if the current run is at its limit.
    fn advance(&mut self, worker: u64, work: u64) -> Result<SearchStep, Stopped> {
        let run = &mut self.current_run;
        if run.dead_ends >= self.dead_end_limit {
            run.return_to_root()?;
            self.dead_end_limit = run.space.begin_restart(worker, self.restarts_begun);
            self.restarts_begun += 1;
            run.begin(Subtree::whole())?;
            run.covered = 0.0;
        }
        run.advance(run.space.work() + work, self.dead_end_limit)
    }
}

/// The ratio in which the two searches share a worker's time.
struct WorkRatio {
    complete: u64,
    restarts: u64,
}

/// One thread's two searches, and the account of whose turn it is.
pub(super) struct Worker<'a, S: Space> {
    context: &'a SearchContext<'a, S>,
    /// The thread's number. The calling thread is 0.
    number: u64,

    complete_search: DepthFirstSearch<S>,
    /// The tree that the complete search is in, while it holds a subtree.
    held_tree: Option<Tree>,
    /// Made when it first gets a turn.
    restart_search: Option<RestartSearch<S>>,

    /// The complete search's turns add to this, and the restart search's turns take from it. The
    /// restart search gets the next turn while it is above 0.
    restart_credit: i64,
    /// Whether the complete search is projected to take so long that restarts are the better bet.
    is_too_long: bool,
    /// The solutions that have not yet been added to the pool's count.
    unreported_solutions: u64,
    turns_taken: u64,
}

impl<'a, S: Space> Worker<'a, S> {
    pub(super) fn new(context: &'a SearchContext<'a, S>, number: u64) -> Self {
        Self {
            context,
            number,
            complete_search: DepthFirstSearch::new(context.root.clone()),
            held_tree: None,
            restart_search: None,
            restart_credit: 0,
            is_too_long: false,
            unreported_solutions: 0,
            turns_taken: 0,
        }
    }

    /// Takes turns until the search ends, or until this worker's work reaches `work_limit`.
    pub(super) fn run_until(&mut self, work_limit: u64) {
        let pool = self.context.pool;
        while !pool.has_ended() && self.work() < work_limit {
            if let Err(Stopped) = self.take_turn() {
                pool.end(SearchEnd::Stopped);
            }
        }
    }

    /// Takes turns until the search ends, and then hands this worker's totals to the pool.
    pub(super) fn run_to_end(mut self) {
        self.run_until(u64::MAX);

        let pool = self.context.pool;
        self.share_progress();
        pool.add_work(self.work());
        pool.add_failures(&self.complete_search.space.failures());
        if let Some(restart_search) = &self.restart_search {
            pool.add_failures(&restart_search.current_run.space.failures());
        }
    }

    /// The work of both searches, without what they inherited from the root.
    fn work(&self) -> u64 {
        let root_work = self.context.root.work();
        let mut work = self.complete_search.space.work() - root_work;
        if let Some(restart_search) = &self.restart_search {
            work += restart_search.current_run.space.work() - root_work;
        }
        work
    }

    /// Gives a turn to whichever search is due one, and then checks the budget.
    fn take_turn(&mut self) -> Result<(), Stopped> {
        let SearchContext { plan, budget, pool, .. } = self.context;
        let work_before = self.work();
        let ratio = self.work_ratio();
        let may_restart =
            plan.restarts_after.is_some_and(|after| work_before >= after) && !pool.is_tree_fixed();

        if may_restart && self.restart_credit > 0 {
            self.run_restart_search()?;
            self.restart_credit -= ((self.work() - work_before) * ratio.complete) as i64;
        } else if let Some(tree) = self.hold_subtree()? {
            self.run_complete_search(tree)?;
            if may_restart {
                self.restart_credit += ((self.work() - work_before) * ratio.restarts) as i64;
            }
        }

        self.turns_taken += 1;
        let interval = plan.tuning.turns_per_report;
        if self.turns_taken < interval || self.turns_taken.is_multiple_of(interval) {
            self.review_progress();
        }

        if budget.is_spent() || self.work() > budget.work_limit {
            return Err(Stopped);
        }
        Ok(())
    }

    fn work_ratio(&self) -> WorkRatio {
        let SearchPlan { goal, tuning, .. } = self.context.plan;
        if self.is_too_long {
            return WorkRatio { complete: 1, restarts: tuning.restart_weight };
        }
        let complete = match goal {
            Goal::FirstSolution => tuning.complete_search_weight,
            // The complete search has to finish whatever a restart may find, so it gets far more.
            Goal::AllSolutions => tuning.complete_search_weight.pow(3),
        };
        WorkRatio { complete, restarts: 1 }
    }

    /// Makes sure that the complete search holds a subtree of the current tree, waiting for one if
    /// it must. Returns that tree, or `None` if the search is over.
    fn hold_subtree(&mut self) -> Result<Option<Tree>, Stopped> {
        let pool = self.context.pool;
        if self.held_tree == Some(pool.current_tree()) {
            return Ok(self.held_tree);
        }

        self.release_subtree();
        let Some((subtree, tree)) = pool.take_subtree() else {
            // If the search has already ended for another reason, the pool keeps that reason.
            pool.end(SearchEnd::Exhausted);
            return Ok(None);
        };
        self.held_tree = Some(tree);
        self.complete_search.begin(subtree)?;
        Ok(Some(tree))
    }

    /// Lets go of a subtree that is finished, or whose tree has been replaced.
    fn release_subtree(&mut self) {
        let covered = mem::take(&mut self.complete_search.covered);
        if let Some(tree) = self.held_tree.take() {
            self.context.pool.finish_subtree(tree, covered);
        }
    }

    /// Runs the complete search for one turn. It holds a subtree of `tree`.
    fn run_complete_search(&mut self, tree: Tree) -> Result<(), Stopped> {
        let SearchContext { plan, budget, pool, .. } = self.context;
        let turn_work = plan.tuning.work_per_turn.min(budget.work_limit / MIN_TURNS_PER_BUDGET + 1);
        let work_limit = self.complete_search.space.work() + turn_work;

        let mut step = self.complete_search.advance(work_limit, u64::MAX)?;
        while step == SearchStep::Solution && pool.fix_tree() == tree {
            self.visit_solution();
            if pool.has_ended() {
                return Ok(());
            }
            step = self.complete_search.advance(work_limit, u64::MAX)?;
        }

        match step {
            SearchStep::Paused => pool.offer_work(tree, || self.complete_search.donate_branch()),
            // A solution that gets here is in a tree that has been replaced, and does not count.
            SearchStep::Finished | SearchStep::Solution => self.release_subtree(),
        }
        Ok(())
    }

    /// Runs the restart search for one turn.
    fn run_restart_search(&mut self) -> Result<(), Stopped> {
        let SearchContext { root, plan, pool, .. } = *self.context;
        let restart_search =
            self.restart_search.get_or_insert_with(|| RestartSearch::new(root.clone()));

        match restart_search.advance(self.number, plan.tuning.work_per_turn)? {
            SearchStep::Paused => {}
            SearchStep::Finished => pool.end(SearchEnd::Exhausted),
            SearchStep::Solution => {
                if plan.goal == Goal::AllSolutions && !self.is_too_long {
                    // The complete search will finish, so it will meet this solution too. Fixing
                    // its tree puts an end to restarts.
                    pool.fix_tree();
                } else if pool.replace_tree() {
                    // No other worker found a solution first, so this restart takes over.
                    mem::swap(&mut self.complete_search, &mut restart_search.current_run);
                    self.held_tree = Some(Tree::FromRestart);
                    self.visit_solution();
                }
            }
        }
        Ok(())
    }

    /// Passes the solution that the complete search is at to the visitor.
    fn visit_solution(&mut self) {
        let SearchContext { plan, visit, pool, .. } = self.context;
        self.unreported_solutions += 1;
        if visit(&self.complete_search.space).is_break() || plan.goal == Goal::FirstSolution {
            pool.end(SearchEnd::Satisfied);
        }
    }

    /// Projects the length of the complete search from its progress, and tells the observer.
    fn review_progress(&mut self) {
        let SearchPlan { goal, tuning, .. } = self.context.plan;
        let progress = self.share_progress();

        // The projected work is `work / covered`. It is multiplied out, as `covered` may be 0.
        let work = self.complete_search.space.work() as f64;
        let is_long = work > tuning.too_long_work * progress.covered;
        let is_worth_finishing =
            *goal == Goal::AllSolutions && progress.covered >= tuning.share_worth_finishing;
        self.is_too_long = is_long && !is_worth_finishing;

        self.context.budget.report(progress);
    }

    /// Hands this worker's recent progress to the pool, and returns that of the whole search.
    fn share_progress(&mut self) -> Progress {
        let recent = Progress {
            covered: mem::take(&mut self.complete_search.covered),
            found: mem::take(&mut self.unreported_solutions),
        };
        self.context.pool.add_progress(self.held_tree, recent)
    }
}

impl<S: Space> Drop for Worker<'_, S> {
    /// The search has normally ended before a worker is dropped, and then this does nothing. But a
    /// worker that panics will never finish its subtree, and the others must not wait for it.
    fn drop(&mut self) {
        self.context.pool.end(SearchEnd::Stopped);
    }
}
