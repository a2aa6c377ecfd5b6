//! Undo and redo. Each step is a whole copy of what can be undone.

use std::collections::VecDeque;

use super::cursor::Cursor;
use super::draft::Draft;
use crate::personal::Scores;

/// The oldest steps are forgotten once all the steps together have this many cells.
/// That allows about 17,000 steps in a 15×15 grid.
const MAX_CELLS: usize = 4_000_000;

/// A move through the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryStep {
    /// Takes back the last change.
    Undo,
    /// Makes the change that was last undone again.
    Redo,
}

/// All that undoing a change brings back.
pub(super) struct Snapshot {
    pub(super) draft: Draft,
    pub(super) cursor: Cursor,
    /// The bans and scores that had been given since the editor was opened.
    pub(super) score_overrides: Scores,
}

/// Two stacks of snapshots, each with its nearest step at the back.
#[derive(Default)]
pub(super) struct History {
    past: VecDeque<Snapshot>,
    future: VecDeque<Snapshot>,
}

impl History {
    /// Remembers the state before a change. Nothing can be redone after that.
    pub(super) fn record(&mut self, before: Snapshot) {
        if self.past.len() * before.draft.grid.cells().len() > MAX_CELLS {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
    }

    /// Returns the snapshot that a step would lead to, if there is one.
    pub(super) fn peek(&self, step: HistoryStep) -> Option<&Snapshot> {
        match step {
            HistoryStep::Undo => self.past.back(),
            HistoryStep::Redo => self.future.back(),
        }
    }

    /// Exchanges the present state for the snapshot that a step leads to, if there is one.
    pub(super) fn take_step(&mut self, step: HistoryStep, present: Snapshot) -> Option<Snapshot> {
        let (source, destination) = match step {
            HistoryStep::Undo => (&mut self.past, &mut self.future),
            HistoryStep::Redo => (&mut self.future, &mut self.past),
        };
        let snapshot = source.pop_back()?;
        destination.push_back(present);
        Some(snapshot)
    }
}
