//! The searches that the editor can ask for.

use core_xword::fill::Suggestion;
use core_xword::{Grid, Position, Slot};
use serde::{Deserialize, Serialize};

use crate::editor::draft::Draft;
use crate::editor::notice::TaskKind;
use crate::xword::theme_choice::Candidates;

/// Tells one search from every other that the same editor has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SearchId(pub(in crate::editor) u64);

impl SearchId {
    /// The id as a number, for a front end that keeps its searches outside Rust.
    pub fn number(self) -> u64 {
        self.0
    }
}

/// A search to be passed to [`run_search`](super::run_search).
#[derive(Debug, Serialize, Deserialize)]
pub enum SearchRequest {
    /// Check whether a grid can be filled.
    Check(CheckRequest),
    /// List the words that fit a slot.
    Candidates(CandidatesRequest),
    /// Decide which of those words leave the grid fillable.
    Proofs(ProofsRequest),
    /// Change the grid.
    Task {
        /// The change to make.
        request: Box<TaskRequest>,
        /// The seed for the search's random choices.
        seed: u64,
    },
}

/// A grid to check.
#[derive(Debug, Serialize, Deserialize)]
pub struct CheckRequest {
    pub(in crate::editor) grid: Grid,
    /// A fill of the grid, if one is known already. Only the possible letters are then left to find.
    pub(in crate::editor) known_fill: Option<Grid>,
}

/// A slot whose candidates are to be listed.
#[derive(Debug, Serialize, Deserialize)]
pub struct CandidatesRequest {
    pub(in crate::editor) grid: Grid,
    pub(in crate::editor) slot: Slot,
}

/// Some candidates of a slot, which are to be proved or refuted.
#[derive(Debug, Serialize, Deserialize)]
pub struct ProofsRequest {
    pub(in crate::editor) grid: Grid,
    pub(in crate::editor) slot: Slot,
    pub(in crate::editor) known_fill: Grid,
    pub(in crate::editor) candidates: Vec<Suggestion>,
    /// The index that the first of `candidates` has in the slot's whole list.
    pub(in crate::editor) first_index: usize,
}

/// A search that changes the grid.
#[derive(Debug, Serialize, Deserialize)]
pub enum TaskRequest {
    /// Fill cells with words.
    Fill(FillTask),
    /// Replace one entry.
    Replace(ReplaceTask),
    /// Lay a pattern of blocks.
    Design(DesignTask),
}

impl TaskRequest {
    pub(in crate::editor) fn kind(&self) -> TaskKind {
        match self {
            Self::Fill(_) => TaskKind::Fill,
            Self::Replace(_) => TaskKind::Replace,
            Self::Design(_) => TaskKind::Design,
        }
    }
}

/// Some cells of a draft that are to be filled.
#[derive(Debug, Serialize, Deserialize)]
pub struct FillTask {
    pub(in crate::editor) draft: Draft,
    /// The cells to fill, in reading order.
    pub(in crate::editor) cells: Vec<Position>,
    pub(in crate::editor) scope: FillScope,
    pub(in crate::editor) old_fill: OldFill,
}

/// How much of the grid a fill has to satisfy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::editor) enum FillScope {
    /// The whole grid is to be filled.
    WholeGrid,
    /// A region is to be filled, in such a way that the rest of the grid still can be.
    Region,
    /// A region is to be filled, and the slots that cross its edge need only match some word.
    RegionAlone,
}

/// What a fill does with the letters that an earlier fill put in its cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::editor) enum OldFill {
    Keep,
    Discard,
}

/// An entry of a draft that is to be replaced.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReplaceTask {
    pub(in crate::editor) draft: Draft,
    pub(in crate::editor) slot: Slot,
    /// The words that must not be used, among them the entry itself.
    pub(in crate::editor) rejected: Vec<String>,
}

/// A draft that is to be given a pattern of blocks.
#[derive(Debug, Serialize, Deserialize)]
pub struct DesignTask {
    pub(in crate::editor) draft: Draft,
    /// The entries to place, besides those that are typed in the grid already.
    pub(in crate::editor) theme: Vec<String>,
    /// A list to choose those from instead.
    pub(in crate::editor) candidates: Option<Candidates>,
    /// What reading that list had to say. The task's report opens with it.
    pub(in crate::editor) remarks: Vec<String>,
    /// The entries that may go anywhere.
    pub(in crate::editor) include: Vec<String>,
    pub(in crate::editor) max_threes: Option<usize>,
}
