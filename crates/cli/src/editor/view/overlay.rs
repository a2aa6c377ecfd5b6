//! The pages that are only read: the help, and the full report.

use jobs::editor::{Editor, FEW_LETTERS, Fillability};
use ratatui_core::layout::Rect;
use ratatui_core::style::Stylize;
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Text};

use super::text::wrap;
use crate::editor::bindings::{SECTIONS, Section};
use crate::editor::view_state::{Overlay, ViewState};

/// Two columns of this width fit in a terminal of 80.
const HELP_COLUMN_WIDTH: usize = 39;
const KEY_NAMES_WIDTH: usize = 11;

/// Draws the open overlay. Returns a hint that there is more below, if there is.
pub(super) fn draw(
    frame: &mut Frame,
    area: Rect,
    editor: &Editor,
    view_state: &ViewState,
) -> String {
    let mut lines = lines(editor, view_state, area.width);
    let max_scroll = lines.len().saturating_sub(area.height.into());
    let scroll = view_state.overlay_scroll.min(max_scroll);
    frame.render_widget(Text::from(lines.split_off(scroll)), area);

    if scroll < max_scroll { "more ↓".to_owned() } else { String::new() }
}

/// Returns the number of the open overlay's lines that do not fit in the area.
pub(super) fn max_scroll(area: Rect, editor: &Editor, view_state: &ViewState) -> usize {
    lines(editor, view_state, area.width).len().saturating_sub(area.height.into())
}

fn lines(editor: &Editor, view_state: &ViewState, width: u16) -> Vec<Line<'static>> {
    match view_state.overlay {
        Some(Overlay::Help) => help(width),
        Some(Overlay::Report) => report(editor, &view_state.input_notes, width),
        None => Vec::new(),
    }
}

/// Lists the keys, in two columns if they fit.
fn help(width: u16) -> Vec<Line<'static>> {
    let (left_sections, right_sections) = SECTIONS.split_at(SECTIONS.len() / 2);
    let mut left = help_column(left_sections);
    let mut right = help_column(right_sections);
    right.extend(cell_legend());

    if usize::from(width) < 2 * HELP_COLUMN_WIDTH {
        left.append(&mut right);
        return left;
    }

    left.resize(left.len().max(right.len()), " ".repeat(HELP_COLUMN_WIDTH).into());
    for (line, right_half) in left.iter_mut().zip(right) {
        line.extend(right_half.spans);
    }
    left
}

fn help_column(sections: &[Section]) -> Vec<Line<'static>> {
    let full_width = |text: String| format!("{text:<HELP_COLUMN_WIDTH$}");

    let mut lines = Vec::new();
    for section in sections {
        lines.push(full_width(format!(" {}", section.heading)).bold().into());
        for binding in &section.bindings {
            let text = format!("  {:<KEY_NAMES_WIDTH$}{}", binding.key_names, binding.description);
            lines.push(full_width(text).into());
        }
    }
    lines
}

fn cell_legend() -> Vec<Line<'static>> {
    let kinds_of_letter = vec![
        "  ".into(),
        "A".bold(),
        " typed  ".into(),
        "A".italic(),
        " filled  ".into(),
        "a".dim(),
        " forced".into(),
    ];
    vec![
        " In a cell".bold().into(),
        kinds_of_letter.into(),
        format!("  • at most {FEW_LETTERS} letters are left").into(),
        "  red, or !A!, cannot be filled".into(),
    ]
}

fn report(editor: &Editor, input_notes: &[String], width: u16) -> Vec<Line<'static>> {
    let mut paragraphs = Vec::new();
    if let Fillability::Impossible { reason, .. } = editor.analysis().fillability() {
        paragraphs.push(format!("impossible: {reason}"));
    }
    paragraphs.extend_from_slice(input_notes);
    paragraphs.push(editor.report().message.clone());
    paragraphs.extend(editor.report().lines());

    paragraphs.iter().flat_map(|paragraph| wrap(paragraph, width)).map(Line::from).collect()
}
