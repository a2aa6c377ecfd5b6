//! All that the page needs to draw the editor, so that it has nothing to work out for itself.

mod cells;
mod clues;
mod lists;

use core_xword::rules::{Style, Symmetry};
use jobs::editor::{Editor, Fillability, Notice, TaskKind};
use jobs::xword::review::ProblemKind;
use serde::Serialize;
use tsify::Tsify;

use self::cells::CellView;
use self::clues::{ClueHelpView, RowView};
use self::lists::{OfferView, SlotView};
use super::command::{StyleName, SymmetryName};
use super::wording;

/// More problems than this would only slow the page down.
const MAX_PROBLEMS: usize = 100;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EditorView {
    width: usize,
    height: usize,
    is_right_to_left: bool,
    style: StyleName,
    symmetry: SymmetryName,
    /// The cells in reading order, and the index of the cursor's.
    cells: Vec<CellView>,
    cursor: usize,
    has_region: bool,

    status: Status,
    /// Why the grid cannot be filled, or what a check that gave up has found.
    status_detail: String,
    /// What has come of the last command. It may be empty.
    notice: String,
    is_notice_an_error: bool,

    slot: Option<SlotView>,
    offer: Option<OfferView>,
    rows: Vec<RowView>,
    clue_help: Option<ClueHelpView>,
    /// How many clues have lost their entries, and so are not in the stored draft.
    stray_clues: usize,

    /// The counts and scores, one to a line.
    facts: Vec<String>,
    problems: Vec<ProblemView>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Status {
    Checking,
    Fillable,
    /// Every entry is whole.
    Complete,
    Impossible,
    Unknown,
    Filling,
    Replacing,
    Designing,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProblemView {
    breaks_a_rule: bool,
    text: String,
    /// A cell to go to, in order to see it.
    cell: Option<usize>,
}

impl EditorView {
    pub(super) fn of(editor: &Editor, wants_clue_help: bool) -> Self {
        let draft = editor.draft();
        let grid = &draft.grid;
        let index = |cell: core_xword::Position| cell.row * grid.width() + cell.column;
        let slot = editor.cursor().slot(grid);
        let (status, status_detail) = status(editor);

        let report = editor.report();
        // Missing clues are worth a mention only once there is a fill to write them for.
        let is_finished = editor.document().is_finished();
        let problems = report
            .problems
            .iter()
            .filter(|problem| is_finished || problem.kind != ProblemKind::Unclued);
        let problems = problems.take(MAX_PROBLEMS).map(|problem| ProblemView {
            breaks_a_rule: problem.kind.breaks_a_rule(),
            text: problem.message.clone(),
            cell: problem.cells.first().copied().map(index),
        });

        Self {
            width: grid.width(),
            height: grid.height(),
            is_right_to_left: editor.is_right_to_left(),
            style: if draft.rules.style == Style::British {
                StyleName::British
            } else {
                StyleName::American
            },
            symmetry: match draft.rules.symmetry {
                Symmetry::Rotational => SymmetryName::Rotational,
                Symmetry::Mirror => SymmetryName::Mirror,
                _ => SymmetryName::None,
            },
            cells: cells::views(editor, slot),
            cursor: index(editor.cursor().position),
            has_region: editor.cursor().anchor.is_some(),
            status,
            status_detail,
            notice: editor.notice().map(wording::notice).unwrap_or_default(),
            is_notice_an_error: matches!(editor.notice(), Some(Notice::Error(_))),
            slot: slot.map(|slot| SlotView::of(editor, &slot)),
            offer: editor.prompt().and_then(OfferView::of),
            rows: clues::rows(editor, slot),
            clue_help: slot
                .filter(|_| wants_clue_help)
                .and_then(|slot| ClueHelpView::of(editor, &slot)),
            stray_clues: editor.count_stray_clues(),
            facts: report.facts(),
            problems: problems.collect(),
        }
    }
}

fn status(editor: &Editor) -> (Status, String) {
    let status = match (editor.running_task(), editor.analysis().fillability()) {
        (Some(TaskKind::Fill), _) => Status::Filling,
        (Some(TaskKind::Replace), _) => Status::Replacing,
        (Some(TaskKind::Design), _) => Status::Designing,
        (None, Fillability::Checking) => Status::Checking,
        (None, Fillability::Fillable) if editor.document().is_finished() => Status::Complete,
        (None, Fillability::Fillable) => Status::Fillable,
        (None, Fillability::Impossible { reason, .. }) => {
            return (Status::Impossible, reason.clone());
        }
        (None, Fillability::Unknown(known)) => return (Status::Unknown, known.clone()),
    };
    (status, String::new())
}
