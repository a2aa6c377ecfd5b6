//! The panel that lists what a prompt offers: the ways to replace an entry, or the words found.

use formats::counted;
use jobs::editor::{Alternative, Choices, FoundWords};
use jobs::word_search::Match;
use ratatui_core::layout::Rect;
use ratatui_core::style::Stylize;
use ratatui_core::terminal::Frame;
use ratatui_core::text::Line;

use super::targets::{Target, Targets};
use super::text::{clip, first_visible};

pub(super) fn draw_alternatives(
    frame: &mut Frame,
    area: Rect,
    alternatives: &Choices<Alternative>,
    targets: &mut Targets,
) {
    let heading = format!(
        "{} for {}",
        counted(alternatives.items().len(), "way"),
        alternatives.selected().slot
    );
    let describe = |way: &Alternative| {
        let score = way.lowest_score.map(|score| format!(", low {score}")).unwrap_or_default();
        format!(
            "{} ({}{score})",
            way.draft.grid.pattern(&way.slot),
            counted(way.changes.len(), "change")
        )
    };
    draw_list(frame, area, &heading, alternatives, describe, targets);
}

pub(super) fn draw_words(frame: &mut Frame, area: Rect, found: &FoundWords, targets: &mut Targets) {
    let shown = found.matches.items().len();
    let mut heading = counted(found.total, "word");
    if shown < found.total {
        heading = format!("the best {shown} of {heading}");
    }
    let describe = |Match { word, score, other }: &Match| {
        let length = core_xword::letters(word).count();
        let other = other.as_ref().map(|other| format!(" → {other}")).unwrap_or_default();
        format!("{word} ({length}) {score}{other}")
    };
    draw_list(frame, area, &heading, &found.matches, describe, targets);
}

fn draw_list<T>(
    frame: &mut Frame,
    area: Rect,
    heading: &str,
    choices: &Choices<T>,
    describe: impl Fn(&T) -> String,
    targets: &mut Targets,
) {
    let width = usize::from(area.width);
    let mut rows = area.rows();
    let Some(heading_row) = rows.next() else { return };
    frame.render_widget(Line::from(clip(heading, width)).bold(), heading_row);

    let selected = choices.selected_index();
    let first = first_visible(selected, usize::from(area.height) - 1, choices.items().len());
    for ((index, item), row) in choices.items().iter().enumerate().skip(first).zip(rows) {
        let text = clip(&describe(item), width.saturating_sub(2));
        let spans = if index == selected {
            vec!["> ".into(), text.reversed()]
        } else {
            vec!["  ".into(), text.into()]
        };
        frame.render_widget(Line::from(spans), row);
        targets.add(row, Target::Item { steps: index as isize - selected as isize });
    }
}
