//! The last lines of the screen. They show the open prompt, or else the status and a message.

use core_xword::Cell;
use formats::printable;
use jobs::editor::{Editor, Fillability, Prompt, TextField};
use ratatui_core::layout::Rect;
use ratatui_core::style::{Styled, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Text};
use unicode_width::UnicodeWidthStr;

use super::text::{around_caret, clip, wrap};
use super::theme::{BAD, GOOD, UNCERTAIN};
use crate::editor::view_state::ViewState;
use crate::editor::wording::{self, PromptText};

/// The most lines that a message may take from the page.
const MAX_MESSAGE_LINES: usize = 4;
/// A question may take more, as it has to name all that the user is agreeing to.
const MAX_QUESTION_LINES: usize = 18;

pub(super) struct Footer {
    lines: Vec<Line<'static>>,
    /// The column of the caret in the first line, while text is being typed there.
    caret_column: Option<u16>,
}

impl Footer {
    pub(super) fn new(editor: &Editor, view_state: &ViewState, width: u16) -> Self {
        match editor.prompt() {
            Some(Prompt::Text { purpose, field }) => {
                Self::for_text_prompt(&wording::text_prompt(purpose), field, width)
            }
            Some(Prompt::Confirm(confirmation)) => {
                Self::for_confirmation(&wording::confirmation(confirmation), width)
            }
            Some(Prompt::Alternatives(alternatives)) => {
                Self::for_confirmation(&wording::alternative(alternatives.selected()), width)
            }
            Some(Prompt::Words(found)) => {
                Self::for_confirmation(&wording::found_word(found.matches.selected()), width)
            }
            None => Self::for_status(editor, view_state, width),
        }
    }

    pub(super) fn height(&self) -> u16 {
        self.lines.len() as u16
    }

    pub(super) fn draw(self, frame: &mut Frame, area: Rect) {
        frame.render_widget(Text::from(self.lines), area);
        if let Some(column) = self.caret_column {
            frame.set_cursor_position((column, area.y));
        }
    }

    fn for_text_prompt(prompt: &PromptText, field: &TextField, width: u16) -> Self {
        let question = printable(&prompt.question) + " ";
        let answer = around_caret(field, usize::from(width).saturating_sub(question.width()));
        let caret_column = Some((question.width() + answer.caret_column) as u16);

        let lines = vec![
            Line::from(vec![question.bold(), answer.text.into()]),
            prompt.instructions.dim().into(),
        ];
        Self { lines, caret_column }
    }

    fn for_confirmation(prompt: &PromptText, width: u16) -> Self {
        let question = wrap(&prompt.question, width).into_iter().take(MAX_QUESTION_LINES);
        let mut lines: Vec<Line> = question.map(|line| line.bold().into()).collect();
        lines.push(prompt.instructions.into());
        Self { lines, caret_column: None }
    }

    fn for_status(editor: &Editor, view_state: &ViewState, width: u16) -> Self {
        let mut lines = vec![status_line(editor, width)];
        for warning in wording::standing_warnings(editor.file()) {
            lines.extend(wrap_message(&warning, width).map(|line| line.set_style(BAD).into()));
        }
        match message(editor, view_state) {
            Some(message) => lines.extend(wrap_message(&message, width).map(Line::from)),
            None => lines.push(key_hints(editor, view_state).dim().into()),
        }
        Self { lines, caret_column: None }
    }
}

fn message(editor: &Editor, view_state: &ViewState) -> Option<String> {
    match editor.notice() {
        Some(notice) => Some(wording::notice(notice)),
        None if view_state.has_had_key => None,
        None => wording::input_notes(&view_state.input_notes),
    }
}

fn wrap_message(text: &str, width: u16) -> impl Iterator<Item = String> + use<> {
    wrap(text, width).into_iter().take(MAX_MESSAGE_LINES)
}

/// Says what task is running, or else whether the grid can be filled.
fn status_line(editor: &Editor, width: u16) -> Line<'static> {
    let (label, style, detail) = match (editor.running_task(), editor.analysis().fillability()) {
        (Some(task), _) => (wording::activity(task), UNCERTAIN, "Esc stops it"),
        (None, Fillability::Checking) => ("thinking", UNCERTAIN, ""),
        (None, Fillability::Fillable) if editor.document().is_finished() => {
            ("fillable", GOOD, "every entry is whole")
        }
        (None, Fillability::Fillable) => ("fillable", GOOD, ""),
        (None, Fillability::Impossible { reason, .. }) => ("impossible", BAD, reason.as_str()),
        (None, Fillability::Unknown(known)) => ("unknown", UNCERTAIN, known.as_str()),
    };

    let mut line = Line::from(format!(" {label} ").set_style(style).bold().reversed());
    line.push_span(" ");
    line.push_span(clip(detail, usize::from(width).saturating_sub(line.width())));
    line
}

/// Names the keys that are most useful at the moment.
fn key_hints(editor: &Editor, view_state: &ViewState) -> &'static str {
    if view_state.overlay.is_some() {
        "arrows scroll  any other key goes back"
    } else if editor.clue_cursor().is_some() {
        "Enter next  Tab next missing  ^L italics  ^K keep  ^T title  ^S save  Esc grid"
    } else if editor.cursor().anchor.is_some() {
        "arrows size the region  ^F fill  ^G another  Del erase  @ circle  Esc unmark"
    } else if editor.draft().grid.cells().iter().all(|cell| *cell == Cell::Open) {
        "? keys  ^D design blocks round a theme  # block  ^F fill  ^S save  ^Q quit"
    } else {
        "? keys  # block  [ ] Enter word  ^F fill  ^D design  ^E clues  ^S save  ^Q quit"
    }
}
