//! Infers a table's separator, titles, header and columns from a sample of its first rows.

use nom::Offset;

use super::anki::AnkiHeader;
use super::fields::{
    FieldSplitter, Fields, SEPARATORS, has_separator, non_empty, separators_in,
    split_beside_numbers,
};
use super::header::{has_capitals_above_lower_case, has_known_name, is_header, is_usual_header};
use super::records::{has_content, records, without_trailing_comment};
use super::roles::ColumnRoles;
use super::{Columns, Separator, Table, TableKind, guesses};

/// How many records the layout is inferred from.
const SAMPLE_SIZE: usize = 300;

/// If more records than this stand above the first row with several fields, they are entries.
const MAX_TITLE_RECORDS: usize = 8;

impl<'a> Table<'a> {
    /// Infers the layout of `text`. This never fails: at worst the table is a plain list of words.
    pub(crate) fn new(text: &'a str, kind: TableKind) -> Self {
        Self::with_columns(text, kind, None)
    }

    /// The same, but the user may have said what the columns hold.
    pub(crate) fn with_columns(text: &'a str, kind: TableKind, declared: Option<&Columns>) -> Self {
        let anki = AnkiHeader::read(text);
        let text = &text[anki.length..];
        let sampled_records: Vec<&str> =
            records(text).filter(|record| has_content(record)).take(SAMPLE_SIZE).collect();
        let separator = anki.separator.or_else(|| usual_separator(&sampled_records, kind));
        let mut table = Self {
            kind,
            titles: "",
            doubtful_header: None,
            body: text,
            separator,
            roles: declared.map_or_else(ColumnRoles::all_words, ColumnRoles::declared),
            is_html: anki.is_html,
            guess: None,
            notes: Vec::new(),
        };
        let Some(sample) = separator.and_then(|usual| Sample::split(sampled_records, usual)) else {
            return table;
        };

        let may_be_cards = kind == TableKind::Flashcards && declared.is_none();
        let is_anki = anki.length > 0;
        let has_header = !is_anki && sample.has_header(may_be_cards);
        let header = has_header.then(|| &sample.wide_rows[0]);
        let rows = &sample.wide_rows[usize::from(has_header)..];
        if declared.is_none() {
            let are_cards = is_anki || (may_be_cards && sample.has_only_pairs(has_header));
            table.roles = ColumnRoles::infer(header, rows, &anki.own_columns);
            table.roles.pair_up(header, rows, are_cards);

            let is_as_anki_says = is_anki && table.roles.clue > Some(table.roles.word);
            if !is_as_anki_says {
                table.guess = guesses::about_columns(table.roles, header, rows);
            }
            if may_be_cards && !is_anki && !has_header && table.guess.is_none() {
                table.guess = guesses::about_lack_of_clues(table.roles);
            }
        }
        table.notes.extend(guesses::about_scores(table.roles, rows));
        table.set_aside_top(&sample, has_header);
        table
    }

    /// Moves the titles and the header, if there are any, out of the table's body.
    fn set_aside_top(&mut self, sample: &Sample<'a>, has_header: bool) {
        let first_wide_record = sample.records[sample.first_wide];
        let (above, from_first_wide) = self.body.split_at(self.body.offset(first_wide_record));
        if has_header {
            self.titles = above;
            self.body = &from_first_wide[first_wide_record.len()..];
            // A guess at the columns quotes the header itself.
            if !is_usual_header(&sample.wide_rows[0]) && self.guess.is_none() {
                self.doubtful_header = Some(first_wide_record);
            }
        } else if self.has_roles() && sample.starts_with_titles() {
            self.titles = above;
            self.body = from_first_wide;
        }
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

    /// Whether there are several entries, and each has two fields.
    ///
    /// The back of a card may be blank. That says nothing in the last row, which is where two columns
    /// of plain words run out.
    fn has_only_pairs(&self, has_header: bool) -> bool {
        let first_entry = if self.starts_with_titles() { self.first_wide } else { 0 };
        let entries = &self.rows[first_entry..];
        let is_pair = |row: &Fields| row.len() >= 2 && non_empty(row).count() <= 2;
        let is_last_whole = entries.last().is_some_and(|row| non_empty(row).count() == 2);
        has_header || (self.wide_rows.len() > 1 && is_last_whole && entries.iter().all(is_pair))
    }

    /// Whether the first wide row is a header.
    fn has_header(&self, may_be_cards: bool) -> bool {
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
        if self.wide_rows.len() == 1 && is_usual_header(candidate) {
            return true;
        }
        let rows_below = &self.wide_rows[1..];
        is_header(candidate, rows_below)
            || (may_be_cards && has_capitals_above_lower_case(candidate, rows_below))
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
