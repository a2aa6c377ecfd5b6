//! One depth-first walk, on the heap, that can pause and give work away.

use super::Space;

/// A part of the tree: the choices that lead to it, and its estimated share of the whole.
#[derive(Clone)]
pub(crate) struct Task<C> {
    pub(super) path: Vec<(C, bool)>,
    pub(super) share: f64,
}

impl<C> Task<C> {
    pub(crate) fn whole() -> Self {
        Self { path: Vec::new(), share: 1.0 }
    }
}

/// A choice that was made, with the state before it saved.
struct Fork {
    /// Its index in the path.
    depth: usize,
    /// The share of the branch where it is ruled out, unless that has been given away.
    other_share: Option<f64>,
}

#[derive(PartialEq, Eq)]
pub(crate) enum Step {
    Solution,
    Paused,
    Finished,
}

pub(crate) struct Walk<S: Space> {
    pub(crate) space: S,
    path: Vec<(S::Choice, bool)>,
    forks: Vec<Fork>,
    /// Whether a state is saved under the forks, to return to the root.
    begun: bool,
    /// Whether the current node is still to be explored.
    alive: bool,
    share: f64,
    /// The share finished since this was last taken.
    pub(super) covered: f64,
    pub(super) dead_ends: u64,
}

impl<S: Space> Walk<S> {
    pub(crate) fn new(space: S) -> Self {
        let (path, forks) = (Vec::new(), Vec::new());
        Self {
            space,
            path,
            forks,
            begun: false,
            alive: false,
            share: 0.0,
            covered: 0.0,
            dead_ends: 0,
        }
    }

    pub(crate) fn return_to_root(&mut self) {
        for _ in 0..self.forks.drain(..).len() + usize::from(self.begun) {
            self.space.restore();
        }
        self.begun = false;
    }

    /// Moves to the top of `task`. False if that is already a contradiction.
    pub(crate) fn begin(&mut self, task: Task<S::Choice>) -> bool {
        self.return_to_root();
        self.space.save();
        self.alive = task.path.iter().all(|&(choice, holds)| self.space.assume(choice, holds));
        (self.path, self.share, self.begun, self.dead_ends) = (task.path, task.share, true, 0);
        self.alive
    }

    /// Walks on until a solution, the end of the task, or either limit.
    pub(crate) fn advance(&mut self, work_limit: u64, dead_end_limit: u64) -> Step {
        loop {
            if !self.alive && !self.backtrack() {
                return Step::Finished;
            }
            if self.space.work() >= work_limit || self.dead_ends >= dead_end_limit {
                return Step::Paused;
            }
            if !self.alive {
                continue;
            }
            let Some(branch) = self.space.choose() else {
                self.alive = false;
                return Step::Solution;
            };
            let other_share = Some(self.share * (1.0 - branch.share));
            self.forks.push(Fork { depth: self.path.len(), other_share });
            self.path.push((branch.choice, true));
            self.share *= branch.share;
            self.space.save();
            self.alive = self.space.assume(branch.choice, true);
        }
    }

    /// Rules out the latest choice whose other branch is still ours. False if there is none.
    fn backtrack(&mut self) -> bool {
        self.covered += std::mem::take(&mut self.share);
        self.dead_ends += 1;
        while let Some(Fork { depth, other_share }) = self.forks.pop() {
            self.space.restore();
            if let Some(share) = other_share {
                self.path.truncate(depth + 1);
                self.path[depth].1 = false;
                self.share = share;
                self.alive = self.space.assume(self.path[depth].0, false);
                return true;
            }
        }
        false
    }

    /// Gives up the untried branch nearest the root, which is likely the largest.
    pub(super) fn donate(&mut self) -> Option<Task<S::Choice>> {
        self.forks.iter_mut().find_map(|fork| {
            let share = fork.other_share.take()?;
            let mut path = self.path[..=fork.depth].to_vec();
            path[fork.depth].1 = false;
            Some(Task { path, share })
        })
    }
}
