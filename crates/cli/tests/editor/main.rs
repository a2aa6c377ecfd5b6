//! The editor, as sequences of keys. In those, `<Down>` is a key's name and `^F` is Ctrl-F.

mod constructing;
mod properties;
#[cfg(target_os = "linux")]
#[path = "../../../../xtask/src/bench/pty.rs"]
mod pty;
mod saving;
mod screens;
#[cfg(target_os = "linux")]
mod terminal;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, mpsc};

use anyhow::Result;
use cli::editor::{Editor, Files, News, Setup};
use formats::Spelling;
use formats::xword::{self, Document};
use jobs::{Format, Input, Notes, dictionary, personal};
use ratatui_core::backend::TestBackend;
use ratatui_core::buffer::Buffer;
use ratatui_core::terminal::Terminal;
use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const RING: &str = "...\n.#.\n...\n";
const CLUED: &str = "Title: Tiny\n\n\nCAT\nA#O\nBOW\n\n\n\
    A1. Pet ~ CAT\nA3. Knot ~ BOW\n\nD1. Taxi ~ CAB\nD2. Haul ~ TOW\n";
const WORDS: &str = "CAT;60\nCAB;55\nBOW;54\nTOW;53\nCOT;52\nCOB;51\nCUT;45\nCOW;44\nWIN;43\nTEN;42\nZIG;70\nCAR;65\n";
const PERSONAL: &str = "mine.dict";
const JOURNAL: &str = "journal";

/// While a folder has this file, no journal can be written.
const FULL_DISK: &str = "full";

/// Files by name.
type Folder = Rc<RefCell<BTreeMap<String, Vec<u8>>>>;

struct Memory {
    folder: Folder,
    name: String,
    known: Vec<u8>,
}

impl Files for Memory {
    fn has_changed(&mut self) -> bool {
        self.folder.borrow()[&self.name] != self.known
    }

    fn exists(&self, name: &str) -> bool {
        self.folder.borrow().contains_key(name)
    }

    fn save(&mut self, other: Option<&str>, bytes: &[u8]) -> Result<()> {
        (self.name, self.known) = (other.unwrap_or(&self.name).to_owned(), bytes.to_vec());
        self.folder.borrow_mut().insert(self.name.clone(), bytes.to_vec());
        Ok(())
    }

    fn reload(&mut self) -> Result<Document> {
        self.known = self.folder.borrow()[&self.name].clone();
        Ok(read(&self.known))
    }

    fn journal(&mut self, unsaved: Option<&[u8]>) -> Result<()> {
        let mut folder = self.folder.borrow_mut();
        anyhow::ensure!(!folder.contains_key(FULL_DISK), "the disk is full");
        folder.remove(JOURNAL);
        folder.extend(unsaved.map(|unsaved| (JOURNAL.to_owned(), unsaved.to_vec())));
        Ok(())
    }

    fn has_journal(&self) -> bool {
        self.folder.borrow().contains_key(JOURNAL)
    }

    fn set_journal_aside(&mut self) -> Result<String> {
        let mut folder = self.folder.borrow_mut();
        let journal = folder.remove(JOURNAL).unwrap();
        folder.insert("damaged".to_owned(), journal);
        Ok("damaged".to_owned())
    }

    fn rescore(&mut self, word: &str, score: Option<i32>) -> Result<()> {
        let mut folder = self.folder.borrow_mut();
        let list = Input::typed(PERSONAL, str::from_utf8(&folder[PERSONAL])?);
        let text = personal::amended(&list, word, score, Spelling::default())?;
        folder.insert(PERSONAL.to_owned(), text.into());
        Ok(())
    }
}

fn read(bytes: &[u8]) -> Document {
    xword::read(bytes, &Default::default()).unwrap()
}

struct Run {
    editor: Editor,
    news: mpsc::Receiver<News>,
    folder: Folder,
}

/// Edits a file that holds `contents`, with [`WORDS`].
fn open(name: &str, contents: &str) -> Run {
    open_with(name, contents, Some(WORDS))
}

