//! What a search is asked to do, and what it reports afterwards.

use super::depth_first::Subtree;
use super::tuning::SearchTuning;

/// How many solutions a search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The first solution ends the search.
    FirstSolution,
    /// The search goes on until the tree is exhausted or the visitor breaks.
    AllSolutions,
}

/// What to search, and how. `C` is the type of the solver's choices.
pub(crate) struct SearchPlan<C> {
    /// The parts of the tree to cover.
    pub(crate) subtrees: Vec<Subtree<C>>,
    pub(crate) goal: Goal,
    /// The work after which the restart search begins, or `None` for no restarts. A restart ranges
    /// over the whole tree, so a plan that covers only a part of the tree must have none.
    pub(crate) restarts_after: Option<u64>,
    pub(crate) tuning: SearchTuning,
}

impl<C> SearchPlan<C> {
    pub(crate) fn whole_tree(
        goal: Goal,
        restarts_after: Option<u64>,
        tuning: SearchTuning,
    ) -> Self {
        Self { subtrees: vec![Subtree::whole()], goal, restarts_after, tuning }
    }
}

/// Why a search ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(crate) enum SearchEnd {
    /// As many solutions as were wanted have been visited.
    Satisfied,
    /// Every solution has been visited. There may have been none.
    Exhausted,
    /// The budget ran out.
    #[default]
    Stopped,
}

/// What a search did. The default describes a search that was stopped before it began.
#[derive(Default)]
pub(crate) struct SearchReport {
    pub(crate) end: SearchEnd,
    /// How many solutions were visited.
    pub(crate) found: u64,
    /// The work of all threads together.
    pub(crate) work: u64,
    /// For each slot, how many contradictions it had a part in.
    pub(crate) failures: Vec<u64>,
}
