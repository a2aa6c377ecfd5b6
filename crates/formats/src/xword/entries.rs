//! The contest's output: a line such as `1,A,CAT` for each slot.

use core_xword::check::Entry;
use core_xword::{Direction, Grid};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, tag_no_case, take_while, take_while1};

use nom::combinator::{consumed, eof, value, verify};
use nom::multi::many_m_n;
use nom::sequence::{delimited, terminated};

use crate::error::{Error, Located};
use crate::grammar::{Parsed, expect, finish, number, title_notes};
use crate::text::printable;
use crate::word::{Spelling, takes_a_cell};

const MAX_ENTRIES: usize = Grid::MAX_SIDE * Grid::MAX_SIDE * 2;
/// Lines in which the first entry must come, those above it being a title.
const OPENING_LINES: usize = 4;

/// The text from its first entry on.
fn from_first_entry(text: &str) -> Option<&str> {
    let lines = text
        .lines()
        .map(|line| line.trim().trim_start_matches('"'))
        .filter(|line| !line.is_empty());
    // A row of a grid such as `1,A,.` has only single letters after its second comma.
    let is_entry = |line: &str| {
        let word = (number, comma, take_while1(char::is_alphabetic), comma, word).parse(line);
        word.is_ok_and(|(_, (.., word))| word.chars().nth(1).is_some())
    };
    let first = lines.take(OPENING_LINES).find(|line| is_entry(line))?;
    Some(&text[nom::Offset::offset(text, first)..])
}

pub(crate) fn recognise(text: &str) -> bool {
    from_first_entry(text).is_some()
}

/// The entries, and notes on what stands above them.
pub(super) fn read(
    text: &str,
    spelling: Spelling,
) -> Result<(Vec<Located<Entry>>, Vec<String>), Error> {
    // Only a line without commas can be a title; any other is a faulty entry.
    let body = from_first_entry(text).filter(|body| !text[..text.len() - body.len()].contains(','));
    let lines = many_m_n(0, MAX_ENTRIES, terminated(consumed(entry), blanks));
    let parsed = delimited(blanks, lines, expect("an entry such as `1,A,CAT`", eof))
        .parse(body.unwrap_or(text));
    let locate = |(line, (number, direction, word))| {
        Located::new(Entry { number, direction, word: spelling.word(word) }, text, line)
    };
    Ok((
        finish(text, parsed)?.into_iter().map(locate).collect(),
        title_notes(text, body.unwrap_or(text)),
    ))
}

fn entry(input: &str) -> Parsed<'_, (usize, Direction, &str)> {
    let across = value(Direction::Across, alt((tag_no_case("across"), tag_no_case("a"))));
    let down = value(Direction::Down, alt((tag_no_case("down"), tag_no_case("d"))));
    let direction = expect("`A` or `D`", terminated(alt((across, down)), comma));
    let (rest, ((number, _), _, direction, word)) =
        (number, comma, direction, expect("a word", word)).parse(input)?;
    Ok((rest, (number, direction, word)))
}

/// A comma, or what a spreadsheet puts in its place.
fn comma(input: &str) -> Parsed<'_, &str> {
    verify(is_a(" \",;\t"), |gap: &str| gap.contains([',', ';', '\t'])).parse(input)
}

/// What may stand before, between and after entries.
fn blanks(input: &str) -> Parsed<'_, &str> {
    take_while(|c: char| c.is_ascii_whitespace() || "\",;".contains(c))(input)
}

fn word(input: &str) -> Parsed<'_, &str> {
    take_while1(takes_a_cell)(input)
}

/// Writes each slot's number, direction and word, with `.` for an empty cell.
pub fn write_entries(grid: &Grid) -> String {
    let line = |slot: &core_xword::Slot| {
        format!("{},{},{}\n", slot.number, slot.direction.initial(), printable(&grid.pattern(slot)))
    };
    grid.slots().iter().map(line).collect()
}
