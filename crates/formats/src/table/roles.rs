//! Decides which columns of a table hold the words, the scores and the clues.
//!
//! A known name in the header always decides. Any role that is left goes to one of the columns
//! without a known name, according to its values:
//!
//! - The words are the first column of text. If there is none, they are the first of numbers.
//! - The scores are the first column of numbers after the words. If there is none, they are the
//!   last one before the words, as `uniq -c` writes them, unless it only numbers the rows.
//! - The pictures are the first column of names such as `cat.png`.
//! - The clues are the first column of text after the words that reads like clues for them.
//!
//! If that finds no clues and the rows are flashcards, one side has the words and the other has the
//! clues. The words are on the first side, unless that reads as questions.

use super::column::ColumnValues;
use super::fields::Fields;
use super::header::Role;
use super::{Column, Columns};

/// Columns beyond this many are never given a role.
const MAX_COLUMNS: usize = 64;

/// Which column has each role. Columns are counted from 0.
#[derive(Clone, Copy)]
pub(super) struct ColumnRoles {
    pub(super) word: usize,
    pub(super) score: Option<usize>,
    pub(super) clue: Option<usize>,
    pub(super) picture: Option<usize>,
    /// Whether nothing tells the columns apart, so that every field is a word.
    pub(super) are_all_words: bool,
    /// A bit for each column that is known to be of no use, and is passed over without a note.
    skipped: u64,
    /// How many columns the table has.
    pub(super) width: usize,
    /// The decimal mark that the scores show, if any of them shows one.
    pub(super) decimal_mark: Option<char>,
}

impl ColumnRoles {
    /// The roles in a plain list of words.
    pub(super) fn all_words() -> Self {
        Self {
            word: 0,
            score: None,
            clue: None,
            picture: None,
            are_all_words: true,
            skipped: 0,
            width: 0,
            decimal_mark: None,
        }
    }

    /// The roles that the user has given.
    pub(super) fn declared(columns: &Columns) -> Self {
        let first = |column| columns.places_of(column).next();
        Self {
            word: first(Column::Word).unwrap_or(0),
            score: first(Column::Score),
            clue: first(Column::Clue),
            picture: first(Column::Picture),
            are_all_words: columns.places_of(Column::Word).count() > 1,
            skipped: bits_of(columns.places_of(Column::Skip)),
            width: columns.0.len(),
            decimal_mark: None,
        }
    }

    pub(super) fn is_skipped(&self, column: usize) -> bool {
        column < MAX_COLUMNS && (self.skipped >> column) & 1 == 1
    }

    /// Infers the roles from the header, if there is one, and from a sample of the other rows.
    /// The `skipped` columns get no role.
    pub(super) fn infer(header: Option<&Fields>, rows: &[Fields], skipped: &[usize]) -> Self {
        // Only a few rows may have a picture, so its column may lie beyond the usual width.
        let widest = rows.iter().chain(header).map(Vec::len).max().unwrap_or(0).min(MAX_COLUMNS);
        let picture = (0..widest).find(|&column| {
            let named = named_role(header, column);
            named == Some(Role::Picture)
                || (named != Some(Role::Word)
                    && ColumnValues::new(rows, column).are_picture_names())
        });
        let width = table_width(header, rows).max(picture.map_or(0, |column| column + 1));
        let columns: Vec<ColumnValues> =
            (0..width).map(|column| ColumnValues::new(rows, column)).collect();

        let role_in_header =
            |column: usize| named_role(header, column).filter(|&role| role != Role::Side);
        let column_named = |role| {
            (0..width)
                .find(|&column| role_in_header(column) == Some(role) && Some(column) != picture)
        };
        let (mut numeric, textual): (Vec<usize>, Vec<usize>) = (0..width)
            .filter(|&column| !skipped.contains(&column) && Some(column) != picture)
            .filter(|&column| role_in_header(column).is_none() && !columns[column].is_empty())
            .partition(|&column| columns[column].are_numeric());

        let word = column_named(Role::Word)
            .or(textual.first().copied())
            .or(numeric.first().copied())
            .unwrap_or(0);
        numeric.retain(|&column| column != word);

        let score = column_named(Role::Score)
            .or_else(|| numeric.iter().copied().find(|&column| column > word))
            .or_else(|| {
                numeric.iter().copied().rfind(|&column| !columns[column].are_row_numbers())
            });

        // Many columns of text and nothing else are a list, such as `otter, polar bear, tiger`.
        // Its phrases are not clues, unless one column has nothing else.
        let min_list_columns = if rows.len() > 1 { 4 } else { 3 };
        let is_list = header.is_none() && score.is_none() && textual.len() >= min_list_columns;
        let reads_as_clues = |column: usize| {
            let values = &columns[column];
            (!is_list || values.are_all_phrases())
                && column > word
                && values.could_be_clues_for(&columns[word])
        };
        let clue = column_named(Role::Clue)
            .or_else(|| textual.iter().copied().find(|&column| reads_as_clues(column)));

        Self {
            word,
            score,
            clue,
            picture,
            are_all_words: header.is_none() && numeric.is_empty() && clue.or(picture).is_none(),
            skipped: bits_of(skipped.iter().copied()),
            width,
            decimal_mark: score.and_then(|column| columns[column].decimal_mark()),
        }
    }

