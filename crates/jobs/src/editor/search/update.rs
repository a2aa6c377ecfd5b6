//! What the editor's searches report. A front end passes these on without looking inside.

use std::collections::BTreeMap;

use core_xword::fill::{Standing, Suggestion};
use core_xword::{Grid, Position, Slot};
use serde::{Deserialize, Serialize};

use crate::editor::choices::Alternative;
use crate::editor::draft::Draft;
use crate::editor::notice::TaskKind;

/// Something that a search has found out.
#[derive(Debug, Serialize, Deserialize)]
pub enum SearchUpdate {
    /// An update from the check of the grid.
    Check(CheckUpdate),
    /// An update about the candidates of a slot.
    Candidates(CandidatesUpdate),
    /// The one result of a task.
    Task(Result<TaskOutcome, TaskError>),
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
#[derive(Debug, Serialize, Deserialize)]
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
#[derive(Debug, Serialize, Deserialize)]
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
#[derive(Debug, Serialize, Deserialize)]
pub enum TaskOutcome {
    /// The task has changed the cells of the draft.
    Changed {
        /// The draft that the task was given, with its new cells.
        draft: Box<Draft>,
        /// What to tell the user.
        report: TaskReport,
    },
    /// These are the ways to replace an entry, best first. There is at least one.
    Alternatives(Vec<Alternative>),
}

/// What a task has done.
#[derive(Debug, Serialize, Deserialize)]
pub enum TaskReport {
    /// The grid has been filled. The texts describe the fill.
    Filled(Vec<String>),
    /// The region has been filled, and is still marked.
    FilledRegion,
    /// A pattern has been designed. The texts describe it.
    Designed(Vec<String>),
}

/// Why a task has no result.
#[derive(Debug, Serialize, Deserialize)]
pub enum TaskError {
    /// Refilling gave the same fill every time.
    NoOtherFill,
    /// The grid has no fill without this entry.
    NoReplacement(String),
    /// The grid has no fill without this entry that keeps the theme.
    ThemeInTheWay(String),
    /// It is proved that there is no result, for this reason.
    Impossible(TaskKind, String),
    /// The task has run out of time, which proves nothing.
    TimedOut(TaskKind),
    /// The request cannot be searched at all, for this reason.
    Refused(String),
}

impl From<crate::Error> for TaskError {
    fn from(error: crate::Error) -> Self {
        Self::Refused(error.to_string())
    }
}
