//! Saving, playing, reloading and quitting.
//!
//! A save goes through up to three questions: the name to save under, whether to accept what the
//! format would lose, and whether to overwrite something. A [`SavePlan`] is carried through them.

use std::path::Path;
use std::time::Duration;

use core_xword::Budget;
use web_time::Instant;

use formats::xword::{self, Decisions, Document, Written};

use crate::editor::Conflict;
use crate::editor::draft::Draft;
use crate::editor::effect::{Effect, OnConflict, SaveRequest, SaveTarget};
use crate::editor::file::{AfterSave, Losses, RecoveryStatus, SavePlan};
use crate::editor::notice::{EditorError, Notice};
use crate::editor::prompt::{Confirmation, Prompt, TextPurpose};
use crate::editor::state::{Pending, State};
use crate::xword::play;
use crate::{Format, NoteList};

/// The extension that is offered for a new name, because its format loses least.
const OFFERED_EXTENSION: &str = "ipuz";

/// The page for a fill-in needs a search, and the user is waiting for it.
const TIME_FOR_HINTS: Duration = Duration::from_secs(2);

/// Saves to the puzzle's own file, or asks for a name if its format cannot be written.
pub(super) fn save(state: &mut State, after: AfterSave) -> Result<(), EditorError> {
    let Some(format) = state.file.format else {
        ask_for_name(state, after);
        return Ok(());
    };
    check_losses(state, SavePlan { name: state.file.name.clone(), format, after })
}

pub(super) fn ask_for_name(state: &mut State, after: AfterSave) {
    let offered = Path::new(&state.file.name).with_extension(OFFERED_EXTENSION);
    state.ask_for_text(TextPurpose::FileName(after), &offered.to_string_lossy());
}

/// Saves under a name, in the format that its extension asks for.
pub(super) fn save_as(state: &mut State, name: &str, after: AfterSave) -> Result<(), EditorError> {
    if name.is_empty() {
        return Err(EditorError::NoFileName);
    }
    let format = Format::of_file(Path::new(name), &Format::for_editing())?.unwrap_or(Format::GRID);
    check_losses(state, SavePlan { name: name.to_owned(), format, after })
}

fn check_losses(state: &mut State, plan: SavePlan) -> Result<(), EditorError> {
    let (_, losses) = encode(state, plan.format)?;
    if state.file.must_confirm(&plan.name, &losses) {
        state.ask_to_confirm(Confirmation::SaveWithLosses(plan, losses));
        return Ok(());
    }
    accept_losses(state, plan, losses)
}

/// Goes on with a save whose losses, if it has any, the user has agreed to.
pub(super) fn accept_losses(
    state: &mut State,
    plan: SavePlan,
    losses: Losses,
) -> Result<(), EditorError> {
    state.file.accept_losses(&plan.name, losses);

    // The front end cannot see this conflict, because the file changed before it was opened.
    if plan.name == state.file.name && state.file.is_newer_than_recovered_work() {
        state.ask_to_confirm(Confirmation::OverwriteOutsideChanges(plan));
        return Ok(());
    }
    write(state, plan, OnConflict::Report)
}

pub(super) fn ask_to_overwrite(state: &mut State, plan: SavePlan, conflict: Conflict) {
    if plan.name == state.file.name {
        state.ask_to_confirm(Confirmation::OverwriteOutsideChanges(plan));
    } else {
        state.ask_to_confirm(Confirmation::OverwriteOtherFile(plan, conflict));
    }
}

/// Asks the front end to write the file.
pub(super) fn write(
    state: &mut State,
    plan: SavePlan,
    on_conflict: OnConflict,
) -> Result<(), EditorError> {
    let (Written { bytes, notes, .. }, losses) = encode(state, plan.format)?;
    let target = if plan.name == state.file.name {
        SaveTarget::OpenFile
    } else {
        SaveTarget::OtherFile(plan.name.clone())
    };

    let request = SaveRequest { target, bytes, on_conflict };
    state.wait_for(Effect::Save(request), Pending::Save { plan, losses, notes });
    Ok(())
}

/// Returns the draft as the contents of a file, and what those contents do not hold.
fn encode(state: &State, format: Format) -> Result<(Written, Losses), EditorError> {
    let layout = format.layout().expect("every format that the editor saves in has a layout");
    let draft = &state.draft;
    let (mut document, lengths_note) = state.to_document(layout.remembers_decisions());
    let write =
        |document: &Document| xword::write(document, layout).map_err(EditorError::FormatCannotHold);
    let mut written = write(&document)?;
    written.notes.extend(lengths_note);

    // The losses that are worth a question are those that remain without the minor decisions.
    let mut major_decisions = Decisions::default();
    major_decisions.theme.clone_from(&draft.theme);
    major_decisions.secret.clone_from(&document.decisions().secret);
    document.set_decisions(major_decisions);
    let features = write(&document)?.lost;
    let minor_features =
        written.lost.iter().filter(|&lost| !features.contains(lost)).cloned().collect();

    let stray_clues = draft.clues.count_strays(&draft.grid);
    Ok((written, Losses { features, minor_features, stray_clues }))
}

/// Ends a save that the front end has carried out.
pub(super) fn finish(state: &mut State, plan: SavePlan, losses: Losses, notes: Vec<String>) {
    let SavePlan { name, format, after } = plan;
    state.file.name.clone_from(&name);
    state.file.format = Some(format);
    state.file.mark_saved(&state.draft);
    state.has_quit = after == AfterSave::Quit;

    let stale_clues = state.draft.clues.count_stale(&state.draft.grid);
    state.tell(Notice::Saved { name, losses, stale_clues, notes });
}

/// Asks the front end to show the puzzle in the player.
pub(super) fn play(state: &mut State) -> Result<(), EditorError> {
    let (document, _) = state.to_document(false);
    let budget = Budget::new().until(Instant::now() + TIME_FOR_HINTS);
    let page =
        play::page(&document, &formats::page::Setup::default(), &budget, &NoteList::default())?;
    state.wait_for(Effect::Play(page), Pending::Play);
    Ok(())
}

pub(super) fn start_reload(state: &mut State) {
    state.wait_for(Effect::Reload, Pending::Reload);
}

/// Takes on what the file holds, as a step that can be undone.
pub(super) fn finish_reload(state: &mut State, document: Document) {
    let draft = Draft::from_document(&document);
    state.file.original = document;
    state.replace_draft(draft);
    state.file.mark_saved(&state.draft);
    state.tell(Notice::Reloaded);
}

/// Closes any prompt, and then quits or asks about the unsaved changes.
pub(super) fn quit(state: &mut State) {
    // Quitting at the offer to restore work leaves that work for the next run.
    let prompt = state.prompt.take();
    let is_offering_work =
        matches!(prompt, Some(Prompt::Confirm(Confirmation::RestoreWork { .. })));

    if state.has_unsaved_changes() && !is_offering_work {
        state.ask_to_confirm(Confirmation::QuitWithoutSaving);
    } else {
        state.has_quit = true;
    }
}

pub(super) fn quit_without_saving(state: &mut State) {
    state.has_quit = true;
    state.file.recovery = RecoveryStatus::Abandoned;
    state.effects.push(Effect::RemoveRecovery);
}
