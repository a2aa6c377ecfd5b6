//! The crossword editor, as state, actions and effects.
//!
//! A front end owns an [`Editor`] and goes round this loop:
//!
//! 1. It turns an input into an [`Action`], and passes that to [`Editor::update`].
//! 2. It carries out the [`Effect`]s that come back, and passes their results in as more actions.
//! 3. It draws the editor, which it can only read.
//!
//! An action changes the state at once, and never waits for a search. A search is cancelled as soon
//! as an edit makes its result useless. The editor has no thread, file or clock of its own, and it
//! knows no keys. Its [`Notice`]s and [`Prompt`]s are values that each front end words for itself.
//!
//! To add a feature, add a variant in `action.rs` and handle it in the matching file under
//! `update/`. If the feature needs a search, add a request and an update under `search/` too.

mod action;
mod analysis;
mod candidates;
mod choices;
mod clue_list;
mod clues;
mod cursor;
mod draft;
mod effect;
mod file;
mod history;
mod metadata;
mod notice;
mod prompt;
mod recovery;
mod references;
mod search;
mod setup;
mod state;
mod tasks;
mod text_field;
mod update;
mod word_lists;

use std::collections::VecDeque;
use std::sync::Arc;

use core_xword::Slot;
use formats::xword::Document;

use self::state::State;
use crate::Result;
use crate::clue_archive::ClueArchive;
use crate::clue_help::ClueHelp;
use crate::dictionary::{MergedLists, Words};
use crate::xword::review::Report;

pub use self::action::{
    Action, ClueAction, Conflict, DesignOrder, FileAction, FileStatus, GridAction, PromptAction,
    Response, TaskAction, UserAction, WordAction,
};
pub use self::analysis::{Analysis, FEW_LETTERS, Fillability};
pub use self::candidates::CandidateList;
pub use self::choices::{Alternative, Choices, FoundWords};
pub use self::clue_list::{ClueCursor, ClueRow, RowSubject, clue_rows};
pub use self::cursor::{Cursor, Motion};
pub use self::draft::Draft;
pub use self::effect::{Effect, OnConflict, SaveRequest, SaveTarget, ScoreChange};
pub use self::file::{AfterSave, Losses, OpenFile, RecoveryStatus, SavePlan};
pub use self::history::HistoryStep;
pub use self::metadata::{Metadata, MetadataField};
pub use self::notice::{EditorError, Notice, TaskKind};
pub use self::prompt::{Confirmation, Prompt, Reply, TextPurpose};
pub use self::search::{
    CandidatesRequest, CandidatesUpdate, CheckRequest, CheckUpdate, DesignTask, FillTask,
    ProofsRequest, ReplaceTask, SearchId, SearchRequest, SearchUpdate, TaskError, TaskOutcome,
    TaskReport, TaskRequest, list_candidates, run_search,
};
pub use self::setup::Setup;
pub use self::text_field::{TextEdit, TextField};

/// A crossword that is being edited. Only [`Editor::update`] changes it.
pub struct Editor {
    state: State,
    /// The actions that have arrived while the editor was waiting for a [`Response`].
    postponed: VecDeque<Action>,
}

impl Editor {
    /// Opens an editor.
    ///
    /// # Errors
    ///
    /// Fails if the lists and the personal list together use too many different letters.
    pub fn new(setup: Setup) -> Result<Self> {
        Ok(Self { state: State::new(setup)?, postponed: VecDeque::new() })
    }

    /// Applies an action, and returns what the front end must do as a result.
    ///
    /// While the editor is waiting for a [`Response`], it keeps any other action for later. Those
    /// actions are applied in order once the response has come.
    #[must_use = "the front end must carry out the effects"]
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Respond(_) => update::apply(&mut self.state, action),
            _ => self.postponed.push_back(action),
        }
        while self.state.pending.is_none()
            && let Some(action) = self.postponed.pop_front()
        {
            update::apply(&mut self.state, action);
        }
        self.state.effects.take()
    }

    /// Changes the word lists, and keeps the draft and its history. The searches that this outdates
    /// are cancelled by the effects of the next action.
    ///
    /// # Errors
    ///
    /// Fails as [`Self::new`] does, and then changes nothing.
    pub fn replace_lists(&mut self, lists: MergedLists, earlier_clues: ClueArchive) -> Result<()> {
        self.state.word_lists.replace_lists(lists)?;
        self.state.earlier_clues = earlier_clues;
        self.state.update_for_new_words();
        Ok(())
    }

    /// Returns the puzzle as a document, for a format that holds everything.
    pub fn document(&self) -> &Document {
        &self.state.document
    }

    /// Returns the puzzle as it stands.
    pub fn draft(&self) -> &Draft {
        &self.state.draft
    }

    /// Returns the puzzle to show. While a replacement is on offer, this is a preview of it.
    pub fn shown_draft(&self) -> &Draft {
        match &self.state.prompt {
            Some(Prompt::Alternatives(alternatives)) => &alternatives.selected().draft,
            _ => &self.state.draft,
        }
    }

    /// Returns whether across entries run from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.state.is_right_to_left
    }

    /// Returns the definitions and the earlier clues of a slot's entry, if that is complete.
    pub fn clue_help(&self, slot: &Slot) -> Option<ClueHelp> {
        Some(ClueHelp::new(&self.state.draft.grid.entry(slot)?, &self.state.earlier_clues))
    }

    /// Returns the lengths that are written after a slot's clue by themselves, such as `(8,6)`.
    pub fn added_lengths(&self, slot: &Slot) -> Option<String> {
        let document = &self.state.document;
        let printed = document.clue_with_lengths(slot)?;
        let added = printed[document.clue(slot)?.len()..].trim();
        (!added.is_empty()).then(|| added.to_owned())
    }

    /// Counts the clues whose entries have gone. The [`Self::document`] does not hold them.
    pub fn count_stray_clues(&self) -> usize {
        self.state.draft.clues.count_strays(&self.state.draft.grid)
    }

    /// Returns the cursor in the grid.
    pub fn cursor(&self) -> &Cursor {
        &self.state.cursor
    }

    /// Returns the cursor in the clue list, if that list is open.
    pub fn clue_cursor(&self) -> Option<&ClueCursor> {
        self.state.clue_cursor.as_ref()
    }

    /// Returns what the background searches have found out about the grid.
    pub fn analysis(&self) -> &Analysis {
        &self.state.analysis
    }

    /// Returns the counts and the problems of the puzzle.
    pub fn report(&self) -> &Report {
        &self.state.report
    }

    /// Returns the words, with all of the user's bans and scores. Searches are run with these.
    pub fn words(&self) -> &Arc<Words> {
        self.state.word_lists.words()
    }

    /// Returns the kind of task that is running, if one is.
    pub fn running_task(&self) -> Option<TaskKind> {
        self.state.tasks.running()
    }

    /// Returns the question that is waiting for an answer, if there is one.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.state.prompt.as_ref()
    }

    /// Returns the outcome of the last action, if there is anything to say about it.
    pub fn notice(&self) -> Option<&Notice> {
        self.state.notice.as_ref()
    }

    /// Returns the state of the puzzle's file.
    pub fn file(&self) -> &OpenFile {
        &self.state.file
    }

    /// Returns whether the puzzle differs from what was last read or saved.
    pub fn has_unsaved_changes(&self) -> bool {
        self.state.has_unsaved_changes()
    }

    /// Returns whether the user has closed the editor.
    pub fn has_quit(&self) -> bool {
        self.state.has_quit
    }
}
