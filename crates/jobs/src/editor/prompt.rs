//! The questions that the editor asks. At most one is open at a time.

use super::choices::{Alternative, Choices, FoundWords};
use super::file::{AfterSave, Losses, SavePlan};
use super::recovery::RecoveredWork;
use super::text_field::TextField;
use super::{Conflict, Draft};

/// A question that is waiting for the user's answer.
#[derive(Debug)]
pub enum Prompt {
    /// A question that is answered with a line of text.
    Text {
        /// What the text is for.
        purpose: TextPurpose,
        /// The answer so far.
        field: TextField,
    },
    /// A question that is answered with a [`Reply`].
    Confirm(Confirmation),
    /// The ways to replace an entry. The selected one is [previewed](super::Editor::shown_draft).
    Alternatives(Choices<Alternative>),
    /// The matches of a word search. The one that is accepted goes into the cursor's slot.
    Words(FoundWords),
}

/// What a text prompt asks for.
#[derive(Debug)]
pub enum TextPurpose {
    /// The letters for the cursor's cell.
    Rebus,
    /// The grid's new size, such as `16x15`.
    Size,
    /// What to search for, as [`TypedQuery::from_line`](crate::word_search::TypedQuery::from_line)
    /// reads it.
    Search,
    /// A new score for this word.
    Score(String),
    /// The theme entries to design a pattern round, with commas between them.
    Theme,
    /// The name to save the puzzle under.
    FileName(AfterSave),
}

/// What the user is asked to confirm. Each takes [`Reply::Yes`] and [`Reply::No`].
#[derive(Debug)]
pub enum Confirmation {
    /// Restore the unsaved work of an earlier run? This question cannot be dismissed.
    RestoreWork {
        /// The work to restore.
        work: Box<RecoveredWork>,
        /// How many more unsaved drafts of the puzzle are waiting for later runs.
        others: usize,
    },
    /// Quit without saving? This also takes [`Reply::Save`].
    QuitWithoutSaving,
    /// Accept a replacement that changes typed letters?
    ChangeTypedLetters {
        /// The draft with the replacement made.
        draft: Box<Draft>,
        /// Each entry that would change, as `1 across CAT to BAT`.
        changes: Vec<String>,
    },
    /// Save in spite of these losses? This also takes [`Reply::SaveAs`].
    SaveWithLosses(SavePlan, Losses),
    /// Save under a name that another file or another draft has?
    OverwriteOtherFile(SavePlan, Conflict),
    /// Overwrite changes that were made outside this editor?
    /// This also takes [`Reply::SaveAs`] and [`Reply::Reload`].
    OverwriteOutsideChanges(SavePlan),
}

/// An answer to a [`Confirmation`]. One that does not apply leaves the question open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Go ahead.
    Yes,
    /// Do not go ahead.
    No,
    /// Save first.
    Save,
    /// Save under another name instead.
    SaveAs,
    /// Read the file again instead.
    Reload,
}
