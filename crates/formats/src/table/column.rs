//! Tests on the sampled values of one column, which show what the column holds.

use super::fields::{Fields, field_in};
use super::number::{self, is_number};

/// What people and programs write in place of a score that they do not have.
const PLACEHOLDERS: [&str; 10] =
    ["tbd", "tba", "todo", "n/a", "#n/a", "na", "nan", "null", "?", "-"];

/// Where the entries are phrases too, clues must be longer than them by this many words on average.
const MIN_EXTRA_WORDS_IN_CLUE: f64 = 1.5;

/// The same for a first column, which is taken for clues less readily. `el perro` is an entry.
const MIN_EXTRA_WORDS_IN_QUESTION: f64 = 2.0;

pub(super) fn is_placeholder(value: &str) -> bool {
    PLACEHOLDERS.iter().any(|placeholder| placeholder.eq_ignore_ascii_case(value))
}

/// Whether a value is the name of a picture. The kinds that cannot be read count too, so that they
/// get an error and are not taken for clues.
pub(super) fn is_picture_name(value: &str) -> bool {
    const EXTENSIONS: [&str; 11] =
        ["png", "jpg", "jpeg", "gif", "webp", "bmp", "svg", "heic", "avif", "tif", "tiff"];
    value.rsplit_once('.').is_some_and(|(stem, extension)| {
        let ends_sentence = stem.is_empty() || stem.ends_with(' ');
        !ends_sentence && EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
    })
}

/// The values that a sample of rows has in one column, without the empty ones.
pub(super) struct ColumnValues<'r> {
    values: Vec<&'r str>,
}

impl<'r> ColumnValues<'r> {
    pub(super) fn new(rows: &'r [Fields], column: usize) -> Self {
        Self { values: rows.iter().filter_map(|row| field_in(row, column)).collect() }
    }

    pub(super) fn len(&self) -> usize {
        self.values.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Whether there is a number, and at least half of the values are numbers or placeholders.
    pub(super) fn are_numeric(&self) -> bool {
        self.values.iter().any(|value| is_number(value))
            && self.are_at_least_half(|value| is_number(value) || is_placeholder(value))
    }

    pub(super) fn are_picture_names(&self) -> bool {
        self.are_at_least_half(is_picture_name)
    }

    /// Whether the values count up from 0 or from 1, as row numbers and ranks do.
    pub(super) fn are_row_numbers(&self) -> bool {
        let count_up_from = |first: usize| {
            (first..).zip(&self.values).all(|(expected, value)| value.parse() == Ok(expected))
        };
        self.len() > 1 && (count_up_from(0) || count_up_from(1))
    }

    /// The decimal mark of the first number that shows one.
    pub(super) fn decimal_mark(&self) -> Option<char> {
        self.values.iter().find_map(|value| number::evident_decimal_mark(value))
    }

    /// Whether at least half of the values have both letters and spaces.
    pub(super) fn are_prose(&self) -> bool {
        self.are_at_least_half(|value| value.contains(' ') && value.contains(char::is_alphabetic))
    }

    /// Whether there are several values, and every one has more than one word.
    pub(super) fn are_all_phrases(&self) -> bool {
        self.len() > 1 && self.phrase_count() == self.len()
    }

    /// Whether these values read like the questions that `answers` answer.
    pub(super) fn are_questions_for(&self, answers: &Self) -> bool {
        let asks = |value: &str| value.ends_with('?') || value.contains("__");
        let extra_words = self.mean_word_count() - answers.mean_word_count();
        (self.are_at_least_half(asks) && !answers.are_at_least_half(asks))
            || extra_words >= MIN_EXTRA_WORDS_IN_QUESTION
    }

    /// Whether every value could be an entry.
    pub(super) fn could_be_words(&self) -> bool {
        self.values.iter().all(|value| crate::Spelling::stray_symbol(value).is_none())
    }

    /// Whether these values read like clues for `entries`, and not like more entries.
    pub(super) fn could_be_clues_for(&self, entries: &Self) -> bool {
        if self.are_prose() && self.are_wordier_than(entries) {
            return true;
        }

        // Short clues such as `Rodent` are not prose, but they start with a capital.
        self.phrase_count() > 0
            && self.all_start_with(char::is_uppercase)
            && entries.all_start_with(char::is_lowercase)
    }

    /// Whether these values, which are prose, are clearly more so than `entries`.
    fn are_wordier_than(&self, entries: &Self) -> bool {
        if !entries.are_prose() {
            return true;
        }

        let has_more_phrases = 2 * entries.phrase_count() <= entries.len()
            && self.phrase_count() > entries.phrase_count();
        let has_longer_phrases =
            self.mean_word_count() >= entries.mean_word_count() + MIN_EXTRA_WORDS_IN_CLUE;
        has_more_phrases || has_longer_phrases
    }

    fn are_at_least_half(&self, test: impl Fn(&str) -> bool) -> bool {
        let passing = self.values.iter().filter(|value| test(value)).count();
        !self.is_empty() && 2 * passing >= self.len()
    }

    fn all_start_with(&self, test: fn(char) -> bool) -> bool {
        self.values.iter().all(|value| value.starts_with(test))
    }

    /// How many values have more than one word.
    fn phrase_count(&self) -> usize {
        self.values.iter().filter(|value| value.contains(' ')).count()
    }

    fn mean_word_count(&self) -> f64 {
        let words: usize = self.values.iter().map(|value| value.split(' ').count()).sum();
        words as f64 / self.len().max(1) as f64
    }
}
