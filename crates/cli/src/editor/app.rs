//! Joins the editor to its keys, its searches and its files. Nothing here needs a real terminal.

use std::collections::VecDeque;
use std::sync::Arc;

use anyhow::Result;
use jobs::editor::{
    Action, Conflict, Editor, Effect, FileStatus, OnConflict, OpenFile, Response, SaveRequest,
    SaveTarget, ScoreChange, SearchId, SearchUpdate, UserAction,
};
use ratatui_core::layout::Rect;
use ratatui_core::terminal::Frame;
use ratatui_crossterm::crossterm::event::{KeyEvent, MouseEvent, MouseEventKind};

use super::key::{Key, key_of};
use super::keymap::{self, Intent};
use super::searches::SearchThreads;
use super::storage::Storage;
use super::view::Targets;
use super::view_state::ViewState;
use super::{mouse, view, wording};

pub(super) struct App<S> {
    editor: Editor,
    view_state: ViewState,
    /// The size of the screen, which says how far an overlay can be scrolled.
    screen_area: Rect,
    /// What the last frame has that can be clicked.
    targets: Targets,
    searches: SearchThreads,
    storage: S,
}

impl<S: Storage> App<S> {
    /// Starts the app. If an earlier run has left unsaved work, the editor offers it.
    pub(super) fn new(
        editor: Editor,
        view_state: ViewState,
        searches: SearchThreads,
        storage: S,
    ) -> Self {
        let mut app = Self {
            editor,
            view_state,
            screen_area: Rect::ZERO,
            targets: Targets::default(),
            searches,
            storage,
        };
        if let Some(bytes) = app.storage.read_recovery() {
            let others = app.storage.count_waiting_recoveries();
            app.dispatch(Action::RecoveryFound { bytes, others });
        }
        app.check_files();
        app
    }

    pub(super) fn editor(&self) -> &Editor {
        &self.editor
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        self.screen_area = frame.area();
        self.targets = view::draw(frame, &self.editor, &self.view_state);
    }

    pub(super) fn handle_mouse(&mut self, event: MouseEvent) {
        if self.view_state.overlay.is_some() {
            match event.kind {
                MouseEventKind::ScrollDown => self.scroll_overlay(1),
                MouseEventKind::ScrollUp => self.scroll_overlay(-1),
                _ => {}
            }
            return;
        }
        for action in
            mouse::actions(event.kind, self.targets.at(event.column, event.row), &self.editor)
        {
            self.dispatch(Action::User(action));
        }
    }

    pub(super) fn handle_key_event(&mut self, event: KeyEvent) {
        self.handle_key(key_of(event));
    }

    pub(super) fn handle_paste(&mut self, text: String) {
        if let Some(action) = keymap::action_of_paste(text, &self.editor, &self.view_state) {
            self.dispatch(Action::User(action));
        }
    }

    pub(super) fn handle_search_update(&mut self, id: SearchId, update: SearchUpdate) {
        if update.is_last() {
            self.searches.stop(id);
        }
        self.dispatch(Action::Search(id, update));
    }

    /// Looks at the files, and returns whether that has changed what the screen should show.
    pub(super) fn check_files(&mut self) -> bool {
        let shown_of = |file: &OpenFile| [file.has_outside_changes(), file.is_open_elsewhere];
        let shown_before = shown_of(self.editor.file());
        self.dispatch(Action::FilesChecked(FileStatus {
            is_modified: self.storage.is_modified(),
            has_recovery_file: self.storage.has_recovery(),
            is_open_elsewhere: self.storage.is_open_elsewhere(),
        }));
        shown_of(self.editor.file()) != shown_before
    }

    /// Passes an action to the editor, carries out its effects, and passes their results back.
    pub(super) fn dispatch(&mut self, action: Action) {
        let mut actions = VecDeque::from([action]);
        while let Some(action) = actions.pop_front() {
            for effect in self.editor.update(action) {
                actions.extend(self.carry_out(effect));
            }
        }
    }

