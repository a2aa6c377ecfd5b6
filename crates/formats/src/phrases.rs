//! The words that crossbox itself puts on a page, in each language that it has them in.
//!
//! They are all in one table, `data/phrases.json`, for printed pages and for the player alike. A
//! phrase may have places such as `{count}` to fill in. One that depends on a number has two keys,
//! which end in `_one` and `_many`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

use crate::language::Language;

const ENGLISH: &str = "en";

/// For each key, the phrase in each language.
static TABLE: LazyLock<BTreeMap<String, BTreeMap<String, String>>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../data/phrases.json")).expect("the table is valid")
});

/// The phrases of one language.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Translation {
    code: &'static str,
}

impl Translation {
    /// The phrases of `language`, or the English ones if the table lacks it.
    pub(crate) fn of(language: Option<Language>) -> Self {
        let code = language.map(|language| language.code);
        let translated = code.filter(|&code| TABLE["across"].contains_key(code));
        Self { code: translated.unwrap_or(ENGLISH) }
    }

    /// The code of the language that the phrases are in.
    pub(crate) fn code(self) -> &'static str {
        self.code
    }

    pub(crate) fn is_english(self) -> bool {
        self.code == ENGLISH
    }

    /// # Panics
    ///
    /// Panics if the table lacks the key.
    pub(crate) fn get(self, key: &str) -> &'static str {
        &TABLE[key][self.code]
    }

    /// The heading of the clues of one direction.
    pub(crate) fn direction(self, direction: core_xword::Direction) -> &'static str {
        self.get(&direction.to_string())
    }

    /// A phrase that has one place to fill in.
    pub(crate) fn filled(self, key: &str, value: impl Display) -> String {
        let (before, rest) = self.get(key).split_once('{').expect("the phrase has a place");
        let (_, after) = rest.split_once('}').expect("the place is closed");
        format!("{before}{value}{after}")
    }

    /// The singular or the plural form of a phrase.
    pub(crate) fn counted(self, key: &str, count: usize) -> String {
        let form = if count == 1 { "one" } else { "many" };
        self.filled(&format!("{key}_{form}"), count)
    }

    /// Every phrase, by its key.
    pub(crate) fn all(self) -> BTreeMap<&'static str, &'static str> {
        TABLE.keys().map(|key| (key.as_str(), self.get(key))).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn places(phrase: &str) -> BTreeSet<&str> {
        phrase.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect()
    }

    #[test]
    fn every_language_has_every_phrase_with_the_same_places() {
        for (key, translations) in TABLE.iter() {
            assert!(translations.keys().eq(TABLE["across"].keys()), "{key}");
            for phrase in translations.values() {
                assert_eq!(places(phrase), places(&translations[ENGLISH]), "{key}");
            }
        }
    }

    #[test]
    fn a_language_is_found_by_any_of_its_tags() {
        for (tag, expected) in [("pt-BR", "5 letras"), ("ger", "5 Buchstaben"), ("tr", "5 letters")]
        {
            assert_eq!(Translation::of(tag.parse().ok()).counted("letters", 5), expected);
        }
    }
}
