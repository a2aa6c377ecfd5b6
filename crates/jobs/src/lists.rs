//! Reading word lists, for either puzzle.

use std::collections::BTreeSet;

use formats::Spelling;
use formats::wordlist::{List, Purpose, Tally};

use crate::{Error, Input, Notes, Result};

/// The score of a word whose list gives it none.
pub(crate) const DEFAULT_SCORE: i32 = 50;

/// The words that must not be used.
#[derive(Default)]
pub struct Exclusions {
    /// Entries as they were typed, with commas between them.
    pub typed: String,
    /// Lists of further entries.
    pub lists: Vec<Input>,
}

impl Exclusions {
    /// Reads the words of the lists, which may be empty.
    pub(crate) fn read_lists(
        &self,
        spelling: Spelling,
        notes: &dyn Notes,
    ) -> Result<BTreeSet<String>> {
        let mut words = BTreeSet::new();
        for input in &self.lists {
            // Names and phrases are excluded from Letter Boxed too, so no entry may be skipped.
            let list = open(input, Purpose::Crossword, spelling)?;
            let tally = list.for_each(|word, _| {
                words.insert(word.to_owned());
            });
            notes.about(input, &tally.notes());
        }
        Ok(words)
    }
}

/// Splits typed text, such as a theme, into its entries. Empty entries are left out.
pub(crate) fn typed_entries(typed: &str) -> impl Iterator<Item = &str> {
    typed.split([',', ';', '\n']).map(str::trim).filter(|entry| !entry.is_empty())
}

/// Prepares to read the words of a list.
pub(crate) fn open(input: &Input, purpose: Purpose, spelling: Spelling) -> Result<List<'_>> {
    Ok(input.parse(|bytes| List::new(bytes, purpose, spelling))?)
}

/// Tells the user what was skipped in a list that has been read, and fails if nothing was left.
pub(crate) fn require_words(input: &Input, tally: &Tally, notes: &dyn Notes) -> Result<()> {
    notes.about(input, &tally.notes());
    if tally.kept() == 0 {
        return Err(Error::refused(format!(
            "{} holds no usable word; a list has one word, or WORD;score, on each line",
            input.name
        )));
    }
    Ok(())
}
