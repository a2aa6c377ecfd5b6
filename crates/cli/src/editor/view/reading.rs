//! The pages that are only read: the keys, and the full report.

use ratatui_core::layout::Rect;
use ratatui_core::style::Stylize;
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Text};

use super::grid::FEW_LETTERS;
use super::wrapped;
use crate::editor::keys::{BINDINGS, Binding};
use jobs::xword::review::Report;

const COLUMN: u16 = 39;

/// Draws the lines from `top`, which it keeps within them. Returns whether there are more.
pub(super) fn scroll(frame: &mut Frame, area: Rect, lines: Vec<Line>, top: &mut usize) -> String {
    let last = lines.len().saturating_sub(area.height.into());
    *top = last.min(*top);
    frame.render_widget(Text::from(lines[*top..].to_vec()), area);
    if *top < last { "more ↓".to_owned() } else { String::new() }
}

/// In two columns if they fit.
pub(super) fn help(width: u16) -> Vec<Line<'static>> {
    let column = |groups: &[(&str, &[Binding])]| {
        let mut lines: Vec<Line> = Vec::new();
        for (heading, bindings) in groups {
            lines.push(format!(" {heading:<38}").bold().into());
            let line = |(keys, does, _): &Binding| format!("  {keys:<11}{does:<26}").into();
            lines.extend(bindings.iter().map(line));
        }
        lines
    };
    let (left, right) = BINDINGS.split_at(BINDINGS.len() / 2);
    let (mut lines, mut right) = (column(left), column(right));
    right.push(" In a cell".bold().into());
    right.push(Line::from(vec![
        "  ".into(),
        "A".bold(),
        " typed  ".into(),
        "A".italic(),
        " filled  ".into(),
        "a".dim(),
        " forced".into(),
    ]));
    right.push(format!("  • at most {FEW_LETTERS} letters are left").into());
    right.push("  red, or !A!, cannot be filled".into());
    if width < 2 * COLUMN {
        return [lines, right].concat();
    }
    lines.resize(lines.len().max(right.len()), " ".repeat(COLUMN.into()).into());
    lines.iter_mut().zip(right).for_each(|(line, more)| line.extend(more.spans));
    lines
}

pub(super) fn report(report: &Report, notes: &[String], width: u16) -> Vec<Line<'static>> {
    let notes = notes.iter().cloned().chain([report.message.clone()]);
    let lines = notes.chain(report.lines()).flat_map(|line| wrapped(&line, width));
    lines.map(Line::from).collect()
}
