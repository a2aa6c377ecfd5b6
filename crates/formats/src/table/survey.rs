//! Settling a table's separator, header and columns from its first rows.

use nom::Offset;

use super::columns::{Columns, all_known_names, has_known_name, is_header};
use super::fields::{Fields, SEPARATORS, Splitter, separators_in};
use super::records::{filled, has_content, records, split_at_numbers, split_comment};
use super::{Spaces, Table, number};

const SAMPLE_ROWS: usize = 300;
const MAX_TITLE_ROWS: usize = 8;

impl<'a> Table<'a> {
    pub(crate) fn new(text: &'a str, spaces: Spaces) -> Self {
        let sample: Vec<&str> =
            records(text).filter(|record| has_content(record)).take(SAMPLE_ROWS).collect();
        let mut table = Self {
            titles: "",
            header: None,
            body: text,
            separator: usual_separator(&sample, spaces),
            spaces,
            columns: Columns::default(),
            notes: Vec::new(),
        };
        let mut splitter = Splitter::default();
        let split = |record: &&'a str| match table.separator {
            Some(' ') => split_at_numbers(split_comment(record).0),
            Some(separator) => {
                splitter.split(split_comment(record).0, separator).unwrap_or_default()
            }
            None => Vec::new(),
        };
        let all_rows: Vec<Fields> = sample.iter().map(split).collect();
        let is_wide = |row: &Fields| filled(row).nth(1).is_some();
        let Some(first) = all_rows.iter().position(is_wide) else {
            table.columns.are_all_words = true;
            return table;
        };
        let rows: Vec<Fields> = all_rows.iter().filter(|row| is_wide(row)).cloned().collect();
        // Bare words are entries, unless the row below them is plainly a header.
        let bare_words = sample[..first].iter().filter(|title| !title.trim().contains(' ')).count();
        // Rows whose other columns are still empty may have a header too.
        let is_unfinished = rows.len() == 1 && all_known_names(&rows[0]);
        let below = if is_unfinished { &all_rows[first + 1..] } else { &rows[1..] };
        let has_header = first <= MAX_TITLE_ROWS
            && (bare_words < 2 || has_known_name(&rows[0]))
            && is_header(&rows[0], below);
        let (header, rows) =
            if has_header { (rows.first(), &rows[1..]) } else { (None, &rows[..]) };
        table.columns = Columns::infer(header, rows);

        // A phrase above rows that all have a score or a clue is their title.
        let is_titled = !table.columns.are_all_words
            && (1..=MAX_TITLE_ROWS).contains(&first)
            && first + rows.len() == all_rows.len()
            && sample[..first].iter().all(|title| title.trim().contains(' '));
        if has_header || is_titled {
            (table.titles, table.body) = text.split_at(text.offset(sample[first]));
        }
        if has_header {
            (table.header, table.body) = (Some(sample[first]), &table.body[sample[first].len()..]);
        }
        table.note_guesses(rows);
        table
    }

    fn note_guesses(&mut self, rows: &[Fields]) {
        let Columns { score, clue, are_all_words, width, decimal_mark, .. } = self.columns;
        let is_regular = rows.iter().all(|row| filled(row).count() == width);
        if are_all_words && is_regular && (width == 2 || rows.len() > 1) {
            let header = ["word", "clue"].join(&self.separator.unwrap_or(',').to_string());
            self.notes.push(format!(
                "every column is read as words; a header such as `{header}` would change that"
            ));
        }
        if let (Some(clue), None) = (clue, self.header) {
            self.notes
                .push(format!("column {} is read as clues, and no row as a header", clue + 1));
        }
        let mut scores = rows.iter().filter_map(|row| row.get(score?));
        if let (None, Some(doubtful)) =
            (decimal_mark, scores.find(|score| number::is_ambiguous(score)))
        {
            self.notes.push(format!(
                "in {doubtful} and its like, a comma is read as setting off thousands, and a point as decimal"
            ));
        }
    }
}

/// Whether `mark` belongs to a clue, as the semicolon in `cat,a pet; furry` does.
fn punctuates(mark: char, record: &str) -> bool {
    mark != '\t'
        && record.split_once(mark).is_some_and(|(before, after)| {
            before.contains(',')
                && !before.contains('"')
                && after.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        })
}

/// The separator that most rows have, if half of them have one or only a title lacks it.
fn usual_separator(sample: &[&str], spaces: Spaces) -> Option<char> {
    let rows_with = |separator: char| {
        let has = |record: &str| match separator {
            ' ' => {
                spaces == Spaces::MaySetOffNumbers
                    && separators_in(record).next().is_none()
                    && split_at_numbers(record).len() > 1
            }
            _ => {
                separators_in(record).any(|own| own == separator) && !punctuates(separator, record)
            }
        };
        sample.iter().filter(|record| has(split_comment(record).0)).count()
    };
    let counts =
        SEPARATORS.into_iter().chain([' ']).map(|separator| (rows_with(separator), separator));
    let (rows, separator) = counts.rev().max_by_key(|&(rows, _)| rows)?;
    (rows > 0 && (separator != ' ' || 2 * rows > sample.len())).then_some(separator)
}