    #[cfg(test)]
    pub(super) fn is_searching(&self) -> bool {
        !self.searches.is_idle()
    }

    fn handle_key(&mut self, key: Key) {
        self.view_state.has_had_key = true;
        let intent = keymap::intent_of_key(key, &self.editor, &self.view_state);

        // The editor is told of every key, because any key clears its notice.
        let action = match &intent {
            Intent::Act(action) => action.clone(),
            _ => UserAction::Other,
        };
        self.dispatch(Action::User(action));

        match intent {
            Intent::Act(_) => {}
            Intent::OpenOverlay(overlay) => {
                self.view_state.overlay = Some(overlay);
                self.view_state.overlay_scroll = 0;
            }
            Intent::ScrollOverlay(lines) => self.scroll_overlay(lines),
            Intent::CloseOverlay => self.view_state.overlay = None,
        }
    }

    fn scroll_overlay(&mut self, lines: isize) {
        let limit = view::max_overlay_scroll(self.screen_area, &self.editor, &self.view_state);

        // The screen may have grown since the last scroll.
        let present = self.view_state.overlay_scroll.min(limit);
        self.view_state.overlay_scroll = present.saturating_add_signed(lines).min(limit);
    }

    /// Carries out an effect, and returns its result if it has one at once.
    fn carry_out(&mut self, effect: Effect) -> Option<Action> {
        match effect {
            Effect::StartSearch(id, request) => {
                self.searches.start(id, request, Arc::clone(self.editor.words()));
                None
            }
            Effect::CancelSearch(id) => {
                self.searches.stop(id);
                None
            }
            Effect::ListCandidates(request) => {
                let candidates = self.searches.list_candidates_now(&request, self.editor.words());
                Some(Action::Respond(Response::Candidates(candidates)))
            }
            Effect::Save(request) => Some(respond(self.save(&request))),
            Effect::Play(page) => {
                Some(respond(self.storage.show_page(&page).map(Response::Playing)))
            }
            Effect::Reload => Some(respond(self.reload())),
            Effect::WriteScores(changes) => Some(respond(self.write_scores(&changes))),
            Effect::SetRecoveryAside => {
                let new_name = self.storage.set_recovery_aside().ok();
                Some(Action::Respond(Response::RecoverySetAside(new_name)))
            }
            Effect::WriteRecovery(bytes) => recovery_failure(self.storage.write_recovery(&bytes)),
            Effect::RemoveRecovery => recovery_failure(self.storage.remove_recovery()),
        }
    }

    fn save(&mut self, request: &SaveRequest) -> Result<Response> {
        if request.on_conflict == OnConflict::Report
            && let Some(conflict) = self.conflict(&request.target)
        {
            return Ok(Response::SaveConflict(conflict));
        }
        self.storage.save(&request.target, &request.bytes)?;
        Ok(Response::Saved)
    }

    fn conflict(&self, target: &SaveTarget) -> Option<Conflict> {
        let conflict = match target {
            SaveTarget::OpenFile => {
                Conflict { would_overwrite: self.storage.is_modified(), has_unsaved_work: false }
            }
            SaveTarget::OtherFile(name) => Conflict {
                would_overwrite: self.storage.exists(name),
                has_unsaved_work: self.storage.has_other_work_on(name),
            },
        };
        (conflict.would_overwrite || conflict.has_unsaved_work).then_some(conflict)
    }

    fn reload(&mut self) -> Result<Response> {
        let document = self.storage.reload()?;
        self.view_state.overlay = None;
        Ok(Response::Reloaded(Box::new(document)))
    }

    fn write_scores(&mut self, changes: &[ScoreChange]) -> Result<Response> {
        for change in changes {
            self.storage.write_score(change)?;
        }
        Ok(Response::ScoresWritten)
    }
}

fn respond(result: Result<Response>) -> Action {
    Action::Respond(result.unwrap_or_else(|error| Response::Failed(wording::failure(&error))))
}

fn recovery_failure(result: Result<()>) -> Option<Action> {
    result.err().map(|error| Action::RecoveryFailed(wording::failure(&error)))
}
