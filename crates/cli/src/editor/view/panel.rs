//! Beside the grid: the slot's words, and the gist of the report.

use std::ops::Range;

use core_xword::Slot;
use core_xword::fill::{Standing, Suggestion};
use formats::counted;
use ratatui_core::layout::{Constraint, Layout, Rect};
use ratatui_core::style::{Style, Styled, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Text};

use super::{BAD, DOUBT, GOOD, clipped, padded, wrapped};
use crate::editor::Editor;
use crate::editor::writing::rows;
use jobs::dictionary::EXCLUDED_SCORE;

const WORDS_WIDTH: u16 = 32;
/// The words that stay in view above the chosen one.
const LOOK_BACK: usize = 3;
/// More letters than this for a cell are only counted.
const NAMED_LETTERS: usize = 12;

pub(super) fn draw(editor: &Editor, slot: Option<Slot>, frame: &mut Frame, area: Rect) {
    let is_wide = area.width > 2 * WORDS_WIDTH;
    let gist = gist(editor, if is_wide { area.width - WORDS_WIDTH - 2 } else { area.width });
    let [words, report] = match is_wide {
        true => {
            Layout::horizontal([Constraint::Length(WORDS_WIDTH), Constraint::Fill(1)]).spacing(2)
        }
        false => {
            let height = Constraint::Length((gist.len() as u16).min(area.height / 3));
            Layout::vertical([Constraint::Fill(1), height]).spacing(1)
        }
    }
    .areas(area);
    let lines = slot.map_or_else(
        || vec![format!("no entry runs {} here", editor.cursor.direction).dim().into()],
        |slot| slot_lines(editor, &slot, words),
    );
    frame.render_widget(Text::from(lines), words);

    let (mut gist, room) = (gist, usize::from(report.height));
    if gist.len() > room && room > 0 {
        gist.splice(room - 1.., ["… : shows the full report".dim().into()]);
    }
    frame.render_widget(Text::from(gist), report);
}

fn slot_lines(editor: &Editor, slot: &Slot, area: Rect) -> Vec<Line<'static>> {
    let (grid, width) = (&editor.draft.grid, usize::from(area.width));
    let mut lines = vec![Line::from(vec![
        format!("{slot} ({}) ", slot.length).bold(),
        clipped(&grid.pattern(slot), width.saturating_sub(slot.to_string().len() + 6)).into(),
    ])];
    let rows = rows(&editor.draft);
    let row = rows.iter().find(|row| row.slot == Some(*slot)).expect("every slot has a row");
    lines.extend(
        wrapped(row.text, area.width)
            .into_iter()
            .take(2)
            .filter(|line| !line.is_empty())
            .map(|line| line.italic().into()),
    );
    lines.extend(
        row.was_for.map(|old| clipped(&format!("! clued as {old}"), width).set_style(BAD).into()),
    );

    let cell = editor.knowledge.letters.get(&editor.cursor.at).map(|letters| {
        let mut letters = letters.clone();
        letters.sort();
        match letters.len() {
            ..=NAMED_LETTERS => format!("this cell: {}", letters.concat()),
            many => format!("this cell: {many} letters"),
        }
    });
    lines.push(clipped(&cell.unwrap_or_default(), width).dim().into());

    let Some(list) = editor.knowledge.list_for(slot) else { return lines };
    let Some(words) = &list.words else { return lines };
    let count = |standing| words.iter().filter(|word| word.standing == standing).count();
    let (proved, struck) = (count(Standing::Proved), count(Standing::Refuted));
    lines.push(format!("{}: {proved} ✓, {struck} ✗", counted(words.len(), "word")).dim().into());
    let (room, chosen) = (usize::from(area.height).saturating_sub(lines.len()), list.chosen());
    let rows = folded(words, room);
    let at = rows.partition_point(|row| Some(row.end) <= chosen);
    let top = at.saturating_sub(LOOK_BACK.min(room / 2)).min(rows.len().saturating_sub(room));
    for row in rows.iter().skip(top).take(room) {
        lines.push(word_line(editor, &words[row.clone()], Some(row.start) == chosen, width));
    }
    lines
}

/// The words of each row. A run of struck words shares one, if it would crowd out others.
fn folded(words: &[Suggestion], room: usize) -> Vec<Range<usize>> {
    let is_struck = |word: &Suggestion| word.standing == Standing::Refuted;
    let is_crowded = words.iter().skip(room).any(|word| !is_struck(word));
    let runs = words.chunk_by(|a, b| is_crowded && is_struck(a) && is_struck(b));
    let mut end = 0;
    Vec::from_iter(runs.map(|run| {
        end += run.len();
        end - run.len()..end
    }))
}

fn word_line(editor: &Editor, run: &[Suggestion], is_chosen: bool, width: usize) -> Line<'static> {
    let word = &run[0];
    let (mark, style) = match word.standing {
        Standing::Proved => ("✓".set_style(GOOD), Style::new()),
        Standing::Refuted => ("✗".set_style(BAD), Style::new().dim().crossed_out()),
        Standing::Undecided => ("…".dim(), Style::new()),
    };
    let score = match editor.scoring.words.lexicon.listed_score(&word.word) {
        _ if run.len() > 1 => format!("and {} more", run.len() - 1),
        None => "unlisted".to_owned(),
        Some(EXCLUDED_SCORE) => "excluded".to_owned(),
        Some(score) => score.to_string(),
    };
    let room = width.min(WORDS_WIDTH.into()).saturating_sub(5 + score.len());
    let text = format!("{} {score}", padded(&word.word, room));
    let style = if is_chosen { style.reversed() } else { style };
    Line::from(vec![
        if is_chosen { "> " } else { "  " }.into(),
        mark,
        " ".into(),
        text.set_style(style),
    ])
}

fn gist(editor: &Editor, width: u16) -> Vec<Line<'static>> {
    let report = &editor.report;
    let (entries, blocks) = (counted(report.words, "entry"), counted(report.blocks, "block"));
    let mut lines: Vec<Line> = vec![format!("{entries}, {blocks}").bold().into()];
    let score = report.mean_score.zip(report.lowest_score);
    let score = score.map(|(mean, lowest)| format!(", score {mean:.1}, low {lowest}"));
    lines.push(format!("length {:.2}{}", report.mean_length, score.unwrap_or_default()).into());

    let mut say = |mark: &str, style: Style, text: &str| {
        for (index, line) in wrapped(text, width.saturating_sub(2)).into_iter().take(3).enumerate()
        {
            let mark = if index == 0 { mark } else { " " };
            lines.push(Line::from(vec![format!("{mark} ").set_style(style), line.into()]));
        }
    };
    let (broken, warnings): (Vec<_>, Vec<_>) =
        report.problems.iter().take(100).partition(|problem| problem.breaks_a_rule);
    broken.iter().for_each(|problem| say("✗", BAD, &problem.message));
    if broken.is_empty() {
        say("✓", GOOD, "breaks no rule");
    }
    let rows = rows(&editor.draft);
    if let outdated @ 1.. = rows.iter().filter(|row| row.was_for.is_some()).count() {
        say("!", DOUBT, &format!("{} for a changed answer", counted(outdated, "clue")));
    }
    for problem in warnings.iter().filter(|problem| problem.kind != "unclued") {
        say("!", DOUBT, &problem.message);
    }
    let missing = rows.iter().filter(|row| row.is_missing()).count();
    if (1..report.words).contains(&missing) {
        say("!", DOUBT, &format!("{} missing", counted(missing, "clue")));
    }
    lines
}
