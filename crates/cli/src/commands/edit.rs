//! `edit` reads the editor's inputs, and then hands the terminal to it.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use formats::xword::ReadOptions;
use jobs::dictionary::MergedLists;
use jobs::editor::{Editor, Setup};
use jobs::xword::Size;
use jobs::xword::drafting::RuleChoices;
use jobs::{Credits, Note, NoteList, Notes};

use super::Command;
use crate::editor::{self, Disk, Ending, ViewState};
use crate::remedy;
use crate::run::Run;
use crate::sources::DictionaryFiles;
use crate::status::Status;

/// By the shell's convention, a program that a signal ends exits with this plus the signal's number.
const SIGNAL_STATUS_BASE: u8 = 128;

pub(crate) struct Edit {
    pub(crate) path: PathBuf,
    /// The size that the user has asked for, which applies only if the file is new.
    pub(crate) new_size: Option<Size>,
    pub(crate) personal_list: Option<PathBuf>,
    pub(crate) earlier_clues: Vec<PathBuf>,
    pub(crate) dictionary: DictionaryFiles,
    pub(crate) read_options: ReadOptions,
    pub(crate) rules: RuleChoices,
    pub(crate) credits: Credits,
}

impl Command for Edit {
    fn execute(&self, run: &Run) -> Result<Status> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "edit needs a terminal; in a script, use `crossbox fill`, `design` and `check grid`"
        );

        // The editor's screen would hide any notes that were printed, so it shows them itself.
        let notes = NoteList::default();
        let mut disk =
            Disk::new(self.path.clone(), self.personal_list.clone(), self.read_options.clone());
        let editor = Editor::new(self.read_setup(run, &mut disk, &notes)?)?;
        let mut view_state = ViewState::new(notes.into_vec().iter().map(note_text).collect());
        view_state.use_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());

        Ok(match editor::run(editor, view_state, disk)? {
            Ending::Quit => Status::Yes,
            Ending::Signal(signal) => Status::Exact(SIGNAL_STATUS_BASE + signal as u8),
        })
    }
}

impl Edit {
    fn read_setup(&self, run: &Run, disk: &mut Disk, notes: &dyn Notes) -> Result<Setup> {
        let puzzle = disk.open(self.new_size.unwrap_or(Size::DAILY), notes)?;
        if self.new_size.is_some_and(|size| size != Size::of(puzzle.document.grid())) {
            notes.note("--size is for a new file, and this one keeps its own");
        }

        let mut lists = self.dictionary.read(run)?;
        lists.style = self.rules.for_draft(&puzzle.document).style;
        lists.keeps_phrases = true;

        Ok(Setup {
            document: puzzle.document,
            credits: self.credits.clone(),
            name: self.path.display().to_string(),
            format: puzzle.format,
            lists: MergedLists::read(lists, notes)?,
            earlier_clues: crate::earlier_clues::read(
                &self.earlier_clues,
                &self.read_options,
                notes,
            )?,
            personal: disk.read_personal_list(notes)?,
            rules: self.rules,
            spelling: self.dictionary.spelling,
        })
    }
}

fn note_text(note: &Note) -> String {
    format!("{}: {}", remedy::heading(note.level), remedy::message_text(&note.message))
}
