//! The parts of the editor's state, and the few operations that keep them consistent.
//!
//! Every change to the draft goes through this module. It records the change for undo, and then
//! updates or cancels all that was derived from the old draft.

use core_xword::{Position, Slot};
use formats::Spelling;
use formats::xword::Document;

use super::action::WordAction;
use super::analysis::Analysis;
use super::clue_list::ClueCursor;
use super::cursor::Cursor;
use super::draft::Draft;
use super::effect::{Effect, EffectQueue};
use super::file::{Losses, OpenFile, RecoveryStatus, SavePlan};
use super::history::{History, HistoryStep, Snapshot};
use super::notice::{EditorError, Notice};
use super::prompt::{Confirmation, Prompt, TextPurpose};
use super::setup::Setup;
use super::tasks::Tasks;
use super::text_field::TextField;
use super::word_lists::{PreparedScores, WordLists};
use crate::Result;
use crate::clue_archive::ClueArchive;
use crate::xword::drafting::RuleChoices;
use crate::xword::lengths::add_lengths;
use crate::xword::review::{Report, review};

/// An operation that goes on when the front end has responded to an effect.
pub(super) enum Pending {
    /// An action on the current word is waiting for the candidates of the cursor's slot.
    Word(WordAction),
    /// A new score is being written to the personal list.
    Rescore { word: String, score: i32, scores: Box<PreparedScores> },
    /// The scores that an undo or a redo leads to are being written to the personal list.
    History { step: HistoryStep, scores: Box<PreparedScores> },
    /// The puzzle is being saved.
    Save { plan: SavePlan, losses: Losses, notes: Vec<String> },
    /// The player is being opened.
    Play,
    /// The puzzle's file is being read again.
    Reload,
    /// A recovery file that is damaged, for this reason, is being moved aside.
    SetRecoveryAside(String),
}

pub(super) struct State {
    // The puzzle, and where the user is in it.
    pub(super) draft: Draft,
    pub(super) cursor: Cursor,
    /// There is one only while the clue list is open.
    pub(super) clue_cursor: Option<ClueCursor>,
    /// The cell in which the user's last action typed a letter. A combining mark joins that letter.
    pub(super) last_typed: Option<Position>,
    pub(super) history: History,
    pub(super) file: OpenFile,

    // What the puzzle is made from and judged by.
    pub(super) word_lists: WordLists,
    rule_choices: RuleChoices,
    pub(super) spelling: Spelling,
    pub(super) earlier_clues: ClueArchive,
    /// The last word search as it was typed. It is offered again.
    pub(super) last_search: String,

    // What is derived from the puzzle.
    /// The puzzle as it would be saved in a format that holds everything.
    pub(super) document: Document,
    pub(super) is_right_to_left: bool,
    pub(super) report: Report,
    pub(super) analysis: Analysis,
    pub(super) tasks: Tasks,

    // What is being said to the user and to the front end.
    pub(super) prompt: Option<Prompt>,
    pub(super) notice: Option<Notice>,
    pub(super) effects: EffectQueue,
    pub(super) pending: Option<Pending>,
    pub(super) has_quit: bool,
}

impl State {
    pub(super) fn new(setup: Setup) -> Result<Self> {
        let Setup {
            mut document,
            credits,
            name,
            format,
            lists,
            earlier_clues,
            personal,
            rules,
            spelling,
        } = setup;

        // The credits are applied afterwards, so that they count as unsaved changes.
        let file = OpenFile::new(name, format, document.clone());
        credits.apply(&mut document);

        let word_lists = WordLists::new(lists, personal)?;
        let mut draft = Draft::from_document(&document);
        draft.rules = rules.over(draft.rules);
        let report = review(&document, &draft.rules, &word_lists.words().lexicon, spelling);
        let mut state = Self {
            draft,
            cursor: Cursor::at_start(document.grid()),
            clue_cursor: None,
            last_typed: None,
            history: History::default(),
            file,
            report,
            word_lists,
            rule_choices: rules,
            spelling,
            analysis: Analysis::default(),
            tasks: Tasks::default(),
            prompt: None,
            notice: None,
            effects: EffectQueue::default(),
            pending: None,
            has_quit: false,
            earlier_clues,
            last_search: String::new(),
            is_right_to_left: false,
            document,
        };
        state.update_report();
        Ok(state)
    }

