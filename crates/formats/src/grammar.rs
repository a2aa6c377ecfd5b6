//! What the grammars share.

use std::borrow::Cow;

use nom::Parser;
use nom::bytes::complete::take_while;
use nom::character::complete::digit1;
use nom::error::{ErrorKind, ParseError};

use crate::error::Error;
use crate::tally::Tally;

/// Lines that may stand above a contest input.
const MAX_TITLE_LINES: usize = 8;

/// For a sample that was pasted with its output.
pub(crate) const ANSWER_FOLLOWS: &str = "the answer seems to follow the input";

pub(crate) type Parsed<'a, T> = nom::IResult<&'a str, T, Fault<'a>>;

/// A parse error that still borrows its input. It is empty until a grammar names the cause.
pub(crate) struct Fault<'a> {
    part: &'a str,
    message: Cow<'static, str>,
    label: Cow<'static, str>,
}

impl<'a> ParseError<&'a str> for Fault<'a> {
    fn from_error_kind(part: &'a str, _: ErrorKind) -> Self {
        Self { part, message: Cow::Borrowed(""), label: Cow::Borrowed("") }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

pub(crate) fn fail<'a, T>(
    part: &'a str,
    message: impl Into<Cow<'static, str>>,
    label: impl Into<Cow<'static, str>>,
) -> Parsed<'a, T> {
    Err(nom::Err::Failure(Fault { part, message: message.into(), label: label.into() }))
}

/// Makes it an error, on the next token, for `parser` not to match.
pub(crate) fn expect<'a, T>(
    what: &'static str,
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(nom::Err::Error(_)) if input.trim().is_empty() => {
            fail(input, "the input ends too soon", format!("{what} should follow"))
        }
        Err(nom::Err::Error(_)) => fail(token(input), format!("expected {what}"), "found this"),
        other => other,
    }
}

/// The first run of characters that are not white space.
pub(crate) fn token(input: &str) -> &str {
    input.split_ascii_whitespace().next().unwrap_or(input)
}

pub(crate) fn blanks(input: &str) -> Parsed<'_, &str> {
    take_while(|c: char| c.is_ascii_whitespace())(input)
}

/// A number and its digits. One too large to hold is `usize::MAX`, which is past every limit.
pub(crate) fn number(input: &str) -> Parsed<'_, (usize, &str)> {
    digit1.map(|digits: &str| (digits.parse().unwrap_or(usize::MAX), digits)).parse(input)
}

pub(crate) fn finish<T>(source: &str, parsed: Parsed<'_, T>) -> Result<T, Error> {
    match parsed {
        Ok((_, value)) => Ok(value),
        Err(nom::Err::Error(fault) | nom::Err::Failure(fault)) => {
            let message =
                if fault.message.is_empty() { "cannot read this" } else { &fault.message };
            Err(Error::new(message).on(source, fault.part, fault.label))
        }
        Err(nom::Err::Incomplete(_)) => Err(Error::new("the input ends too soon")),
    }
}

/// The input from its opening number on: the first line that is just a number, or failing that
/// the first that starts with one. Lines above it are a title.
pub(crate) fn skip_title(input: &str) -> &str {
    let lines =
        || input.lines().map(str::trim_start).filter(|line| !line.is_empty()).take(MAX_TITLE_LINES);
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let start = lines()
        .find(|line| is_number(line.trim_end_matches([' ', '\t', ','])))
        .or_else(|| lines().filter(|line| is_number(token(line))).max_by_key(|line| line.len()));
    start.map_or(input.trim_start(), |line| &input[nom::Offset::offset(input, line)..])
}

/// Names what stands above `body`, a slice of `text`.
pub(crate) fn title_notes(text: &str, body: &str) -> Vec<String> {
    let mut tally = Tally::default();
    tally.leave_lines("title line", &text[..nom::Offset::offset(text, body)]);
    tally.notes()
}

/// Blanks out the `|` that a web page puts between the lines of a sample, keeping every offset.
pub(crate) fn without_pipes(text: Cow<str>) -> Cow<str> {
    if memchr::memchr(b'|', text.as_bytes()).is_some() {
        text.replace('|', " ").into()
    } else {
        text
    }
}

pub(crate) fn refuse_empty(text: &str) -> Result<(), Error> {
    if text.trim_start().is_empty() { Err(Error::new("the input is empty")) } else { Ok(()) }
}
