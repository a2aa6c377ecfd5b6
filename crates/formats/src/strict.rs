//! Holding an input to a contest's exact layout and limits.

use crate::error::{Error, Remedy};

/// The text of bytes that are all printable ASCII or line feeds, as a contest's files are.
pub(crate) fn strict_text(bytes: &[u8]) -> Result<&str, Error> {
    let Some(at) = bytes.iter().position(|byte| !matches!(byte, b' '..=b'~' | b'\n')) else {
        return str::from_utf8(bytes).map_err(|error| Error::new(error.to_string()));
    };
    let label = match bytes[at..] {
        [b'\r', ..] => "a carriage return; lines must end with a line feed alone",
        [b'\t', ..] => "a tab",
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => "a byte-order mark",
        _ => "a byte that is not printable ASCII",
    };
    Err(not_exact().at(&String::from_utf8_lossy(bytes), at..at + 1, label))
}

fn not_exact() -> Error {
    Error::new("this is not the contest's exact layout").remedy(Remedy::ReadLeniently)
}

/// Checks that `text` is `exact`, line by line.
pub(crate) fn match_layout(text: &str, exact: &str) -> Result<(), Error> {
    let mut wanted = exact.lines();
    for line in text.lines() {
        match wanted.next() {
            Some(wanted) if wanted == line => {}
            Some(wanted) if wanted == line.trim() => {
                return Err(not_exact().on(text, line, "this line has stray spaces"));
            }
            Some(wanted) => {
                return Err(not_exact().on(text, line, format!("this line should be `{wanted}`")));
            }
            None => {
                return Err(not_exact().on(
                    text,
                    line,
                    "nothing may follow the last line, not even a blank one",
                ));
            }
        }
    }
    if !text.ends_with('\n') {
        return Err(not_exact().on(text, &text[text.len()..], "the last line needs a line feed"));
    }
    Ok(())
}

/// Checks a number against one of a contest's limits.
pub(crate) fn within(
    text: &str,
    part: &str,
    what: &str,
    value: usize,
    limits: std::ops::RangeInclusive<usize>,
) -> Result<(), Error> {
    if limits.contains(&value) {
        return Ok(());
    }
    let message = format!("the contest allows {} to {} {what}", limits.start(), limits.end());
    Err(Error::new(message)
        .on(text, part, format!("this is {value}"))
        .remedy(Remedy::ReadLeniently))
}

/// Checks that a word has only the letters that the contests allow.
pub(crate) fn only_capitals(text: &str, word: &str) -> Result<(), Error> {
    if word.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return Ok(());
    }
    Err(Error::new("the contest allows only the letters A to Z").on(text, word, ""))
}
