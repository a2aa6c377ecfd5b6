//! The page on which the title and the clues are written.

use core_xword::Grid;
use jobs::editor::{ClueCursor, ClueRow, Draft, MetadataField, RowSubject, clue_rows};
use ratatui_core::layout::Rect;
use ratatui_core::style::{Styled, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::Line;
use unicode_width::UnicodeWidthStr;

use super::text::{around_caret, clip, first_visible, pad};
use super::theme::{BAD, UNCERTAIN};

/// The columns that a slot's name takes in a label, as in ` 17A `.
const SLOT_NAME_WIDTH: usize = 5;

/// This is enough for the longest label of the metadata.
const MIN_LABEL_WIDTH: usize = 10;

/// Draws the page. Returns how many clues are left to do.
pub(super) fn draw(frame: &mut Frame, area: Rect, draft: &Draft, cursor: &ClueCursor) -> String {
    let rows = clue_rows(draft);
    let label_width = label_width(&draft.grid, area.width);

    let first = first_visible(cursor.row, area.height.into(), rows.len());
    for (index, row_area) in (first..rows.len()).zip(area.rows()) {
        let row = &rows[index];
        let label = pad(&label(row.subject, &draft.grid), label_width);
        let cursor_in_row = if index == cursor.row { Some(cursor) } else { None };
        draw_row(frame, row_area, label, row, cursor_in_row);
    }

    let missing = rows.iter().filter(|row| row.is_missing()).count();
    let stale = rows.iter().filter(|row| row.is_stale()).count();
    format!("clues: {missing} missing, {stale} flagged")
}

/// The labels are as wide as the longest answer needs, up to a third of the page.
fn label_width(grid: &Grid, page_width: u16) -> usize {
    let longest_answer = grid.slots().iter().map(|slot| grid.pattern(slot).width()).max();
    let wanted = (SLOT_NAME_WIDTH + longest_answer.unwrap_or(0)).max(MIN_LABEL_WIDTH);
    wanted.min(usize::from(page_width) / 3)
}

fn label(subject: RowSubject, grid: &Grid) -> String {
    match subject {
        RowSubject::Metadata(MetadataField::Title) => "Title".to_owned(),
        RowSubject::Metadata(MetadataField::Author) => "Author".to_owned(),
        RowSubject::Metadata(MetadataField::Copyright) => "Copyright".to_owned(),
        RowSubject::Metadata(MetadataField::Notes) => "Notes".to_owned(),
        RowSubject::Clue(slot) => {
            format!("{:>3}{} {}", slot.number, slot.direction.initial(), grid.pattern(&slot))
        }
    }
}

/// Draws one row. `cursor` is given only if it is in this row.
fn draw_row(
    frame: &mut Frame,
    area: Rect,
    label: String,
    row: &ClueRow,
    cursor: Option<&ClueCursor>,
) {
    let mut line = match cursor {
        Some(_) => Line::from(vec![">".into(), label.bold().reversed()]),
        None => Line::from(vec![" ".into(), label.bold()]),
    };
    line.push_span("  ");

    let room_after = |line: &Line| usize::from(area.width).saturating_sub(line.width());
    if let Some(staleness) = &row.staleness {
        let flag = crate::editor::wording::stale_flag(staleness, "was");
        let flag = clip(&format!("{flag}: "), room_after(&line) / 2);
        line.push_span(flag.set_style(BAD));
    }

    let room = room_after(&line);
    if let Some(cursor) = cursor {
        let field = around_caret(&cursor.field(row), room);
        let caret_column = (line.width() + field.caret_column) as u16;
        frame.set_cursor_position((area.x + caret_column, area.y));
        line.push_span(field.text);
    } else if row.is_missing() {
        line.push_span("missing".set_style(UNCERTAIN));
    } else {
        line.push_span(clip(row.text, room));
    }
    frame.render_widget(line, area);
}
