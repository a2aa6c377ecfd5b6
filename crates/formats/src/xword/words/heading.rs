//! What stands around the words of a printed list: headings, bullets and enumerations.

use nom::Parser;
use nom::bytes::complete::{is_a, take_while};
use nom::character::complete::{alpha1, char, digit1, one_of, space0, space1};
use nom::combinator::{opt, verify};

use crate::grammar::Parsed;

const NUMBERS: &str =
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen";
const UNITS: &str = "letter letters digit digits character characters figure figures";
const NOUNS: &str = "word words number numbers entries";

/// Splits a field into the heading that it opens with, which may be empty, and the rest.
///
/// Headings are such as `4 letters`, `Four-letter words (12):`, `== 3 DIGITS ==`, `Length 4`,
/// `-- 4 --` and `Words:`.
pub(super) fn split_heading(field: &str) -> (&str, &str) {
    let rest = [by_size, by_length, ruled].iter().find_map(|heading| {
        let (rest, ()) = heading(field).ok()?;
        rest.strip_prefix(':').or(rest.is_empty().then_some(rest))
    });
    let rest = rest.or_else(|| among(NOUNS, field).ok()?.0.strip_prefix(':'));
    field.split_at(field.len() - rest.unwrap_or(field).len())
}

fn among<'a>(words: &str, input: &'a str) -> Parsed<'a, &'a str> {
    let is_known = |word: &str| words.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    verify(alpha1, is_known).parse(input)
}

fn ornament(input: &str) -> Parsed<'_, ()> {
    take_while(|c| "=-*_[]() ".contains(c)).map(drop).parse(input)
}

fn by_size(input: &str) -> Parsed<'_, ()> {
    let (rest, ()) = ornament(input)?;
    let (rest, _) = among(NUMBERS, rest).or_else(|_| digit1(rest))?;
    let (rest, _) = among(UNITS, rest.trim_start_matches([' ', '-']))?;
    let rest = among(NOUNS, rest.trim_start()).map_or(rest, |(rest, _)| rest);
    let (rest, _) = opt((space0, char('('), digit1, char(')'))).parse(rest)?;
    ornament(rest)
}

fn by_length(input: &str) -> Parsed<'_, ()> {
    let (mut rest, ()) = ornament(input)?;
    for optional in [NOUNS, "of"] {
        rest = among(optional, rest).map_or(rest, |(rest, _)| rest.trim_start());
    }
    let (rest, _) = among("length", rest)?;
    let (rest, _) = (is_a(" :="), digit1).parse(rest)?;
    ornament(rest)
}

fn ruled(input: &str) -> Parsed<'_, ()> {
    (is_a("=-*_"), space0, digit1, space0, is_a("=-*_")).map(drop).parse(input)
}

/// Cuts `1. `, `2) ` or `• ` from the start.
pub(super) fn without_bullet(field: &str) -> &str {
    let numbered: Parsed<_> = (digit1, one_of(".)"), space1).parse(field);
    let marked = field.strip_prefix(['*', '•']).filter(|rest| rest.starts_with(' '));
    numbered.ok().map(|(rest, _)| rest).or(marked).unwrap_or(field)
}

/// Cuts `(3,5)` from the end.
pub(super) fn without_enumeration(line: &str) -> &str {
    let is_lengths =
        |lengths: &str| lengths.chars().all(|c| c.is_ascii_digit() || ", -".contains(c));
    let cut = line.strip_suffix(')').and_then(|line| line.rsplit_once('('));
    cut.filter(|(_, lengths)| is_lengths(lengths)).map_or(line, |(entry, _)| entry)
}

/// Whether a line reads like a title, so that a surplus word is never dropped as one.
pub(super) fn is_title(line: &str) -> bool {
    let names_the_list = |word| among("word words list puzzle answers entries", word).is_ok();
    line.contains(':') || line.split(|c: char| !c.is_alphabetic()).any(names_the_list)
}
