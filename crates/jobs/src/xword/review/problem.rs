//! One thing that is wrong with a grid.

use std::fmt;

use core_xword::{Position, Slot, rules};
use serde::Serialize;

use crate::xword::reasons::cells_of;

/// A broken rule, or something that an editor would query.
#[derive(Serialize)]
pub struct Problem {
    /// What kind of problem it is.
    pub kind: ProblemKind,
    /// The problem as a sentence.
    pub message: String,
    /// The names of the slots that it concerns.
    pub slots: Vec<String>,
    /// The cells that a picture marks.
    #[serde(skip)]
    pub cells: Vec<Position>,
}

/// The kinds of problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub enum ProblemKind {
    /// The blocks lack the symmetry that the rules ask for.
    Asymmetric,
    /// The white cells fall into separate parts.
    Disconnected,
    /// Too few cells are crossed by a second entry.
    Unchecked,
    /// An entry is too short.
    Short,
    /// The grid has more entries than the rules allow.
    TooManyWords,
    /// An entry appears twice.
    Duplicate,
    /// Two entries are forms of one word.
    Related,
    /// An entry is in no list, is excluded, or scores under the minimum.
    Unlisted,
    /// Two entries have a word in common.
    SharedWord,
    /// A clue contains its own answer, a part of it, or another form of it.
    AnswerInClue,
    /// A clue uses another entry of the grid.
    EntryInClue,
    /// Two entries have the same clue.
    DuplicateClue,
    /// A clue names an entry that does not exist.
    BadReference,
    /// The lengths after a clue do not add up to its answer's.
    BadEnumeration,
    /// Entries have no clue.
    Unclued,
    /// A clue's answer, or an entry that it refers to, has changed since it was written.
    StaleClue,
}

impl ProblemKind {
    /// Whether this is put right by changing a clue, and not the grid.
    pub fn is_about_a_clue(self) -> bool {
        matches!(
            self,
            Self::AnswerInClue
                | Self::EntryInClue
                | Self::DuplicateClue
                | Self::BadReference
                | Self::BadEnumeration
                | Self::Unclued
                | Self::StaleClue
        )
    }
    /// Whether this makes the grid wrong. Any other kind is only a warning.
    pub fn breaks_a_rule(self) -> bool {
        matches!(
            self,
            Self::Asymmetric
                | Self::Disconnected
                | Self::Unchecked
                | Self::Short
                | Self::TooManyWords
                | Self::Duplicate
        )
    }
}

impl fmt::Display for ProblemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Asymmetric => "asymmetric",
            Self::Disconnected => "disconnected",
            Self::Unchecked => "unchecked",
            Self::Short => "short",
            Self::TooManyWords => "too_many_words",
            Self::Duplicate => "duplicate",
            Self::Related => "related",
            Self::Unlisted => "unlisted",
            Self::AnswerInClue => "answer_in_clue",
            Self::SharedWord => "shared_word",
            Self::EntryInClue => "entry_in_clue",
            Self::DuplicateClue => "duplicate_clue",
            Self::BadReference => "bad_reference",
            Self::BadEnumeration => "bad_enumeration",
            Self::Unclued => "unclued",
            Self::StaleClue => "stale_clue",
        })
    }
}

impl From<ProblemKind> for String {
    fn from(kind: ProblemKind) -> Self {
        kind.to_string()
    }
}

impl Problem {
    /// A problem that concerns the whole of these slots.
    pub(super) fn new(kind: ProblemKind, slots: &[Slot], message: String) -> Self {
        let names = slots.iter().map(Slot::to_string).collect();
        Self { kind, message, slots: names, cells: cells_of(slots) }
    }
}

impl From<rules::Problem> for Problem {
    fn from(problem: rules::Problem) -> Self {
        let kind = match problem.kind {
            rules::ProblemKind::Asymmetric => ProblemKind::Asymmetric,
            rules::ProblemKind::Disconnected => ProblemKind::Disconnected,
            rules::ProblemKind::Unchecked => ProblemKind::Unchecked,
            rules::ProblemKind::Short => ProblemKind::Short,
            rules::ProblemKind::TooManyWords => ProblemKind::TooManyWords,
            rules::ProblemKind::Duplicate => ProblemKind::Duplicate,
            _ => ProblemKind::Related,
        };
        Self { cells: problem.cells, ..Self::new(kind, &problem.slots, problem.message) }
    }
}
