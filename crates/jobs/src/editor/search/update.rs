//! What the editor's searches report. A front end passes these on without looking inside.

use std::collections::BTreeMap;

use core_xword::fill::{Standing, Suggestion};
use core_xword::{Grid, Position, Slot};

use crate::editor::choices::Alternative;
use crate::editor::draft::Draft;
use crate::editor::notice::{EditorError, Notice};

/// Something that a search has found out.
#[derive(Debug)]
pub enum SearchUpdate {
    /// An update from the check of the grid.
    Check(CheckUpdate),
    /// An update about the candidates of a slot.
    Candidates(CandidatesUpdate),
    /// The one result of a task.
    Task(Result<TaskOutcome, EditorError>),
}

impl SearchUpdate {
    /// Returns whether the search has ended with this update.
    pub fn is_last(&self) -> bool {
        match self {
            Self::Check(update) => update.is_last(),
            Self::Candidates(update) => !matches!(update, CandidatesUpdate::Decided { .. }),
            Self::Task(_) => true,
        }
    }
}

/// What the check of a grid has found out.
#[derive(Debug)]
pub enum CheckUpdate {
    /// These are the letters that each empty cell is left with, before any guess.
    PossibleLetters(BTreeMap<Position, Vec<String>>),
    /// There is no fill, and the reason is still to come.
    Contradiction,
    /// This is a fill.
    Fillable(Grid),
    /// There is no fill.
    Impossible {
        /// Why there is none.
        reason: String,
        /// The slots at fault.
        slots: Vec<Slot>,
    },
    /// The check has stopped. The text says what it found out all the same, and may be empty.
    GaveUp(String),
}

impl CheckUpdate {
    pub(in crate::editor) fn is_last(&self) -> bool {
        !matches!(self, Self::PossibleLetters(_) | Self::Contradiction)
    }
}

/// What a search has found out about the candidates of a slot.
#[derive(Debug)]
pub enum CandidatesUpdate {
    /// These are the candidates, best first.
    Listed(Vec<Suggestion>),
    /// One candidate has been proved or refuted.
    Decided {
        /// Its index in the list.
        index: usize,
        /// What is known of it.
        standing: Standing,
    },
    /// No more candidates will be decided by this search.
    ProofsFinished,
}

/// How a task has ended, if it has not failed.
#[derive(Debug)]
pub enum TaskOutcome {
    /// The task has changed the cells of the draft.
    Changed {
        /// The draft that the task was given, with its new cells.
        draft: Box<Draft>,
        /// What to tell the user.
        notice: Notice,
    },
    /// These are the ways to replace an entry, best first. There is at least one.
    Alternatives(Vec<Alternative>),
}
