//! Knows the usual names of columns, and decides whether a row is a header.

use super::column::{ColumnValues, is_picture_name, is_placeholder};
use super::fields::{Fields, non_empty};
use super::number::is_number;
use super::{Column, Columns};

/// What a column holds, according to its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Word,
    Score,
    Clue,
    Picture,
    /// One side of a flashcard, such as `Front` or `Spanish`. It may hold the words or the clues.
    Side,
    /// Numbers that must not be taken for scores, such as ranks and lengths.
    OtherNumber,
}

#[rustfmt::skip]
const WORD_NAMES: &[&str] = &[
    "word", "words", "answer", "answers", "entry", "entries", "term", "solution", "vocabulary",
    "wort", "mot", "palabra", "parola", "woord", "слово",
];

#[rustfmt::skip]
const SCORE_NAMES: &[&str] = &[
    "score", "count", "word count", "frequency", "freq", "weight", "points", "rating",
    "occurrences", "value",
];

#[rustfmt::skip]
const CLUE_NAMES: &[&str] = &[
    "clue", "clues", "clue text", "hint", "hints", "definition", "definitions", "meaning",
    "question", "questions", "description", "translation",
    "hinweis", "frage", "indice", "définition", "pista", "definición", "definizione", "вопрос",
];

#[rustfmt::skip]
const PICTURE_NAMES: &[&str] = &[
    "picture", "pictures", "image", "images", "photo",
    "bild", "imagen", "foto", "immagine", "imagem", "afbeelding",
];

const SIDE_NAMES: &[&str] =
    &["front", "back", "side 1", "side 2", "side a", "side b", "recto", "verso"];
/// The names of widely taught languages, in several of them. `cargo xtask languages` makes this.
const LANGUAGE_NAMES: &str = include_str!("../../data/language-names.txt");
const OTHER_NUMBER_NAMES: &[&str] =
    &["rank", "id", "no", "no.", "nr", "#", "number", "index", "length", "len", "letters", "year"];

impl Role {
    /// The role that a column's name stands for, if the name is known. Case is ignored. So is a
    /// colon after the name, and a language before it, as in `Spanish word`.
    pub(super) fn from_name(name: &str) -> Option<Self> {
        let name = name.trim_end_matches(':').to_lowercase();
        let name = match name.split_once(' ') {
            Some((first, rest)) if is_language(first) => rest,
            _ => &name,
        };

        if WORD_NAMES.contains(&name) {
            Some(Self::Word)
        } else if SCORE_NAMES.contains(&name) {
            Some(Self::Score)
        } else if CLUE_NAMES.contains(&name) {
            Some(Self::Clue)
        } else if PICTURE_NAMES.contains(&name) {
            Some(Self::Picture)
        } else if OTHER_NUMBER_NAMES.contains(&name) {
            Some(Self::OtherNumber)
        } else if SIDE_NAMES.contains(&name) || is_language(name) {
            Some(Self::Side)
        } else {
            None
        }
    }
}

fn is_language(name: &str) -> bool {
    LANGUAGE_NAMES.lines().any(|own| own == name)
}

/// Whether any field of the row is a known name of a column.
pub(super) fn has_known_name(row: &Fields) -> bool {
    count_known_names(row) > 0
}

/// Whether each field of the row is empty or names what its column holds, as `word` and `clue` do.
pub(super) fn is_usual_header(row: &Fields) -> bool {
    non_empty(row).all(|name| Role::from_name(name).is_some_and(|role| role != Role::Side))
}

/// The columns that these names stand for, if each is a name for words or for clues.
pub(crate) fn columns_named<'a>(names: impl Iterator<Item = &'a str>) -> Option<Columns> {
    let columns = names.map(|name| match Role::from_name(name)? {
        Role::Word => Some(Column::Word),
        Role::Clue => Some(Column::Clue),
        _ => None,
    });
    columns.collect::<Option<_>>().map(Columns)
}

/// Whether the row is capitalised words, and every field of the several rows below it starts in
/// lower case. Above a list of flashcards, that is a header such as `Verb,Past`.
pub(super) fn has_capitals_above_lower_case(row: &Fields, rows_below: &[Fields]) -> bool {
    let is_capitalised = |name: &str| name.starts_with(char::is_uppercase) && !name.contains(' ');
    rows_below.len() > 1
        && non_empty(row).all(is_capitalised)
        && rows_below.iter().flat_map(non_empty).all(|field| field.starts_with(char::is_lowercase))
}

/// The names for pictures do not count, since a flashcard may well read `picture,imagen`.
fn count_known_names(row: &Fields) -> usize {
    non_empty(row).filter_map(Role::from_name).filter(|&role| role != Role::Picture).count()
}

/// Whether `row` names the columns of the rows below it.
///
/// A header has rows below it, and holds no score. It must also show one of four signs, each of
/// which has a function here.
pub(super) fn is_header(row: &Fields, rows_below: &[Fields]) -> bool {
    let holds_score = row.iter().any(|field| is_number(field) || is_placeholder(field));
    if rows_below.is_empty() || holds_score {
        return false;
    }

    has_text_above_numbers(row, rows_below)
        || has_name_above_pictures(row, rows_below)
        || (has_mostly_known_names(row) && !is_list_of_languages(row, rows_below))
        || has_one_convincing_name(row, rows_below)
}

/// Whether the row names languages only because the whole list does.
fn is_list_of_languages(row: &Fields, rows_below: &[Fields]) -> bool {
    let starts_with_side = |row: &Fields| Role::from_name(&row[0]) == Some(Role::Side);
    starts_with_side(row) && starts_with_side(&rows_below[0])
}

/// Whether the row has text above a column of numbers.
fn has_text_above_numbers(row: &Fields, rows_below: &[Fields]) -> bool {
    // One number under unknown names is as likely to be a stray score in a list of words.
    let min_values = if has_known_name(row) { 1 } else { 2 };

    (0..row.len())
        .filter(|&column| !row[column].is_empty())
        .map(|column| ColumnValues::new(rows_below, column))
        .any(|values| values.are_numeric() && values.len() >= min_values)
}

/// Whether the row has a known name, and no picture of its own above a column of them.
fn has_name_above_pictures(row: &Fields, rows_below: &[Fields]) -> bool {
    let names_pictures = |name: &str| Role::from_name(name) == Some(Role::Picture);
    (0..row.len()).any(|column| {
        let is_name = !row[column].is_empty() && !is_picture_name(&row[column]);
        let is_above_pictures = ColumnValues::new(rows_below, column).are_picture_names();
        match (names_pictures(&row[column]), has_known_name(row)) {
            (true, true) => true,
            (false, false) => false,
            _ => is_name && is_above_pictures,
        }
    })
}

/// Whether at least two of the row's fields, and at least half of them, are known names.
fn has_mostly_known_names(row: &Fields) -> bool {
    let known_names = count_known_names(row);
    known_names >= 2 && 2 * known_names >= non_empty(row).count()
}

/// Whether the row has a known name that is unlikely to be an entry.
///
/// One known name is weak evidence, because names are words too. `answer,A reply` is an entry with
/// its clue, but `Word,Part of speech` is a header.
fn has_one_convincing_name(row: &Fields, rows_below: &[Fields]) -> bool {
    let is_capitalised = |text: &str| text.starts_with(char::is_uppercase);

    non_empty(row).any(|name| match Role::from_name(name) {
        Some(Role::Word) => is_capitalised(name) && !is_capitalised(&rows_below[0][0]),
        Some(Role::Clue) => {
            non_empty(row).count() == 2 || ColumnValues::new(rows_below, 1).are_prose()
        }
        _ => false,
    })
}
