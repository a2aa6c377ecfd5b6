//! How actions change the state. This module passes each one to the module for its kind.

mod autosave;
mod clues;
mod grid;
mod prompts;
mod saving;
mod tasks;
mod undo;
mod word_search;
mod words;

use super::action::{Action, FileAction, Response, UserAction};
use super::file::AfterSave;
use super::notice::{EditorError, Notice};
use super::prompt::TextPurpose;
use super::search::{SearchId, SearchUpdate};
use super::state::{Pending, State};

/// Applies an action. If it cannot be carried out, the reason becomes the editor's notice.
pub(super) fn apply(state: &mut State, action: Action) {
    if let Err(error) = try_apply(state, action) {
        state.tell(Notice::Error(error));
    }
}

fn try_apply(state: &mut State, action: Action) -> Result<(), EditorError> {
    match action {
        Action::User(action) => apply_user_action(state, action)?,
        Action::Search(id, update) => apply_search_update(state, id, update)?,
        Action::Respond(response) => resume(state, response)?,
        Action::Analyse => start_analysis(state),
        Action::Autosave => autosave::write_if_outdated(state),
        Action::RecoveryFound { bytes, others } => {
            autosave::offer_to_restore(state, &bytes, others)
        }
        Action::RecoveryFailed(reason) => autosave::record_failure(state, reason),
        Action::FilesChecked(status) => autosave::record_file_status(state, status),
    }
    Ok(())
}

fn apply_user_action(state: &mut State, action: UserAction) -> Result<(), EditorError> {
    state.notice = None;
    state.tasks.stop_awaiting();
    let last_typed = state.last_typed.take();

    match action {
        UserAction::Prompt(action) => prompts::apply(state, action)?,
        UserAction::File(FileAction::Quit) => saving::quit(state),
        _ if state.prompt.is_some() => {}
        UserAction::Grid(action) => grid::apply(state, action, last_typed)?,
        UserAction::Word(action) => words::apply(state, action)?,
        UserAction::Task(action) => tasks::apply(state, action)?,
        UserAction::SearchWords => {
            state.ask_for_text(TextPurpose::Search, &state.last_search.clone())
        }
        UserAction::File(FileAction::Play) => saving::play(state)?,
        UserAction::Clue(action) => clues::apply(state, action),
        UserAction::File(FileAction::Save) => saving::save(state, AfterSave::KeepEditing)?,
        UserAction::File(FileAction::SaveAs) => saving::ask_for_name(state, AfterSave::KeepEditing),
        UserAction::History(step) => undo::start_step(state, step)?,
        UserAction::Other => {}
    }
    Ok(())
}

fn apply_search_update(
    state: &mut State,
    id: SearchId,
    update: SearchUpdate,
) -> Result<(), EditorError> {
    match update {
        SearchUpdate::Check(update) => state.analysis.apply_check_update(id, update),
        SearchUpdate::Candidates(update) => state.analysis.apply_candidates_update(id, update),
        SearchUpdate::Task(result) => tasks::finish(state, id, result)?,
    }
    Ok(())
}

/// Goes on with the operation that was waiting for this response.
fn resume(state: &mut State, response: Response) -> Result<(), EditorError> {
    let Some(pending) = state.pending.take() else {
        return Ok(());
    };

    match (pending, response) {
        (Pending::Save { .. }, Response::Failed(reason)) => state.file.save_failure = Some(reason),
        (_, Response::Failed(reason)) => return Err(EditorError::Storage(reason)),
        (Pending::Word(action), Response::Candidates(candidates)) => {
            words::resume(state, action, candidates)?;
        }
        (Pending::Rescore { word, score, scores }, Response::ScoresWritten) => {
            words::finish_rescore(state, word, score, *scores);
        }
        (Pending::History { step, scores }, Response::ScoresWritten) => {
            undo::finish_step(state, step, Some(*scores));
        }
        (Pending::Save { plan, losses, notes }, Response::Saved) => {
            saving::finish(state, plan, losses, notes);
        }
        (Pending::Save { plan, .. }, Response::SaveConflict(conflict)) => {
            saving::ask_to_overwrite(state, plan, conflict);
        }
        (Pending::Play, Response::Playing(name)) => state.tell(Notice::Playing(name)),
        (Pending::Reload, Response::Reloaded(document)) => saving::finish_reload(state, *document),
        (Pending::SetRecoveryAside(reason), Response::RecoverySetAside(kept_as)) => {
            return Err(EditorError::RecoveryDamaged { reason, kept_as });
        }
        // This is no response to the effect that was asked for, so the editor goes on waiting.
        (pending, _) => state.pending = Some(pending),
    }
    Ok(())
}

/// Starts whichever of the background searches the present state lacks.
fn start_analysis(state: &mut State) {
    let State { analysis, draft, cursor, tasks, effects, .. } = state;
    analysis.start_check(draft, effects);
    analysis.follow_slot(cursor.slot(&draft.grid), draft, effects);

    // The user is waiting for a task, so the proofs leave the processor to it.
    if tasks.running().is_some() {
        analysis.pause_proofs(effects);
    } else {
        analysis.start_proofs(draft, effects);
    }
}
