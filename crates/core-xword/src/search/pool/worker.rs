//! One thread's part: slices of the shared walk, and of its own scout.

use std::sync::PoisonError;
use std::sync::atomic::Ordering::Relaxed;

use super::{End, FIRST_TREE, Pool, State, UNCLAIMED};
use crate::budget::Progress;
use crate::search::{Space, Step, Task, Walk};

/// Work between two looks at the budget and at the other threads.
const SLICE: u64 = 200_000;
const SLICES_PER_REPORT: u64 = 32;
/// A walk that is projected to need more work than this is unlikely to finish.
const HOPELESS: f64 = 3e10;
/// How many times more work goes to the more promising of the walk and the scout.
const FAVOUR: u64 = 4;

struct Scout<S: Space> {
    walk: Walk<S>,
    dives: u64,
    patience: u64,
}

pub(super) struct Worker<'p, 'a, S: Space> {
    pool: &'p Pool<'a, S>,
    number: u64,
    walk: Walk<S>,
    /// The tree that the walk's task belongs to, while it has one.
    tree: Option<u64>,
    scout: Option<Scout<S>>,
    /// Work that the walk is owed; the scout is owed when this is negative.
    credit: i64,
    hopeless: bool,
    found: u64,
    slices: u64,
}

impl<'p, 'a, S: Space> Worker<'p, 'a, S> {
    pub(super) fn new(pool: &'p Pool<'a, S>, number: u64) -> Self {
        let walk = Walk::new(pool.root.clone());
        Self {
            pool,
            number,
            walk,
            tree: None,
            scout: None,
            credit: 0,
            hopeless: false,
            found: 0,
            slices: 0,
        }
    }

    fn work(&self) -> u64 {
        let own = |walk: &Walk<S>| walk.space.work() - self.pool.root.work();
        own(&self.walk) + self.scout.as_ref().map_or(0, |scout| own(&scout.walk))
    }

    pub(super) fn run(&mut self, until: u64) {
        let pool = self.pool;
        while !pool.ended.load(Relaxed) && self.work() < until {
            let before = self.work();
            let scouting = before >= pool.scout_after && pool.owner.load(Relaxed) == UNCLAIMED;
            if scouting && self.credit < 0 {
                self.scout_slice();
                let favour = match (self.hopeless, pool.first_only) {
                    (true, _) => 1,
                    (false, true) => FAVOUR,
                    // The walk has to finish whatever a scout may find.
                    (false, false) => FAVOUR * FAVOUR,
                };
                self.credit += ((self.work() - before) * favour) as i64;
            } else if self.has_task() {
                self.walk_slice();
                let favour = if self.hopeless { FAVOUR } else { 1 };
                self.credit -= i64::from(scouting) * ((self.work() - before) * favour) as i64;
            }
            self.check_in();
        }
    }

