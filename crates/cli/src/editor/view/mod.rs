//! Drawing the editor: a title line, a page, a status line, and a few lines for messages and questions.

mod cell;
mod clues;
mod grid;
mod panel;
mod reading;

use core_xword::Cell;
use formats::printable;
use ratatui_core::layout::{Constraint, Layout, Rect};
use ratatui_core::style::{Color, Style, Styled, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::knowledge::Verdict;
use super::{Editor, Page, line};

/// The most lines that a message may take from the page.
const MESSAGE_LINES: usize = 4;

/// Colours from the terminal's own theme, which is the one to know what is legible on it.
const GOOD: Style = Style::new().fg(Color::Green);
const BAD: Style = Style::new().fg(Color::Red);
const DOUBT: Style = Style::new().fg(Color::Magenta);

impl Editor {
    pub fn draw(&mut self, frame: &mut Frame) {
        let width = frame.area().width;
        let (foot, caret) = self.foot(width);
        let rows = [1, 0, foot.len() as u16].map(|rows| match rows {
            0 => Constraint::Fill(1),
            rows => Constraint::Length(rows),
        });
        let [top, page, bottom] = Layout::vertical(rows).areas(frame.area());
        let place = match &mut self.page {
            Page::Grid => grid::draw(self, frame, page),
            Page::Clues(_) => clues::draw(self, frame, page),
            Page::Help(top) => reading::scroll(frame, page, reading::help(width), top),
            Page::Report(top) => {
                let reason = match &self.knowledge.verdict {
                    Verdict::Impossible(reason, _) => vec![format!("impossible: {reason}")],
                    _ => Vec::new(),
                };
                reading::scroll(
                    frame,
                    page,
                    reading::report(&self.report, &[&reason[..], &self.notes].concat(), width),
                    top,
                )
            }
        };
        self.draw_title(frame, top, &place);
        frame.render_widget(Text::from(foot), bottom);
        caret.inspect(|&column| frame.set_cursor_position((column, bottom.y)));
        if !self.colour {
            for cell in &mut frame.buffer_mut().content {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
        }
    }

    /// `place` says what part of the page is in view.
    fn draw_title(&self, frame: &mut Frame, area: Rect, place: &str) {
        let states = [
            (self.has_unsaved_changes(), " (unsaved)"),
            (self.saving.has_changed_on_disk, " (changed on disk; Ctrl-S asks what to do)"),
        ];
        let name = std::path::Path::new(&self.saving.name).file_name().unwrap_or_default();
        let mut title = Line::from(printable(&format!(" {}", name.display())).bold());
        title.extend(states.iter().filter(|state| state.0).map(|state| Span::raw(state.1)));
        let room = usize::from(area.width).saturating_sub(title.width() + place.width() + 2);
        title.push_span(clipped(&format!("  {}", self.draft.headings[0]), room));
        frame.render_widget(Text::from(title).reversed(), area);
        frame.render_widget(Line::from(format!(" {place} ")).right_aligned(), area);
    }

    /// The last lines, and the column of the caret if it is in the first of them.
    fn foot(&self, width: u16) -> (Vec<Line<'static>>, Option<u16>) {
        let wrap = |text: &str| wrapped(text, width).into_iter().take(MESSAGE_LINES);
        let Some(prompt) = &self.prompt else {
            let mut lines = vec![self.status(width)];
            match self.message.is_empty() {
                true => lines.push(self.hints().dim().into()),
                false => lines.extend(wrap(&self.message).map(Line::from)),
            }
            return (lines, None);
        };
        let (question, answers) = prompt.question.wording();
        if !prompt.question.takes_text() {
            let lines = wrap(&question).map(|line| line.bold().into());
            return (lines.chain([answers.into()]).collect(), None);
        }
        let question = printable(&question) + " ";
        let (typed, caret) =
            around_caret(&prompt.line, usize::from(width).saturating_sub(question.width()));
        let caret = (question.width() + caret) as u16;
        (vec![Line::from(vec![question.bold(), typed.into()]), answers.dim().into()], Some(caret))
    }

    fn status(&self, width: u16) -> Line<'static> {
        let is_full = self.report.entries.iter().all(|entry| !entry.word.contains(['.', '*']));
        let (word, style, detail) = match (&self.task, &self.knowledge.verdict) {
            (Some(task), _) => (task.doing, DOUBT, "Esc stops it"),
            (_, Verdict::Thinking) => ("thinking", DOUBT, ""),
            (_, Verdict::Fillable) => {
                ("fillable", GOOD, if is_full { "every entry is whole" } else { "" })
            }
            (_, Verdict::Impossible(reason, _)) => ("impossible", BAD, reason.as_str()),
            (_, Verdict::Unknown(known)) => ("unknown", DOUBT, known.as_str()),
        };
        let detail = clipped(detail, usize::from(width).saturating_sub(word.len() + 3));
        Line::from(vec![
            format!(" {word} ").set_style(style).bold().reversed(),
            " ".into(),
            detail.into(),
        ])
    }

    fn hints(&self) -> &'static str {
        match self.page {
            Page::Grid if self.cursor.mark.is_some() => {
                "arrows size the region  ^F fill  ^G another  Del erase  @ circle  Esc unmark"
            }
            Page::Grid if self.draft.grid.cells().iter().all(|cell| *cell == Cell::Open) => {
                "? keys  ^D design blocks round a theme  # block  ^F fill  ^S save  ^Q quit"
            }
            Page::Grid => {
                "? keys  # block  [ ] Enter word  ^F fill  ^D design  ^E clues  ^S save  ^Q quit"
            }
            Page::Clues(_) => {
                "Enter next  Tab next to do  ^K keep a flagged clue  ^T title  ^S save  Esc grid"
            }
            Page::Help(_) | Page::Report(_) => "arrows scroll  any other key goes back",
        }
    }
}

/// Users' text as lines that fit.
fn wrapped(text: &str, width: u16) -> Vec<String> {
    Vec::from_iter(
        textwrap::wrap(&printable(text), usize::from(width.max(1)))
            .iter()
            .map(|line| line.to_string()),
    )
}

/// Users' text in at most `width` columns, with an ellipsis if it had more.
fn clipped(text: &str, width: usize) -> String {
    let text = printable(text);
    if text.width() <= width {
        return text;
    }
    let mut used = 0;
    let kept = core_xword::letters(&text).take_while(|letter| {
        used += letter.width();
        used < width
    });
    kept.chain((width > 0).then_some("…")).collect()
}

/// The same, in exactly `width` columns.
fn padded(text: &str, width: usize) -> String {
    let text = clipped(text, width);
    let room = width.saturating_sub(text.width());
    text + &" ".repeat(room)
}

/// As much of a line as fits and has the caret in it, and the caret's column in that.
fn around_caret(line: &line::Line, width: usize) -> (String, usize) {
    let (before, after) = line.text.split_at(line.caret);
    let (before, mut column) = (printable(before), 0);
    let shown = Vec::from_iter(core_xword::letters(&before));
    let fitting = shown.iter().rev().take_while(|letter| {
        let fits = column + letter.width() < width;
        column += if fits { letter.width() } else { 0 };
        fits
    });
    let start = shown.len() - fitting.count();
    (shown[start..].concat() + &clipped(after, width - column), column)
}

/// The first of `shown` items to show, so that `focus` is in the middle of them if it can be.
fn scrolled(focus: usize, shown: usize, all: usize) -> usize {
    focus.saturating_sub(shown / 2).min(all.saturating_sub(shown))
}
