//! An iterative depth-first search that can pause, and can give branches away to other threads.
//!
//! The tree is binary. At each node the search saves the state and assumes that a choice holds.
//! When that branch is finished, it restores the state and rules the choice out. The second branch
//! needs no saved state, as the node has nothing left to come back to.
//!
//! Invariant: what is left to search is the current node, if it is still open, together with the
//! second branch of each choice point that has not been given away.

use std::mem;

use super::meter::Stopped;
use super::space::Space;

/// One step down the tree: a choice, and whether it is assumed to hold.
#[derive(Clone, Copy)]
pub(super) struct Decision<C> {
    pub(super) choice: C,
    pub(super) holds: bool,
}

/// A part of the search tree.
#[derive(Clone)]
pub(crate) struct Subtree<C> {
    /// The decisions that lead from the root to the top of the subtree.
    pub(super) path: Vec<Decision<C>>,
    /// Its estimated share of the whole tree, from 0 to 1.
    pub(super) share: f64,
}

impl<C> Subtree<C> {
    /// The whole tree.
    pub(crate) fn whole() -> Self {
        Self { path: Vec::new(), share: 1.0 }
    }
}

/// A node whose first branch is being searched. The space holds a saved state for each one.
struct ChoicePoint {
    /// The index of its decision in the path.
    depth: usize,
    /// The share of its second branch, or `None` if that branch has been given away.
    second_branch_share: Option<f64>,
}

/// Why [`DepthFirstSearch::advance`] returned.
#[derive(PartialEq, Eq)]
pub(crate) enum SearchStep {
    /// The space is at a solution. The next call moves on from it.
    Solution,
    /// A limit on work or on dead ends was reached.
    Paused,
    /// Nothing is left of the subtree.
    Finished,
}

/// A search of one subtree at a time. Call [`Self::begin`], and then [`Self::advance`] repeatedly.
pub(crate) struct DepthFirstSearch<S: Space> {
    pub(crate) space: S,
    /// The decisions from the root to the current node.
    path: Vec<Decision<S::Choice>>,
    choice_points: Vec<ChoicePoint>,
    /// Whether the space holds the root's state, saved beneath those of the choice points.
    is_root_saved: bool,
    /// Whether the current node is still to be searched. It is not at a dead end, or at a solution
    /// that has been returned.
    is_node_open: bool,
    /// The estimated share of the whole tree that lies below the current node.
    node_share: f64,
    /// The share of the whole tree that has been finished since the owner last reset this.
    pub(crate) covered: f64,
    /// The leaves left behind since the subtree began. Solutions count among them.
    pub(super) dead_ends: u64,
}

impl<S: Space> DepthFirstSearch<S> {
    /// The current state of `space` becomes the root.
    pub(crate) fn new(space: S) -> Self {
        Self {
            space,
            path: Vec::new(),
            choice_points: Vec::new(),
            is_root_saved: false,
            is_node_open: false,
            node_share: 0.0,
            covered: 0.0,
            dead_ends: 0,
        }
    }

    /// Undoes every decision. A space that has dropped its saved states is started afresh instead.
    pub(crate) fn return_to_root(&mut self) -> Result<(), Stopped> {
        let saved_states = self.choice_points.len() + usize::from(self.is_root_saved);
        self.choice_points.clear();
        self.is_root_saved = false;

        for _ in 0..saved_states {
            if !self.space.restore() {
                self.space.start()?;
                break;
            }
        }
        Ok(())
    }

    /// Moves to the top of `subtree`. Returns false if that is already a contradiction.
    pub(crate) fn begin(&mut self, subtree: Subtree<S::Choice>) -> Result<bool, Stopped> {
        self.return_to_root()?;
        self.space.save();
        self.is_root_saved = true;

        self.path = subtree.path;
        self.node_share = subtree.share;
        self.dead_ends = 0;
        self.is_node_open = self.replay_path()?;
        Ok(self.is_node_open)
    }

    /// Takes the space from the root to the current node. Returns false at a contradiction.
    fn replay_path(&mut self) -> Result<bool, Stopped> {
        for decision in &self.path {
            if !self.space.assume(decision.choice, decision.holds)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Searches on until the next solution, the end of the subtree, or one of the two limits.
    ///
    /// The limits are on running totals: the work of the space, and the dead ends of this subtree.
    pub(crate) fn advance(
        &mut self,
        work_limit: u64,
        dead_end_limit: u64,
    ) -> Result<SearchStep, Stopped> {
        loop {
            if !self.is_node_open && !self.backtrack()? {
                return Ok(SearchStep::Finished);
            }
            if self.space.work() >= work_limit || self.dead_ends >= dead_end_limit {
                return Ok(SearchStep::Paused);
            }
            if !self.is_node_open {
                // Backtracking led straight into another dead end.
                continue;
            }

            let Some(branch) = self.space.choose()? else {
                self.is_node_open = false;
                return Ok(SearchStep::Solution);
            };
            self.choice_points.push(ChoicePoint {
                depth: self.path.len(),
                second_branch_share: Some(self.node_share * (1.0 - branch.share)),
            });
            self.path.push(Decision { choice: branch.choice, holds: true });
            self.node_share *= branch.share;
            self.space.save();
            self.is_node_open = self.space.assume(branch.choice, true)?;
        }
    }

    /// Leaves a leaf for the nearest second branch that has not been given away. Returns false if
    /// there is none.
    fn backtrack(&mut self) -> Result<bool, Stopped> {
        self.covered += mem::take(&mut self.node_share);
        self.dead_ends += 1;

        while let Some(point) = self.choice_points.pop() {
            let is_restored = self.space.restore();
            let Some(share) = point.second_branch_share else {
                debug_assert!(
                    self.choice_points.last().is_none_or(|up| up.second_branch_share.is_none()),
                    "branches are given away from the root downwards"
                );
                continue;
            };

            self.path.truncate(point.depth + 1);
            self.path[point.depth].holds = false;
            self.node_share = share;
            self.is_node_open = if is_restored {
                self.space.assume(self.path[point.depth].choice, false)?
            } else {
                self.space.start()? && self.replay_path()?
            };
            return Ok(true);
        }
        Ok(false)
    }

    /// Gives away the untried branch that is nearest the root, if there is one.
    ///
    /// That branch is probably the largest. Backjumping also relies on this order: below a choice
    /// point that this search still owns, it must meet every dead end itself.
    pub(super) fn donate_branch(&mut self) -> Option<Subtree<S::Choice>> {
        for point in &mut self.choice_points {
            if let Some(share) = point.second_branch_share.take() {
                let mut path = self.path[..=point.depth].to_vec();
                path[point.depth].holds = false;
                return Some(Subtree { path, share });
            }
        }
        None
    }
}
