//! One thread's part: a portfolio of two searches that take turns.
//!
//! - The *walk* explores tasks from the [`Pool`], and reports their solutions.
//! - The *scout* is a search with restarts. Each *dive* starts at the root, and is dropped after a
//!   number of dead ends. Scouts run only until someone finds a solution.
//!
//! Invariant: a dive is a depth-first walk of a whole tree, and has passed no solution. So a dive
//! that finishes proves that there is none. And one that finds a solution can carry on as the
//! walk, in place of the first tree, with no solution missed or met twice.
//!
//! Turns are dealt by counted work and not by the clock, so one thread always goes the same way.

use std::mem::{swap, take};

use super::plan::{SearchEnd, SearchPlan, SolutionVisitor};
use super::pool::{Pool, Tree};
use super::space::{Space, Stopped};
use super::walk::{DepthFirstSearch, SearchStep, Subtree};
use crate::budget::{Budget, Progress};

/// What every worker of a search is given.
pub(super) struct Job<'a, S: Space> {
    pub(super) root: &'a S,
    pub(super) plan: &'a SearchPlan<S::Choice>,
    pub(super) budget: &'a Budget<'a>,
    pub(super) visit: &'a SolutionVisitor<'a, S>,
    pub(super) pool: &'a Pool<S::Choice>,
}

struct Scout<S: Space> {
    dive: DepthFirstSearch<S>,
    dives_begun: u64,
    /// The dead ends that this dive may meet.
    patience: u64,
}

pub(super) struct Worker<'a, S: Space> {
    job: &'a Job<'a, S>,
    number: u64,
    walk: DepthFirstSearch<S>,
    /// The tree that the walk's task belongs to, while it has one.
    tree: Option<Tree>,
    scout: Option<Scout<S>>,
    /// The walk's turns add to this and the scout's take from it. The scout goes while it is above 0.
    owed_to_scout: i64,
    /// Whether the walk is projected never to finish, which makes the scout the better bet.
    is_hopeless: bool,
    /// Solutions that the pool has not been told of.
    found: u64,
    turns: u64,
}

/// The search has ended by now, unless the worker is unwinding from a panic. Then it will never
/// complete its task, and the others must not wait for that.
impl<S: Space> Drop for Worker<'_, S> {
    fn drop(&mut self) {
        self.job.pool.end(SearchEnd::Stopped);
    }
}

impl<'a, S: Space> Worker<'a, S> {
    pub(super) fn new(job: &'a Job<'a, S>, number: u64) -> Self {
        let walk = DepthFirstSearch::new(job.root.clone());
        let (tree, scout, owed_to_scout, is_hopeless, found, turns) = Default::default();
        Self { job, number, walk, tree, scout, owed_to_scout, is_hopeless, found, turns }
    }

    /// Takes turns until the search ends, or until this worker has done `work`.
    pub(super) fn run(&mut self, work: u64) {
        while !self.job.pool.has_ended() && self.work() < work {
            if self.take_turn().and_then(|()| self.check_in()).is_err() {
                self.job.pool.end(SearchEnd::Stopped);
            }
        }
    }

    /// Runs to the end of the search, and hands in its figures.
    pub(super) fn finish(mut self) {
        self.run(u64::MAX);
        self.pool_progress();
        self.job.pool.add_effort(self.work(), &self.walk.space.failures());
        if let Some(scout) = &self.scout {
            self.job.pool.add_effort(0, &scout.dive.space.failures());
        }
    }

    fn work(&self) -> u64 {
        let own = |walk: &DepthFirstSearch<S>| walk.space.work() - self.job.root.work();
        own(&self.walk) + self.scout.as_ref().map_or(0, |scout| own(&scout.dive))
    }

    fn take_turn(&mut self) -> Result<(), Stopped> {
        let (Job { plan, pool, .. }, before) = (self.job, self.work());
        let may_scout =
            plan.restarts_after.is_some_and(|after| before >= after) && !pool.is_tree_fixed();
        let (walk_share, scout_share) = match (self.is_hopeless, plan.first_only) {
            (true, _) => (1, plan.tuning.restart_weight),
            (false, true) => (plan.tuning.favour, 1),
            // The walk has to finish whatever a scout may find.
            (false, false) => (plan.tuning.favour.pow(3), 1),
        };
        if may_scout && self.owed_to_scout > 0 {
            self.scout_turn()?;
            self.owed_to_scout -= ((self.work() - before) * walk_share) as i64;
        } else if let Some(tree) = self.hold_task()? {
            self.walk_turn(tree)?;
            if may_scout {
                self.owed_to_scout += ((self.work() - before) * scout_share) as i64;
            }
        }
        Ok(())
    }

