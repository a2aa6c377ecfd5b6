//! Moving in the clue list, and writing in it.

use crate::editor::action::ClueAction;
use crate::editor::clue_list::{ClueCursor, ClueRow, RowSubject, clue_rows};
use crate::editor::metadata::MetadataField;
use crate::editor::state::State;
use crate::editor::text_field::TextEdit;

const TITLE_ROW: usize = 0;

pub(super) fn apply(state: &mut State, action: ClueAction) {
    let Some(cursor) = state.clue_cursor else {
        if action == ClueAction::Open {
            open(state);
        }
        return;
    };

    let rows = clue_rows(&state.draft);
    match action {
        ClueAction::Open => {}
        ClueAction::Close => {
            if let RowSubject::Clue(slot) = rows[cursor.row].subject {
                state.cursor.go_to(&slot);
            }
            state.clue_cursor = None;
        }
        ClueAction::Move(steps) => {
            let row = cursor.row.saturating_add_signed(steps).min(rows.len() - 1);
            move_to(state, row);
        }
        ClueAction::MoveToTitle => move_to(state, TITLE_ROW),
        // The title and its like look like a form, so they are gone through in turn.
        ClueAction::MoveToUnfinished if cursor.row + 1 < MetadataField::ALL.len() => {
            move_to(state, cursor.row + 1);
        }
        ClueAction::MoveToUnfinished => {
            let row = next_unfinished(&rows, cursor.row).unwrap_or(cursor.row);
            move_to(state, row);
        }
        ClueAction::Keep => {
            // Writing the same text again makes it the clue for the present answer.
            let subject = rows[cursor.row].subject;
            let text = rows[cursor.row].text.to_owned();
            state.edit(|draft| subject.write(draft, &text));
        }
        ClueAction::Edit(edit) => edit_row(state, cursor, &edit),
    }
}

fn open(state: &mut State) {
    let mut row = None;
    if let Ok(slot) = state.slot() {
        row = clue_rows(&state.draft).iter().position(|row| row.subject == RowSubject::Clue(slot));
    }
    move_to(state, row.unwrap_or(TITLE_ROW));
}

fn move_to(state: &mut State, row: usize) {
    state.clue_cursor = Some(ClueCursor::at_row(row));
}

/// Returns the next row after `current` whose clue is missing or stale, and wraps round.
fn next_unfinished(rows: &[ClueRow], current: usize) -> Option<usize> {
    let mut later_then_earlier = (current + 1..rows.len()).chain(0..current);
    later_then_earlier.find(|&index| rows[index].is_missing() || rows[index].is_stale())
}

/// Edits the cursor's row. All that is written during one visit to a row is one step to undo.
fn edit_row(state: &mut State, mut cursor: ClueCursor, edit: &TextEdit) {
    let rows = clue_rows(&state.draft);
    let row = &rows[cursor.row];
    let mut field = cursor.field(row);
    field.apply(edit);
    cursor.bytes_after_caret = field.after_caret().len();

    if field.text() != row.text {
        let subject = row.subject;
        if cursor.has_changed_row {
            state.continue_edit(|draft| subject.write(draft, field.text()));
        } else {
            state.edit(|draft| subject.write(draft, field.text()));
        }
        cursor.has_changed_row = true;
    }
    state.clue_cursor = Some(cursor);
}
