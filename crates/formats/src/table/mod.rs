//! Tables of words, as spreadsheets save them and people type them.
//!
//! The first rows settle the separator, the header and what each column holds. Then every field of
//! every row is handed over, either in an entry or as unused, so that none is dropped in silence.

mod columns;
pub(crate) mod fields;
mod number;

use std::borrow::Cow;
use std::ops::ControlFlow;

use nom::Offset;

use self::columns::{Columns, all_known_names, has_known_name, is_header};
use self::fields::{Fields, SEPARATORS, Splitter, first_record, separators_in, unquoted};
pub(crate) use self::number::{Score, is_number};

const SAMPLE_ROWS: usize = 300;
const MAX_TITLE_ROWS: usize = 8;

pub(crate) struct Entry<'r> {
    pub(crate) word: &'r str,
    pub(crate) score: Option<Score>,
    pub(crate) clue: Option<&'r str>,
    /// Whether the word is known to be all `A` to `Z`.
    pub(crate) is_capitals: bool,
}

pub(crate) enum Item<'r> {
    Entry(Entry<'r>),
    /// A line that gives no entry, and why.
    Skipped(&'static str, &'r str),
    /// Text beside the entries, and what it was taken for.
    Unused(&'static str, &'r str),
}

/// Whether `cat 50` may be a word and its score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spaces {
    MaySetOffNumbers,
    AreInWords,
}

pub(crate) struct Table<'a> {
    /// The lines above the first entry, the header last if there is one.
    titles: &'a str,
    header: Option<&'a str>,
    body: &'a str,
    /// The one that most rows have. A space is one only beside a number.
    separator: Option<char>,
    spaces: Spaces,
    columns: Columns,
    /// What was guessed about the table as a whole.
    pub(crate) notes: Vec<String>,
}

fn records(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let record = first_record(Some(text).filter(|text| !text.is_empty())?);
        text = text.get(record.len() + 1..).unwrap_or_default();
        Some(record)
    })
}

fn is_comment(record: &str) -> bool {
    let record = record.trim_start();
    record.starts_with("//")
        || record.strip_prefix('#').is_some_and(|rest| !rest.starts_with(SEPARATORS))
}

fn has_content(record: &str) -> bool {
    !is_comment(record)
        && record.contains(|c: char| !c.is_whitespace() && c != '"' && !SEPARATORS.contains(&c))
}

/// The record, and the comment that ends it. A clue may say `#1`.
fn split_comment(record: &str) -> (&str, Option<&str>) {
    let is_comment = |&(entry, comment): &(&str, &str)| {
        !entry.contains('"')
            && (entry.ends_with(|c: char| c.is_ascii_digit())
                || separators_in(entry).next().is_none()
                || comment.starts_with(' '))
    };
    record
        .split_once(" #")
        .filter(is_comment)
        .map_or((record, None), |(entry, _)| (entry, Some(&record[entry.len() + 1..])))
}

/// Splits `no way 45` at the spaces beside its numbers.
fn split_at_numbers(record: &str) -> Fields<'_> {
    let tokens: Vec<&str> = record.split_ascii_whitespace().take(64).collect();
    let runs = tokens.chunk_by(|a, b| !is_number(a) && !is_number(b));
    let mut starts: Vec<usize> = runs.map(|run| record.offset(run[0])).collect();
    starts.push(record.len());
    starts.windows(2).map(|run| unquoted(&record[run[0]..run[1]]).into()).collect()
}

