//! A table's records, and the comments among them.

use nom::Offset;

use super::fields::{Fields, SEPARATORS, first_record, separators_in, unquoted};
use super::number::is_number;

pub(super) fn records(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let record = first_record(Some(text).filter(|text| !text.is_empty())?);
        text = text.get(record.len() + 1..).unwrap_or_default();
        Some(record)
    })
}

pub(super) fn is_comment(record: &str) -> bool {
    let record = record.trim_start();
    record.starts_with("//")
        || record.strip_prefix('#').is_some_and(|rest| !rest.starts_with(SEPARATORS))
}

pub(super) fn has_content(record: &str) -> bool {
    !is_comment(record)
        && record.contains(|c: char| !c.is_whitespace() && c != '"' && !SEPARATORS.contains(&c))
}

/// The record, and the comment that ends it. A clue may say `#1`.
pub(super) fn split_comment(record: &str) -> (&str, Option<&str>) {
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
pub(super) fn split_at_numbers(record: &str) -> Fields<'_> {
    let tokens: Vec<&str> = record.split_ascii_whitespace().take(64).collect();
    let runs = tokens.chunk_by(|a, b| !is_number(a) && !is_number(b));
    let mut starts: Vec<usize> = runs.map(|run| record.offset(run[0])).collect();
    starts.push(record.len());
    starts.windows(2).map(|run| unquoted(&record[run[0]..run[1]]).into()).collect()
}

pub(super) fn filled<'r>(fields: &'r Fields) -> impl Iterator<Item = &'r str> {
    fields.iter().map(AsRef::as_ref).filter(|field| !str::is_empty(field))
}
