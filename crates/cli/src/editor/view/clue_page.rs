//! The page on which the title and the clues are written, with the grid and some help in sight.

use core_xword::{Grid, Slot};
use jobs::editor::{ClueCursor, ClueRow, Cursor, Editor, RowSubject, clue_rows};
use jobs::xword::review::ProblemKind;
use ratatui_core::layout::{Constraint, Layout, Rect};
use ratatui_core::style::{Styled, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Text};
use unicode_width::UnicodeWidthStr;

use super::grid::GridView;
use super::grid_page::GAP;
use super::targets::{Target, Targets};
use super::text::{around_caret, clip, first_visible, pad, wrap};
use super::theme::{BAD, UNCERTAIN};
use crate::editor::view_state::ViewState;

/// The list keeps at least this many rows, and the help beside the grid this many columns.
const MIN_LIST_HEIGHT: u16 = 5;
const MIN_HELP_WIDTH: u16 = 27;
/// On a screen with this many columns to spare beside the grid, the list goes there too.
const MIN_WIDTH_BESIDE_GRID: u16 = 64;

/// The columns that a slot's name takes in a label, as in ` 17A `.
const SLOT_NAME_WIDTH: usize = 5;

/// This is enough for the longest label of the metadata.
const MIN_LABEL_WIDTH: usize = 10;

/// Draws the page. Returns how many clues are left to do.
pub(super) fn draw(
    frame: &mut Frame,
    area: Rect,
    editor: &Editor,
    cursor: &ClueCursor,
    view_state: &ViewState,
    targets: &mut Targets,
) -> String {
    let grid = &editor.draft().grid;
    let rows = clue_rows(editor.draft());
    let slot = match rows[cursor.row].subject {
        RowSubject::Clue(slot) => Some(slot),
        RowSubject::Metadata(_) => None,
    };

    let grid_cursor = slot.map_or(*editor.cursor(), |slot| Cursor {
        position: slot.start,
        direction: slot.direction,
        anchor: None,
    });
    let room = Rect {
        width: area.width.saturating_sub(MIN_HELP_WIDTH + GAP).max(area.width / 2),
        height: area.height.saturating_sub(MIN_LIST_HEIGHT),
        ..area
    };
    let grid_view = GridView::new(room, editor, grid_cursor, view_state);
    grid_view.draw(frame, targets);

    let [list_area, help_area] = areas_around(grid_view.area(), area);
    if let Some(slot) = slot {
        frame.render_widget(Text::from(help_lines(editor, &slot, help_area)), help_area);
    }

    let label_width = label_width(grid, list_area.width);
    let first = first_visible(cursor.row, list_area.height.into(), rows.len());
    for (index, row_area) in (first..rows.len()).zip(list_area.rows()) {
        let row = &rows[index];
        let label = pad(&label(row.subject, grid), label_width);
        let lengths = match row.subject {
            RowSubject::Clue(slot) => editor.added_lengths(&slot),
            RowSubject::Metadata(_) => None,
        };
        draw_row(frame, row_area, label, row, lengths, (index == cursor.row).then_some(cursor));
        targets.add(row_area, Target::Item { steps: index as isize - cursor.row as isize });
    }

    let missing = rows.iter().filter(|row| row.is_missing()).count();
    let stale = rows.iter().filter(|row| row.is_stale()).count();
    format!("clues: {missing} missing, {stale} flagged")
}

/// Returns the areas of the list and of the help.
fn areas_around(grid: Rect, page: Rect) -> [Rect; 2] {
    let beside = Rect { x: grid.right() + GAP, y: grid.y, ..page }.intersection(page);
    if beside.width >= MIN_WIDTH_BESIDE_GRID || 2 * grid.height < page.height {
        let help_height =
            (beside.height * 2 / 5).min(beside.height.saturating_sub(2 * MIN_LIST_HEIGHT));
        return Layout::vertical([Constraint::Fill(1), Constraint::Length(help_height)])
            .spacing(1)
            .areas(beside);
    }
    let below = Rect { y: grid.bottom(), ..page }.intersection(page);
    [below, Rect { height: grid.height, ..beside }]
}

/// What is wrong with a slot's clue, what its answer means, and the clues that it has had.
fn help_lines(editor: &Editor, slot: &Slot, area: Rect) -> Vec<Line<'static>> {
    let name = slot.to_string();
    let mut lines: Vec<Line> = Vec::new();
    for problem in &editor.report().problems {
        if problem.kind != ProblemKind::Unclued
            && problem.kind.is_about_a_clue()
            && problem.slots.contains(&name)
        {
            lines.extend(
                wrap(&format!("! {}", problem.message), area.width)
                    .into_iter()
                    .map(|line| line.set_style(BAD).into()),
            );
        }
    }
    let Some(help) = editor.clue_help(slot) else { return lines };

    // The earlier clues get up to half of the room, and the definitions the rest.
    let room = usize::from(area.height).saturating_sub(lines.len());
    let wrapped = |texts: Vec<String>| -> Vec<String> {
        texts.iter().take(room).flat_map(|text| wrap(&format!("• {text}"), area.width)).collect()
    };
    let clues = wrapped(help.clue_lines());
    let mut definitions = wrapped(help.definition_lines());
    definitions.truncate(room.saturating_sub(if clues.is_empty() {
        0
    } else {
        (clues.len() + 1).min(room / 2)
    }));

    lines.extend(definitions.into_iter().map(Line::from));
    if !clues.is_empty() {
        lines.push("Earlier clues".bold().into());
        lines.extend(clues.into_iter().map(Line::from));
    }
    lines
}

/// The labels are as wide as the longest answer needs, up to a third of the page.
fn label_width(grid: &Grid, page_width: u16) -> usize {
    let longest_answer = grid.slots().iter().map(|slot| grid.pattern(slot).width()).max();
    let wanted = (SLOT_NAME_WIDTH + longest_answer.unwrap_or(0)).max(MIN_LABEL_WIDTH);
    wanted.min(usize::from(page_width) / 3)
}

fn label(subject: RowSubject, grid: &Grid) -> String {
    match subject {
        RowSubject::Metadata(field) => field.label().to_owned(),
        RowSubject::Clue(slot) => {
            format!("{:>3}{} {}", slot.number, slot.direction.initial(), grid.pattern(&slot))
        }
    }
}

/// Draws one row. `lengths` are any that follow the clue by themselves. `cursor` is given only if it
/// is in this row.
fn draw_row(
    frame: &mut Frame,
    area: Rect,
    label: String,
    row: &ClueRow,
    lengths: Option<String>,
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
    if let Some(lengths) = lengths {
        line.push_span(format!(" {}", formats::printable(&lengths)).dim());
    }
    frame.render_widget(line, area);
}
