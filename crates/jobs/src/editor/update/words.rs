//! Selecting, placing, banning and rescoring the words of the cursor's slot.

use core_xword::Slot;
use core_xword::fill::{Standing, Suggestion};

use crate::editor::action::WordAction;
use crate::editor::effect::Effect;
use crate::editor::notice::{EditorError, Notice};
use crate::editor::prompt::TextPurpose;
use crate::editor::search::CandidatesRequest;
use crate::editor::state::{Pending, State};
use crate::editor::word_lists::PreparedScores;
use crate::personal::BANNED;

/// Applies an action, once the slot's candidates are known.
///
/// A fast typist can get ahead of the background search. The editor then waits for the list, so
/// that the result does not depend on how fast the keys were pressed.
pub(super) fn apply(state: &mut State, action: WordAction) -> Result<(), EditorError> {
    let slot = state.slot()?;
    if are_candidates_listed(state, &slot) {
        return apply_to_current_word(state, action, &slot);
    }

    let request = CandidatesRequest { grid: state.draft.grid_to_search(), slot };
    state.wait_for(Effect::ListCandidates(request), Pending::Word(action));
    Ok(())
}

/// Applies an action that was waiting for the slot's candidates.
pub(super) fn resume(
    state: &mut State,
    action: WordAction,
    candidates: Option<Vec<Suggestion>>,
) -> Result<(), EditorError> {
    let slot = state.slot()?;
    if let Some(words) = candidates {
        state.analysis.set_candidates(slot, words, &mut state.effects);
    }
    apply_to_current_word(state, action, &slot)
}

fn apply_to_current_word(
    state: &mut State,
    action: WordAction,
    slot: &Slot,
) -> Result<(), EditorError> {
    let word = current_word(state, slot)?;
    match action {
        WordAction::Select(steps) => state.analysis.move_selection(steps),
        WordAction::Place => place(state, slot, &word),
        WordAction::Ban => start_rescore(state, word, BANNED)?,
        WordAction::Rescore => state.ask_for_text(TextPurpose::Score(word), ""),
    }
    Ok(())
}

/// Returns the slot's entry if it is complete, and otherwise the selected candidate.
fn current_word(state: &State, slot: &Slot) -> Result<String, EditorError> {
    if let Some(entry) = state.draft.grid.entry(slot) {
        return Ok(entry);
    }
    match selected_candidate(state, slot) {
        Some(candidate) => Ok(candidate.word.clone()),
        None if are_candidates_listed(state, slot) => Err(EditorError::NoCandidates),
        None => Err(EditorError::CandidatesNotListed),
    }
}

fn are_candidates_listed(state: &State, slot: &Slot) -> bool {
    state.analysis.candidates(slot).is_some_and(|list| list.words().is_some())
}

fn selected_candidate<'a>(state: &'a State, slot: &Slot) -> Option<&'a Suggestion> {
    state.analysis.candidates(slot)?.selected()
}

fn place(state: &mut State, slot: &Slot, word: &str) {
    let is_proved = selected_candidate(state, slot)
        .is_some_and(|candidate| candidate.word == word && candidate.standing == Standing::Proved);

    state.edit(|draft| draft.place_word(slot, word));

    // The word's proof is a proof that the new grid can be filled.
    if is_proved {
        state.analysis.mark_fillable();
    }
}

/// Gives a word a score. It takes effect only when the personal list, if there is one, has it too.
pub(super) fn start_rescore(
    state: &mut State,
    word: String,
    score: i32,
) -> Result<(), EditorError> {
    let mut overrides = state.word_lists.overrides().clone();
    let old_score = overrides.insert(word.clone(), score);
    if old_score == Some(score) {
        report_score(state, word, score);
        return Ok(());
    }

    let scores = state.word_lists.prepare(overrides)?;
    if scores.personal_changes.is_empty() {
        finish_rescore(state, word, score, scores);
    } else {
        let effect = Effect::WriteScores(scores.personal_changes.clone());
        state.wait_for(effect, Pending::Rescore { word, score, scores: Box::new(scores) });
    }
    Ok(())
}

pub(super) fn finish_rescore(state: &mut State, word: String, score: i32, scores: PreparedScores) {
    state.history.record(state.snapshot());
    state.commit_scores(scores);
    report_score(state, word, score);
}

fn report_score(state: &mut State, word: String, score: i32) {
    let is_kept = state.word_lists.has_personal_list();
    let is_in_grid = state.slot().is_ok_and(|slot| state.draft.grid.entry(&slot).is_some());
    state.tell(Notice::Rescored { word, score, is_kept, is_in_grid });
}