    /// Makes a document of the draft, with the lengths that British style adds. Also returns any note
    /// about those.
    pub(super) fn to_document(&self, keeps_blank_clues: bool) -> (Document, Option<String>) {
        let mut document = self.draft.to_document(&self.file.original);
        let sources = [&self.draft.phrases, &*self.word_lists.words().phrases];
        let note = add_lengths(&mut document, &sources, keeps_blank_clues);
        (document, note)
    }

    /// Returns the cursor's slot.
    pub(super) fn slot(&self) -> Result<Slot, EditorError> {
        self.cursor.slot(&self.draft.grid).ok_or(EditorError::NoSlot(self.cursor.direction))
    }

    pub(super) fn has_unsaved_changes(&self) -> bool {
        !self.file.holds(&self.draft)
    }

    /// Changes the draft, as one step that can be undone. An edit that changes nothing is no step.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.snapshot();
        change(&mut self.draft);
        self.draft.restore_invariants(&before.draft.grid, &self.word_lists.words().lexicon);

        if self.draft != before.draft {
            self.update_derived(&before.draft);
            self.history.record(before);
        }
    }

    /// Changes the text of the draft, as part of the last step.
    pub(super) fn continue_edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        self.update_derived(&before);
    }

    /// Puts another draft in place of this one, as one step that can be undone.
    pub(super) fn replace_draft(&mut self, draft: Draft) {
        let before = self.snapshot();
        self.draft = draft;
        self.draft.rules = self.rule_choices.over(self.draft.rules);
        self.clue_cursor = None;
        self.update_derived(&before.draft);
        self.history.record(before);
    }

    /// Undoes or redoes a step of the draft. The caller sees to the scores of that step.
    pub(super) fn step_history(&mut self, step: HistoryStep) {
        let Some(snapshot) = self.history.take_step(step, self.snapshot()) else {
            return;
        };

        let before = std::mem::replace(&mut self.draft, snapshot.draft);
        self.cursor = snapshot.cursor;
        if let Some(clue_cursor) = &mut self.clue_cursor {
            clue_cursor.go_to_difference(&before, &self.draft);
        }
        self.update_derived(&before);
    }

    /// Changes the scores of words, which outdates every search.
    pub(super) fn commit_scores(&mut self, scores: PreparedScores) {
        self.word_lists.commit(scores);
        self.update_for_new_words();
    }

    pub(super) fn update_for_new_words(&mut self) {
        self.analysis.reset(&mut self.effects);
        self.tasks.cancel(&mut self.effects);
        self.update_report();
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            draft: self.draft.clone(),
            cursor: Cursor { anchor: None, ..self.cursor },
            score_overrides: self.word_lists.overrides().clone(),
        }
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub(super) fn ask_for_text(&mut self, purpose: TextPurpose, initial_text: &str) {
        self.prompt = Some(Prompt::Text { purpose, field: TextField::new(initial_text) });
    }

    pub(super) fn ask_to_confirm(&mut self, confirmation: Confirmation) {
        self.prompt = Some(Prompt::Confirm(confirmation));
    }

    /// Asks for an effect, and suspends an operation until the front end has responded to it.
    pub(super) fn wait_for(&mut self, effect: Effect, then: Pending) {
        self.effects.push(effect);
        self.pending = Some(then);
    }

    /// Updates all that depends on the draft. `before` is the draft that it was derived from.
    fn update_derived(&mut self, before: &Draft) {
        let has_grid_changed = self.draft.grid != before.grid;
        if has_grid_changed {
            self.cursor.keep_inside(&self.draft.grid);
            if let Some(clue_cursor) = &mut self.clue_cursor {
                clue_cursor.keep_inside(&self.draft);
            }
            self.analysis.reset_after_edit(&before.grid, &self.draft.grid, &mut self.effects);
        }
        let has_protection_changed = self.draft.placed_by_search != before.placed_by_search
            || self.draft.theme != before.theme;
        if has_grid_changed || has_protection_changed {
            self.tasks.cancel(&mut self.effects);
        }

        self.file.recovery = RecoveryStatus::Outdated;
        self.update_report();
    }

    fn update_report(&mut self) {
        (self.document, _) = self.to_document(true);
        let lexicon = &self.word_lists.words().lexicon;
        self.report = review(&self.document, &self.draft.rules, lexicon, self.spelling);

        // A grid that has just been emptied must not flip over.
        if !self.report.letters.is_empty() {
            self.is_right_to_left = self.document.is_right_to_left();
        }
    }
}
