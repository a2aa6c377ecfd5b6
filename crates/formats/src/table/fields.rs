//! Splitting one record of a table into its fields.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

/// In the order in which they are likely to be meant, where a line has several.
pub(crate) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// No list or grid has a use for more of one line.
const MAX_RECORD_BYTES: usize = 4 << 20;
/// A quoted field that runs on for more lines than this has lost its closing quote.
const MAX_QUOTED_LINES: usize = 16;

pub(crate) type Fields<'a> = Vec<Cow<'a, str>>;

/// Keeps a `csv` reader for each separator, as making one costs as much as a hundred records.
#[derive(Default)]
pub(crate) struct Splitter<'a> {
    readers: [Option<csv::Reader<Cursor<&'a str>>>; SEPARATORS.len()],
    record: csv::StringRecord,
}

impl<'a> Splitter<'a> {
    /// The fields, without their quotes and the spaces around them. Each is a slice of `record`
    /// unless it had a doubled quote. `None` if the record is too long.
    pub(crate) fn split(&mut self, record: &'a str, separator: char) -> Option<Fields<'a>> {
        let index = SEPARATORS.iter().position(|&known| known == separator)?;
        if record.len() > MAX_RECORD_BYTES {
            return None;
        }
        let reader = self.readers[index].get_or_insert_with(|| {
            csv::ReaderBuilder::new()
                .delimiter(separator as u8)
                .terminator(csv::Terminator::Any(0))
                .has_headers(false)
                .flexible(true)
                .from_reader(Cursor::new(""))
        });
        // Seeking makes the reader forget the record before.
        *reader.get_mut() = Cursor::new(record);
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        reader.read_record(&mut self.record).ok()?;
        let mut rest = record;
        let in_place = |field: &str| {
            // Quotes that were doubled are part of the text, as in a clue that is spoken.
            let field = if record.contains(r#"""""#) { field.trim() } else { unquoted(field) };
            match rest.find(field) {
                Some(start) => {
                    let found;
                    (found, rest) = rest[start..].split_at(field.len());
                    Cow::Borrowed(found)
                }
                None => Cow::Owned(field.to_owned()),
            }
        };
        Some(self.record.iter().map(in_place).collect())
    }
}

/// `csv` leaves quotes that follow a space, and the curly ones of a word processor.
pub(crate) fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let inner = field.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inner.filter(|inner| !inner.contains(['"', '“'])).map_or(field, str::trim)
}

/// The separators that stand outside quotes, the likeliest first.
pub(crate) fn separators_in(record: &str) -> impl Iterator<Item = char> {
    let is_there =
        |&separator: &char| record.split('"').step_by(2).any(|part| part.contains(separator));
    SEPARATORS.into_iter().filter(is_there)
}

/// The record that `text` starts with: its first line, and any more that a quoted field runs into.
pub(crate) fn first_record(text: &str) -> &str {
    let line = text.split('\n').next().unwrap_or(text);
    let is_edge = |next: Option<char>| next.is_none_or(|c| SEPARATORS.contains(&c));
    let is_open = |record: &str| record.matches('"').count() % 2 == 1;
    let opens_a_field = line.split('"').next().is_some_and(|before| is_edge(before.chars().last()));
    if opens_a_field && is_open(line) {
        let ends = text.match_indices('\n').map(|(end, _)| end).chain([text.len()]);
        let closed =
            ends.take(MAX_QUOTED_LINES).map(|end| &text[..end]).find(|record| !is_open(record));
        let closes_a_field = |record: &&str| {
            record.rsplit('"').next().is_some_and(|after| is_edge(after.chars().next()))
        };
        return closed.filter(closes_a_field).unwrap_or(line);
    }
    line
}