fn filled<'r>(fields: &'r Fields) -> impl Iterator<Item = &'r str> {
    fields.iter().map(AsRef::as_ref).filter(|field| !str::is_empty(field))
}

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

    /// Whether some column holds something other than words.
    pub(crate) fn has_roles(&self) -> bool {
        !self.columns.are_all_words
    }

    /// Hands over everything in the table, in order.
    pub(crate) fn try_for_each<B>(
        &self,
        mut visit: impl FnMut(Item) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for title in records(self.titles).filter(|record| has_content(record) || is_comment(record))
        {
            visit(Item::Unused(if is_comment(title) { "comment" } else { "title" }, title.trim()))?;
        }
        if let Some(header) = self.header {
            visit(Item::Skipped("column heading", header.trim()))?;
        }
        let is_plain =
            self.columns.word == 0 && (self.columns.score == Some(1) || self.columns.are_all_words);
        let (mut splitter, mut start) = (Splitter::default(), 0);
        while start < self.body.len() {
            if let Some((entry, length)) = plain_entry(&self.body[start..]).filter(|_| is_plain) {
                visit(Item::Entry(entry))?;
                start += length + 1;
            } else {
                let record = first_record(&self.body[start..]);
                self.read_record(record, &mut splitter, &mut visit)?;
                start += record.len() + 1;
            }
        }
        ControlFlow::Continue(())
    }

    fn read_record<B>(
        &self,
        record: &'a str,
        splitter: &mut Splitter<'a>,
        visit: &mut dyn FnMut(Item) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if is_comment(record) {
            return visit(Item::Unused("comment", record.trim()));
        }
        let (record, comment) = split_comment(record);
        if let Some(comment) = comment {
            visit(Item::Unused("comment", comment))?;
        }
        let Some((fields, columns)) = self.split(record, splitter) else {
            return visit(Item::Skipped("too long", record));
        };
        let bare = |word| Item::Entry(Entry { word, score: None, clue: None, is_capitals: false });
        if columns.are_all_words || fields.len() == 1 {
            return filled(&fields).try_for_each(|word| visit(bare(word)));
        }
        let field = |index: usize| {
            fields.get(index).map(AsRef::as_ref).filter(|field| !str::is_empty(field))
        };
        let Some(word) = field(columns.word) else {
            return filled(&fields)
                .take(1)
                .try_for_each(|_| visit(Item::Skipped("with no word", record.trim())));
        };
        let score = columns
            .score
            .and_then(field)
            .map(|score| number::parse(score, columns.decimal_mark.unwrap_or('.')));
        let is_bad_score = matches!(score, Some(None));
        // Words to place need no score.
        if is_bad_score && self.spaces == Spaces::MaySetOffNumbers {
            return visit(Item::Skipped("with a score that is not a number", record.trim()));
        }
        // A clue in the last column may have been typed with commas and no quotes.
        let runs_on = columns.clue == Some(columns.width - 1)
            && filled(&fields).count() > columns.width
            && !record.contains('"');
        let clue = columns.clue.and_then(field).map(|clue| match runs_on {
            true => record[record.offset(clue)..].trim_end_matches(SEPARATORS).trim_end(),
            false => clue,
        });
        let used = [Some(columns.word), columns.score.filter(|_| !is_bad_score), columns.clue];
        let end = if runs_on && clue.is_some() { columns.width } else { fields.len() };
        for unused in (0..end).filter(|&index| !used.contains(&Some(index))).filter_map(field) {
            visit(Item::Unused("other field", unused))?;
        }
        visit(Item::Entry(Entry { word, score: score.flatten(), clue, is_capitals: false }))
    }

    /// A row in another style than the table's, as where lists were joined, is judged by itself.
    fn split(&self, record: &'a str, splitter: &mut Splitter<'a>) -> Option<(Fields<'a>, Columns)> {
        let own = separators_in(record).next();
        let fields = match (self.separator, own) {
            (Some(usual), _) if separators_in(record).any(|own| own == usual) => {
                return Some((splitter.split(record, usual)?, self.columns));
            }
            (Some(' '), None) => {
                let mut fields = split_at_numbers(record);
                // `route 66 50` is a phrase and its score.
                if fields.len() > 2 && (self.columns.width, self.columns.word) == (2, 0) {
                    let (phrase, score) = record.trim().rsplit_once(' ')?;
                    fields = vec![phrase.into(), score.into()];
                }
                return Some((fields, self.columns));
            }
            (_, Some(own)) => splitter.split(record, own)?,
            (Some(_), None)
                if self.spaces == Spaces::MaySetOffNumbers && self.columns.score.is_some() =>
            {
                split_at_numbers(record)
            }
            (_, None) => Vec::new(),
        };
        let columns = Columns::infer(None, std::slice::from_ref(&fields));
        if fields.len() < 2 || columns.are_all_words && self.has_roles() {
            return Some((vec![Cow::from(unquoted(record).trim_end_matches(SEPARATORS))], columns));
        }
        Some((fields, columns))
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

/// A first line that is `word` or `WORD;50`, as nearly all of a long list's are, and its length.
#[inline(always)]
fn plain_entry(text: &str) -> Option<(Entry<'_>, usize)> {
    let bytes = text.as_bytes();
    let capitals = bytes.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
    let letters =
        capitals + bytes[capitals..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let (score, end) = match bytes[letters..] {
        [b'\n', ..] => (None, letters),
        [b';' | b',' | b'\t', ref rest @ ..] => {
            let digits =
                &rest[..rest.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count()];
            if digits.is_empty() || rest.get(digits.len()) != Some(&b'\n') {
                return None;
            }
            let score = digits.iter().fold(0, |score, digit| score * 10 + u32::from(digit - b'0'));
            (Some(Score::small(score)), letters + 1 + digits.len())
        }
        _ => return None,
    };
    let entry =
        Entry { word: &text[..letters], score, clue: None, is_capitals: capitals == letters };
    (letters > 0).then_some((entry, end))
}
