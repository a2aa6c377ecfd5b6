//! The output of the crossword contest, which has a line such as `1,A,CAT` for each slot.
//!
//! The reader also takes what a spreadsheet makes of that output, with quotes, semicolons or tabs,
//! and a sample that was pasted on to one line. So an entry need not be one record, and this is a
//! grammar and not a job for the `csv` crate. It takes entries as a solver types them too, such as
//! `1A CAT` or `1 across: cat`.

use core_xword::check::Entry;
use core_xword::{Direction, Grid};
use nom::branch::alt;
use nom::bytes::complete::{is_a, tag_no_case, take_while, take_while1};
use nom::combinator::{all_consuming, consumed, eof, value, verify};
use nom::multi::many_m_n;
use nom::sequence::{delimited, terminated};
use nom::{Offset, Parser};

use crate::error::{Error, Located};
use crate::grammar::{Number, Parsed, expect, finish, number, title_notes};
use crate::spelling::{Spelling, is_cell_character};
use crate::text::printable;

/// No grid has more slots than this.
const MAX_ENTRIES: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;

/// The first entry must be within this many lines, not counting blank ones.
const OPENING_LINES: usize = 4;

/// Whether one of the first lines of the text is an entry in the contest's form, or every line is one
/// as a solver types it. A single line of that kind could be a title, such as `5 A Day`.
pub(crate) fn recognise(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    first_entry_offset(text).is_some() || (lines.peek().is_some() && lines.all(is_typed_entry))
}

/// Whether some line opens with an entry as a solver types it, whatever the rest may be.
pub(super) fn has_typed_entry(text: &str) -> bool {
    text.lines().any(|line| typed_entry(line.trim()).is_ok())
}

fn is_typed_entry(line: &str) -> bool {
    all_consuming(typed_entry).parse(line.trim()).is_ok()
}

fn first_entry_offset(text: &str) -> Option<usize> {
    let first_entry = text
        .lines()
        .map(|line| line.trim().trim_start_matches('"'))
        .filter(|line| !line.is_empty())
        .take(OPENING_LINES)
        .find(|line| looks_like_entry(line))?;
    Some(text.offset(first_entry))
}

/// Whether a line has the shape of an entry. Its direction may still be wrong.
fn looks_like_entry(line: &str) -> bool {
    let direction = take_while1(char::is_alphabetic);
    match (number, separator, direction, separator, word).parse(line) {
        // `1,A,B` is more likely a row of a grid, whose cells are single letters.
        Ok((_, (.., word))) => word.chars().nth(1).is_some(),
        Err(_) => false,
    }
}

/// Reads the entries. Also returns notes on any title that stands above them.
pub(super) fn read(
    text: &str,
    spelling: Spelling,
) -> Result<(Vec<Located<Entry>>, Vec<String>), Error> {
    // A line with a comma is a faulty entry, and must not be passed over as a title.
    let body = match first_entry_offset(text) {
        Some(offset) if !text[..offset].contains(',') => &text[offset..],
        _ => text,
    };

    let located_entry = consumed(|input| entry(input, spelling))
        .map(|(part, entry)| Located::new(entry, text, part));
    let entries = many_m_n(0, MAX_ENTRIES, terminated(located_entry, padding));
    let end = expect("an entry such as `1,A,CAT`", eof);
    let entries = finish(text, delimited(padding, entries, end).parse(body))?;

    let mut notes = title_notes(text, body);
    // `3D Shapes` is a title and `3D SHAPE` is an entry, and nothing tells the two apart.
    if text[..text.offset(body)].lines().any(is_typed_entry) {
        notes.push("if that title is an entry, write it as the others are written".to_owned());
    }
    Ok((entries, notes))
}

fn entry(input: &str, spelling: Spelling) -> Parsed<'_, Entry> {
    let (rest, (number, direction, typed)) = alt((typed_entry, contest_entry)).parse(input)?;
    Ok((rest, Entry { number: number.value, direction, word: spelling.word(typed) }))
}

/// Once a number and a comma have been read, this says what is missing.
fn contest_entry(input: &str) -> Parsed<'_, (Number<'_>, Direction, &str)> {
    let direction = expect("`A` or `D`", terminated(direction, separator));
    (terminated(number, separator), direction, expect("a word", word)).parse(input)
}

fn typed_entry(input: &str) -> Parsed<'_, (Number<'_>, Direction, &str)> {
    let number = terminated(number, take_while(|c| matches!(c, ' ' | '-' | '.')));
    let word = verify(word, |word: &str| word.chars().nth(1).is_some());
    // `1A.23` is a row of a grid, in which the dot is an empty cell.
    let gap = verify(is_a(" \t,;:.=-"), |gap: &str| !gap.ends_with('.'));
    (number, terminated(direction, gap), word).parse(input)
}

fn direction(input: &str) -> Parsed<'_, Direction> {
    let across = value(Direction::Across, alt((tag_no_case("across"), tag_no_case("a"))));
    let down = value(Direction::Down, alt((tag_no_case("down"), tag_no_case("d"))));
    alt((across, down)).parse(input)
}

fn word(input: &str) -> Parsed<'_, &str> {
    take_while1(is_cell_character)(input)
}

/// Parses a comma, a semicolon or a tab, with any spaces and quotes around it.
fn separator(input: &str) -> Parsed<'_, &str> {
    verify(is_a(" \",;\t"), |gap: &str| gap.contains([',', ';', '\t'])).parse(input)
}

/// Parses what may stand before, between and after entries.
fn padding(input: &str) -> Parsed<'_, &str> {
    take_while(|c: char| c.is_ascii_whitespace() || matches!(c, '"' | ',' | ';'))(input)
}

/// Writes each slot's number, direction and word on a line, with `.` for an empty cell.
pub fn write_entries(grid: &Grid) -> String {
    let mut text = String::new();
    for slot in grid.slots() {
        let word = printable(&grid.pattern(&slot));
        text += &format!("{},{},{word}\n", slot.number, slot.direction.initial());
    }
    text
}
