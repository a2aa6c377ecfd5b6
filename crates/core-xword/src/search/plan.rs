//! What a search is asked, and what it answers.

use std::ops::ControlFlow;

use super::tuning::Tuning;
use super::walk::Task;

pub(crate) type Visit<'a, S> = dyn Fn(&S) -> ControlFlow<()> + Sync + 'a;

pub(crate) struct Plan<C> {
    /// The parts of the tree to cover.
    pub(crate) tasks: Vec<Task<C>>,
    /// Whether the first solution ends the search.
    pub(crate) first_only: bool,
    /// The work after which scouts start, if they may: they cover the whole tree.
    pub(crate) scout_after: Option<u64>,
    pub(crate) tuning: Tuning,
}

impl<C> Plan<C> {
    pub(crate) fn whole(first_only: bool, scout_after: Option<u64>, tuning: Tuning) -> Self {
        Self { tasks: vec![Task::whole()], first_only, scout_after, tuning }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(crate) enum End {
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
pub(crate) struct Report {
    pub(crate) end: End,
    pub(crate) found: u64,
    pub(crate) work: u64,
    /// Contradictions by slot.
    pub(crate) failures: Vec<u64>,
}
