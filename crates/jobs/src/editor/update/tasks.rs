//! Starting and stopping the searches that change the grid, and taking in their results.

use core_xword::{Cell, Position};

use crate::editor::Draft;
use crate::editor::action::{DesignOrder, TaskAction};
use crate::editor::choices::{Alternative, Choices};
use crate::editor::notice::{EditorError, Notice, TaskKind};
use crate::editor::prompt::{Confirmation, Prompt, TextPurpose};
use crate::editor::search::{
    DesignTask, FillScope, FillTask, OldFill, ReplaceTask, SearchId, TaskError, TaskOutcome,
    TaskRequest,
};
use crate::editor::state::State;
use crate::xword::design;
use crate::xword::theme_choice::Candidates;
use crate::{Input, NoteList};

pub(super) fn apply(state: &mut State, action: TaskAction) -> Result<(), EditorError> {
    match action {
        TaskAction::Fill => start_fill(state, OldFill::Keep)?,
        TaskAction::Refill => start_fill(state, OldFill::Discard)?,
        TaskAction::Replace => start_replace(state)?,
        TaskAction::Design => state.ask_for_text(TextPurpose::Theme, &state.tasks.theme.clone()),
        TaskAction::DesignFor(order) => start_design(state, &order)?,
        TaskAction::Stop => stop(state),
    }
    Ok(())
}

fn start_fill(state: &mut State, old_fill: OldFill) -> Result<(), EditorError> {
    let draft = &state.draft;
    let region = state.cursor.region(&draft.grid);
    let scope = match region {
        None => FillScope::WholeGrid,
        // It is no use asking that the rest stay fillable when it is not fillable anyway.
        Some(_) if state.analysis.is_impossible() => FillScope::RegionAlone,
        Some(_) => FillScope::Region,
    };
    let cells: Vec<Position> = region.unwrap_or_else(|| draft.grid.positions().collect());

    let has_empty =
        cells.iter().any(|&cell| matches!(draft.grid[cell], Cell::Open | Cell::Deferred));
    let has_filled = cells.iter().any(|&cell| draft.is_filled(cell));
    if !has_empty && !has_filled {
        return Err(EditorError::EverythingTyped);
    }
    if !has_empty && old_fill == OldFill::Keep {
        return Err(EditorError::NothingEmpty);
    }

    let task = FillTask { draft: draft.clone(), cells, scope, old_fill };
    state.tasks.start(TaskRequest::Fill(task), &mut state.effects);
    Ok(())
}

fn start_replace(state: &mut State) -> Result<(), EditorError> {
    let slot = state.slot()?;
    let entry = state.draft.grid.entry(&slot).ok_or(EditorError::EntryIncomplete(slot))?;
    let rejected = [state.tasks.rejected_in(slot), &[entry]].concat();

    let task = ReplaceTask { draft: state.draft.clone(), slot, rejected };
    state.tasks.start(TaskRequest::Replace(task), &mut state.effects);
    Ok(())
}

pub(super) fn start_design(state: &mut State, order: &DesignOrder) -> Result<(), EditorError> {
    // The text is kept even if it is faulty, so that the user can correct it.
    state.tasks.theme.clone_from(&order.theme);
    let spelling = state.spelling;
    let mut task = DesignTask {
        draft: state.draft.clone(),
        theme: Vec::new(),
        candidates: None,
        remarks: Vec::new(),
        include: design::read_theme(&order.include, spelling)?,
        max_threes: order.max_threes,
    };
    task.draft.phrases.extend(&design::theme_phrases(&order.include, spelling));
    if let Some(count) = order.chosen_count {
        let list = Input::from_text("the candidates", &order.theme);
        let notes = NoteList::default();
        task.candidates = Some(Candidates::read(&list, count, spelling, &notes)?);
        task.remarks = notes.into_texts();
    } else {
        task.theme = design::read_theme(&order.theme, spelling)?;
        task.draft.phrases.extend(&design::theme_phrases(&order.theme, spelling));
    }
    state.tasks.start(TaskRequest::Design(task), &mut state.effects);
    Ok(())
}

fn stop(state: &mut State) {
    if state.tasks.running().is_some() {
        state.tasks.cancel(&mut state.effects);
        state.tell(Notice::TaskStopped);
    }
}

/// Takes in the result of a task, unless that task has been cancelled.
pub(super) fn finish(
    state: &mut State,
    id: SearchId,
    result: Result<TaskOutcome, TaskError>,
) -> Result<(), EditorError> {
    let Some(task) = state.tasks.finish(id) else {
        return Ok(());
    };

    match result.map_err(EditorError::Task)? {
        TaskOutcome::Changed { draft: found, report } => {
            take_cells(state, *found);
            state.tell(Notice::TaskDone(report));
            if task.kind == TaskKind::Design {
                state.tasks.theme.clear();
            }
        }
        TaskOutcome::Alternatives(alternatives) if task.is_awaited => {
            state.prompt = Choices::new(alternatives).map(Prompt::Alternatives);
        }
        TaskOutcome::Alternatives(alternatives) => {
            return Err(EditorError::MovedOnFromReplacing(alternatives[0].slot));
        }
    }
    Ok(())
}

/// Makes a replacement, but asks first if it changes typed letters.
pub(super) fn accept_alternative(state: &mut State, alternative: Alternative) {
    let Alternative { draft, slot, changes, changes_typed_letters, .. } = alternative;
    state.tasks.reject(slot, state.draft.grid.pattern(&slot));
    if changes_typed_letters {
        state.ask_to_confirm(Confirmation::ChangeTypedLetters { draft: Box::new(draft), changes });
    } else {
        take_cells(state, draft);
        state.tell(Notice::Replaced(changes));
    }
}

/// Takes the cells and the theme of a task's result. Clues and circles may have changed meanwhile.
pub(super) fn take_cells(state: &mut State, found: Draft) {
    state.edit(|draft| {
        draft.grid = found.grid;
        draft.placed_by_search = found.placed_by_search;
        draft.theme = found.theme;
        draft.phrases = found.phrases;
    });
}
