//! Threads that share one tree, and scout beside it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::Space;
use super::walk::{Step, Task, Walk};
use crate::budget::{Budget, Progress};

/// Work between two looks at the budget and at the other threads.
const SLICE: u64 = 200_000;
const SLICES_PER_REPORT: u64 = 32;
/// Work done on one thread before others join in. While only one solution is wanted this is
/// long, so that all but hard searches give the same answer every time.
const SOLO_FOR_ONE: u64 = 400_000_000;
const SOLO_FOR_ALL: u64 = 10_000_000;
/// A walk that is projected to need more work than this is unlikely to finish.
const HOPELESS: f64 = 3e10;
/// How many times more work goes to the more promising of the walk and the scout.
const FAVOUR: u64 = 4;

pub(crate) type Visit<'a, S> = dyn Fn(&S) -> ControlFlow<()> + Sync + 'a;

/// What to search for.
pub(crate) struct Plan<C> {
    /// The parts of the tree to cover.
    pub(crate) tasks: Vec<Task<C>>,
    /// Whether the first solution ends the search.
    pub(crate) first_only: bool,
    /// The work after which scouts start, if they may: they cover the whole tree.
    pub(crate) scout_after: Option<u64>,
}

impl<C> Plan<C> {
    pub(crate) fn whole(first_only: bool, scout_after: Option<u64>) -> Self {
        Self { tasks: vec![Task::whole()], first_only, scout_after }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum End {
    /// The visitor has had enough.
    Satisfied,
    /// Every solution has been visited.
    Exhausted,
    /// The budget ran out.
    Stopped,
}

pub(crate) struct Report {
    pub(crate) end: End,
    pub(crate) found: u64,
    pub(crate) work: u64,
    /// Contradictions by slot.
    pub(crate) failures: Vec<u64>,
}

/// Visits each solution once. Threads may overlap in `visit`, even after it has returned a break.
pub(crate) fn explore<S: Space>(
    mut root: S,
    plan: Plan<S::Choice>,
    budget: &Budget,
    visit: &Visit<S>,
) -> Report {
    let alive = root.start();
    let tasks = if alive { plan.tasks } else { Vec::new() };
    let covered = 1.0 - tasks.iter().map(|task| task.share).sum::<f64>();
    let tally =
        Report { end: End::Exhausted, found: 0, work: root.work(), failures: root.failures() };
    let pool = Pool {
        root: &root,
        budget,
        visit,
        first_only: plan.first_only,
        scout_after: plan.scout_after.unwrap_or(u64::MAX),
        state: Mutex::new(State { tasks, busy: 0, covered, end: None, tally }),
        changed: Condvar::new(),
        ended: AtomicBool::new(false),
        idle: AtomicUsize::new(0),
        owner: AtomicU64::new(UNCLAIMED),
    };
    let mut first = Worker::new(&pool, 0);
    first.run(if plan.first_only { SOLO_FOR_ONE } else { SOLO_FOR_ALL });
    if !pool.ended.load(Relaxed) {
        std::thread::scope(|scope| {
            for number in 1..budget.thread_count() as u64 {
                let pool = &pool;
                // A thread that cannot be had only makes the search slower.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                    let mut worker = Worker::new(pool, number);
                    worker.run(u64::MAX);
                    worker.retire();
                });
            }
            first.run(u64::MAX);
        });
    }
    first.retire();
    let state = pool.state.into_inner().unwrap_or_else(PoisonError::into_inner);
    Report { end: state.end.unwrap_or(End::Stopped), ..state.tally }
}

/// No solution has been visited, so any walk may still become the one whose solutions count.
const UNCLAIMED: u64 = u64::MAX;
/// The tree that the search began with. A scout's own tree goes by its worker's number plus one.
const FIRST_TREE: u64 = 0;

struct Pool<'a, S: Space> {
    root: &'a S,
    budget: &'a Budget<'a>,
    visit: &'a Visit<'a, S>,
    first_only: bool,
    scout_after: u64,
    state: Mutex<State<S::Choice>>,
    changed: Condvar,
    ended: AtomicBool,
    /// Workers that want a task.
    idle: AtomicUsize,
    /// The tree whose solutions count. It is set once, under the lock.
    owner: AtomicU64,
}

struct State<C> {
    tasks: Vec<Task<C>>,
    /// Workers that hold a task.
    busy: usize,
    covered: f64,
    end: Option<End>,
    tally: Report,
}

impl<S: Space> Pool<'_, S> {
    fn lock(&self) -> MutexGuard<'_, State<S::Choice>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn finish(&self, state: &mut State<S::Choice>, end: End) {
        state.end.get_or_insert(end);
        self.ended.store(true, Relaxed);
        self.changed.notify_all();
    }
}

struct Scout<S: Space> {
    walk: Walk<S>,
    dives: u64,
    patience: u64,
}

struct Worker<'p, 'a, S: Space> {
    pool: &'p Pool<'a, S>,
    number: u64,
    walk: Walk<S>,
    /// The tree that the walk's task belongs to, while it has one.
    tree: Option<u64>,
    scout: Option<Scout<S>>,
    /// Slices that the walk is owed; the scout is owed when this is negative.
    credit: i64,
    hopeless: bool,
    found: u64,
    slices: u64,
}

impl<'p, 'a, S: Space> Worker<'p, 'a, S> {
    fn new(pool: &'p Pool<'a, S>, number: u64) -> Self {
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

    fn run(&mut self, until: u64) {
        let pool = self.pool;
        while !pool.ended.load(Relaxed) && self.work() < until {
            let before = self.work();
            let scouting = before >= pool.scout_after && pool.owner.load(Relaxed) == UNCLAIMED;
            if scouting && self.credit < 0 {
                self.scout_slice();
                let favour = if self.hopeless { 1 } else { FAVOUR };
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
        if self.tree.is_some() && self.tree == Some(current(pool.owner.load(Relaxed))) {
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
        self.tree = Some(current(pool.owner.load(Relaxed)));
        drop(state);
        self.walk.begin(task);
        true
    }

    fn release(&mut self, state: &mut State<S::Choice>) {
        let covered = std::mem::take(&mut self.walk.covered);
        if self.tree.take() == Some(current(self.pool.owner.load(Relaxed))) {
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
            if state.tasks.is_empty() && self.tree == Some(current(pool.owner.load(Relaxed))) {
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
            if self.tree == Some(current(pool.owner.load(Relaxed))) {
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

    fn retire(self) {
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

/// The tree that is being walked while `owner` holds.
fn current(owner: u64) -> u64 {
    if owner == UNCLAIMED { FIRST_TREE } else { owner }
}
