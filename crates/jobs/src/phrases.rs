//! Where the words of each entry break, as far as the user's lists and the built-in one say.

use std::collections::BTreeMap;

use crate::builtin::{self, BREAKS};

/// The entries that the user has written as several words.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Phrases {
    /// For each entry, how it is written with spaces and hyphens.
    written: BTreeMap<String, String>,
}

impl Phrases {
    /// Adds a phrase in upper case. A single word may be added too, to say that it has no break.
    pub(crate) fn insert(&mut self, phrase: String) {
        self.written.insert(phrase.replace(BREAKS, ""), phrase);
    }

    /// Adds the phrases of `other`, in place of any that are here for the same entries.
    pub fn extend(&mut self, other: &Self) {
        self.written.extend(other.written.clone());
    }

    /// How the user has written an entry.
    pub(crate) fn get(&self, entry: &str) -> Option<&str> {
        self.written.get(entry).map(String::as_str)
    }

    /// The same, or else how the built-in list writes it.
    pub fn get_or_builtin(&self, entry: &str) -> Option<&str> {
        self.get(entry).or_else(|| Some(builtin::look_up(entry)?.phrase))
    }
}
