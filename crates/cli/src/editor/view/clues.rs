//! The page for writing the title and the clues.

use ratatui_core::layout::Rect;
use ratatui_core::style::{Styled, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{BAD, DOUBT, around_caret, clipped, padded, scrolled};
use crate::editor::draft::HEADINGS;
use crate::editor::writing::rows;
use crate::editor::{Editor, Page};

/// Returns how much is left to do.
pub(super) fn draw(editor: &Editor, frame: &mut Frame, area: Rect) -> String {
    let Page::Clues(writing) = &editor.page else { return String::new() };
    let (grid, rows) = (&editor.draft.grid, rows(&editor.draft));
    let answers = rows.iter().filter_map(|row| Some(grid.pattern(&row.slot?).width()));
    let label_width = (answers.max().unwrap_or(0).max(5) + 5).min(usize::from(area.width) / 3);
    let room = usize::from(area.width).saturating_sub(label_width + 3);

    let top = scrolled(writing.row, area.height.into(), rows.len());
    for ((index, row), place) in rows.iter().enumerate().skip(top).zip(area.rows()) {
        let label = match row.slot {
            Some(slot) => {
                let way = slot.direction.initial();
                format!("{:>3}{way} {}", slot.number, grid.pattern(&slot))
            }
            None => HEADINGS[index].to_owned(),
        };
        let (label, is_current) = (padded(&label, label_width).bold(), index == writing.row);
        let flag =
            row.was_for.map(|old| clipped(&format!("! was {old}: "), room / 2)).unwrap_or_default();
        let room = room - flag.width();
        let text = match around_caret(&writing.line(row.text), room) {
            (text, caret) if is_current => {
                let caret = (label_width + 3 + flag.width() + caret) as u16;
                frame.set_cursor_position((place.x + caret, place.y));
                text.into()
            }
            _ if row.is_missing() => "missing".set_style(DOUBT),
            _ => clipped(row.text, room).into(),
        };
        let [pointer, gap] = [if is_current { ">" } else { " " }, "  "].map(Into::into);
        let label = if is_current { label.reversed() } else { label };
        frame
            .render_widget(Line::from(vec![pointer, label, gap, flag.set_style(BAD), text]), place);
    }
    let missing = rows.iter().filter(|row| row.is_missing()).count();
    let flagged = rows.iter().filter(|row| row.was_for.is_some()).count();
    format!("clues: {missing} missing, {flagged} flagged")
}
