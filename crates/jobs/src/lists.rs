//! Reading word lists, for either puzzle.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use formats::Spelling;
use formats::wordlist::{List, Purpose, Tally};

use super::{Input, Notes};

/// The score of a word that its list gives none.
pub(super) const PLAIN_SCORE: i32 = 50;

/// The words that must not be used.
#[derive(Default)]
pub struct Exclusions {
    /// Entries as they were typed, with commas between them.
    pub typed: String,
    pub lists: Vec<Input>,
}

impl Exclusions {
    /// The words of the lists, which may be empty. Names and phrases count for either puzzle.
    pub(super) fn listed(&self, spelling: Spelling, notes: &mut Notes) -> Result<BTreeSet<String>> {
        let mut words = BTreeSet::new();
        for input in &self.lists {
            let list = input.parse(|bytes| List::new(bytes, Purpose::Crossword, spelling))?;
            notes.about(input, &list.for_each(|word, _| _ = words.insert(word.to_owned())).notes());
        }
        Ok(words)
    }
}

/// The entries of an option such as `--theme`, with any empty ones left out.
pub(super) fn typed_entries(typed: &str) -> impl Iterator<Item = &str> {
    typed.split([',', ';', '\n']).map(str::trim).filter(|entry| !entry.is_empty())
}

/// Has `go_through` read a list, and says what that did not use.
pub(super) fn read_list(
    input: &Input,
    purpose: Purpose,
    spelling: Spelling,
    notes: &mut Notes,
    go_through: impl FnOnce(&List) -> Tally,
) -> Result<()> {
    let tally = go_through(&input.parse(|bytes| List::new(bytes, purpose, spelling))?);
    notes.about(input, &tally.notes());
    if tally.kept() == 0 {
        bail!(
            "{} holds no usable word; a list has one word, or WORD;score, on each line",
            input.name
        );
    }
    Ok(())
}