    /// Makes one side of each card the word and the other its clue, unless a header names the
    /// clues. `are_cards` says whether two columns are taken for cards even with no header.
    pub(super) fn pair_up(&mut self, header: Option<&Fields>, rows: &[Fields], are_cards: bool) {
        let columns: Vec<usize> =
            (0..self.width).filter(|&c| !self.is_skipped(c) && Some(c) != self.picture).collect();
        let named = |role| -> Vec<usize> {
            columns.iter().copied().filter(|&c| named_role(header, c) == Some(role)).collect()
        };
        let sides = named(Role::Side);
        if !named(Role::Clue).is_empty() {
            return;
        }
        if !named(Role::Word).is_empty() {
            self.clue = sides.first().copied().or(self.clue);
            return;
        }

        let has_named_sides = sides.len() >= 2;
        let (front, back) = match (&sides[..], &columns[..]) {
            ([front, back, ..], _) => (*front, *back),
            (_, [front, back]) if are_cards || self.picture.is_some() => (*front, *back),
            (_, [front, back, ..]) if are_cards && self.skipped != 0 => (*front, *back),
            _ => return,
        };
        let back_values = ColumnValues::new(rows, back);
        let are_questions = ColumnValues::new(rows, front).are_questions_for(&back_values);
        // Numbers beside words are scores, but they can answer questions.
        let has_numbers = self.score.is_some() || self.word != front;
        if has_numbers && !are_questions && !has_named_sides {
            return;
        }

        (self.word, self.clue) =
            if are_questions { (back, Some(front)) } else { (front, Some(back)) };
        self.score = self.score.filter(|&score| score != front && score != back);
        self.are_all_words = false;
    }

    /// Whether a line such as `WORD;50` can be taken for a word and its score without more thought.
    pub(super) fn allow_plain_lines(&self) -> bool {
        self.word == 0 && self.skipped == 0 && (self.score == Some(1) || self.are_all_words)
    }
}

pub(super) fn named_role(header: Option<&Fields>, column: usize) -> Option<Role> {
    Role::from_name(header?.get(column)?)
}

fn bits_of(columns: impl Iterator<Item = usize>) -> u64 {
    columns.filter(|&column| column < MAX_COLUMNS).fold(0, |bits, column| bits | 1 << column)
}

/// The median width of the rows, or the width of the header if that is greater.
fn table_width(header: Option<&Fields>, rows: &[Fields]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(unpadded_width).collect();
    widths.sort_unstable();
    let median = if widths.is_empty() { 1 } else { widths[(widths.len() - 1) / 2] };

    let header_width = header.map_or(0, unpadded_width);
    median.max(header_width).min(MAX_COLUMNS)
}

/// How many fields a row has, without the empty ones with which a spreadsheet pads its end.
fn unpadded_width(row: &Fields) -> usize {
    row.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
}
