//! Undo and redo, by whole copies of the state.

use std::collections::VecDeque;

use anyhow::{Context, Result};

use super::cursor::Cursor;
use super::draft::Draft;
use super::{Editor, Page};
use jobs::personal::Scores;

/// The oldest steps are forgotten once all of them have this many cells: 17,000 steps at 15×15.
const MAX_CELLS: usize = 4_000_000;

pub(super) struct Snapshot {
    pub(super) draft: Draft,
    cursor: Cursor,
    rescored: Scores,
}

#[derive(Default)]
pub(super) struct History {
    past: VecDeque<Snapshot>,
    future: VecDeque<Snapshot>,
}

impl History {
    pub(super) fn record(&mut self, before: Snapshot) {
        if self.past.len() * before.draft.grid.cells().len() > MAX_CELLS {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
    }

    /// The steps that undoing or redoing takes from, and those that it adds to.
    fn sides(&mut self, is_undo: bool) -> [&mut VecDeque<Snapshot>; 2] {
        if is_undo {
            [&mut self.past, &mut self.future]
        } else {
            [&mut self.future, &mut self.past]
        }
    }
}

impl Editor {
    pub(super) fn snapshot(&self) -> Snapshot {
        let cursor = Cursor { mark: None, typed: None, ..self.cursor };
        Snapshot { draft: self.draft.clone(), cursor, rescored: self.scoring.rescored.clone() }
    }

    pub(super) fn travel(&mut self, is_undo: bool) -> Result<()> {
        let (now, [from, _]) = (self.snapshot(), self.history.sides(is_undo));
        let there =
            from.back().context(if is_undo { "nothing to undo" } else { "nothing to redo" })?;
        // This can fail, and then nothing has moved.
        let rescored = there.rescored.clone();
        self.set_scores(rescored)?;

        let [from, to] = self.history.sides(is_undo);
        let there = from.pop_back().expect("it was there a moment ago");
        let before = now.draft.clone();
        to.push_back(now);
        (self.draft, self.cursor) = (there.draft, there.cursor);
        if let Page::Clues(writing) = &mut self.page {
            writing.follow(&before, &self.draft);
        }
        self.revisit(&before);
        self.message = if is_undo { "undone" } else { "redone" }.to_owned();
        Ok(())
    }
}