    /// Takes a task if the walk needs one, waiting until there is one or the search ends.
    fn has_task(&mut self) -> bool {
        let pool = self.pool;
        if self.tree.is_some() && self.tree == Some(pool.tree()) {
            return true;
        }
        let mut state = pool.lock();
        self.release(&mut state);
        pool.idle.fetch_add(1, Relaxed);
        while state.tasks.is_empty() && state.busy > 0 && state.end.is_none() {
            state = pool.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        pool.idle.fetch_sub(1, Relaxed);
        let Some(task) = state.tasks.pop() else {
            pool.finish(&mut state, End::Exhausted);
            return false;
        };
        state.busy += 1;
        self.tree = Some(pool.tree());
        drop(state);
        self.walk.begin(task);
        true
    }

    fn release(&mut self, state: &mut State<S::Choice>) {
        let covered = std::mem::take(&mut self.walk.covered);
        if self.tree.take() == Some(self.pool.tree()) {
            state.busy -= 1;
            state.covered += covered;
        }
    }

    fn walk_slice(&mut self) {
        let pool = self.pool;
        let limit = self.walk.space.work() + SLICE.min(pool.budget.work / 4 + 1);
        loop {
            match self.walk.advance(limit, u64::MAX) {
                Step::Solution if self.may_report() => self.report(),
                Step::Solution | Step::Finished => return self.release(&mut pool.lock()),
                Step::Paused => break,
            }
            if pool.ended.load(Relaxed) {
                return;
            }
        }
        if pool.idle.load(Relaxed) > 0 {
            let mut state = pool.lock();
            if state.tasks.is_empty() && self.tree == Some(pool.tree()) {
                state.tasks.extend(self.walk.donate());
                pool.changed.notify_one();
            }
        }
    }

    /// Whether the walk's solution counts, which it does unless a scout's tree has taken over.
    fn may_report(&self) -> bool {
        if self.pool.owner.load(Relaxed) == UNCLAIMED {
            let _state = self.pool.lock();
            let _ = self.pool.owner.compare_exchange(UNCLAIMED, FIRST_TREE, Relaxed, Relaxed);
        }
        self.tree == Some(self.pool.owner.load(Relaxed))
    }

    fn report(&mut self) {
        self.found += 1;
        if (self.pool.visit)(&self.walk.space).is_break() || self.pool.first_only {
            self.pool.finish(&mut self.pool.lock(), End::Satisfied);
        }
    }

    fn scout_slice(&mut self) {
        let pool = self.pool;
        let fresh = || Scout { walk: Walk::new(pool.root.clone()), dives: 0, patience: 0 };
        let scout = self.scout.get_or_insert_with(fresh);
        if scout.walk.dead_ends >= scout.patience {
            scout.walk.return_to_root();
            scout.patience = scout.walk.space.begin_dive(self.number, scout.dives);
            scout.walk.begin(Task::whole());
            scout.walk.covered = 0.0;
            scout.dives += 1;
        }
        match scout.walk.advance(scout.walk.space.work() + SLICE, scout.patience) {
            Step::Paused => {}
            Step::Finished => pool.finish(&mut pool.lock(), End::Exhausted),
            Step::Solution => self.take_over(),
        }
    }

    /// A scout has found a solution. Its dive is a walk of a whole tree too, with no solution
    /// behind it, so it can replace the first tree. That pays unless the first is about to finish.
    fn take_over(&mut self) {
        let pool = self.pool;
        let mut state = pool.lock();
        if pool.owner.load(Relaxed) != UNCLAIMED {
            return;
        }
        if !(pool.first_only || self.hopeless) {
            return pool.owner.store(FIRST_TREE, Relaxed);
        }
        pool.owner.store(self.number + 1, Relaxed);
        (state.busy, state.covered) = (1, 0.0);
        state.tasks.clear();
        drop(state);
        self.tree = Some(self.number + 1);
        if let Some(scout) = &mut self.scout {
            std::mem::swap(&mut self.walk, &mut scout.walk);
        }
        self.report();
    }

    fn check_in(&mut self) {
        let pool = self.pool;
        self.slices += 1;
        if pool.budget.is_spent() || self.work() > pool.budget.work {
            pool.finish(&mut pool.lock(), End::Stopped);
        }
        if self.slices.is_multiple_of(SLICES_PER_REPORT) || self.slices < SLICES_PER_REPORT {
            let mut state = pool.lock();
            if self.tree == Some(pool.tree()) {
                state.covered += std::mem::take(&mut self.walk.covered);
            }
            state.tally.found += std::mem::take(&mut self.found);
            let progress =
                Progress { covered: state.covered.clamp(0.0, 1.0), found: state.tally.found };
            drop(state);
            self.hopeless = self.walk.space.work() as f64 > HOPELESS * progress.covered;
            if let Some(observer) = pool.budget.observer {
                observer(progress);
            }
        }
    }

    pub(super) fn retire(self) {
        let tally = &mut self.pool.lock().tally;
        tally.found += self.found;
        tally.work += self.work();
        for walk in std::iter::once(&self.walk).chain(self.scout.as_ref().map(|scout| &scout.walk))
        {
            let failures = tally.failures.iter_mut().zip(walk.space.failures());
            failures.for_each(|(total, own)| *total += own);
        }
    }
}
