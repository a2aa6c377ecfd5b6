//! The Construct screen, which is a view of the editor in `jobs`.
//!
//! One worker holds the editor. Each command returns a `Step`: what to draw, what to store, and
//! which searches to start or cancel. Other workers run those, in [`searches`].
//!
//! The page stores the draft as ipuz after every change, so the editor never saves a file itself.

pub mod candidates;
mod command;
pub mod searches;
mod view;
mod wording;
mod words;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use core_xword::Budget;
use formats::xword::{self, Document, Layout};
use jobs::editor::{Action, Editor, Effect, Response, Setup, list_candidates};
use jobs::xword::drafting::RuleChoices;
use jobs::xword::load::{self, Source};
use jobs::{Credits, Error, Format, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use self::command::Command;
use self::searches::{SearchOrder, read_update};
use self::view::EditorView;
use self::words::{Score, WordSources};
use crate::outcome::{self, Context, NamedBytes};

/// A command waits at most this long for the words of a slot.
const LISTING_TIME: Duration = Duration::from_millis(500);

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

struct Session {
    editor: Editor,
    /// The document as the page last stored it.
    stored: Option<Document>,
}

#[derive(Deserialize, Tsify)]
pub(crate) struct EditorRequest {
    /// A crossword in any format. With none, the grid is an empty one of `size`.
    file: Option<NamedBytes>,
    size: String,
    /// The title of an empty grid.
    title: String,
    words: WordSources,
    /// Tables and puzzles that have earlier clues.
    clues: Vec<NamedBytes>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StepRequest {
    commands: Vec<Command>,
    /// What searches have reported, as they sent it.
    #[tsify(type = "Uint8Array[]")]
    updates: Vec<serde_bytes::ByteBuf>,
    /// Whether the view should have the help for the current clue.
    wants_clue_help: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Step {
    view: EditorView,
    /// The draft as ipuz, if it has changed.
    draft: Option<NamedBytes>,
    /// The changes to the personal list.
    scores: Vec<Score>,
    started: Vec<SearchOrder>,
    cancelled: Vec<f64>,
}

/// Opens the editor, in place of any that this worker holds.
#[wasm_bindgen(js_name = openEditor, unchecked_return_type = "Outcome<null>")]
pub fn open_editor(
    #[wasm_bindgen(unchecked_param_type = "EditorRequest")] request: JsValue,
) -> JsValue {
    outcome::run(request, |request: EditorRequest, Context { notes, .. }| {
        let options = request.words.reading.resolve()?;
        let spelling = options.spelling();
        let document = match request.file {
            Some(file) => {
                Source { options: options.clone(), ..Source::new(file.into()) }.draft(notes)?
            }
            None => {
                let mut blank = load::blank(request.size.parse()?, spelling)?;
                blank.set_title(&request.title);
                blank
            }
        };
        let editor = Editor::new(Setup {
            document,
            credits: Credits::default(),
            name: String::new(),
            format: Some(Format::Stored(Layout::Ipuz)),
            personal: Some(request.words.personal_scores()),
            lists: request.words.merge(notes)?,
            earlier_clues: words::read_clues(request.clues, &options, notes)?,
            rules: RuleChoices::default(),
            spelling,
        })?;
        SESSION.set(Some(Session { editor, stored: None }));
        Ok(())
    })
}

#[derive(Deserialize, Tsify)]
pub(crate) struct ListsRequest {
    words: WordSources,
    clues: Vec<NamedBytes>,
}

/// Gives the open editor other lists.
#[wasm_bindgen(js_name = changeLists, unchecked_return_type = "Outcome<null>")]
pub fn change_lists(
    #[wasm_bindgen(unchecked_param_type = "ListsRequest")] request: JsValue,
) -> JsValue {
    outcome::run(request, |request: ListsRequest, Context { notes, .. }| {
        let clues = words::read_clues(request.clues, &request.words.reading.resolve()?, notes)?;
        let lists = request.words.merge(notes)?;
        with_session(|session| session.editor.replace_lists(lists, clues))
    })
}

/// Applies search updates and then commands to the open editor.
#[wasm_bindgen(js_name = stepEditor, unchecked_return_type = "Outcome<Step>")]
pub fn step_editor(
    #[wasm_bindgen(unchecked_param_type = "StepRequest")] request: JsValue,
) -> JsValue {
    outcome::run(request, |request: StepRequest, _| with_session(|session| session.step(request)))
}

fn with_session<T>(work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
    SESSION.with_borrow_mut(|session| {
        work(session.as_mut().ok_or_else(|| Error::refused("no draft is open"))?)
    })
}

/// The effects of one step that are left to the page.
#[derive(Default)]
struct PageEffects {
    scores: Vec<Score>,
    started: Vec<SearchOrder>,
    cancelled: Vec<f64>,
}

impl Session {
    fn step(&mut self, request: StepRequest) -> Result<Step> {
        let mut effects = PageEffects::default();
        for update in &request.updates {
            self.dispatch(read_update(update)?, &mut effects);
        }
        for command in request.commands {
            for action in command.into_actions(&self.editor) {
                self.dispatch(Action::User(action), &mut effects);
            }
        }
        self.dispatch(Action::Analyse, &mut effects);

        let PageEffects { scores, started, cancelled } = effects;
        let view = EditorView::of(&self.editor, request.wants_clue_help);
        Ok(Step { view, draft: self.changed_draft()?, scores, started, cancelled })
    }

    fn changed_draft(&mut self) -> Result<Option<NamedBytes>> {
        let document = self.editor.document();
        if self.stored.as_ref() == Some(document) {
            return Ok(None);
        }
        let bytes = xword::write(document, Layout::Ipuz)?.bytes;
        self.stored = Some(document.clone());
        Ok(Some(NamedBytes { name: "draft.ipuz".to_owned(), bytes }))
    }

    /// Passes an action to the editor, and carries out those of its effects that need no page.
    fn dispatch(&mut self, action: Action, page: &mut PageEffects) {
        let mut actions = VecDeque::from([action]);
        while let Some(action) = actions.pop_front() {
            for effect in self.editor.update(action) {
                match effect {
                    Effect::StartSearch(id, request) => {
                        page.started.push(SearchOrder::new(id, &request))
                    }
                    Effect::CancelSearch(id) => page.cancelled.push(id.number() as f64),
                    Effect::ListCandidates(request) => {
                        let budget = Budget::new().until(Instant::now() + LISTING_TIME);
                        let candidates = list_candidates(&request, self.editor.words(), &budget);
                        actions.push_back(Action::Respond(Response::Candidates(candidates)));
                    }
                    Effect::WriteScores(changes) => {
                        page.scores.extend(changes.into_iter().map(Score::from));
                        actions.push_back(Action::Respond(Response::ScoresWritten));
                    }
                    // No command leads to the other effects, which are all about files.
                    _ => {}
                }
            }
        }
    }
}
