//! Answering the open prompt.

use super::{autosave, grid, saving, tasks, word_search, words};
use crate::editor::action::{DesignOrder, PromptAction};
use crate::editor::effect::OnConflict;
use crate::editor::file::AfterSave;
use crate::editor::notice::{EditorError, Notice};
use crate::editor::prompt::{Confirmation, Prompt, Reply, TextPurpose};
use crate::editor::state::State;

pub(super) fn apply(state: &mut State, action: PromptAction) -> Result<(), EditorError> {
    let Some(prompt) = state.prompt.take() else {
        return Ok(());
    };

    // Unsaved work must be restored or discarded, or the next edit would overwrite it unasked.
    let can_dismiss = !matches!(prompt, Prompt::Confirm(Confirmation::RestoreWork { .. }));
    match (prompt, action) {
        (_, PromptAction::Dismiss) if can_dismiss => {}
        (Prompt::Text { purpose, mut field }, PromptAction::Edit(edit)) => {
            field.apply(&edit);
            state.prompt = Some(Prompt::Text { purpose, field });
        }
        (Prompt::Text { purpose, field }, PromptAction::Submit) => {
            submit_text(state, purpose, field.text())?;
        }
        (Prompt::Confirm(confirmation), PromptAction::Reply(reply)) => {
            apply_reply(state, confirmation, reply)?;
        }
        (Prompt::Alternatives(mut alternatives), PromptAction::Select(steps)) => {
            alternatives.move_selection(steps);
            state.prompt = Some(Prompt::Alternatives(alternatives));
        }
        (Prompt::Alternatives(alternatives), PromptAction::Submit) => {
            tasks::accept_alternative(state, alternatives.into_selected());
        }
        (Prompt::Words(mut found), PromptAction::Select(steps)) => {
            found.matches.move_selection(steps);
            state.prompt = Some(Prompt::Words(found));
        }
        (Prompt::Words(found), PromptAction::Submit) => {
            word_search::place(state, &found.matches.selected().word)?;
        }
        (prompt, _) => state.prompt = Some(prompt),
    }
    Ok(())
}

fn submit_text(state: &mut State, purpose: TextPurpose, text: &str) -> Result<(), EditorError> {
    match purpose {
        TextPurpose::Rebus => grid::enter_rebus(state, text.trim()),
        TextPurpose::Size => grid::resize(state, text.parse()?),
        TextPurpose::Search => word_search::search(state, text),
        TextPurpose::Score(word) => {
            let score = text.trim().parse().map_err(|_| EditorError::ScoreNotANumber)?;
            words::start_rescore(state, word, score)
        }
        TextPurpose::Theme => tasks::start_design(
            state,
            &DesignOrder { theme: text.to_owned(), ..DesignOrder::default() },
        ),
        TextPurpose::FileName(after) => saving::save_as(state, text.trim(), after),
    }
}

fn apply_reply(
    state: &mut State,
    confirmation: Confirmation,
    reply: Reply,
) -> Result<(), EditorError> {
    use Confirmation::*;

    match (confirmation, reply) {
        (RestoreWork { work, .. }, Reply::Yes) => autosave::restore(state, *work),
        (RestoreWork { work, .. }, Reply::No) => autosave::discard(state, *work),
        (_, Reply::No) => {}

        (QuitWithoutSaving, Reply::Yes) => saving::quit_without_saving(state),
        (QuitWithoutSaving, Reply::Save) => saving::save(state, AfterSave::Quit)?,

        (ChangeTypedLetters { draft, changes }, Reply::Yes) => {
            tasks::take_cells(state, *draft);
            state.tell(Notice::Replaced(changes));
        }

        (SaveWithLosses(plan, losses), Reply::Yes) => saving::accept_losses(state, plan, losses)?,
        (OverwriteOtherFile(plan, _) | OverwriteOutsideChanges(plan), Reply::Yes) => {
            saving::write(state, plan, OnConflict::Overwrite)?;
        }
        (SaveWithLosses(plan, _) | OverwriteOutsideChanges(plan), Reply::SaveAs) => {
            saving::ask_for_name(state, plan.after);
        }
        (OverwriteOutsideChanges(_), Reply::Reload) => saving::start_reload(state),

        // Any other reply means nothing for this question, so it is asked again.
        (confirmation, _) => state.ask_to_confirm(confirmation),
    }
    Ok(())
}
