//! The editor's files on disk: the puzzle, its recovery file, and the personal list.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use formats::xword::{Document, Layout, ReadOptions};
use jobs::editor::{SaveTarget, ScoreChange};
use jobs::xword::Size;
use jobs::xword::load::{self, Source};
use jobs::{Format, Input, NoteList, Notes, personal};

use super::recovery_file::RecoveryFile;
use super::storage::Storage;
use crate::input::{Origin, is_dash};
use crate::output::{check_writable, write_file};

/// The files of one editor.
pub(crate) struct Disk {
    path: PathBuf,
    /// What the puzzle's file held when it was last read or written, if it existed.
    known_contents: Option<Vec<u8>>,
    recovery: RecoveryFile,
    personal_path: Option<PathBuf>,
    options: ReadOptions,
}

/// A puzzle that has been opened for editing.
pub(crate) struct OpenedPuzzle {
    pub(crate) document: Document,
    /// The format to save it in. There is none if it must be saved under another name.
    pub(crate) format: Option<Format>,
}

impl Disk {
    pub(crate) fn new(path: PathBuf, personal_path: Option<PathBuf>, options: ReadOptions) -> Self {
        let recovery = RecoveryFile::resume(&path);
        Self { path, known_contents: None, recovery, personal_path, options }
    }

    /// Reads the puzzle. If its file is missing or empty, this makes a blank grid of `new_size`.
    pub(crate) fn open(&mut self, new_size: Size, notes: &dyn Notes) -> Result<OpenedPuzzle> {
        let input = read_if_present(&self.path)?;
        let contents = input.as_ref().map(|input| input.bytes.clone());

        let puzzle = match input {
            Some(input) if !input.bytes.trim_ascii().is_empty() => self.parse(input, notes)?,
            _ => self.new_puzzle(new_size)?,
        };
        self.known_contents = contents;
        Ok(puzzle)
    }

    fn new_puzzle(&self, size: Size) -> Result<OpenedPuzzle> {
        let format = Format::of_file(&self.path, &Format::for_editing())?.unwrap_or(Format::GRID);
        // It is better to learn now that the file cannot be written than after an hour's work.
        check_writable(&self.path)?;
        let document = load::blank(size, self.options.spelling())?;
        Ok(OpenedPuzzle { document, format: Some(format) })
    }

    fn parse(&self, input: Input, notes: &dyn Notes) -> Result<OpenedPuzzle> {
        let source = Source { options: self.options.clone(), ..Source::new(input) };
        let document = source.document(notes)?;

        let format = match Format::of_file(&self.path, &Format::for_editing()) {
            Ok(Some(format)) => Some(format),
            Ok(None) => format_to_keep(document.layout()),
            // The extension names a format that the editor cannot write.
            Err(_) => None,
        };
        Ok(OpenedPuzzle { document, format })
    }

    /// Reads the personal list, if there is to be one. Its file need not exist yet.
    pub(crate) fn read_personal_list(&self, notes: &dyn Notes) -> Result<Option<personal::Scores>> {
        let Some(path) = &self.personal_path else {
            return Ok(None);
        };
        check_writable(path)?;
        Ok(Some(personal::read(&read_or_empty(path)?, self.options.spelling(), notes)?))
    }
}

impl Storage for Disk {
    fn is_modified(&self) -> bool {
        match read_if_present(&self.path) {
            Ok(Some(input)) => self.known_contents.as_deref() != Some(&input.bytes[..]),
            // A file that has gone holds nothing that saving could destroy.
            Ok(None) | Err(_) => false,
        }
    }

    fn show_page(&mut self, page: &[u8]) -> Result<String> {
        let path = crate::commands::lasting_path(&self.path.to_string_lossy(), page)?;
        write_file(&path, page)?;
        // The user is told the page's name either way.
        let _ = opener::open_browser(&path);
        Ok(path.display().to_string())
    }

    fn exists(&self, name: &str) -> bool {
        Path::new(name).exists()
    }

    fn has_other_work_on(&self, name: &str) -> bool {
        self.recovery.has_other_work_on(Path::new(name))
    }

    fn is_open_elsewhere(&self) -> bool {
        self.recovery.is_open_elsewhere()
    }

    fn count_waiting_recoveries(&self) -> usize {
        self.recovery.count_waiting()
    }

    fn save(&mut self, target: &SaveTarget, bytes: &[u8]) -> Result<()> {
        let path = match target {
            SaveTarget::OpenFile => self.path.clone(),
            SaveTarget::OtherFile(name) => PathBuf::from(name),
        };
        replace_file(&path, bytes)?;

        // The work is saved, so a recovery file that cannot be removed is no failure.
        let _ = self.remove_recovery();

        if path != self.path {
            self.recovery = RecoveryFile::unused(&path);
            self.path = path;
        }
        self.known_contents = Some(bytes.to_vec());
        // The file now marks its blocks in the usual way, whatever it did before.
        self.options.blocks.clear();
        Ok(())
    }

    fn reload(&mut self) -> Result<Document> {
        Ok(self.open(Size::DAILY, &NoteList::default())?.document)
    }

    fn read_recovery(&self) -> Option<Vec<u8>> {
        self.recovery.read()
    }

    fn has_recovery(&self) -> bool {
        self.recovery.exists()
    }

    fn write_recovery(&mut self, bytes: &[u8]) -> Result<()> {
        self.recovery.write(bytes)
    }

    fn remove_recovery(&mut self) -> Result<()> {
        self.recovery.remove()
    }

    fn set_recovery_aside(&mut self) -> Result<String> {
        Ok(self.recovery.set_aside()?.display().to_string())
    }

    fn write_score(&mut self, change: &ScoreChange) -> Result<()> {
        let path = self.personal_path.as_ref().context("there is no personal list")?;

        // The list is read afresh, because another editor may share it.
        let list = read_or_empty(path)?;
        let text = personal::amended(&list, &change.word, change.score, self.options.spelling())?;
        replace_file(path, text.as_bytes())
    }
}

/// Returns the format that keeps a file in the layout that it has, if the editor can write that.
fn format_to_keep(layout: Layout) -> Option<Format> {
    match layout {
        // A file in the .puz layout without that extension may be Across Lite's text, which is never
        // written. The two contest layouts cannot hold a draft.
        Layout::Puz | Layout::Contest | Layout::Entries => None,
        _ => Some(Format::Stored(layout)),
    }
}

/// Only an ordinary file can be read again and replaced.
fn ensure_ordinary(path: &Path) -> Result<()> {
    let is_ordinary = !is_dash(path) && (path.is_file() || !path.exists());
    ensure!(is_ordinary, "{} is not an ordinary file", path.display());
    Ok(())
}

fn read_if_present(path: &Path) -> Result<Option<Input>> {
    ensure_ordinary(path)?;
    if !path.exists() {
        return Ok(None);
    }
    Ok(Some(Origin::Path(path).read()?))
}

fn read_or_empty(path: &Path) -> Result<Input> {
    Ok(read_if_present(path)?.unwrap_or_else(|| Input::from_text(&path.display().to_string(), "")))
}

/// Replaces a file in one step. A file that cannot be read is never replaced.
fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    read_if_present(path)?;
    write_file(path, bytes)
}
