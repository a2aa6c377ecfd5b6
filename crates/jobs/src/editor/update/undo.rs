//! Undoing and redoing.
//!
//! A step that changes a score has to change the personal list too. That can fail, so it is done
//! first, and the editor stays where it is unless it succeeds.

use crate::editor::effect::Effect;
use crate::editor::history::HistoryStep;
use crate::editor::notice::{EditorError, Notice};
use crate::editor::state::{Pending, State};
use crate::editor::word_lists::PreparedScores;

pub(super) fn start_step(state: &mut State, step: HistoryStep) -> Result<(), EditorError> {
    let destination = state.history.peek(step).ok_or(EditorError::NoHistory(step))?;
    if destination.score_overrides == *state.word_lists.overrides() {
        finish_step(state, step, None);
        return Ok(());
    }

    let scores = state.word_lists.prepare(destination.score_overrides.clone())?;
    if scores.personal_changes.is_empty() {
        finish_step(state, step, Some(scores));
    } else {
        let effect = Effect::WriteScores(scores.personal_changes.clone());
        state.wait_for(effect, Pending::History { step, scores: Box::new(scores) });
    }
    Ok(())
}

/// Takes the step. `scores` are those that it leads to, if it changes any.
pub(super) fn finish_step(state: &mut State, step: HistoryStep, scores: Option<PreparedScores>) {
    state.step_history(step);
    if let Some(scores) = scores {
        state.commit_scores(scores);
    }
    state.tell(Notice::SteppedHistory(step));
}
