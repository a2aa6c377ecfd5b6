//! Cuts a table's text into records, and finds the comments among them.
//!
//! The `csv` crate cannot do this part. It needs one separator for the whole file, and after a
//! quote that is never closed it takes the rest of the file as one field. Here the separator may
//! change from row to row, and a stray quote must spoil only its own line.

use std::iter;

use super::fields::{SEPARATORS, separators_in};

/// A quoted field that runs on for more lines than this has lost its closing quote.
const MAX_QUOTED_LINES: usize = 16;

/// The records of `text`, without their final line feeds.
pub(super) fn records(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let record = first_record(text);
        text = text.get(record.len() + 1..).unwrap_or_default();
        Some(record)
    })
}

/// The record that `text` starts with: its first line, and any more that a quoted field runs into.
pub(super) fn first_record(text: &str) -> &str {
    let line = text.split('\n').next().unwrap_or(text);
    if !first_quote_starts_field(line) || !has_unclosed_quote(line) {
        return line;
    }

    let line_ends = text.match_indices('\n').map(|(end, _)| end).chain([text.len()]);
    let closed_record = line_ends
        .take(MAX_QUOTED_LINES)
        .map(|end| &text[..end])
        .find(|record| !has_unclosed_quote(record));
    match closed_record {
        Some(record) if last_quote_ends_field(record) => record,
        _ => line,
    }
}

fn has_unclosed_quote(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}

fn first_quote_starts_field(text: &str) -> bool {
    text.split_once('"')
        .is_some_and(|(before, _)| before.is_empty() || before.ends_with(SEPARATORS))
}

fn last_quote_ends_field(text: &str) -> bool {
    text.rsplit_once('"')
        .is_some_and(|(_, after)| after.is_empty() || after.starts_with(SEPARATORS))
}

/// Whether the whole record is a comment.
///
/// A `#` with a separator straight after it is no comment. It is the name of a column, as in
/// `#,word,score`.
pub(super) fn is_comment(record: &str) -> bool {
    let record = record.trim_start();
    match record.strip_prefix('#') {
        Some(rest) => !rest.starts_with(SEPARATORS),
        None => record.starts_with("//"),
    }
}

/// Whether the record is neither a comment nor a row of empty fields.
pub(super) fn has_content(record: &str) -> bool {
    let is_content = |c: char| !c.is_whitespace() && c != '"' && !SEPARATORS.contains(&c);
    !is_comment(record) && record.contains(is_content)
}

/// The comment that ends a record, from its `#` on.
///
/// A clue may say `#1`, so a `#` after a space starts a comment only in these cases:
///
/// - it follows a score, as in `cat,50 #common`;
/// - it follows a lone word, as in `cat #common`;
/// - it has a space after it too, as in `cat,pet # common`.
///
/// It never starts one after a quote.
pub(super) fn trailing_comment(record: &str) -> Option<&str> {
    let (before, after) = record.split_once(" #")?;
    if before.contains('"') {
        return None;
    }

    let follows_score = before.ends_with(|c: char| c.is_ascii_digit());
    let follows_lone_word = separators_in(before).next().is_none();
    let is_comment = follows_score || follows_lone_word || after.starts_with(' ');
    is_comment.then(|| &record[before.len() + 1..])
}

/// The record without its [`trailing_comment`] and the space before that.
pub(super) fn without_trailing_comment(record: &str) -> &str {
    match trailing_comment(record) {
        Some(comment) => &record[..record.len() - comment.len() - 1],
        None => record,
    }
}
