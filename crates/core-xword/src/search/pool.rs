//! What the threads of one search share: a pool of tasks, filled by work donation.
//!
//! A task is a subtree. A worker takes one and walks it. When another worker is idle, it gives the
//! pool an untried branch of its own.
//!
//! Invariant: the waiting tasks and what is left of the `busy` workers' tasks do not overlap, and
//! together they are all of the current tree that is still unexplored. So each solution is met
//! once, and the search is exhausted when no task waits and no worker is busy.
//!
//! The current tree is the first one, unless a scout [replaces](Pool::replace_tree) it. The first
//! solution that anyone finds fixes the tree for good, so no solution is reported from two trees.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};

use super::plan::{SearchEnd, SearchReport};
use super::walk::Subtree;
use crate::budget::Progress;

/// Scouts choose differently from the walk, so each has a tree of its own with the same solutions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tree {
    First,
    Scouted,
}

pub(super) struct Pool<C> {
    state: Mutex<State<C>>,
    /// Signalled when a task arrives or the search ends.
    changed: Condvar,
    /// The tree, once it is fixed. It becomes `Scouted` only under the lock.
    fixed: OnceLock<Tree>,
    /// Whether the search has ended, and how many workers wait for a task. Both change only under
    /// the lock. They are read without it as hints, where a stale value costs at most a turn.
    ended: AtomicBool,
    idle: AtomicUsize,
}

struct State<C> {
    tasks: Vec<Subtree<C>>,
    /// Workers that hold a task of the current tree.
    busy: usize,
    /// The estimated share of the current tree that is explored.
    covered: f64,
    tally: SearchReport,
}

impl<C> Pool<C> {
    pub(super) fn new(tasks: Vec<Subtree<C>>, tally: SearchReport) -> Self {
        let covered = 1.0 - tasks.iter().map(|task| task.share).sum::<f64>();
        let state = Mutex::new(State { tasks, busy: 0, covered, tally });
        let (changed, fixed, ended, idle) = Default::default();
        Self { state, changed, fixed, ended, idle }
    }

    fn lock(&self) -> MutexGuard<'_, State<C>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn tree(&self) -> Tree {
        self.fixed.get().copied().unwrap_or(Tree::First)
    }

    pub(super) fn is_tree_fixed(&self) -> bool {
        self.fixed.get().is_some()
    }

    /// Fixes the first tree, unless it has been replaced. Returns the tree whose solutions count.
    pub(super) fn fix_tree(&self) -> Tree {
        *self.fixed.get_or_init(|| Tree::First)
    }

    /// Makes the caller's dive the tree and its only task, unless the tree is fixed already.
    pub(super) fn replace_tree(&self) -> bool {
        let mut state = self.lock();
        let is_replaced = self.fixed.set(Tree::Scouted).is_ok();
        if is_replaced {
            (state.tasks, state.busy, state.covered) = (Vec::new(), 1, 0.0);
        }
        is_replaced
    }

    /// Waits for a task. There is none if the search has ended or the tree is exhausted.
    pub(super) fn take_task(&self) -> Option<(Subtree<C>, Tree)> {
        let mut state = self.lock();
        self.idle.fetch_add(1, Relaxed);
        while state.tasks.is_empty() && state.busy > 0 && !self.has_ended() {
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        self.idle.fetch_sub(1, Relaxed);
        let task = state.tasks.pop().filter(|_| !self.has_ended())?;
        state.busy += 1;
        Some((task, self.tree()))
    }

    /// Takes note that a task of `tree` is done. Replacing a tree has written off its tasks already.
    /// Nobody is woken: the caller next takes a task or ends the search, and ending wakes all.
    pub(super) fn complete_task(&self, tree: Tree, covered: f64) {
        let mut state = self.lock();
        if tree == self.tree() {
            state.busy -= 1;
            state.covered += covered;
        }
    }

    /// Calls `donate` for a branch of `tree`, if a worker is waiting for one.
    pub(super) fn feed_idle(&self, tree: Tree, donate: impl FnOnce() -> Option<Subtree<C>>) {
        if self.idle.load(Relaxed) > 0 {
            let mut state = self.lock();
            if state.tasks.is_empty() && tree == self.tree() {
                debug_assert!(state.busy > 0, "the donor holds a task");
                state.tasks.extend(donate());
                self.changed.notify_one();
            }
        }
    }

    /// Adds one worker's progress, in `tree` if it has a task, and returns that of all.
    pub(super) fn add_progress(&self, tree: Option<Tree>, own: Progress) -> Progress {
        let mut state = self.lock();
        state.covered += if tree == Some(self.tree()) { own.covered } else { 0.0 };
        state.tally.found += own.found;
        Progress { covered: state.covered.clamp(0.0, 1.0), found: state.tally.found }
    }

    pub(super) fn add_effort(&self, work: u64, failures: &[u64]) {
        let tally = &mut self.lock().tally;
        tally.work += work;
        tally.failures.iter_mut().zip(failures).for_each(|(total, own)| *total += own);
    }

    /// Ends the search, and wakes every worker. The first reason given stands.
    pub(super) fn end(&self, end: SearchEnd) {
        let mut state = self.lock();
        if !self.ended.swap(true, Relaxed) {
            state.tally.end = end;
        }
        self.changed.notify_all();
    }

    pub(super) fn has_ended(&self) -> bool {
        self.ended.load(Relaxed)
    }

    pub(super) fn into_report(self) -> SearchReport {
        std::mem::take(&mut self.lock().tally)
    }
}