    /// Keeps the walk's task if it is of the current tree, or else waits for one that is. Returns
    /// that tree, or none if the search is over.
    fn hold_task(&mut self) -> Result<Option<Tree>, Stopped> {
        if self.tree != Some(self.job.pool.tree()) {
            self.drop_task();
            let Some((task, tree)) = self.job.pool.take_task() else {
                // If it has ended already, the first reason stands.
                self.job.pool.end(SearchEnd::Exhausted);
                return Ok(None);
            };
            self.tree = Some(tree);
            self.walk.begin(task)?;
        }
        Ok(self.tree)
    }

    /// Lets go of a task that is finished, or whose tree has been replaced.
    fn drop_task(&mut self) {
        let covered = take(&mut self.walk.covered);
        if let Some(tree) = self.tree.take() {
            self.job.pool.complete_task(tree, covered);
        }
    }

    fn walk_turn(&mut self, tree: Tree) -> Result<(), Stopped> {
        let Job { plan, budget, pool, .. } = self.job;
        // A small allowance of work still gets several turns, so that it is not overshot by much.
        let limit = self.walk.space.work() + plan.tuning.work_per_turn.min(budget.work / 4 + 1);
        loop {
            match self.walk.advance(limit, u64::MAX)? {
                SearchStep::Solution if pool.fix_tree() == tree => self.report_solution(),
                SearchStep::Solution | SearchStep::Finished => break self.drop_task(),
                SearchStep::Paused => break pool.feed_idle(tree, || self.walk.donate()),
            }
            if pool.has_ended() {
                break;
            }
        }
        Ok(())
    }

    fn report_solution(&mut self) {
        self.found += 1;
        if (self.job.visit)(&self.walk.space).is_break() || self.job.plan.first_only {
            self.job.pool.end(SearchEnd::Satisfied);
        }
    }

    fn scout_turn(&mut self) -> Result<(), Stopped> {
        let Job { root, plan, pool, .. } = *self.job;
        let fresh =
            || Scout { dive: DepthFirstSearch::new(root.clone()), dives_begun: 0, patience: 0 };
        let Scout { dive, dives_begun, patience } = self.scout.get_or_insert_with(fresh);
        if dive.dead_ends >= *patience {
            dive.return_to_root()?;
            *patience = dive.space.begin_restart(self.number, *dives_begun);
            *dives_begun += 1;
            dive.begin(Subtree::whole())?;
            dive.covered = 0.0;
        }
        match dive.advance(dive.space.work() + plan.tuning.work_per_turn, *patience)? {
            SearchStep::Paused => {}
            SearchStep::Finished => pool.end(SearchEnd::Exhausted),
            // Every solution is wanted and the walk will finish: it will meet this one too.
            SearchStep::Solution if !plan.first_only && !self.is_hopeless => _ = pool.fix_tree(),
            SearchStep::Solution if pool.replace_tree() => {
                swap(&mut self.walk, dive);
                self.tree = Some(Tree::Scouted);
                self.report_solution();
            }
            // Another worker found a solution first.
            SearchStep::Solution => {}
        }
        Ok(())
    }

    /// After each turn: looks at the budget and, now and then, at how far the search has come.
    fn check_in(&mut self) -> Result<(), Stopped> {
        let Job { plan: SearchPlan { tuning, first_only, .. }, budget, .. } = self.job;
        self.turns += 1;
        if self.turns < tuning.turns_per_report
            || self.turns.is_multiple_of(tuning.turns_per_report)
        {
            let progress = self.pool_progress();
            let is_long = self.walk.space.work() as f64 > tuning.hopeless * progress.covered;
            self.is_hopeless = is_long && (*first_only || progress.covered < tuning.well_begun);
            budget.observer.inspect(|observer| observer(progress));
        }
        if budget.is_spent() || self.work() > budget.work { Err(Stopped) } else { Ok(()) }
    }

    fn pool_progress(&mut self) -> Progress {
        let (covered, found) = (take(&mut self.walk.covered), take(&mut self.found));
        self.job.pool.add_progress(self.tree, Progress { covered, found })
    }
}
