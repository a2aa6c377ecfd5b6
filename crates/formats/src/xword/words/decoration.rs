//! Recognises what stands around the words of a printed list: titles, headings, bullets and
//! enumerations.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, take_while};
use nom::character::complete::{alpha1, char, digit1, one_of, space0, space1};
use nom::combinator::{eof, opt, recognize, verify};
use nom::sequence::preceded;

use crate::grammar::Parsed;

#[rustfmt::skip]
const NUMBER_NAMES: &[&str] = &[
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen",
];

/// What a heading measures the length of its entries in.
const LENGTH_UNITS: &[&str] =
    &["letter", "letters", "digit", "digits", "character", "characters", "figure", "figures"];

/// What a heading calls its entries.
const ENTRY_NOUNS: &[&str] = &["word", "words", "number", "numbers", "entries"];

/// The words that show a line to be the title of a list.
const TITLE_WORDS: &[&str] = &["word", "words", "list", "puzzle", "answers", "entries"];

/// The characters with which a line is ruled, as in `-- 4 --`.
const RULE_CHARACTERS: &str = "=-*_";

/// Splits a field into the heading that it opens with, which may be empty, and the rest.
///
/// A field that ends with a colon is all heading. Any other heading must have one of the forms
/// below. Words may follow it after a colon, as in `4 letters: PEAR`.
pub(super) fn split_heading(field: &str) -> (&str, &str) {
    if field.ends_with(':') {
        return (field, "");
    }

    let end = || alt((recognize(char(':')), eof));
    let mut heading = alt((
        recognize((size_heading, end())),
        recognize((length_heading, end())),
        recognize((ruled_heading, end())),
        recognize((keyword(ENTRY_NOUNS), char(':'))),
    ));
    match heading.parse(field) {
        Ok((rest, heading)) => (heading, rest),
        Err(_) => ("", field),
    }
}

/// Parses a heading such as `4 letters`, `Four-letter words (12)` or `== 3 DIGITS ==`.
fn size_heading(input: &str) -> Parsed<'_, &str> {
    let size = alt((keyword(NUMBER_NAMES), digit1));
    let unit = preceded(take_while(|c| c == ' ' || c == '-'), keyword(LENGTH_UNITS));
    let noun = opt((spaces, keyword(ENTRY_NOUNS)));
    let count = opt((space0, char('('), digit1, char(')')));
    recognize((ornament, size, unit, noun, count, ornament)).parse(input)
}

/// Parses a heading such as `Length 4` or `Words of length: 4`.
fn length_heading(input: &str) -> Parsed<'_, &str> {
    let noun = opt((keyword(ENTRY_NOUNS), spaces));
    let of = opt((keyword(&["of"]), spaces));
    let length = (keyword(&["length"]), is_a(" :="), digit1);
    recognize((ornament, noun, of, length, ornament)).parse(input)
}

/// Parses a heading such as `-- 4 --`.
fn ruled_heading(input: &str) -> Parsed<'_, &str> {
    recognize((is_a(RULE_CHARACTERS), space0, digit1, space0, is_a(RULE_CHARACTERS))).parse(input)
}

/// Parses any rules, brackets and spaces at one end of a heading.
fn ornament(input: &str) -> Parsed<'_, &str> {
    take_while(|c| RULE_CHARACTERS.contains(c) || "[]() ".contains(c))(input)
}

fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(char::is_whitespace)(input)
}

/// Makes a parser for a whole word that is one of `keywords`, in any case.
fn keyword<'a>(keywords: &'static [&str]) -> impl Fn(&'a str) -> Parsed<'a, &'a str> {
    move |input| {
        let is_keyword = |word: &str| keywords.iter().any(|known| known.eq_ignore_ascii_case(word));
        verify(alpha1, is_keyword).parse(input)
    }
}

/// Cuts a bullet such as `1. `, `2) `, `* ` or `• ` from the start of a field.
pub(super) fn without_bullet(field: &str) -> &str {
    let numbered: Parsed<_> = (digit1, one_of(".)"), space1).parse(field);
    if let Ok((rest, _)) = numbered {
        return rest;
    }

    match field.strip_prefix(['*', '•']) {
        Some(rest) if rest.starts_with([' ', '\t']) => rest,
        _ => field,
    }
}

/// Cuts an enumeration such as `(3,5)`, which gives the lengths of a phrase, from the end of a text.
pub(super) fn without_enumeration(text: &str) -> &str {
    if let Some(unclosed) = text.strip_suffix(')')
        && let Some((entry, lengths)) = unclosed.rsplit_once('(')
        && lengths.chars().all(|c| c.is_ascii_digit() || matches!(c, ',' | ' ' | '-'))
    {
        return entry;
    }
    text
}

/// Whether a line reads like a title: it has a colon, or a word such as `list` or `puzzle`.
///
/// The test is narrow, so that a list with one word too many does not lose that word as its title.
pub(super) fn is_title(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    line.contains(':') || words.any(|word| keyword(TITLE_WORDS)(word).is_ok())
}
