//! Infers a table's separator, titles, header and columns from a sample of its first rows.

use nom::Offset;

use super::fields::{
    FieldSplitter, Fields, SEPARATORS, has_separator, non_empty, separators_in,
    split_beside_numbers,
};
use super::header::{has_known_name, has_only_known_names, is_header};
use super::records::{has_content, records, without_trailing_comment};
use super::roles::ColumnRoles;
use super::{Separator, Table, TableKind, number};

/// How many records the layout is inferred from.
const SAMPLE_SIZE: usize = 300;

/// If more records than this stand above the first row with several fields, they are entries.
const MAX_TITLE_RECORDS: usize = 8;

impl<'a> Table<'a> {
    /// Infers the layout of `text`. This never fails: at worst the table is a plain list of words.
    pub(crate) fn new(text: &'a str, kind: TableKind) -> Self {
        let sampled_records: Vec<&str> =
            records(text).filter(|record| has_content(record)).take(SAMPLE_SIZE).collect();
        let separator = usual_separator(&sampled_records, kind);

        let mut table = Self {
            kind,
            titles: "",
            header: None,
            body: text,
            separator,
            roles: ColumnRoles::all_words(),
            notes: Vec::new(),
        };
        let Some(sample) = separator.and_then(|usual| Sample::split(sampled_records, usual)) else {
            return table;
        };

        let first_wide_record = sample.records[sample.first_wide];
        let (above, from_first_wide) = text.split_at(text.offset(first_wide_record));
        let mut entry_rows = &sample.wide_rows[..];
        if sample.has_header() {
            entry_rows = &sample.wide_rows[1..];
            table.roles = ColumnRoles::infer(Some(&sample.wide_rows[0]), entry_rows);
            table.titles = above;
            table.header = Some(first_wide_record);
            table.body = &from_first_wide[first_wide_record.len()..];
        } else {
            table.roles = ColumnRoles::infer(None, entry_rows);
            if table.has_roles() && sample.starts_with_titles() {
                table.titles = above;
                table.body = from_first_wide;
            }
        }

        table.notes = table.describe_guesses(entry_rows);
        table
    }

    /// Notes on the guesses that could be wrong. `rows` are the sampled rows with several fields.
    fn describe_guesses(&self, rows: &[Fields]) -> Vec<String> {
        let roles = self.roles;
        let mut notes = Vec::new();

        // Rows of equal width suggest columns. A single long row is only a list on one line.
        let have_equal_width = rows.iter().all(|row| non_empty(row).count() == roles.width);
        if roles.are_all_words && have_equal_width && (roles.width == 2 || rows.len() > 1) {
            let separator = match self.separator {
                Some(Separator::Character(separator)) => separator,
                _ => ' ',
            };
            notes.push(format!(
                "every column is read as words; \
                 a header such as `word{separator}clue` would change that"
            ));
        }

        if let Some(column) = roles.clue
            && self.header.is_none()
        {
            notes.push(format!("column {} is read as clues, and no row as a header", column + 1));
        }

        if let Some(column) = roles.score
            && roles.decimal_mark.is_none()
        {
            let mut scores = rows.iter().filter_map(|row| row.get(column));
            if let Some(example) = scores.find(|score| number::is_ambiguous(score)) {
                notes.push(format!(
                    "in {example} and its like, a comma is read as setting off thousands, \
                     and a point as decimal"
                ));
            }
        }

        notes
    }
}

/// The first records of a table, split at its usual separator.
///
/// A row is *wide* if at least two of its fields have something in them. A sample has at least one.
struct Sample<'a> {
    /// The records that have content.
    records: Vec<&'a str>,
    /// The fields of each of those records.
    rows: Vec<Fields<'a>>,
    /// Only the wide rows.
    wide_rows: Vec<Fields<'a>>,
    /// The index of the first wide row in `records` and in `rows`.
    first_wide: usize,
}

