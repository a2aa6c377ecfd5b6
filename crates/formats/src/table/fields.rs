//! Splits one record into its fields. Tables, lists of words and drawn grids all use this.
//!
//! The `csv` crate does the splitting. This module adds what that crate does not offer: it finds
//! which separators a record has, and it finds each field again in the record, so that an error can
//! point at it.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use nom::Offset;

use super::number::is_number;

/// The characters that can separate fields. Where a line has several, an earlier one in this list
/// is more likely to be meant as the separator.
pub(crate) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// No list or grid has a use for a longer record.
const MAX_RECORD_BYTES: usize = 4 << 20;

/// [`split_beside_numbers`] leaves whatever follows this many tokens in the last field.
const MAX_TOKENS: usize = 64;

/// The fields of one record.
pub(crate) type Fields<'a> = Vec<Cow<'a, str>>;

/// A `csv` reader over a single record.
type RecordReader<'a> = csv::Reader<Cursor<&'a str>>;

/// Splits records with the `csv` crate, each at a separator of the caller's choice.
#[derive(Default)]
pub(crate) struct FieldSplitter<'a> {
    /// One reader for each of the [`SEPARATORS`], made when it is first needed. They are reused
    /// because making one costs as much as splitting a hundred records.
    readers: [Option<RecordReader<'a>>; SEPARATORS.len()],
    /// The fields of the latest record.
    buffer: csv::StringRecord,
}

impl<'a> FieldSplitter<'a> {
    /// The fields of `record`, without their quotes and the spaces around them.
    ///
    /// A field is a slice of `record` unless unquoting changed its text, as it does for a doubled
    /// quote. Returns `None` if the record is too long. `separator` is one of the [`SEPARATORS`].
    pub(crate) fn split(&mut self, record: &'a str, separator: char) -> Option<Fields<'a>> {
        if record.len() > MAX_RECORD_BYTES {
            return None;
        }

        // `csv` would take the quotation marks out of such a field.
        if opens_with_quotation(record, separator) {
            return Some(record.split(separator).map(|field| unquoted(field).into()).collect());
        }
        let index = SEPARATORS.iter().position(|&known| known == separator)?;
        let reader = self.readers[index].get_or_insert_with(|| new_reader(separator));

        // Seeking makes the reader forget the previous record.
        *reader.get_mut() = Cursor::new(record);
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        reader.read_record(&mut self.buffer).ok()?;

        Some(locate_fields(&self.buffer, record))
    }
}

/// Whether some field starts with a quotation and goes on after it, as `"Old Man" of song` does. A
/// program that quotes its fields never writes that, so the record's quotes are all part of its text.
fn opens_with_quotation(record: &str, separator: char) -> bool {
    if !record.contains('"') || record.contains(r#""""#) {
        return false;
    }
    // The parts of the record are outside and inside quotes by turns.
    let parts: Vec<&str> = record.split('"').collect();
    (1..parts.len() - 1).step_by(2).any(|inside| {
        let before = parts[inside - 1];
        let after = parts[inside + 1].trim_start_matches(' ');
        let starts_field = (inside == 1 && before.is_empty()) || before.ends_with(separator);
        starts_field && !after.is_empty() && !after.starts_with(separator)
    })
}

fn new_reader<'a>(separator: char) -> RecordReader<'a> {
    csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        // The input is exactly one record, so no line feed may end it early. Text has no zero byte.
        .terminator(csv::Terminator::Any(0))
        .has_headers(false)
        .flexible(true)
        .from_reader(Cursor::new(""))
}

/// Trims the fields that `csv` copied out of `record`, and finds each one in `record` again.
fn locate_fields<'a>(copies: &csv::StringRecord, record: &'a str) -> Fields<'a> {
    // Three quotes in a row mean that a field's own text starts or ends with a quote, as a clue
    // that is a line of speech does. Such quotes must be kept.
    let has_quoted_speech = record.contains(r#"""""#);

    let mut fields = Vec::with_capacity(copies.len());
    let mut rest = record;
    for copy in copies {
        // Curly quotes around a later field are its own too, unless the first field has them.
        let is_curly_speech = copy.trim_start().starts_with('“') && !record.starts_with('“');
        let text = if has_quoted_speech || is_curly_speech { copy.trim() } else { unquoted(copy) };
        match rest.find(text) {
            Some(start) => {
                let end = start + text.len();
                fields.push(Cow::Borrowed(&rest[start..end]));
                rest = &rest[end..];
            }
            None => fields.push(Cow::Owned(text.to_owned())),
        }
    }
    fields
}

/// Trims a field, and removes one pair of quotes from around it.
///
/// `csv` does not remove quotes that follow a space, or the curly quotes of a word processor.
pub(crate) fn unquoted(field: &str) -> &str {
    const OPENING_QUOTES: [char; 2] = ['"', '“'];
    const CLOSING_QUOTES: [char; 2] = ['"', '”'];

    let field = field.trim();
    let inside =
        field.strip_prefix(OPENING_QUOTES).and_then(|rest| rest.strip_suffix(CLOSING_QUOTES));
    match inside {
        Some(inside) if !inside.contains(OPENING_QUOTES) => inside.trim(),
        _ => field,
    }
}

/// The separators that a record has outside quotes, with the likeliest first.
pub(crate) fn separators_in(record: &str) -> impl Iterator<Item = char> {
    SEPARATORS.into_iter().filter(|&separator| has_separator(record, separator))
}

/// Whether a record has `separator` outside quotes.
pub(super) fn has_separator(record: &str, separator: char) -> bool {
    let mut parts_outside_quotes = record.split('"').step_by(2);
    parts_outside_quotes.any(|part| part.contains(separator))
}

/// Splits a record at the spaces beside its numbers, so that `no way 45` gives `no way` and `45`.
pub(super) fn split_beside_numbers(record: &str) -> Fields<'_> {
    let tokens: Vec<&str> = record.split_ascii_whitespace().take(MAX_TOKENS).collect();
    let groups = tokens.chunk_by(|left, right| !is_number(left) && !is_number(right));

    let mut boundaries: Vec<usize> = groups.map(|group| record.offset(group[0])).collect();
    boundaries.push(record.len());

    boundaries.windows(2).map(|ends| unquoted(&record[ends[0]..ends[1]]).into()).collect()
}

/// The fields that have something in them.
pub(super) fn non_empty<'r>(fields: &'r Fields) -> impl Iterator<Item = &'r str> {
    fields.iter().map(|field| &**field).filter(|field| !field.is_empty())
}

/// The field in a column, unless it is missing or empty.
pub(super) fn field_in<'r>(fields: &'r Fields, column: usize) -> Option<&'r str> {
    fields.get(column).map(|field| &**field).filter(|field| !field.is_empty())
}
