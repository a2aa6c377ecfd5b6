//! Deals with what comes along when a contest's sample is copied from a web page: a title above
//! it, a `|` between its lines, and the sample's answer below it.

use std::borrow::Cow;

use nom::Offset;

use super::first_token;
use crate::tally::Tally;

/// The number that opens a contest input must be within this many lines, not counting blank ones.
const OPENING_LINES: usize = 8;

/// The message for a sample that was pasted together with its answer.
pub(crate) const ANSWER_FOLLOWS: &str = "the answer seems to follow the input";

/// The label under the start of that answer.
pub(crate) const ANSWER_FOLLOWS_LABEL: &str = "remove it, from here on";

/// The input from its opening number on. Any lines above that number are a title.
///
/// The opening number is the first that has a line to itself. If none has, the input may be all on
/// one line, so the longest line that starts with a number is taken.
pub(crate) fn skip_title(input: &str) -> &str {
    let opening_lines =
        || input.lines().map(str::trim_start).filter(|line| !line.is_empty()).take(OPENING_LINES);
    let is_lone_number = |line: &&str| is_digits(line.trim_end_matches([' ', '\t', ',']));
    let starts_with_number = |line: &&str| is_digits(first_token(line));

    let first_line = opening_lines()
        .find(is_lone_number)
        .or_else(|| opening_lines().filter(starts_with_number).max_by_key(|line| line.len()));
    match first_line {
        Some(line) => &input[input.offset(line)..],
        None => input.trim_start(),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Notes that tell the user that the lines above `body` were not used. `body` is a slice of `text`.
pub(crate) fn title_notes(text: &str, body: &str) -> Vec<String> {
    let title = &text[..text.offset(body)];

    let mut tally = Tally::default();
    tally.add_unused_lines("title line", title);
    tally.notes()
}

/// Replaces each `|` with a space, so that every other character keeps its offset.
pub(crate) fn without_pipes(text: Cow<str>) -> Cow<str> {
    if memchr::memchr(b'|', text.as_bytes()).is_some() {
        text.replace('|', " ").into()
    } else {
        text
    }
}