impl<'a> Sample<'a> {
    /// Splits the records into fields, or returns `None` if no row is wide.
    fn split(records: Vec<&'a str>, separator: Separator) -> Option<Self> {
        let mut splitter = FieldSplitter::default();
        let rows: Vec<Fields> = records
            .iter()
            .map(|record| without_trailing_comment(record))
            .map(|record| match separator {
                Separator::Character(c) => splitter.split(record, c).unwrap_or_default(),
                Separator::SpaceBesideNumber => split_beside_numbers(record),
            })
            .collect();

        let is_wide = |row: &Fields| non_empty(row).nth(1).is_some();
        let first_wide = rows.iter().position(is_wide)?;
        let wide_rows = rows.iter().filter(|row| is_wide(row)).cloned().collect();
        Some(Self { records, rows, wide_rows, first_wide })
    }

    /// The records above the first wide row.
    fn leading_records(&self) -> &[&'a str] {
        &self.records[..self.first_wide]
    }

    /// Whether the first wide row is a header.
    fn has_header(&self) -> bool {
        let candidate = &self.wide_rows[0];
        if self.leading_records().len() > MAX_TITLE_RECORDS {
            return false;
        }

        // Several single words above the row are entries, so the row is in the middle of a list.
        // Only a known column name outweighs that.
        let single_words = self.leading_records().iter().filter(|record| !is_phrase(record));
        if single_words.count() >= 2 && !has_known_name(candidate) {
            return false;
        }

        // A table may have a header and its words, while its other columns are still empty.
        let is_unfinished = self.wide_rows.len() == 1 && has_only_known_names(candidate);
        let rows_below =
            if is_unfinished { &self.rows[self.first_wide + 1..] } else { &self.wide_rows[1..] };
        is_header(candidate, rows_below)
    }

    /// Whether the sample is a few phrases and then only wide rows. Such phrases are titles.
    fn starts_with_titles(&self) -> bool {
        let leading = self.leading_records();
        let is_rest_wide = leading.len() + self.wide_rows.len() == self.rows.len();

        (1..=MAX_TITLE_RECORDS).contains(&leading.len())
            && is_rest_wide
            && leading.iter().all(|record| is_phrase(record))
    }
}

fn is_phrase(record: &str) -> bool {
    record.trim().contains(' ')
}

/// The separator that the most records use, or `None` if none uses any.
///
/// A tie goes to the earlier of the [`SEPARATORS`], and a space comes after them all. A space wins
/// only if over half of the records use it, because a list of words may well include `catch 22`.
fn usual_separator(records: &[&str], kind: TableKind) -> Option<Separator> {
    let mut candidates = SEPARATORS.map(Separator::Character).to_vec();
    if kind == TableKind::Dictionary {
        candidates.push(Separator::SpaceBesideNumber);
    }

    let mut best = None;
    let mut best_count = 0;
    for candidate in candidates {
        let count = records.iter().filter(|record| uses_separator(record, candidate)).count();
        if count > best_count {
            best = Some(candidate);
            best_count = count;
        }
    }

    if best == Some(Separator::SpaceBesideNumber) && 2 * best_count <= records.len() {
        return None;
    }
    best
}

fn uses_separator(record: &str, separator: Separator) -> bool {
    let record = without_trailing_comment(record);
    match separator {
        Separator::Character(c) => has_separator(record, c) && !is_punctuation_in_clue(record, c),
        Separator::SpaceBesideNumber => {
            separators_in(record).next().is_none() && split_beside_numbers(record).len() > 1
        }
    }
}

/// Whether the first `mark` in a record belongs to a clue, as the `;` in `cat,a pet; furry` does.
///
/// It does if a comma and no quote come before it, and a space and a letter come after it.
fn is_punctuation_in_clue(record: &str, mark: char) -> bool {
    if mark == '\t' {
        return false;
    }
    let Some((before, after)) = record.split_once(mark) else {
        return false;
    };

    let follows_comma = before.contains(',') && !before.contains('"');
    let precedes_word =
        after.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    follows_comma && precedes_word
}
