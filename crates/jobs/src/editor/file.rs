//! What the editor knows about the puzzle's file and its recovery file.

use formats::xword::Document;

use super::draft::Draft;
use super::recovery;
use crate::Format;

/// What to do once a save has succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterSave {
    /// Go on editing.
    KeepEditing,
    /// Close the editor.
    Quit,
}

/// A save that the user has asked for. It is carried through any prompts that it raises.
#[derive(Clone, Debug)]
pub struct SavePlan {
    /// The name of the file to write.
    pub name: String,
    /// The format to write it in.
    pub format: Format,
    /// What to do afterwards.
    pub after: AfterSave,
}

/// The parts of a draft that a saved file would not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Losses {
    /// What the format has no place for, each as a phrase such as `the circles`.
    pub features: Vec<String>,
    /// What else the format has no place for, but is not worth a question. The editor keeps these
    /// until it is closed, and no work is harmed by their loss.
    pub minor_features: Vec<String>,
    /// The number of clues whose entries have gone from the grid.
    pub stray_clues: usize,
}

impl Losses {
    /// Returns whether nothing would be lost.
    pub fn is_empty(&self) -> bool {
        self.features.is_empty() && self.minor_features.is_empty() && self.stray_clues == 0
    }
}

/// The losses that the user last agreed to, and the file that they agreed to them for.
struct AcceptedLosses {
    name: String,
    losses: Losses,
}

/// How the recovery file relates to the draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecoveryStatus {
    /// Nothing needs to be written.
    UpToDate,
    /// The draft has changed, or has been saved, since the recovery file was written.
    Outdated,
    /// The last attempt to update it failed for this reason. The next autosave tries again.
    Failed(String),
    /// The user has quit without saving, so the draft must not be written again.
    Abandoned,
}

/// The state of the file that is being edited.
pub struct OpenFile {
    /// The file's name, as the user gave it.
    pub name: String,
    /// How the recovery file relates to the draft.
    pub recovery: RecoveryStatus,
    /// Why the last save failed. It stands until a save succeeds.
    pub save_failure: Option<String>,
    /// Whether another editor has the same puzzle open.
    pub is_open_elsewhere: bool,
    /// The format to save in. There is none if the file's own format can only be read.
    pub(super) format: Option<Format>,
    /// The crossword as it was read. It supplies all that a draft does not hold.
    pub(super) original: Document,
    /// Whether the front end has seen that something else has written to the file.
    pub(super) was_modified_elsewhere: bool,
    /// The draft as the file holds it.
    saved: Draft,
    /// What the file held when recovered work was begun, if the file has changed since then.
    outdated_base: Option<Draft>,
    accepted: Option<AcceptedLosses>,
}

impl OpenFile {
    pub(super) fn new(name: String, format: Option<Format>, original: Document) -> Self {
        Self {
            name,
            recovery: RecoveryStatus::UpToDate,
            save_failure: None,
            is_open_elsewhere: false,
            format,
            saved: Draft::from_document(&original),
            original,
            was_modified_elsewhere: false,
            outdated_base: None,
            accepted: None,
        }
    }

    /// Returns whether saving would overwrite changes that were made outside this editor.
    pub fn has_outside_changes(&self) -> bool {
        self.was_modified_elsewhere || self.is_newer_than_recovered_work()
    }

    /// Returns whether the file changed between the run that left recovered work and this one.
    pub(super) fn is_newer_than_recovered_work(&self) -> bool {
        self.outdated_base.is_some()
    }

    /// Returns whether the file, as it was last read or written, holds this draft.
    pub(super) fn holds(&self, draft: &Draft) -> bool {
        draft.saves_same_as(&self.saved)
    }

    /// Records that the file has just been read as this draft, or written from it.
    pub(super) fn mark_saved(&mut self, draft: &Draft) {
        self.saved = draft.clone();
        self.save_failure = None;
        self.outdated_base = None;
        self.was_modified_elsewhere = false;
        self.recovery = RecoveryStatus::Outdated;
    }

    /// Records what the file held when the work that is being recovered was begun.
    pub(super) fn set_recovered_base(&mut self, base: Draft) {
        self.outdated_base = if base.is_same_puzzle_as(&self.saved) { None } else { Some(base) };
    }

    /// Returns the contents of a recovery file for this draft.
    pub(super) fn recovery_bytes(&self, draft: &Draft) -> Vec<u8> {
        recovery::write(draft, self.outdated_base.as_ref().unwrap_or(&self.saved))
    }

    /// Records that the user has agreed to these losses in the file called `name`.
    pub(super) fn accept_losses(&mut self, name: &str, losses: Losses) {
        self.accepted = Some(AcceptedLosses { name: name.to_owned(), losses });
    }

    /// Returns whether the user must be asked before a save with these losses.
    pub(super) fn must_confirm(&self, name: &str, losses: &Losses) -> bool {
        // The same number of stray clues as last time may well be different clues.
        if losses.stray_clues > 0 {
            return true;
        }
        let is_accepted = self.accepted.as_ref().is_some_and(|accepted| {
            accepted.name == name && accepted.losses.features == losses.features
        });
        !losses.features.is_empty() && !is_accepted
    }
}
