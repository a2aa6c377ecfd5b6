//! The short form of the report, which stands beside the grid.

use formats::counted;
use jobs::editor::{Editor, clue_rows};
use jobs::xword::review::{Problem, ProblemKind, Report};
use ratatui_core::layout::Rect;
use ratatui_core::style::{Style, Styled, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Text};

use super::text::wrap;
use super::theme::{BAD, GOOD, UNCERTAIN};

/// No screen has room for more problems than this, so the rest are not even wrapped.
const MAX_PROBLEMS: usize = 100;

const MAX_LINES_PER_ITEM: usize = 3;

/// The columns that an item's mark takes, with the space after it.
const MARK_WIDTH: u16 = 2;

/// One point of the summary.
struct Item {
    mark: char,
    style: Style,
    text: String,
}

impl Item {
    fn warning(text: String) -> Self {
        Self { mark: '!', style: UNCERTAIN, text }
    }
}

/// Draws as many of the lines as fit, and says so if there are more.
pub(super) fn draw(frame: &mut Frame, area: Rect, mut lines: Vec<Line>) {
    let height = usize::from(area.height);
    if height > 0 && lines.len() > height {
        lines.truncate(height - 1);
        lines.push("… : shows the full report".dim().into());
    }
    frame.render_widget(Text::from(lines), area);
}

pub(super) fn lines(editor: &Editor, width: u16) -> Vec<Line<'static>> {
    let mut lines = statistics(editor.report());
    for item in items(editor) {
        let wrapped = wrap(&item.text, width.saturating_sub(MARK_WIDTH));
        for (index, line) in wrapped.into_iter().take(MAX_LINES_PER_ITEM).enumerate() {
            let mark = if index == 0 { item.mark } else { ' ' };
            lines.push(Line::from(vec![format!("{mark} ").set_style(item.style), line.into()]));
        }
    }
    lines
}

fn statistics(report: &Report) -> Vec<Line<'static>> {
    let counts = format!("{}, {}", counted(report.words, "entry"), counted(report.blocks, "block"));

    let mut averages = format!("length {:.2}", report.mean_length);
    if let (Some(mean), Some(lowest)) = (report.mean_score, report.lowest_score) {
        averages += &format!(", score {mean:.1}, low {lowest}");
    }
    let shape =
        format!("{}, {}", counted(report.threes, "three"), counted(report.cheaters, "cheater"));
    vec![counts.bold().into(), averages.into(), shape.into()]
}

/// Returns the broken rules first, and then the warnings.
fn items(editor: &Editor) -> Vec<Item> {
    let report = editor.report();
    let (broken_rules, warnings): (Vec<&Problem>, Vec<&Problem>) =
        report.problems.iter().take(MAX_PROBLEMS).partition(|problem| problem.kind.breaks_a_rule());

    let mut items = Vec::new();
    if broken_rules.is_empty() {
        items.push(Item { mark: '✓', style: GOOD, text: "breaks no rule".to_owned() });
    }
    for problem in broken_rules {
        items.push(Item { mark: '✗', style: BAD, text: problem.message.clone() });
    }

    let rows = clue_rows(editor.draft());

    // The report names every missing clue, which is too long here. They are counted below instead.
    for problem in warnings {
        if problem.kind != ProblemKind::Unclued {
            items.push(Item::warning(problem.message.clone()));
        }
    }

    // Until the first clue has been written, the lack of the others is no news.
    let missing = rows.iter().filter(|row| row.is_missing()).count();
    if missing > 0 && missing < report.words {
        items.push(Item::warning(format!("{} missing", counted(missing, "clue"))));
    }
    items
}
