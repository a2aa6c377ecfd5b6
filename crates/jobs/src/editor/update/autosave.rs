//! Keeping unsaved work in the recovery file, and offering it back at the next start.

use crate::editor::action::FileStatus;
use crate::editor::effect::Effect;
use crate::editor::file::RecoveryStatus;
use crate::editor::history::HistoryStep;
use crate::editor::notice::Notice;
use crate::editor::prompt::Confirmation;
use crate::editor::recovery::{self, RecoveredWork};
use crate::editor::state::{Pending, State};

/// Writes the recovery file, or removes it if there is no unsaved work.
pub(super) fn write_if_outdated(state: &mut State) {
    if matches!(state.file.recovery, RecoveryStatus::UpToDate | RecoveryStatus::Abandoned) {
        return;
    }

    let effect = if state.has_unsaved_changes() {
        Effect::WriteRecovery(state.file.recovery_bytes(&state.draft))
    } else {
        Effect::RemoveRecovery
    };
    state.effects.push(effect);
    state.file.recovery = RecoveryStatus::UpToDate;
}

pub(super) fn record_failure(state: &mut State, reason: String) {
    if state.file.recovery != RecoveryStatus::Abandoned {
        state.file.recovery = RecoveryStatus::Failed(reason);
    }
}

pub(super) fn record_file_status(state: &mut State, status: FileStatus) {
    state.file.was_modified_elsewhere = status.is_modified;

    state.file.is_open_elsewhere = status.is_open_elsewhere;

    // Something else may have removed the recovery file.
    let is_unprotected = !status.has_recovery_file && state.has_unsaved_changes();
    if is_unprotected && state.prompt.is_none() && !state.has_quit {
        state.file.recovery = RecoveryStatus::Outdated;
        write_if_outdated(state);
    }
}

/// Asks whether to restore the work in a recovery file that an earlier run has left.
pub(super) fn offer_to_restore(state: &mut State, bytes: &[u8], others: usize) {
    match recovery::read(bytes, &state.draft) {
        // The file is then of no use, and must not stand in front of the others for ever.
        Ok(work) if work.draft == state.draft => state.file.recovery = RecoveryStatus::Outdated,
        Ok(work) => {
            state.ask_to_confirm(Confirmation::RestoreWork { work: Box::new(work), others });
        }
        Err(error) => {
            // The next autosave would overwrite what the user might still rescue by hand.
            state.wait_for(Effect::SetRecoveryAside, Pending::SetRecoveryAside(error.to_string()));
        }
    }
}

pub(super) fn restore(state: &mut State, work: RecoveredWork) {
    state.file.set_recovered_base(work.base);
    state.replace_draft(work.draft);
}

/// Restores the work and undoes that at once, so that a wrong reply can be put right by redoing.
pub(super) fn discard(state: &mut State, work: RecoveredWork) {
    state.replace_draft(work.draft);
    state.step_history(HistoryStep::Undo);
    state.tell(Notice::RecoveryDiscarded);
}
