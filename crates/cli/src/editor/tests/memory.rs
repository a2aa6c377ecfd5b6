//! The editor's files, kept in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Result, ensure};
use formats::Spelling;
use formats::xword::{self, Document, ReadOptions};
use jobs::editor::{SaveTarget, ScoreChange};
use jobs::{Input, personal};

use crate::editor::storage::Storage;

pub(super) const PERSONAL_LIST: &str = "mine.dict";
pub(super) const RECOVERY_FILE: &str = "recovery";
pub(super) const DAMAGED_RECOVERY_FILE: &str = "damaged";

/// Text files by name. Its clones share the files, so a test can see what an editor has written.
#[derive(Clone, Default)]
pub(super) struct Folder {
    files: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
}

impl Folder {
    /// A folder with one puzzle and an empty personal list.
    pub(super) fn with_puzzle(name: &str, contents: &str) -> Self {
        let folder = Self::default();
        folder.write(name, contents);
        folder.write(PERSONAL_LIST, "");
        folder
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.files.borrow().get(name).cloned()
    }

    #[track_caller]
    pub(super) fn read(&self, name: &str) -> String {
        self.get(name).expect("the file exists")
    }

    pub(super) fn write(&self, name: &str, contents: &str) {
        self.files.borrow_mut().insert(name.to_owned(), contents.to_owned());
    }

    pub(super) fn remove(&self, name: &str) {
        self.files.borrow_mut().remove(name);
    }

    /// While the folder is full, neither the puzzle nor its recovery file can be written.
    pub(super) fn set_full(&self, is_full: bool) {
        self.is_full.set(is_full);
    }
}

pub(super) fn parse(text: &str) -> Document {
    xword::read(text.as_bytes(), &ReadOptions::default()).unwrap()
}

pub(super) struct MemoryStorage {
    folder: Folder,
    name: String,
    known_contents: String,
}

impl MemoryStorage {
    pub(super) fn new(folder: &Folder, name: &str) -> Self {
        Self { folder: folder.clone(), name: name.to_owned(), known_contents: folder.read(name) }
    }
}

impl Storage for MemoryStorage {
    fn is_modified(&self) -> bool {
        self.folder.read(&self.name) != self.known_contents
    }

    fn show_page(&mut self, page: &[u8]) -> Result<String> {
        self.folder.write("played.html", std::str::from_utf8(page)?);
        Ok("played.html".to_owned())
    }

    fn exists(&self, name: &str) -> bool {
        self.folder.get(name).is_some()
    }

    fn has_other_work_on(&self, name: &str) -> bool {
        self.exists(&format!("{name}.unsaved"))
    }

    fn is_open_elsewhere(&self) -> bool {
        false
    }

    fn count_waiting_recoveries(&self) -> usize {
        0
    }

    fn save(&mut self, target: &SaveTarget, bytes: &[u8]) -> Result<()> {
        ensure!(!self.folder.is_full.get(), "the disk is full");
        if let SaveTarget::OtherFile(name) = target {
            self.name.clone_from(name);
        }
        self.known_contents = str::from_utf8(bytes)?.to_owned();
        self.folder.write(&self.name, &self.known_contents);
        Ok(())
    }

    fn reload(&mut self) -> Result<Document> {
        self.known_contents = self.folder.read(&self.name);
        Ok(parse(&self.known_contents))
    }

    fn read_recovery(&self) -> Option<Vec<u8>> {
        self.folder.get(RECOVERY_FILE).map(String::into_bytes)
    }

    fn has_recovery(&self) -> bool {
        self.exists(RECOVERY_FILE)
    }

    fn write_recovery(&mut self, bytes: &[u8]) -> Result<()> {
        ensure!(!self.folder.is_full.get(), "the disk is full");
        self.folder.write(RECOVERY_FILE, str::from_utf8(bytes)?);
        Ok(())
    }

    fn remove_recovery(&mut self) -> Result<()> {
        self.folder.remove(RECOVERY_FILE);
        Ok(())
    }

    fn set_recovery_aside(&mut self) -> Result<String> {
        self.folder.write(DAMAGED_RECOVERY_FILE, &self.folder.read(RECOVERY_FILE));
        self.folder.remove(RECOVERY_FILE);
        Ok(DAMAGED_RECOVERY_FILE.to_owned())
    }

    fn write_score(&mut self, change: &ScoreChange) -> Result<()> {
        let list = Input::from_text(PERSONAL_LIST, &self.folder.read(PERSONAL_LIST));
        let text = personal::amended(&list, &change.word, change.score, Spelling::default())?;
        self.folder.write(PERSONAL_LIST, &text);
        Ok(())
    }
}
