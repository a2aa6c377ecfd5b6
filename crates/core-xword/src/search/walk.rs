//! One depth-first walk, on the heap, that can pause and give work away.
//!
//! Each choice is first made, with the state before it saved, and later ruled out. Invariant: what
//! is left of the task is the current node, if it is `alive`, and each fork's other branch that has
//! not been donated.

use super::space::{Space, Stopped};

/// A part of the tree: the choices that lead to it, and its estimated share of the whole.
#[derive(Clone)]
pub(crate) struct Subtree<C> {
    pub(super) path: Vec<(C, bool)>,
    pub(super) share: f64,
}

impl<C> Subtree<C> {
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
pub(crate) enum SearchStep {
    Solution,
    Paused,
    Finished,
}

pub(crate) struct DepthFirstSearch<S: Space> {
    pub(crate) space: S,
    path: Vec<(S::Choice, bool)>,
    forks: Vec<Fork>,
    /// Whether a state is saved under the forks, to return to the root.
    begun: bool,
    /// Whether the current node is still to be explored.
    alive: bool,
    share: f64,
    /// The share finished since this was last taken.
    pub(crate) covered: f64,
    /// The leaves left behind since the task began, solutions among them.
    pub(super) dead_ends: u64,
}

impl<S: Space> DepthFirstSearch<S> {
    pub(crate) fn new(space: S) -> Self {
        let (path, forks, begun, alive, share, covered, dead_ends) = Default::default();
        Self { space, path, forks, begun, alive, share, covered, dead_ends }
    }

    /// Undoes every choice. A space that has dropped its saved states starts afresh instead.
    pub(crate) fn return_to_root(&mut self) -> Result<(), Stopped> {
        let saved = self.forks.drain(..).len() + usize::from(std::mem::take(&mut self.begun));
        if !(0..saved).all(|_| self.space.restore()) {
            self.space.start()?;
        }
        Ok(())
    }

    /// Moves to the top of `task`. False if that is already a contradiction.
    pub(crate) fn begin(&mut self, task: Subtree<S::Choice>) -> Result<bool, Stopped> {
        self.return_to_root()?;
        self.space.save();
        (self.path, self.share, self.begun, self.dead_ends) = (task.path, task.share, true, 0);
        self.alive = self.follow_path()?;
        Ok(self.alive)
    }

    /// Goes from the root to the current node. False at a contradiction.
    fn follow_path(&mut self) -> Result<bool, Stopped> {
        for &(choice, holds) in &self.path {
            if !self.space.assume(choice, holds)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Walks on until a solution, the end of the task, or a total of so much work or dead ends.
    pub(crate) fn advance(&mut self, work: u64, dead_ends: u64) -> Result<SearchStep, Stopped> {
        loop {
            if !self.alive && !self.backtrack()? {
                return Ok(SearchStep::Finished);
            }
            if self.space.work() >= work || self.dead_ends >= dead_ends {
                return Ok(SearchStep::Paused);
            }
            if !self.alive {
                continue;
            }
            let Some(branch) = self.space.choose()? else {
                self.alive = false;
                return Ok(SearchStep::Solution);
            };
            let other_share = Some(self.share * (1.0 - branch.share));
            self.forks.push(Fork { depth: self.path.len(), other_share });
            self.path.push((branch.choice, true));
            self.share *= branch.share;
            self.space.save();
            self.alive = self.space.assume(branch.choice, true)?;
        }
    }

    /// Rules out the latest choice whose other branch is still ours. False if there is none.
    fn backtrack(&mut self) -> Result<bool, Stopped> {
        self.covered += std::mem::take(&mut self.share);
        self.dead_ends += 1;
        while let Some(Fork { depth, other_share }) = self.forks.pop() {
            let is_restored = self.space.restore();
            if let Some(share) = other_share {
                self.path.truncate(depth + 1);
                self.path[depth].1 = false;
                self.share = share;
                self.alive = match is_restored {
                    true => self.space.assume(self.path[depth].0, false)?,
                    false => self.space.start()? && self.follow_path()?,
                };
                return Ok(true);
            }
            debug_assert!(self.forks.last().is_none_or(|fork| fork.other_share.is_none()));
        }
        Ok(false)
    }

    /// Gives up the untried branch nearest the root, which is likely the largest. Backjumping needs
    /// that one too: under a fork that is still ours, no dead end may be another walk's.
    pub(super) fn donate(&mut self) -> Option<Subtree<S::Choice>> {
        self.forks.iter_mut().find_map(|fork| {
            let share = fork.other_share.take()?;
            let mut path = self.path[..=fork.depth].to_vec();
            path[fork.depth].1 = false;
            Some(Subtree { path, share })
        })
    }
}
