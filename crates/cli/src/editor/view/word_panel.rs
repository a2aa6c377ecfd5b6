//! The panel about the cursor's slot: its letters, its clue, and the words that fit it.

use std::ops::Range;

use core_xword::Slot;
use core_xword::fill::{Standing, Suggestion};
use formats::counted;
use jobs::editor::{Editor, RowSubject, clue_rows};
use ratatui_core::layout::Rect;
use ratatui_core::style::{Style, Styled, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Text};

use super::targets::{Target, Targets};

use super::text::{clip, pad, wrap};
use super::theme::{BAD, GOOD};

/// The panel's width, where there is room for it. No word's line is ever wider.
pub(super) const WIDTH: u16 = 32;

/// The number of rows that stay in view above the selected word.
const ROWS_ABOVE_SELECTION: usize = 3;

/// If a cell has more possible letters than this, they are counted and not named.
const MAX_NAMED_LETTERS: usize = 12;

const MAX_CLUE_LINES: usize = 2;

/// The columns of a word's line that go to the pointer, the mark, and the spaces between the parts.
const WORD_LINE_OVERHEAD: usize = 5;

pub(super) fn draw(frame: &mut Frame, area: Rect, editor: &Editor, targets: &mut Targets) {
    frame.render_widget(Text::from(lines(editor, area, targets)), area);
}

fn lines(editor: &Editor, area: Rect, targets: &mut Targets) -> Vec<Line<'static>> {
    let size = area.as_size();
    let cursor = editor.cursor();
    let Some(slot) = cursor.slot(&editor.draft().grid) else {
        return vec![format!("no entry runs {} here", cursor.direction).dim().into()];
    };

    let width = usize::from(size.width);
    let mut lines = vec![heading(editor, &slot, width)];
    if editor.draft().theme_slots().contains(&slot) {
        lines.push("a theme entry".set_style(GOOD).into());
    }
    lines.extend(clue_lines(editor, &slot, size.width));
    lines.push(clip(&possible_letters(editor), width).dim().into());

    if let Some(list) = editor.analysis().candidates(&slot)
        && let Some(words) = list.words()
    {
        lines.push(word_counts(words).dim().into());

        let height = usize::from(size.height).saturating_sub(lines.len());
        let selected = list.selected_index();
        for row in visible_rows(words, selected, height) {
            let is_selected = Some(row.start) == selected;
            if let Some(steps) = list.steps_to(row.start) {
                targets.add(
                    Rect { y: area.y + lines.len() as u16, height: 1, ..area },
                    Target::Item { steps },
                );
            }
            lines.push(word_line(editor, &words[row], is_selected, width));
        }
    }
    lines
}

fn heading(editor: &Editor, slot: &Slot, width: usize) -> Line<'static> {
    let mut line = Line::from(format!("{slot} ({}) ", slot.length).bold());
    let room = width.saturating_sub(line.width());
    line.push_span(clip(&editor.draft().grid.pattern(slot), room));
    line
}

fn clue_lines(editor: &Editor, slot: &Slot, width: u16) -> Vec<Line<'static>> {
    let row = clue_rows(editor.draft())
        .into_iter()
        .find(|row| row.subject == RowSubject::Clue(*slot))
        .expect("every slot has a row in the clue list");

    let mut lines = Vec::new();
    for line in wrap(row.text, width).into_iter().take(MAX_CLUE_LINES) {
        if !line.is_empty() {
            lines.push(line.italic().into());
        }
    }
    if let Some(staleness) = &row.staleness {
        let flag = crate::editor::wording::stale_flag(staleness, "clued as");
        lines.push(clip(&flag, width.into()).set_style(BAD).into());
    }
    lines
}

/// Says which letters are possible in the cursor's cell. It is empty if they are not known.
fn possible_letters(editor: &Editor) -> String {
    let Some(letters) = editor.analysis().possible_letters(editor.cursor().position) else {
        return String::new();
    };
    if letters.len() > MAX_NAMED_LETTERS {
        return format!("this cell: {} letters", letters.len());
    }

    let mut letters = letters.to_vec();
    letters.sort();
    format!("this cell: {}", letters.concat())
}

fn word_counts(words: &[Suggestion]) -> String {
    let count = |standing| words.iter().filter(|word| word.standing == standing).count();
    let proved = count(Standing::Proved);
    let refuted = count(Standing::Refuted);
    format!("{}: {proved} ✓, {refuted} ✗", counted(words.len(), "word"))
}

/// Returns the indices of the words in each of the `height` rows round the selected word.
fn visible_rows(words: &[Suggestion], selected: Option<usize>, height: usize) -> Vec<Range<usize>> {
    let rows = fold_refuted_runs(words, height);
    let selected_row = rows.partition_point(|row| row.end <= selected.unwrap_or(0));

    let rows_above = ROWS_ABOVE_SELECTION.min(height / 2);
    let first_row = selected_row.saturating_sub(rows_above).min(rows.len().saturating_sub(height));
    rows.into_iter().skip(first_row).take(height).collect()
}

/// Divides the words into rows. A run of refuted words shares one row, but only if the list would
/// otherwise push a usable word out of the first `height` rows.
fn fold_refuted_runs(words: &[Suggestion], height: usize) -> Vec<Range<usize>> {
    let is_refuted = |word: &Suggestion| word.standing == Standing::Refuted;
    let is_crowded = words.iter().skip(height).any(|word| !is_refuted(word));

    let mut rows = Vec::new();
    let mut start = 0;
    for run in words.chunk_by(|word, next| is_crowded && is_refuted(word) && is_refuted(next)) {
        rows.push(start..start + run.len());
        start += run.len();
    }
    rows
}

/// Makes the line for one word, or for a run of refuted words.
fn word_line(
    editor: &Editor,
    run: &[Suggestion],
    is_selected: bool,
    width: usize,
) -> Line<'static> {
    let word = &run[0];
    let (mark, style) = match word.standing {
        Standing::Proved => ("✓".set_style(GOOD), Style::new()),
        Standing::Refuted => ("✗".set_style(BAD), Style::new().dim().crossed_out()),
        Standing::Undecided => ("…".dim(), Style::new()),
    };
    let (pointer, style) = if is_selected { ("> ", style.reversed()) } else { ("  ", style) };

    let detail = match run.len() {
        1 => editor.words().describe_score(&word.word),
        count => format!("and {} more", count - 1),
    };
    let room = width.min(WIDTH.into()).saturating_sub(WORD_LINE_OVERHEAD + detail.len());
    let text = format!("{} {detail}", pad(&word.word, room));
    Line::from(vec![pointer.into(), mark, " ".into(), text.set_style(style)])
}
