//! Checks that an input keeps to a contest's exact layout and limits.
//!
//! There is no second, strict grammar. A strict reader parses the input leniently, writes the
//! puzzle back out in the exact layout, and requires the two texts to be the same.

use std::ops::RangeInclusive;

use crate::error::{Error, Remedy};

/// Gives the bytes as text if they are all printable ASCII or line feeds, as a contest's files are.
pub(crate) fn strict_text(bytes: &[u8]) -> Result<&str, Error> {
    let is_allowed = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n');
    let Some(offset) = bytes.iter().position(|byte| !is_allowed(byte)) else {
        return str::from_utf8(bytes).map_err(|error| Error::new(error.to_string()));
    };

    let label = match bytes[offset..] {
        [b'\r', ..] => "a carriage return; lines must end with a line feed alone",
        [b'\t', ..] => "a tab",
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => "a byte-order mark",
        _ => "a byte that is not printable ASCII",
    };
    Err(layout_error().at(&String::from_utf8_lossy(bytes), offset..offset + 1, label))
}

/// Compares `text` with `exact`, which is the same puzzle in the contest's own layout.
///
/// The error points at the first line that differs.
pub(crate) fn check_layout(text: &str, exact: &str) -> Result<(), Error> {
    let mut expected_lines = exact.lines();
    for line in text.lines() {
        let label = match expected_lines.next() {
            Some(expected) if expected == line => continue,
            Some(expected) if expected == line.trim() => "this line has stray spaces".to_owned(),
            Some(expected) => format!("this line should be `{expected}`"),
            None => "nothing may follow the last line, not even a blank one".to_owned(),
        };
        return Err(layout_error().on(text, line, label));
    }

    if !text.ends_with('\n') {
        let end = text.len()..text.len();
        return Err(layout_error().at(text, end, "the last line needs a line feed"));
    }
    Ok(())
}

fn layout_error() -> Error {
    Error::new("this is not the contest's exact layout").remedy(Remedy::ReadLeniently)
}

/// Checks that `word`, a slice of `text`, has only the letters that the contests allow.
pub(crate) fn check_capitals(text: &str, word: &str) -> Result<(), Error> {
    if word.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return Ok(());
    }
    Err(Error::new("the contest allows only the letters A to Z").on(text, word, ""))
}

/// A contest's limit on how many of something an input may have.
pub(crate) struct ContestLimit {
    /// What is counted, in the plural, such as `rows`.
    pub(crate) what: &'static str,
    pub(crate) allowed: RangeInclusive<usize>,
}

impl ContestLimit {
    /// Checks `count` against the limit. The error points at `part`, a slice of `text`.
    pub(crate) fn check(&self, count: usize, text: &str, part: &str) -> Result<(), Error> {
        let Self { what, allowed } = self;
        if allowed.contains(&count) {
            return Ok(());
        }

        let message = format!("the contest allows {} to {} {what}", allowed.start(), allowed.end());
        Err(Error::new(message)
            .on(text, part, format!("this is {count}"))
            .remedy(Remedy::ReadLeniently))
    }
}
