//! The pieces that the `nom` grammars of the text formats share.
//!
//! `nom` has two kinds of error. An `Error` means "no match here", and the caller may try something
//! else. A `Failure` ends the parse. Our grammars give a message only to failures: [`fail`] makes
//! one, and [`expect`] turns a mismatch into one. [`finish`] then makes this crate's [`Error`].

mod pasted;

use std::borrow::Cow;

use nom::Parser;
use nom::bytes::complete::take_while;
use nom::character::complete::digit1;
use nom::error::{ErrorKind, ParseError};

pub(crate) use self::pasted::{
    ANSWER_FOLLOWS, ANSWER_FOLLOWS_LABEL, skip_title, title_notes, without_pipes,
};
use crate::error::Error;
use crate::text::counted;

pub(crate) const ENDS_TOO_SOON: &str = "the input ends too soon";

/// What a parser returns: the input that is left and the value that was read, or an error.
pub(crate) type Parsed<'a, T> = nom::IResult<&'a str, T, SyntaxError<'a>>;

/// An error that still borrows the input. It is cheap to make, as most are only mismatches.
pub(crate) struct SyntaxError<'a> {
    /// The slice of the input that is at fault.
    part: &'a str,
    /// What is wrong. It is empty for a mere mismatch.
    message: Cow<'static, str>,
    /// The words to show under `part`.
    label: Cow<'static, str>,
}

impl<'a> ParseError<&'a str> for SyntaxError<'a> {
    fn from_error_kind(part: &'a str, _: ErrorKind) -> Self {
        Self { part, message: Cow::Borrowed(""), label: Cow::Borrowed("") }
    }

    fn append(_: &'a str, _: ErrorKind, innermost: Self) -> Self {
        innermost
    }
}

/// Ends the parse with an error that points at `part`.
pub(crate) fn fail<'a, T>(
    part: &'a str,
    message: impl Into<Cow<'static, str>>,
    label: impl Into<Cow<'static, str>>,
) -> Parsed<'a, T> {
    Err(nom::Err::Failure(SyntaxError { part, message: message.into(), label: label.into() }))
}

/// Ends the parse because a list has `found` words, which is not the number that was `stated`.
pub(crate) fn fail_word_count<T>(stated: Number<'_>, found: usize) -> Parsed<'_, T> {
    let message =
        format!("the count disagrees with the list, which has {}", counted(found, "word"));
    fail(stated.digits, message, format!("this says {}", stated.digits))
}

/// Requires `parser` to match. If it does not, the error says that `what` was expected.
pub(crate) fn expect<'a, T>(
    what: &'static str,
    mut parser: impl Parser<&'a str, Output = T, Error = SyntaxError<'a>>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(nom::Err::Error(_)) if input.trim().is_empty() => {
            fail(input, ENDS_TOO_SOON, format!("{what} should follow"))
        }
        Err(nom::Err::Error(_)) => {
            fail(first_token(input), format!("expected {what}"), "found this")
        }
        other => other,
    }
}

/// Gives the value that was parsed, or an error that points into `source`.
pub(crate) fn finish<T>(source: &str, parsed: Parsed<'_, T>) -> Result<T, Error> {
    match parsed {
        Ok((_, value)) => Ok(value),
        Err(nom::Err::Error(error) | nom::Err::Failure(error)) => {
            let message =
                if error.message.is_empty() { "cannot read this" } else { &error.message };
            Err(Error::new(message).on(source, error.part, error.label))
        }
        Err(nom::Err::Incomplete(_)) => Err(Error::new(ENDS_TOO_SOON)),
    }
}

/// A whole number in the input.
#[derive(Clone, Copy)]
pub(crate) struct Number<'a> {
    /// The value. One that is too large to hold is `usize::MAX`, which is past every limit.
    pub(crate) value: usize,
    /// The slice of the input, for errors to point at and to quote.
    pub(crate) digits: &'a str,
}

/// Parses a run of digits.
pub(crate) fn number(input: &str) -> Parsed<'_, Number<'_>> {
    let (rest, digits) = digit1(input)?;
    let value = digits.parse().unwrap_or(usize::MAX);
    Ok((rest, Number { value, digits }))
}

/// Parses any amount of white space, including line ends.
pub(crate) fn white_space(input: &str) -> Parsed<'_, &str> {
    take_while(|c: char| c.is_ascii_whitespace())(input)
}

/// The first run of characters that are not white space, or the whole input if there is none.
pub(crate) fn first_token(input: &str) -> &str {
    input.split_ascii_whitespace().next().unwrap_or(input)
}

/// Fails if the text is nothing but white space.
pub(crate) fn refuse_empty(text: &str) -> Result<(), Error> {
    if text.trim_start().is_empty() {
        return Err(Error::new("the input is empty"));
    }
    Ok(())
}
