//! What the editor asks a front end to do for it.

use super::search::{CandidatesRequest, SearchId, SearchRequest};

/// A piece of work for the front end. Effects must be carried out in the order given.
///
/// Some effects call for a [`Response`](super::Response). The editor puts off all other actions
/// until it has that response, so the front end may take its time.
#[derive(Debug)]
pub enum Effect {
    /// Start [`run_search`](super::run_search) in the background, with the editor's
    /// [words](super::Editor::words). Hand back each update as an
    /// [`Action::Search`](super::Action::Search).
    StartSearch(SearchId, SearchRequest),
    /// Stop a search whose result is of no more use.
    CancelSearch(SearchId),
    /// Run [`list_candidates`](super::list_candidates) with a short time limit, because the user is
    /// waiting. Respond with `Candidates`.
    ListCandidates(CandidatesRequest),
    /// Write the puzzle. Respond with `Saved`, `SaveConflict` or `Failed`.
    Save(SaveRequest),
    /// Show this page, on which the puzzle is played. Respond with `Playing` or `Failed`.
    Play(Vec<u8>),
    /// Read the puzzle's file again. Respond with `Reloaded` or `Failed`.
    Reload,
    /// Change the personal list. Respond with `ScoresWritten` or `Failed`.
    WriteScores(Vec<ScoreChange>),
    /// Move a damaged recovery file out of harm's way. Respond with `RecoverySetAside`.
    SetRecoveryAside,
    /// Replace the recovery file with these bytes. Report a failure as an
    /// [`Action::RecoveryFailed`](super::Action::RecoveryFailed).
    WriteRecovery(Vec<u8>),
    /// Remove the recovery file, if there is one. Report a failure in the same way.
    RemoveRecovery,
}

/// A puzzle to be written.
#[derive(Debug)]
pub struct SaveRequest {
    /// The file to write.
    pub target: SaveTarget,
    /// The whole of its new contents.
    pub bytes: Vec<u8>,
    /// What to do if writing it would destroy something.
    pub on_conflict: OnConflict,
}

/// The file that a save writes.
#[derive(Debug, PartialEq, Eq)]
pub enum SaveTarget {
    /// The puzzle's own file. There is a conflict if something else has changed it.
    OpenFile,
    /// The file of this name, which then becomes the puzzle's own. There is a conflict if it exists.
    OtherFile(String),
}

/// What a save does about a conflict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnConflict {
    /// It writes nothing, and reports the conflict.
    Report,
    /// It writes the file all the same.
    Overwrite,
}

/// A change to one word of the personal list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreChange {
    /// The word.
    pub word: String,
    /// Its new score, or `None` to take it out of the list.
    pub score: Option<i32>,
}

/// The effects that have yet to be handed to the front end.
#[derive(Default)]
pub(super) struct EffectQueue {
    effects: Vec<Effect>,
    searches_started: u64,
}

impl EffectQueue {
    pub(super) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Asks for a search, under an id that no other search of this editor has.
    pub(super) fn start_search(&mut self, request: SearchRequest) -> SearchId {
        let id = SearchId(self.searches_started);
        self.searches_started += 1;
        self.push(Effect::StartSearch(id, request));
        id
    }

    /// Cancels a search.
    ///
    /// A search that is still in this queue is simply dropped. The words may have changed since it
    /// was asked for, and the front end would then run it with the wrong ones.
    pub(super) fn cancel_search(&mut self, id: SearchId) {
        let is_start =
            |effect: &Effect| matches!(effect, Effect::StartSearch(own, _) if *own == id);
        if let Some(index) = self.effects.iter().position(is_start) {
            self.effects.remove(index);
        } else {
            self.push(Effect::CancelSearch(id));
        }
    }

    pub(super) fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
