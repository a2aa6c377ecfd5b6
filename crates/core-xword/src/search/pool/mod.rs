//! Threads that share one tree: what they have in common.

mod worker;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use self::worker::Worker;
use super::Space;
use super::walk::Task;
use crate::budget::Budget;

/// Work done on one thread before others join in. While only one solution is wanted this is
/// long, so that all but hard searches give the same answer every time.
const SOLO_FOR_ONE: u64 = 400_000_000;
const SOLO_FOR_ALL: u64 = 10_000_000;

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

    /// The tree that is being walked.
    fn tree(&self) -> u64 {
        match self.owner.load(Relaxed) {
            UNCLAIMED => FIRST_TREE,
            owner => owner,
        }
    }

    fn finish(&self, state: &mut State<S::Choice>, end: End) {
        state.end.get_or_insert(end);
        self.ended.store(true, Relaxed);
        self.changed.notify_all();
    }
}
