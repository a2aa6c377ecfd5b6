//! Decides which columns of a table hold the words, the scores and the clues.
//!
//! A known name in the header always decides. Any role that is left goes to one of the columns
//! without a known name, according to its values:
//!
//! - The words are the first column of text. If there is none, they are the first of numbers.
//! - The scores are the first column of numbers after the words. If there is none, they are the
//!   last one before the words, as `uniq -c` writes them, unless it only numbers the rows.
//! - The clues are the first column of text after the words that reads like clues for them.

use super::column::ColumnValues;
use super::fields::Fields;
use super::header::Role;

/// Columns beyond this many are never given a role.
const MAX_COLUMNS: usize = 64;

/// Which column has each role. Columns are counted from 0.
#[derive(Clone, Copy)]
pub(super) struct ColumnRoles {
    pub(super) word: usize,
    pub(super) score: Option<usize>,
    pub(super) clue: Option<usize>,
    /// Whether nothing tells the columns apart, so that every field is a word.
    pub(super) are_all_words: bool,
    /// How many columns the table has.
    pub(super) width: usize,
    /// The decimal mark that the scores show, if any of them shows one.
    pub(super) decimal_mark: Option<char>,
}

impl ColumnRoles {
    /// The roles in a plain list of words.
    pub(super) fn all_words() -> Self {
        Self { word: 0, score: None, clue: None, are_all_words: true, width: 0, decimal_mark: None }
    }

    /// Infers the roles from the header, if there is one, and from a sample of the other rows.
    pub(super) fn infer(header: Option<&Fields>, rows: &[Fields]) -> Self {
        let width = table_width(header, rows);
        let columns: Vec<ColumnValues> =
            (0..width).map(|column| ColumnValues::new(rows, column)).collect();

        let role_in_header = |column: usize| Role::from_name(header?.get(column)?);
        let column_named = |role| (0..width).find(|&column| role_in_header(column) == Some(role));
        let (mut numeric, textual): (Vec<usize>, Vec<usize>) = (0..width)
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
        // Its phrases are not clues.
        let min_list_columns = if rows.len() > 1 { 4 } else { 3 };
        let is_list = header.is_none() && score.is_none() && textual.len() >= min_list_columns;
        let reads_as_clues = |column: usize| {
            !is_list && column > word && columns[column].could_be_clues_for(&columns[word])
        };
        let clue = column_named(Role::Clue)
            .or_else(|| textual.iter().copied().find(|&column| reads_as_clues(column)));

        Self {
            word,
            score,
            clue,
            are_all_words: header.is_none() && numeric.is_empty() && clue.is_none(),
            width,
            decimal_mark: score.and_then(|column| columns[column].decimal_mark()),
        }
    }

    /// Whether a line such as `WORD;50` can be taken for a word and its score without more thought.
    pub(super) fn allow_plain_lines(&self) -> bool {
        self.word == 0 && (self.score == Some(1) || self.are_all_words)
    }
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
