//! What a search is asked, and what it answers.

use std::ops::ControlFlow;

use super::tuning::SearchTuning;
use super::walk::Subtree;

pub(crate) type SolutionVisitor<'a, S> = dyn Fn(&S) -> ControlFlow<()> + Sync + 'a;

pub(crate) struct SearchPlan<C> {
    /// The parts of the tree to cover.
    pub(crate) subtrees: Vec<Subtree<C>>,
    /// Whether the first solution ends the search.
    pub(crate) first_only: bool,
    /// The work after which scouts start, if they may: they cover the whole tree.
    pub(crate) restarts_after: Option<u64>,
    pub(crate) tuning: SearchTuning,
}

impl<C> SearchPlan<C> {
    pub(crate) fn whole_tree(
        goal: Goal,
        restarts_after: Option<u64>,
        tuning: SearchTuning,
    ) -> Self {
        Self {
            subtrees: vec![Subtree::whole()],
            first_only: goal == Goal::FirstSolution,
            restarts_after,
            tuning,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(crate) enum SearchEnd {
    /// The visitor has had enough.
    Satisfied,
    /// Every solution has been visited.
    Exhausted,
    /// The budget ran out.
    #[default]
    Stopped,
}

/// The default is that of a search that was stopped before it began.
#[derive(Default)]
pub(crate) struct SearchReport {
    pub(crate) end: SearchEnd,
    pub(crate) found: u64,
    pub(crate) work: u64,
    /// Contradictions by slot.
    pub(crate) failures: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    FirstSolution,
    AllSolutions,
}
