//! Saving, quitting, and keeping unsaved work where the next run will find it.

use std::path::Path;

use anyhow::{Result, ensure};
use formats::counted;
use formats::xword::{self, Document};

use super::Editor;
use super::draft::Draft;
use super::prompt::{Prompt, Question};
use super::unsaved::{self, Unsaved};
use jobs::Format;
use jobs::xword::render;

/// All that the editor asks of the disk.
pub trait Files {
    /// Whether the puzzle's file holds something else than when it was last read or written.
    fn has_changed(&mut self) -> bool;
    fn exists(&self, name: &str) -> bool;
    /// Replaces the puzzle's file, or else the one named, which is the puzzle's from then on.
    fn save(&mut self, other: Option<&str>, bytes: &[u8]) -> Result<()>;
    fn reload(&mut self) -> Result<Document>;
    /// Keeps unsaved work for the next run or, with none, clears it away.
    fn journal(&mut self, unsaved: Option<&[u8]>) -> Result<()>;
    fn has_journal(&self) -> bool;
    /// Keeps a journal that cannot be read from being written over, and returns its new name.
    fn set_journal_aside(&mut self) -> Result<String>;
    /// Gives a word a score in the personal list, or takes it out.
    fn rescore(&mut self, word: &str, score: Option<i32>) -> Result<()>;
}

pub(super) struct Saving {
    pub(super) name: String,
    format: Option<Format>,
    saved: Draft,
    /// What the file held when restored work was begun, if it has changed since.
    outdated_base: Option<Draft>,
    /// A file, and what the user has agreed to lose in it and is not asked about again.
    accepted_loss: (String, String),
    /// Whether the journal is up to date.
    pub(super) is_journalled: bool,
    pub(super) has_changed_on_disk: bool,
}

/// A save that is under way, through whatever questions it raises.
pub(super) struct Save {
    pub(super) name: String,
    pub(super) format: Format,
    pub(super) then_quits: bool,
}

impl Saving {
    pub(super) fn new(name: String, format: Option<Format>, saved: Draft) -> Self {
        let (outdated_base, accepted_loss) = Default::default();
        Self {
            name,
            format,
            saved,
            outdated_base,
            accepted_loss,
            is_journalled: true,
            has_changed_on_disk: false,
        }
    }
}

impl Editor {
    pub(super) fn has_unsaved_changes(&self) -> bool {
        !self.draft.saves_as(&self.saving.saved)
    }

    pub(super) fn offer_unsaved(&mut self, journal: &[u8]) {
        match unsaved::read(journal, self.draft.grid.split()) {
            Ok(unsaved) if unsaved.draft == self.draft => {}
            Ok(unsaved) => self.ask(Question::Restore(unsaved.into())),
            Err(error) => {
                let kept =
                    self.files.set_journal_aside().map(|name| format!("; it is kept as {name}"));
                self.message =
                    format!("earlier unsaved work is damaged: {error}{}", kept.unwrap_or_default());
            }
        }
    }

    pub(super) fn restore(&mut self, Unsaved { draft, base }: Unsaved) {
        self.saving.outdated_base = Some(base).filter(|base| !base.saves_as(&self.saving.saved));
        self.become_draft(draft);
        self.watch_disk();
    }

    /// It is restored and undone, so that a slip of the finger loses nothing.
    pub(super) fn discard(&mut self, unsaved: Unsaved) -> Result<()> {
        self.become_draft(unsaved.draft);
        self.travel(true)?;
        self.message = "discarded; Ctrl-Y brings it back".to_owned();
        Ok(())
    }

    /// Brings the journal up to date. Call it before drawing, so that what is seen is safe, and before any exit.
    pub fn journal(&mut self) -> Result<()> {
        if self.saving.is_journalled {
            return Ok(());
        }
        let base = self.saving.outdated_base.as_ref().unwrap_or(&self.saving.saved);
        let unsaved = self.has_unsaved_changes().then(|| unsaved::write(&self.draft, base));
        let written = self.files.journal(unsaved.as_deref());
        self.saving.is_journalled = written.is_ok();
        written.inspect_err(|error| {
            self.message = format!("unsaved work is not safe from a crash: {error:#}");
        })
    }

    /// Looks at the file, and says whether that changes what is shown.
    pub fn watch_disk(&mut self) -> bool {
        // Another editor on the same file may have cleared the journal away.
        if self.has_unsaved_changes() && self.prompt.is_none() && !self.files.has_journal() {
            self.saving.is_journalled = false;
            let _ = self.journal();
        }
        let has_changed = self.has_file_changed();
        std::mem::replace(&mut self.saving.has_changed_on_disk, has_changed) != has_changed
    }

