//! What an editor is opened with.

use formats::Spelling;
use formats::xword::Document;

use crate::clue_archive::ClueArchive;
use crate::dictionary::MergedLists;
use crate::personal::Scores;
use crate::xword::drafting::RuleChoices;
use crate::{Credits, Format};

/// The puzzle to edit, and the words and rules to edit it with.
pub struct Setup {
    /// The puzzle as its file holds it, or a blank one for a new file.
    pub document: Document,
    /// A title and the like to put in place of the puzzle's own. They count as unsaved changes.
    pub credits: Credits,
    /// The name of the puzzle's file.
    pub name: String,
    /// The format to save in. Give none if the file's own format can only be read.
    pub format: Option<Format>,
    /// The word lists. Their minimum score must be at least zero, so that a ban takes effect.
    pub lists: MergedLists,
    /// The clues to show beside the one that is being written.
    pub earlier_clues: ClueArchive,
    /// The scores in the personal list, if there is one.
    pub personal: Option<Scores>,
    /// The house rules that override the puzzle's own.
    pub rules: RuleChoices,
    /// How typed text becomes letters.
    pub spelling: Spelling,
}
