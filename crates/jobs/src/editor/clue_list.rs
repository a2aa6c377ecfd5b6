//! The list in which text is written: a row for each piece of metadata, and then one for each clue.

use core_xword::Slot;

use super::cursor::slots_in_clue_order;
use super::draft::Draft;
use super::metadata::MetadataField;
use super::text_field::TextField;

/// What a row of the clue list is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowSubject {
    /// The title or its like.
    Metadata(MetadataField),
    /// The clue of a slot.
    Clue(Slot),
}

impl RowSubject {
    /// Sets the text of this row in the draft.
    pub(super) fn write(self, draft: &mut Draft, text: &str) {
        match self {
            Self::Metadata(field) => draft.metadata.set(field, text),
            Self::Clue(slot) => draft.clues.set(&draft.grid, &slot, text),
        }
    }
}

/// One row of the clue list.
#[derive(Debug)]
pub struct ClueRow<'a> {
    /// What the row is for.
    pub subject: RowSubject,
    /// What has been written in it.
    pub text: &'a str,
    /// Why its clue can no longer be trusted, if it cannot.
    pub staleness: Option<formats::xword::Staleness>,
}

impl ClueRow<'_> {
    /// Returns whether the row is for a clue that has not been written.
    pub fn is_missing(&self) -> bool {
        matches!(self.subject, RowSubject::Clue(_)) && self.text.trim().is_empty()
    }

    /// Returns whether the row's clue can no longer be trusted.
    pub fn is_stale(&self) -> bool {
        self.staleness.is_some()
    }
}

/// Returns the rows of a draft's clue list. There is always at least one.
pub fn clue_rows(draft: &Draft) -> Vec<ClueRow<'_>> {
    let mut rows = Vec::new();
    for field in MetadataField::ALL {
        rows.push(ClueRow {
            subject: RowSubject::Metadata(field),
            text: draft.metadata.get(field),
            staleness: None,
        });
    }

    let clues = draft.clues.by_slot(&draft.grid);
    for slot in slots_in_clue_order(&draft.grid) {
        let mut row = ClueRow { subject: RowSubject::Clue(slot), text: "", staleness: None };
        if let Some(&clue) = clues.get(&slot) {
            row.text = &clue.text;
            row.staleness = clue.staleness(&draft.grid, &slot);
        }
        rows.push(row);
    }
    rows
}

/// The row of the clue list that is being written, and the caret in it.
#[derive(Clone, Copy, Debug)]
pub struct ClueCursor {
    /// An index into [`clue_rows`].
    pub row: usize,
    /// The number of bytes after the caret. Counting from the end makes zero the place to start.
    pub(super) bytes_after_caret: usize,
    /// Whether the row has been changed since the cursor entered it.
    pub(super) has_changed_row: bool,
}

impl ClueCursor {
    /// Makes a cursor at the end of a row.
    pub(super) fn at_row(row: usize) -> Self {
        Self { row, bytes_after_caret: 0, has_changed_row: false }
    }

    /// Returns the text of the cursor's row with the caret in it.
    pub fn field(&self, row: &ClueRow) -> TextField {
        TextField::with_caret(row.text, row.text.len().saturating_sub(self.bytes_after_caret))
    }

    /// Moves to the last row if the list has shrunk from under the cursor.
    pub(super) fn keep_inside(&mut self, draft: &Draft) {
        self.row = self.row.min(clue_rows(draft).len() - 1);
    }

    /// Moves to the first row that differs between two drafts, or else starts afresh on this row.
    pub(super) fn go_to_difference(&mut self, before: &Draft, after: &Draft) {
        let changed_row = clue_rows(before)
            .iter()
            .zip(&clue_rows(after))
            .position(|(old, new)| old.text != new.text);

        *self = Self::at_row(changed_row.unwrap_or(self.row));
        self.keep_inside(after);
    }
}
