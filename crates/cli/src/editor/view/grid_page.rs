//! The main page: as much of the grid as fits, with the words and a summary beside it.

use jobs::editor::{Editor, Prompt};
use ratatui_core::layout::{Constraint, Layout, Rect};
use ratatui_core::terminal::Frame;

use super::grid::GridView;
use super::targets::Targets;
use super::{choice_panel, summary, word_panel};
use crate::editor::view_state::ViewState;

/// The grid leaves at least this many columns for the side panel, on all but the narrowest screens.
const MIN_PANEL_WIDTH: u16 = 27;

/// The columns between the grid and the side panel, and between the two parts of a wide panel.
pub(super) const GAP: u16 = 2;

/// Draws the page. Returns where the cursor is, and on which sides there is more of the grid.
pub(super) fn draw(
    frame: &mut Frame,
    area: Rect,
    editor: &Editor,
    view_state: &ViewState,
    targets: &mut Targets,
) -> String {
    let grid_width = area.width.saturating_sub(MIN_PANEL_WIDTH + GAP).max(area.width / 2);
    let grid =
        GridView::new(Rect { width: grid_width, ..area }, editor, *editor.cursor(), view_state);
    grid.draw(frame, targets);

    let panel = Rect { x: grid.area().right() + GAP, y: grid.area().y, ..area }.intersection(area);
    match editor.prompt() {
        Some(Prompt::Alternatives(alternatives)) => {
            choice_panel::draw_alternatives(frame, panel, alternatives, targets)
        }
        Some(Prompt::Words(found)) => choice_panel::draw_words(frame, panel, found, targets),
        _ => draw_side_panel(frame, panel, editor, targets),
    }

    let cursor = editor.cursor().position;
    match grid.arrows_to_hidden_cells() {
        arrows if arrows.is_empty() => cursor.to_string(),
        arrows => format!("{cursor}  more {arrows}"),
    }
}

/// Draws the words and the summary side by side if there is room, and otherwise one over the other.
fn draw_side_panel(frame: &mut Frame, area: Rect, editor: &Editor, targets: &mut Targets) {
    let is_wide = area.width > 2 * word_panel::WIDTH;
    let summary_width = if is_wide { area.width - word_panel::WIDTH - GAP } else { area.width };
    let summary_lines = summary::lines(editor, summary_width);

    let layout = if is_wide {
        Layout::horizontal([Constraint::Length(word_panel::WIDTH), Constraint::Fill(1)])
            .spacing(GAP)
    } else {
        let summary_height = (summary_lines.len() as u16).min(area.height / 3);
        Layout::vertical([Constraint::Fill(1), Constraint::Length(summary_height)]).spacing(1)
    };
    let [words_area, summary_area] = layout.areas(area);

    word_panel::draw(frame, words_area, editor, targets);
    summary::draw(frame, summary_area, summary_lines);
}
