//! Decides which entries of a dictionary do not suit the game that it is read for.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::Purpose;
use crate::spelling::{Spelling, is_cell_character, is_letter_or_mark};
use crate::table::{Score, Table, TableItem, TableKind};

/// Words in capitals are acronyms if a list has over this many lower-case words for each of them.
const LOWER_CASE_WORDS_PER_ACRONYM: usize = 10;

const POSSESSIVE_ENDINGS: [&str; 4] = ["'s", "'S", "’s", "’S"];

/// The test that the entries of one list must pass.
#[derive(Clone, Copy, Debug)]
pub(super) enum EntryFilter {
    LetterBoxed(CaseConvention),
    Crossword,
}

impl EntryFilter {
    /// Makes the filter for a list. For Letter Boxed, this reads the whole list once.
    pub(super) fn new(purpose: Purpose, list: &str) -> Self {
        match purpose {
            Purpose::LetterBoxed => Self::LetterBoxed(CaseConvention::of(list)),
            Purpose::Crossword => Self::Crossword,
        }
    }

    /// Whether every word of `A` to `Z` passes.
    pub(super) fn accepts_all_capitals(self) -> bool {
        matches!(self, Self::Crossword)
    }

    /// Why a word, as it was typed, must be skipped. The reason is a phrase for the user.
    pub(super) fn reason_to_skip(self, word: &str, score: Option<Score>) -> Option<&'static str> {
        if !word.chars().any(is_cell_character) {
            return Some("with no letters");
        }
        let is_possessive = POSSESSIVE_ENDINGS.iter().any(|ending| word.ends_with(ending));

        match self {
            // A spelling list has a possessive of every noun. One with a score is meant as an entry.
            Self::Crossword if is_possessive && score.is_none() => Some("possessive"),
            Self::Crossword if Spelling::stray_symbol(word).is_some() => Some("with symbols"),
            Self::Crossword => None,

            Self::LetterBoxed(_) if is_possessive => Some("possessive"),
            Self::LetterBoxed(_) if !word.chars().all(is_letter_or_mark) => Some("not all letters"),
            Self::LetterBoxed(_) if word.chars().nth(2).is_none() => Some("under three letters"),
            Self::LetterBoxed(case) if case.is_name_or_acronym(word) => Some("capitalised"),
            Self::LetterBoxed(_) => None,
        }
    }
}

/// What capitals mean in one list.
///
/// In a lower-case list, `Paris` is a name and `NATO` is an acronym. In a list that writes every
/// word as `Cat` or as `CAT`, capitals mean nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct CaseConvention {
    mixed_case_is_name: bool,
    upper_case_is_acronym: bool,
}

impl CaseConvention {
    /// Finds the convention by counting the words of the list in each case.
    fn of(list: &str) -> Self {
        let mut lower = 0;
        let mut mixed = 0;
        let mut upper = 0;

        let table = Table::new(list, TableKind::Dictionary);
        let ControlFlow::Continue(()) = table.try_for_each::<Infallible>(|item| {
            if let TableItem::Entry(entry) = item {
                // Hunspell's flags are capitals, but they are no part of the word.
                let stem = entry.word.split('/').next().unwrap_or(entry.word);
                match LetterCase::of(stem) {
                    LetterCase::Lower => lower += 1,
                    LetterCase::Mixed => mixed += 1,
                    LetterCase::Upper => upper += 1,
                    LetterCase::Caseless => {}
                }
            }
            ControlFlow::Continue(())
        });

        Self {
            mixed_case_is_name: lower >= mixed,
            upper_case_is_acronym: lower > LOWER_CASE_WORDS_PER_ACRONYM * upper,
        }
    }

    fn is_name_or_acronym(self, word: &str) -> bool {
        match LetterCase::of(word) {
            LetterCase::Mixed => self.mixed_case_is_name,
            LetterCase::Upper => self.upper_case_is_acronym,
            LetterCase::Lower | LetterCase::Caseless => false,
        }
    }
}

/// The case that a word is written in.
enum LetterCase {
    Lower,
    Mixed,
    Upper,
    /// The word is digits, or is in a script that has no capitals.
    Caseless,
}

impl LetterCase {
    #[inline]
    fn of(word: &str) -> Self {
        let has_lower = word.contains(char::is_lowercase);
        let has_upper = word.contains(char::is_uppercase);
        match (has_lower, has_upper) {
            (true, false) => Self::Lower,
            (true, true) => Self::Mixed,
            (false, true) => Self::Upper,
            (false, false) => Self::Caseless,
        }
    }
}