    fn has_file_changed(&mut self) -> bool {
        self.saving.outdated_base.is_some() || self.files.has_changed()
    }

    pub(super) fn quit(&mut self) {
        if self.has_unsaved_changes() { self.ask(Question::Quit) } else { self.has_quit = true }
    }

    pub(super) fn abandon(&mut self) -> Result<()> {
        (self.has_quit, self.saving.is_journalled) = (true, true);
        self.files.journal(None)
    }

    pub(super) fn begin_saving(&mut self, then_quits: bool) -> Result<()> {
        let Some(format) = self.saving.format else {
            self.ask_for_name(then_quits);
            return Ok(());
        };
        self.save(Save { name: self.saving.name.clone(), format, then_quits })
    }

    /// Offers the format that loses least.
    pub(super) fn ask_for_name(&mut self, then_quits: bool) {
        let offered = Path::new(&self.saving.name).with_extension("ipuz");
        let line = offered.to_string_lossy().as_ref().into();
        self.prompt = Some(Prompt { question: Question::Name { then_quits }, line });
    }

    pub(super) fn save_as(&mut self, name: &str, then_quits: bool) -> Result<()> {
        ensure!(!name.is_empty(), "not saved: a file needs a name");
        let format = Format::of_file(Path::new(name), Format::EDITABLE)?.unwrap_or(Format::Grid);
        self.save(Save { name: name.to_owned(), format, then_quits })
    }

    fn written(&self, format: Format) -> Result<xword::Written> {
        let layout = render::layout(format).expect("only files are edited");
        xword::write(&self.draft.onto(&self.original), layout)
            .map_err(|error| anyhow::anyhow!("not saved: {error}; Ctrl-O saves as .ipuz"))
    }

    fn losses(&self, format: Format) -> Result<String> {
        let mut lost = self.written(format)?.lost;
        if let strays @ 1.. = self.draft.clues.strays(&self.draft.grid) {
            lost.push(format!("{} with no entry left", counted(strays, "clue")));
        }
        Ok(lost.join(", "))
    }

    fn save(&mut self, save: Save) -> Result<()> {
        let (lost, (name, accepted)) = (self.losses(save.format)?, &self.saving.accepted_loss);
        // As many stray clues as before may well be other ones.
        let is_accepted = (name, accepted) == (&save.name, &lost)
            && self.draft.clues.strays(&self.draft.grid) == 0;
        if lost.is_empty() || is_accepted {
            return self.save_losing(save, lost);
        }
        self.ask(Question::Lose(save, lost));
        Ok(())
    }

    pub(super) fn save_losing(&mut self, save: Save, lost: String) -> Result<()> {
        self.saving.accepted_loss = (save.name.clone(), lost);
        match save.name == self.saving.name {
            true if self.has_file_changed() => self.ask(Question::ChangedOnDisk(save)),
            false if self.files.exists(&save.name) => self.ask(Question::Overwrite(save)),
            _ => self.store(save)?,
        }
        Ok(())
    }

    pub(super) fn store(&mut self, Save { name, format, then_quits }: Save) -> Result<()> {
        let other = Some(name.as_str()).filter(|&name| name != self.saving.name);
        let bytes = self.written(format)?.bytes;
        self.files.save(other, &bytes)?;
        self.message = match self.losses(format)? {
            lost if lost.is_empty() => format!("saved {name}"),
            lost => format!("saved {name}, without {lost}"),
        };
        if let outdated @ 1.. = self.draft.clues.outdated(&self.draft.grid) {
            self.message += &format!(", with {} for a changed answer", counted(outdated, "clue"));
        }
        (self.saving.name, self.saving.format, self.has_quit) = (name, Some(format), then_quits);
        self.mark_as_saved();
        Ok(())
    }

    /// Takes on the file as it now is, in a step that can be undone.
    pub(super) fn reload(&mut self) -> Result<()> {
        self.original = self.files.reload()?;
        self.become_draft(Draft::of(&self.original));
        self.mark_as_saved();
        self.message = "reloaded; Ctrl-Z brings your version back".to_owned();
        Ok(())
    }

    pub(super) fn become_draft(&mut self, draft: Draft) {
        let before = self.snapshot();
        (self.draft, self.page) = (draft, super::Page::Grid);
        self.revisit(&before.draft);
        self.history.record(before);
    }

    fn mark_as_saved(&mut self) {
        (self.saving.saved, self.saving.outdated_base) = (self.draft.clone(), None);
        (self.saving.is_journalled, self.saving.has_changed_on_disk) = (false, false);
    }
}
