//! Draws the editor: a title line, a page, and a footer. Drawing never changes any state.
//!
//! All text that comes from the user or from a file goes through `text`, which takes out whatever
//! a terminal would obey.

mod cell;
mod choice_panel;
mod clue_page;
mod footer;
mod grid;
mod grid_page;
mod overlay;
mod summary;
mod targets;
mod text;
mod theme;
mod word_panel;

use std::path::Path;

use formats::printable;
use jobs::editor::{Editor, MetadataField};
use ratatui_core::layout::{Constraint, Layout, Rect};
use ratatui_core::style::{Color, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Text};
use unicode_width::UnicodeWidthStr;

use self::footer::Footer;
pub(super) use self::targets::{Target, Targets};
use super::view_state::ViewState;

/// Draws a frame, and returns what can be clicked in it.
pub(super) fn draw(frame: &mut Frame, editor: &Editor, view_state: &ViewState) -> Targets {
    let mut targets = Targets::default();
    let footer = Footer::new(editor, view_state, frame.area().width);
    let [title_area, page_area, footer_area] = split_screen(frame.area(), &footer);

    let page_status = if view_state.overlay.is_some() {
        overlay::draw(frame, page_area, editor, view_state)
    } else if let Some(cursor) = editor.clue_cursor() {
        clue_page::draw(frame, page_area, editor, cursor, view_state, &mut targets)
    } else {
        grid_page::draw(frame, page_area, editor, view_state, &mut targets)
    };
    draw_title(frame, title_area, editor, &page_status);
    footer.draw(frame, footer_area);

    if !view_state.use_colour {
        for cell in &mut frame.buffer_mut().content {
            cell.fg = Color::Reset;
            cell.bg = Color::Reset;
        }
    }
    targets
}

/// Returns how many lines the open overlay can be scrolled on a screen of this size.
pub(super) fn max_overlay_scroll(screen: Rect, editor: &Editor, view_state: &ViewState) -> usize {
    let footer = Footer::new(editor, view_state, screen.width);
    let [_, page_area, _] = split_screen(screen, &footer);
    overlay::max_scroll(page_area, editor, view_state)
}

/// Returns the areas of the title line, the page and the footer.
fn split_screen(screen: Rect, footer: &Footer) -> [Rect; 3] {
    let heights = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(footer.height())];
    Layout::vertical(heights).areas(screen)
}

/// Draws the file's name and the puzzle's title on the left, and the page's status on the right.
fn draw_title(frame: &mut Frame, area: Rect, editor: &Editor, page_status: &str) {
    let file = editor.file();
    let file_name = Path::new(&file.name).file_name().unwrap_or_default();
    let mut line = Line::from(printable(&format!(" {}", file_name.display())).bold());
    if editor.has_unsaved_changes() {
        line.push_span(" (unsaved)");
    }
    if file.has_outside_changes() {
        line.push_span(" (changed on disk; Ctrl-S asks what to do)");
    }

    let page_status = format!(" {page_status} ");
    let room = usize::from(area.width).saturating_sub(line.width() + page_status.width());
    let title = editor.draft().metadata.get(MetadataField::Title);
    line.push_span(text::clip(&format!("  {title}"), room));

    frame.render_widget(Text::from(line).reversed(), area);
    frame.render_widget(Line::from(page_status).right_aligned(), area);
}
