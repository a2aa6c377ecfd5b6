//! What the threads of one search share: a pool of subtrees, refilled by work donation.
//!
//! A worker takes a subtree from the pool and searches it. When another worker is idle, it donates
//! one of its own untried branches to the pool.
//!
//! Invariant: the waiting subtrees and the remains of the busy workers' subtrees do not overlap,
//! and together they are all of the current tree that is still unexplored. So each solution is met
//! once, and the search is exhausted when no subtree waits and no worker is busy.
//!
//! A restart branches differently from the complete search, so it has a tree of its own with the
//! same solutions. The current tree is the original one, unless a restart
//! [replaces](WorkPool::replace_tree) it. The first solution that any worker finds fixes the
//! current tree for good, so no solution is reported from two trees.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, OnceLock, PoisonError};

use super::depth_first::Subtree;
use super::plan::{SearchEnd, SearchReport};
use super::threads::{into_inner, lock};
use crate::budget::Progress;

/// Which search tree a subtree belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tree {
    /// The tree that the complete search began with.
    Original,
    /// The tree of the restart that found the first solution.
    FromRestart,
}

/// The shared state of one search. `C` is the type of the solver's choices.
pub(super) struct WorkPool<C> {
    state: Mutex<PoolState<C>>,
    /// Signalled when a subtree arrives or the search ends.
    changed: Condvar,
    /// The current tree, once it is fixed. It is set to `FromRestart` only under the lock.
    fixed_tree: OnceLock<Tree>,

    // These two change only under the lock. They are also read without it, as hints, where a stale
    // value costs at most one turn.
    has_ended: AtomicBool,
    idle_workers: AtomicUsize,
}

struct PoolState<C> {
    waiting: Vec<Subtree<C>>,
    /// How many workers hold a subtree of the current tree.
    busy_workers: usize,
    /// The estimated share of the current tree that has been explored.
    covered: f64,
    /// The totals that the workers have handed in so far.
    report: SearchReport,
}

impl<C> WorkPool<C> {
    /// A pool that holds `subtrees`. The workers' totals will be added to `report`.
    pub(super) fn new(subtrees: Vec<Subtree<C>>, report: SearchReport) -> Self {
        let share_to_search: f64 = subtrees.iter().map(|subtree| subtree.share).sum();
        let covered = 1.0 - share_to_search;
        Self {
            state: Mutex::new(PoolState { waiting: subtrees, busy_workers: 0, covered, report }),
            changed: Condvar::new(),
            fixed_tree: OnceLock::new(),
            has_ended: AtomicBool::new(false),
            idle_workers: AtomicUsize::new(0),
        }
    }

    pub(super) fn current_tree(&self) -> Tree {
        self.fixed_tree.get().copied().unwrap_or(Tree::Original)
    }

    pub(super) fn is_tree_fixed(&self) -> bool {
        self.fixed_tree.get().is_some()
    }

    /// Fixes the current tree for good, and returns it. Only that tree's solutions count.
    pub(super) fn fix_tree(&self) -> Tree {
        *self.fixed_tree.get_or_init(|| Tree::Original)
    }

    /// Makes the tree of the caller's restart the current tree, with the caller as its only busy
    /// worker. Returns false, and changes nothing, if the tree is already fixed.
    pub(super) fn replace_tree(&self) -> bool {
        let mut state = lock(&self.state);
        let is_replaced = self.fixed_tree.set(Tree::FromRestart).is_ok();
        if is_replaced {
            state.waiting.clear();
            state.busy_workers = 1;
            state.covered = 0.0;
        }
        is_replaced
    }

    /// Waits for a subtree, and returns it with the tree that it belongs to. Returns `None` if the
    /// search has ended or the tree is exhausted.
    ///
    /// It waits only while another worker is busy, so a search on one thread never blocks here.
    pub(super) fn take_subtree(&self) -> Option<(Subtree<C>, Tree)> {
        let mut state = lock(&self.state);

        self.idle_workers.fetch_add(1, Relaxed);
        while state.waiting.is_empty() && state.busy_workers > 0 && !self.has_ended() {
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        self.idle_workers.fetch_sub(1, Relaxed);

        if self.has_ended() {
            return None;
        }
        let subtree = state.waiting.pop()?;
        state.busy_workers += 1;
        Some((subtree, self.current_tree()))
    }

    /// Records that a worker is done with its subtree of `tree`, and has covered a further share.
    ///
    /// This wakes nobody. The caller's next step is to take a subtree or to end the search, and
    /// ending it wakes every worker.
    pub(super) fn finish_subtree(&self, tree: Tree, covered: f64) {
        let mut state = lock(&self.state);
        // The workers of a replaced tree no longer count as busy.
        if tree == self.current_tree() {
            state.busy_workers -= 1;
            state.covered += covered;
        }
    }

    /// If a worker is waiting for a subtree of `tree`, calls `donate` to get one for it.
    pub(super) fn offer_work(&self, tree: Tree, donate: impl FnOnce() -> Option<Subtree<C>>) {
        if self.idle_workers.load(Relaxed) == 0 {
            return;
        }

        let mut state = lock(&self.state);
        if state.waiting.is_empty() && tree == self.current_tree() {
            debug_assert!(state.busy_workers > 0, "the donor holds a subtree");
            if let Some(subtree) = donate() {
                state.waiting.push(subtree);
                self.changed.notify_one();
            }
        }
    }

    /// Adds one worker's recent progress, and returns the progress of the whole search. `tree` is
    /// the tree that the worker is searching, if it holds a subtree.
    pub(super) fn add_progress(&self, tree: Option<Tree>, recent: Progress) -> Progress {
        let mut state = lock(&self.state);
        if tree == Some(self.current_tree()) {
            state.covered += recent.covered;
        }
        state.report.found += recent.found;
        Progress { covered: state.covered.clamp(0.0, 1.0), found: state.report.found }
    }

    pub(super) fn add_work(&self, work: u64) {
        lock(&self.state).report.work += work;
    }

    /// Adds a count of failures for each slot to the totals.
    pub(super) fn add_failures(&self, failures: &[u64]) {
        let mut state = lock(&self.state);
        for (total, count) in state.report.failures.iter_mut().zip(failures) {
            *total += count;
        }
    }

    /// Ends the search, and wakes every worker. Only the first reason given is kept.
    pub(super) fn end(&self, reason: SearchEnd) {
        let mut state = lock(&self.state);
        let had_ended = self.has_ended.swap(true, Relaxed);
        if !had_ended {
            state.report.end = reason;
        }
        self.changed.notify_all();
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended.load(Relaxed)
    }

    pub(super) fn into_report(self) -> SearchReport {
        into_inner(self.state).report
    }
}
