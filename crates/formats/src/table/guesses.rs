//! Says what was guessed about a table, wherever the guess could be wrong.

use super::column::ColumnValues;
use super::fields::{Fields, non_empty};
use super::header::Role;
use super::roles::{ColumnRoles, named_role};
use super::{Column, ColumnGuess, Columns, number};
use crate::text::clipped;

/// The most characters of a header that a note quotes.
const MAX_QUOTED_CHARS: usize = 40;

/// `rows` are the sampled rows that have several fields.
pub(super) fn about_columns(
    roles: ColumnRoles,
    header: Option<&Fields>,
    rows: &[Fields],
) -> Option<ColumnGuess> {
    if roles.are_all_words {
        return about_all_words(roles.width, rows);
    }
    let clue = roles.clue?;
    if named_role(header, clue) == Some(Role::Clue) {
        return None;
    }

    let mut note =
        format!("column {} is read as words, column {} as clues", roles.word + 1, clue + 1);
    match header {
        Some(header) => {
            let names = non_empty(header).collect::<Vec<_>>().join(", ");
            note += &format!(", and `{}` as a header", clipped(&names, MAX_QUOTED_CHARS));
        }
        None => note += ", and no row as a header",
    }
    Some(ColumnGuess { note, alternative: other_reading(roles, header.is_some(), rows) })
}

/// A column after the words may hold their clues, even if it does not read like clues.
pub(super) fn about_lack_of_clues(roles: ColumnRoles) -> Option<ColumnGuess> {
    if roles.are_all_words
        || roles.clue.or(roles.picture).is_some()
        || roles.word + 1 >= roles.width
    {
        return None;
    }
    let mut columns = vec![Column::Skip; roles.width];
    columns[roles.word] = Column::Word;
    columns[roles.word + 1] = Column::Clue;
    let note = format!("column {} is read as words, and none as clues", roles.word + 1);
    Some(ColumnGuess { note, alternative: Some(Columns(columns)) })
}

/// Rows of equal width suggest columns. A single long row is only a list on one line.
fn about_all_words(width: usize, rows: &[Fields]) -> Option<ColumnGuess> {
    let have_equal_width = rows.iter().all(|row| non_empty(row).count() == width);
    if !have_equal_width || (width != 2 && rows.len() <= 1) {
        return None;
    }
    let mut columns = vec![Column::Word, Column::Clue];
    columns.resize(width, Column::Skip);
    let note = "every column is read as words".to_owned();
    Some(ColumnGuess { note, alternative: Some(Columns(columns)) })
}

/// The next likeliest reading of a table that has words and clues, if its clues could be words.
fn other_reading(roles: ColumnRoles, has_header: bool, rows: &[Fields]) -> Option<Columns> {
    let clue = roles.clue?;
    let clues = ColumnValues::new(rows, clue);
    if !clues.could_be_words() || (clue > roles.word && !has_header && clues.are_prose()) {
        return None;
    }
    let mut columns = vec![Column::Skip; roles.width];
    columns[clue] = Column::Word;
    if let Some(picture) = roles.picture {
        columns[picture] = Column::Picture;
        columns[roles.word] = Column::Clue;
        return Some(Columns(columns));
    }
    columns[roles.word] = if has_header || clue < roles.word { Column::Clue } else { Column::Word };
    Some(Columns(columns))
}

pub(super) fn about_scores(roles: ColumnRoles, rows: &[Fields]) -> Option<String> {
    let column = roles.score.filter(|_| roles.decimal_mark.is_none())?;
    let mut scores = rows.iter().filter_map(|row| row.get(column));
    let example = scores.find(|score| number::is_ambiguous(score))?;
    Some(format!(
        "in {example} and its like, a comma is read as setting off thousands, and a point as decimal"
    ))
}