/// With no words, the list is the built-in one.
fn open_with(name: &str, contents: &str, words: Option<&str>) -> Run {
    let files = [(name.to_owned(), contents.into()), (PERSONAL.to_owned(), Vec::new())];
    start(Rc::new(RefCell::new(files.into())), name, words, true)
}

fn start(folder: Folder, name: &str, words: Option<&str>, colour: bool) -> Run {
    let (known, mut notes) = (folder.borrow()[name].clone(), Notes::default());
    let lists = dictionary::Settings {
        lists: Vec::from_iter(words.map(|words| Input::typed("words", words))),
        min_score: Some(0),
        keeps_low_scores: true,
        ..Default::default()
    };
    let mine = Input::typed(PERSONAL, str::from_utf8(&folder.borrow()[PERSONAL]).unwrap());
    let setup = Setup {
        document: read(&known),
        credits: Default::default(),
        name: name.to_owned(),
        format: Format::of_file(Path::new(name), Format::EDITABLE).unwrap().or(Some(Format::Grid)),
        unsaved: folder.borrow().get(JOURNAL).cloned(),
        notes: Vec::new(),
        lists: dictionary::read(lists, &mut notes).unwrap(),
        personal: Some(personal::read(&mine, Spelling::default(), &mut notes).unwrap()),
        rules: Default::default(),
        spelling: Spelling::default(),
        colour,
    };
    let (sender, news) = mpsc::channel();
    let files = Box::new(Memory { folder: Rc::clone(&folder), name: name.to_owned(), known });
    let editor = Editor::new(setup, files, Arc::new(move |news| _ = sender.send(news))).unwrap();
    Run { editor, news, folder }
}

fn key_events(mut keys: &str) -> Vec<KeyEvent> {
    use KeyCode::*;
    let named = [
        ("<Left>", Left),
        ("<Right>", Right),
        ("<Up>", Up),
        ("<Down>", Down),
        ("<Tab>", Tab),
        ("<BackTab>", BackTab),
        ("<Enter>", Enter),
        ("<Esc>", Esc),
        ("<Bksp>", Backspace),
        ("<Del>", Delete),
        ("<Home>", Home),
        ("<End>", End),
        ("<PgDn>", PageDown),
    ];
    let mut events = Vec::new();
    while let Some(first) = keys.chars().next() {
        let (length, event) = match named.iter().find(|(name, _)| keys.starts_with(name)) {
            Some((name, code)) => (name.len(), (*code).into()),
            None if first == '^' => {
                (2, KeyEvent::new(Char(keys.as_bytes()[1].into()), KeyModifiers::CONTROL))
            }
            None => (first.len_utf8(), Char(first).into()),
        };
        events.push(event);
        keys = &keys[length..];
    }
    events
}

impl Run {
    /// Presses the keys with no time for any search to report.
    fn hurry(&mut self, keys: &str) -> &mut Self {
        for key in key_events(keys) {
            self.editor.press(key);
            self.editor.think();
        }
        self
    }

    /// Presses the keys, and lets every search end before and after each.
    fn keys(&mut self, keys: &str) -> &mut Self {
        self.settle();
        for key in key_events(keys) {
            self.editor.press(key);
            self.settle();
        }
        self
    }

    fn settle(&mut self) -> &mut Self {
        self.editor.think();
        while self.editor.is_thinking() {
            self.editor.hear(self.news.recv().unwrap());
            self.editor.think();
        }
        self.editor.journal().unwrap();
        self
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.editor.draw(frame)).unwrap().buffer.clone()
    }

    fn screen_of(&mut self, width: u16, height: u16) -> String {
        let buffer = self.buffer(width, height);
        let rows = buffer.content.chunks(width.into());
        let rows = rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())));
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn screen(&mut self) -> String {
        self.screen_of(80, 24)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no `{text}` in\n{screen}");
        self
    }

    fn file(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.folder.borrow()[name]).into_owned()
    }

    /// Saves a drawn grid, and gives its rows with `/` between them.
    fn rows(&mut self) -> String {
        self.hurry("^s").file("g.txt").trim_end().replace('\n', "/")
    }
}
