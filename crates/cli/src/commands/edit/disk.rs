//! The editor's files: the puzzle, its journal of unsaved work, and the personal list.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cli::editor::Files;
use formats::xword::{Document, Layout, ReadOptions};
use jobs::xword::load::{self, Source};
use jobs::{Format, Input, Notes, personal};

use crate::args::construct::{DEFAULT_SIZE, Edit};
use crate::input;
use crate::output::Output;

pub(super) struct Disk {
    path: PathBuf,
    /// What the file held when it was last read or written, if it existed.
    contents: Option<Vec<u8>>,
    options: ReadOptions,
    personal: Option<PathBuf>,
}

impl Disk {
    pub(super) fn new(args: &Edit) -> Self {
        let (path, personal) = (args.file.clone(), args.personal.clone());
        Self { path, contents: None, options: args.reading.options(), personal }
    }

    /// The crossword, or a new one if the file is missing or empty, and the format to save it in.
    pub(super) fn open(
        &mut self,
        size: Option<(usize, usize)>,
        notes: &mut Notes,
    ) -> Result<(Document, Option<Format>)> {
        let named = Format::of_file(&self.path, Format::EDITABLE);
        let input = read_if_there(&self.path)?;
        self.contents = input.as_ref().map(|input| input.bytes.to_vec());
        let Some(input) = input.filter(|input| !input.bytes.trim_ascii().is_empty()) else {
            // Better to learn now than after an hour's work that it cannot be saved.
            let format = named?.unwrap_or(Format::Grid);
            Output::open(Some(&self.path), format)?;
            let blank = load::blank(size.unwrap_or(DEFAULT_SIZE), self.options.spelling())?;
            return Ok((blank, Some(format)));
        };
        let options = self.options.clone();
        let source =
            Source { input, words: None, options, strict: false, credits: Default::default() };
        let document = source.document(notes)?;
        let own_size = (document.grid().width(), document.grid().height());
        if size.is_some_and(|size| size != own_size) {
            notes.note("--size is for a new file, and this one keeps its own");
        }
        let own = match document.layout() {
            Layout::Grid => Some(Format::Grid),
            Layout::FillIn => Some(Format::Fillin),
            Layout::Ipuz => Some(Format::Ipuz),
            Layout::Xd => Some(Format::Xd),
            Layout::Jpz => Some(Format::Jpz),
            // Across Lite's text form is not written, and a contest input holds no letters.
            _ => None,
        };
        Ok((document, named.ok().and_then(|named| named.or(own))))
    }

    pub(super) fn unsaved(&self) -> Option<Vec<u8>> {
        fs::read(self.journal_path()).ok()
    }

    pub(super) fn personal(&self, notes: &mut Notes) -> Result<Option<personal::Scores>> {
        let Some(path) = &self.personal else { return Ok(None) };
        Output::open(Some(path), Format::Text)?;
        personal::read(&read_or_empty(path)?, self.options.spelling(), notes).map(Some)
    }

    fn journal_path(&self) -> PathBuf {
        let name = self.path.file_name().unwrap_or_default();
        self.path.with_file_name(OsString::from_iter([".".as_ref(), name, ".unsaved".as_ref()]))
    }
}

/// Only an ordinary file can be read again and replaced.
fn read_if_there(path: &Path) -> Result<Option<Input>> {
    let is_file = path != Path::new("-") && (path.is_file() || !path.exists());
    ensure!(is_file, "{} is not an ordinary file", path.display());
    path.exists().then(|| input::read(Some(path), "a file")).transpose()
}

fn read_or_empty(path: &Path) -> Result<Input> {
    Ok(read_if_there(path)?.unwrap_or_else(|| Input::typed(&path.display().to_string(), "")))
}

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    read_if_there(path)?;
    Output::publish((Output::open(Some(path), Format::Text)?, bytes.to_vec()), None).map(drop)
}

fn remove_if_there(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if path.exists() && error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

impl Files for Disk {
    /// A file that has gone holds nothing that saving could destroy.
    fn has_changed(&mut self) -> bool {
        let now = read_if_there(&self.path).ok().flatten();
        now.is_some_and(|now| Some(&now.bytes[..]) != self.contents.as_deref())
    }

    fn exists(&self, name: &str) -> bool {
        Path::new(name).exists()
    }

    fn save(&mut self, other: Option<&str>, bytes: &[u8]) -> Result<()> {
        let path = other.map_or_else(|| self.path.clone(), PathBuf::from);
        replace(&path, bytes)?;
        // The work is saved, so a journal that will not go is no failure.
        let _ = self.journal(None);
        (self.path, self.contents) = (path, Some(bytes.to_vec()));
        self.options.blocks.clear();
        Ok(())
    }

    fn reload(&mut self) -> Result<Document> {
        let known = self.contents.clone();
        let opened = self.open(None, &mut Notes::default());
        Ok(opened.inspect_err(|_| self.contents = known)?.0)
    }

    /// The journal is not synced: it is written at every key, and is for a run that dies, not a machine.
    fn journal(&mut self, unsaved: Option<&[u8]>) -> Result<()> {
        let path = self.journal_path();
        let next = path.with_added_extension("new");
        remove_if_there(&next)?;
        let Some(unsaved) = unsaved else { return remove_if_there(&path) };
        let written = File::create_new(&next).and_then(|mut file| file.write_all(unsaved));
        written
            .and_then(|()| fs::rename(&next, &path))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    fn has_journal(&self) -> bool {
        self.journal_path().exists()
    }

    fn set_journal_aside(&mut self) -> Result<String> {
        let aside = self.journal_path().with_added_extension("damaged");
        fs::rename(self.journal_path(), &aside)?;
        Ok(aside.display().to_string())
    }

    /// The list is read afresh, as another run may share it.
    fn rescore(&mut self, word: &str, score: Option<i32>) -> Result<()> {
        let path = self.personal.as_ref().context("there is no personal list")?;
        let text = personal::amended(&read_or_empty(path)?, word, score, self.options.spelling())?;
        replace(path, text.as_bytes())
    }
}
