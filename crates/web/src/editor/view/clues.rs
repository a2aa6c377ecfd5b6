//! The rows in which the title and the clues are written, and the help for one of them.

use core_xword::Slot;
use formats::xword::Staleness;
use jobs::editor::{ClueRow, Editor, RowSubject, clue_rows};
use jobs::xword::review::ProblemKind;
use serde::Serialize;
use tsify::Tsify;

/// Nobody reads more earlier clues than this.
const MAX_EARLIER_CLUES: usize = 50;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RowView {
    /// Such as `Title` or `17 across`.
    label: String,
    /// The entry, with a dot for each empty cell. It is empty for the title and its like.
    answer: String,
    text: String,
    /// The lengths that British style adds after the text.
    lengths: String,
    /// What is wrong with the clue.
    faults: Vec<String>,
    is_stale: bool,
    /// Whether it is the clue of the cursor's slot.
    is_current: bool,
}

pub(super) fn rows(editor: &Editor, cursor_slot: Option<Slot>) -> Vec<RowView> {
    clue_rows(editor.draft()).iter().map(|row| row_view(editor, row, cursor_slot)).collect()
}

fn row_view(editor: &Editor, row: &ClueRow, cursor_slot: Option<Slot>) -> RowView {
    let mut view = RowView {
        label: String::new(),
        answer: String::new(),
        text: row.text.to_owned(),
        lengths: String::new(),
        faults: Vec::new(),
        is_stale: row.is_stale(),
        is_current: false,
    };
    match row.subject {
        RowSubject::Metadata(field) => view.label = field.label().to_owned(),
        RowSubject::Clue(slot) => {
            view.label = slot.to_string();
            view.answer = editor.draft().grid.pattern(&slot);
            view.lengths = editor.added_lengths(&slot).unwrap_or_default();
            view.is_current = cursor_slot == Some(slot);

            let is_shown = |kind: ProblemKind| {
                kind.is_about_a_clue()
                    && !matches!(kind, ProblemKind::Unclued | ProblemKind::StaleClue)
            };
            let problems = editor.report().problems.iter().filter(|problem| is_shown(problem.kind));
            let own = problems.filter(|problem| problem.slots.contains(&view.label));
            view.faults = own.map(|problem| problem.message.clone()).collect();
            view.faults.extend(row.staleness.as_ref().map(|staleness| match staleness {
                Staleness::WrittenFor(answer) => format!("this was written for {answer}"),
                Staleness::LostReference => "the entry that this refers to has changed".to_owned(),
            }));
        }
    }
    view
}

#[derive(Serialize, Tsify)]
pub(crate) struct ClueHelpView {
    answer: String,
    definitions: Vec<String>,
    earlier: Vec<String>,
}

impl ClueHelpView {
    pub(super) fn of(editor: &Editor, slot: &Slot) -> Option<Self> {
        let mut help = editor.clue_help(slot)?;
        help.clues.truncate(MAX_EARLIER_CLUES);
        Some(Self {
            definitions: help.definition_lines(),
            earlier: help.clue_lines(),
            answer: help.word,
        })
    }
}
