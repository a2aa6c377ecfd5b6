//! An editor that a test can type into and look at.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use formats::Spelling;
use jobs::clue_archive::ArchiveBuilder;
use jobs::dictionary::{self, MergedLists};
use jobs::editor::{Action, Editor, SearchId, SearchUpdate, Setup};
use jobs::xword::drafting::RuleChoices;
use jobs::{Credits, Format, Input, NoteList, personal};
use ratatui_core::backend::TestBackend;
use ratatui_core::buffer::Buffer;
use ratatui_core::terminal::Terminal;
use ratatui_crossterm::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind,
};

use super::WORDS;
use super::memory::{Folder, MemoryStorage, PERSONAL_LIST, parse};
use crate::editor::ViewState;
use crate::editor::app::App;
use crate::editor::searches::{SearchThreads, TimeLimits};

const A_DAY: Duration = Duration::from_secs(24 * 60 * 60);

const NAMED_KEYS: [(&str, KeyCode); 13] = [
    ("<Left>", KeyCode::Left),
    ("<Right>", KeyCode::Right),
    ("<Up>", KeyCode::Up),
    ("<Down>", KeyCode::Down),
    ("<Tab>", KeyCode::Tab),
    ("<BackTab>", KeyCode::BackTab),
    ("<Enter>", KeyCode::Enter),
    ("<Esc>", KeyCode::Esc),
    ("<Bksp>", KeyCode::Backspace),
    ("<Del>", KeyCode::Delete),
    ("<Home>", KeyCode::Home),
    ("<End>", KeyCode::End),
    ("<PgDn>", KeyCode::PageDown),
];

/// How an editor is started.
#[derive(Clone, Copy)]
pub(super) struct Options<'a> {
    /// The word list. With none, the built-in list is used.
    pub(super) words: Option<&'a str>,
    pub(super) use_colour: bool,
}

pub(super) const USUAL: Options = Options { words: Some(WORDS), use_colour: true };

pub(super) struct TestEditor {
    pub(super) app: App<MemoryStorage>,
    pub(super) folder: Folder,
    name: String,
    updates: Receiver<(SearchId, SearchUpdate)>,
}

/// Edits a file that has these contents, in a folder of its own.
pub(super) fn open(name: &str, contents: &str) -> TestEditor {
    open_with(name, contents, USUAL)
}

pub(super) fn open_with(name: &str, contents: &str, options: Options) -> TestEditor {
    TestEditor::start(&Folder::with_puzzle(name, contents), name, options)
}

impl TestEditor {
    fn start(folder: &Folder, name: &str, options: Options) -> Self {
        let editor = Editor::new(setup(folder, name, options)).unwrap();
        let mut view_state = ViewState::new(Vec::new());
        view_state.use_colour = options.use_colour;

        let (sender, updates) = mpsc::channel();
        let limits = TimeLimits { background: A_DAY, foreground: A_DAY };
        let searches = SearchThreads::new(limits, move |id, update| {
            let _ = sender.send((id, update));
        });
        let app = App::new(editor, view_state, searches, MemoryStorage::new(folder, name));
        Self { app, folder: folder.clone(), name: name.to_owned(), updates }
    }

    /// Starts another editor on the same file, as after a crash.
    pub(super) fn restart(&self) -> Self {
        Self::start(&self.folder, &self.name, USUAL)
    }

    /// Presses the keys so quickly that no search reports in between.
    pub(super) fn press_quickly(&mut self, keys: &str) -> &mut Self {
        for key in key_events(keys) {
            self.app.handle_key_event(key);
            self.app.dispatch(Action::Analyse);
        }
        self
    }

    /// Presses the keys, and lets every search end before and after each one.
    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        self.wait();
        for key in key_events(keys) {
            self.app.handle_key_event(key);
            self.wait();
        }
        self
    }

    /// Uses the mouse at a place on a screen of 80 by 24.
    pub(super) fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.wait().screen();
        self.app.handle_mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
        self.wait()
    }

    /// Lets every search end, and brings the recovery file up to date.
    pub(super) fn wait(&mut self) -> &mut Self {
        self.app.dispatch(Action::Analyse);
        while self.app.is_searching() {
            let (id, update) = self.updates.recv().unwrap();
            self.app.handle_search_update(id, update);
            self.app.dispatch(Action::Analyse);
        }
        self.app.dispatch(Action::Autosave);
        self
    }

    pub(super) fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let frame = terminal.draw(|frame| self.app.draw(frame)).unwrap();

        frame.buffer.clone()
    }

    pub(super) fn screen_of_size(&mut self, width: u16, height: u16) -> String {
        let mut screen = String::new();
        for row in self.buffer(width, height).content.chunks(width.into()) {
            let text: String = row.iter().map(|cell| cell.symbol()).collect();
            screen += text.trim_end();
            screen.push('\n');
        }
        screen
    }

    pub(super) fn screen(&mut self) -> String {
        self.screen_of_size(80, 24)
    }

    #[track_caller]
    pub(super) fn assert_shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "there is no `{text}` in\n{screen}");
        self
    }

    pub(super) fn has_quit(&self) -> bool {
        self.app.editor().has_quit()
    }

    #[track_caller]
    pub(super) fn file(&self, name: &str) -> String {
        self.folder.read(name)
    }

    /// Saves a drawn grid, and returns its rows with `/` between them.
    pub(super) fn saved_rows(&mut self) -> String {
        self.press_quickly("^s");
        self.file(&self.name).trim_end().replace('\n', "/")
    }
}

fn setup(folder: &Folder, name: &str, options: Options) -> Setup {
    let notes = NoteList::default();
    let lists = dictionary::Settings {
        lists: options.words.iter().map(|words| Input::from_text("words", words)).collect(),
        min_score: Some(0),
        keeps_low_scores: true,
        ..dictionary::Settings::default()
    };
    let mut earlier_clues = ArchiveBuilder::default();
    let table = Input::from_text("old.csv", "answer,clue\ncat,Lap warmer\n");
    earlier_clues.add(table, &Default::default(), &notes).unwrap();
    let personal_list = Input::from_text(PERSONAL_LIST, &folder.read(PERSONAL_LIST));
    let format = Format::of_file(Path::new(name), &Format::for_editing()).unwrap();

    Setup {
        document: parse(&folder.read(name)),
        credits: Credits::default(),
        name: name.to_owned(),
        format: format.or(Some(Format::GRID)),
        lists: MergedLists::read(lists, &notes).unwrap(),
        earlier_clues: earlier_clues.finish(),
        personal: Some(personal::read(&personal_list, Spelling::default(), &notes).unwrap()),
        rules: RuleChoices::default(),
        spelling: Spelling::default(),
    }
}

fn key_events(mut keys: &str) -> Vec<KeyEvent> {
    let mut events = Vec::new();
    while let Some(first) = keys.chars().next() {
        if let Some(&(name, code)) = NAMED_KEYS.iter().find(|(name, _)| keys.starts_with(name)) {
            events.push(code.into());
            keys = &keys[name.len()..];
        } else if first == '^' {
            events.push(KeyEvent::new(
                KeyCode::Char(keys.as_bytes()[1].into()),
                KeyModifiers::CONTROL,
            ));
            keys = &keys[2..];
        } else {
            events.push(KeyCode::Char(first).into());
            keys = &keys[first.len_utf8()..];
        }
    }
    events
}
