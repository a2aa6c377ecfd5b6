//! The editor's state and its changes, free of the terminal and the disk.
//!
//! A key is a `Command`, which changes the `Draft` at once and never waits for a search.
//! [`Editor::think`] then starts whatever searches the new state lacks, and their [`News`] comes
//! back through [`Editor::hear`]. Whatever an edit outdates is dropped, which cancels it.

mod clues;
mod commands;
mod cursor;
mod draft;
mod finding;
mod history;
mod keys;
mod knowledge;
mod line;
mod prompt;
mod saving;
mod scoring;
mod task;
mod unsaved;
mod view;
mod worker;
mod writing;

use anyhow::Result;
use core_xword::Slot;
use core_xword::rules::Rules;
use formats::Spelling;
use formats::xword::Document;
use ratatui_crossterm::crossterm::event::KeyEvent;

use self::cursor::Cursor;
use self::draft::Draft;
use self::finding::Finding;
use self::history::History;
use self::keys::Key;
use self::knowledge::Knowledge;
use self::prompt::Prompt;
pub use self::saving::Files;
use self::saving::Saving;
use self::scoring::Scoring;
use self::task::Task;
pub use self::worker::{News, Post};
use self::writing::Writing;
use jobs::dictionary::Gathered;
use jobs::xword::load::Credits;
use jobs::xword::review::{Report, review};
use jobs::{Format, personal};

pub struct Setup {
    pub document: Document,
    /// Changes to it that are yet to be saved.
    pub credits: Credits,
    pub name: String,
    /// None if the file is in a form that is only read.
    pub format: Option<Format>,
    /// What an earlier run left unsaved.
    pub unsaved: Option<Vec<u8>>,
    /// What reading the inputs had to say.
    pub notes: Vec<String>,
    pub lists: Gathered,
    /// None if there is no personal list.
    pub personal: Option<personal::Scores>,
    pub rules: Rules,
    pub spelling: Spelling,
    pub colour: bool,
}

/// What fills the screen.
enum Page {
    Grid,
    Clues(Writing),
    /// These two are scrolled by so many lines.
    Report(usize),
    Help(usize),
}

pub struct Editor {
    draft: Draft,
    cursor: Cursor,
    history: History,
    /// The crossword as it was opened, which has all that a draft does not.
    original: Document,
    scoring: Scoring,
    rules: Rules,
    spelling: Spelling,
    notes: Vec<String>,

    report: Report,
    knowledge: Knowledge,
    task: Option<Task>,
    /// The entries that have been replaced in one slot, and are not offered there again.
    rejected: Option<(Slot, Vec<String>)>,
    /// As it was last typed, until a design has placed it.
    theme: String,
    /// The seed of the next fill or design.
    seed: u64,
    post: Post,

    page: Page,
    prompt: Option<Prompt>,
    /// Shown until the next key.
    message: String,
    colour: bool,

    saving: Saving,
    files: Box<dyn Files>,
    has_quit: bool,
}

impl Editor {
    pub fn new(setup: Setup, files: Box<dyn Files>, post: Post) -> Result<Self> {
        let Setup { mut document, name, format, notes, rules, spelling, colour, .. } = setup;
        let saved = Draft::of(&document);
        setup.credits.apply(&mut document);
        let (draft, scoring) = (Draft::of(&document), Scoring::new(setup.lists, setup.personal)?);
        let mut editor = Self {
            cursor: Cursor::at_start(&draft.grid),
            history: History::default(),
            report: review(&document, &rules, &scoring.words.lexicon, spelling),
            knowledge: Knowledge::default(),
            task: None,
            rejected: None,
            theme: String::new(),
            seed: 0,
            page: Page::Grid,
            prompt: None,
            message: match &notes[..] {
                [] => String::new(),
                [note] => note.clone(),
                notes => format!("{} notes on the inputs; : shows them", notes.len()),
            },
            saving: Saving::new(name, format, saved),
            has_quit: false,
            original: document,
            draft,
            scoring,
            rules,
            spelling,
            notes,
            post,
            colour,
            files,
        };
        setup.unsaved.inspect(|bytes| editor.offer_unsaved(bytes));
        Ok(editor)
    }

    pub fn press(&mut self, event: KeyEvent) {
        for key in Key::of(event) {
            self.message.clear();
            self.task.iter_mut().for_each(|task| task.is_awaited = false);
            let outcome = match self.prompt.take() {
                Some(prompt) => self.answer(prompt, key),
                None => self.obey(key),
            };
            self.mention(outcome);
        }
    }

    /// Text that arrives in one piece is only ever text: none of it is a command.
    pub fn paste(&mut self, text: &str) {
        match (&mut self.prompt, &self.page) {
            (Some(prompt), _) => prompt.line.insert(text),
            (None, Page::Clues(_)) => self.write(|line| line.insert(text)),
            (None, Page::Grid) => self.type_word(&self.spelling.word(text)),
            _ => {}
        }
    }

    /// Starts the searches that the state calls for. Call it once no key is waiting.
    pub fn think(&mut self) {
        let (grid, slot) = (&self.draft.grid, self.cursor.slot(&self.draft.grid));
        self.knowledge.pursue((grid, slot), &self.scoring.words, self.task.is_none(), &self.post);
    }

    pub fn hear(&mut self, news: News) {
        match news.into_finding() {
            Some(Finding::Fact(fact)) => self.knowledge.learn(fact),
            Some(Finding::Done(result)) => self.finish_task(result),
            None => {}
        }
    }

    /// Whether any search is under way.
    pub fn is_thinking(&self) -> bool {
        self.task.is_some() || self.knowledge.is_pursued()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn mention(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.message = format!("{error:#}");
        }
    }

    /// Makes one step that can be undone, if `edit` changes anything.
    fn change(&mut self, edit: impl FnOnce(&mut Draft)) {
        let before = self.snapshot();
        edit(&mut self.draft);
        self.draft.settle(&before.draft.grid, &self.scoring.words.lexicon);
        if self.draft != before.draft {
            self.revisit(&before.draft);
            self.history.record(before);
        }
    }

    /// Brings all that follows from the draft up to date.
    fn revisit(&mut self, before: &Draft) {
        if self.draft.grid != before.grid {
            if let Page::Clues(writing) = &mut self.page {
                writing.keep_on(&self.draft);
            }
            self.knowledge.outdate(&before.grid, &self.draft.grid);
            self.cursor.keep_on(&self.draft.grid);
        }
        if self.draft.grid != before.grid || self.draft.placed != before.placed {
            self.task = None;
        }
        self.saving.is_journalled = false;
        self.review();
    }

    fn review(&mut self) {
        let document = self.draft.onto(&self.original);
        self.report = review(&document, &self.rules, &self.scoring.words.lexicon, self.spelling);
    }
}
