//! A fill-in's list of words, as puzzle books and spreadsheets lay it out.

use core_xword::bank::WordBank;
use core_xword::{Grid, letters};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, tag_no_case, take_while};
use nom::character::complete::{alpha1, char, digit1, one_of, space0, space1};
use nom::combinator::{eof, opt, verify};
use nom::sequence::delimited;

use crate::error::Error;
use crate::grammar::Parsed;
use crate::text::{Accents, is_joiner, takes_a_cell};

const NUMBER_NAMES: [&str; 14] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen",
];
/// A list this much longer than any grid's slots has no second reading worth trying.
const MAX_REREAD: usize = 4 * Grid::MAX_SIDE * Grid::MAX_SIDE;

/// Reads words, one to a line or separated by commas, semicolons or tabs.
///
/// A space is part of an entry, and the first line is an entry, unless only the other reading
/// gives words of the lengths that `grid` needs.
pub fn read_words(text: &str, grid: Option<&Grid>, accents: Accents) -> Result<WordBank, Error> {
    read(text, text, grid, accents)
}

/// `list` is a slice of `source`.
pub(super) fn read(
    source: &str,
    list: &str,
    grid: Option<&Grid>,
    accents: Accents,
) -> Result<WordBank, Error> {
    let plain = entries(source, list, accents, false);
    let is_settled = |words: &WordBank| {
        words.len() > MAX_REREAD || grid.is_some_and(|grid| lengths_match(grid, words))
    };
    if plain.as_ref().is_ok_and(is_settled) {
        return plain;
    }
    let Some(grid) = grid else {
        // With no grid to judge by, a list that is all one entry can only be meant as several.
        return if plain.as_ref().is_ok_and(|words| words.len() == 1) {
            entries(source, list, accents, true)
        } else {
            plain
        };
    };
    let untitled = list
        .trim_start()
        .split_once('\n')
        .filter(|(title, _)| is_title(title))
        .map(|(_, rest)| rest);
    let readings = [(Some(list), true), (untitled, false), (untitled, true)];
    let mut readings = readings
        .into_iter()
        .filter_map(|(list, spaced)| entries(source, list?, accents, spaced).ok());
    readings.find(|words| lengths_match(grid, words)).map_or(plain, Ok)
}

/// Whether a line reads like a title, so that a surplus word is never dropped as one.
fn is_title(line: &str) -> bool {
    let names_the_list = |word: &str| {
        ["word", "words", "list", "puzzle", "answers", "entries"]
            .iter()
            .any(|name| word.eq_ignore_ascii_case(name))
    };
    line.contains(':') || line.split(|c: char| !c.is_alphabetic()).any(names_the_list)
}

/// Whether every length has as many words as slots.
pub(super) fn lengths_match(grid: &Grid, words: &WordBank) -> bool {
    let slots = grid.slots();
    let sorted = |lengths: &mut dyn Iterator<Item = usize>| {
        let mut lengths = Vec::from_iter(lengths);
        lengths.sort_unstable();
        lengths
    };
    let room = |at| grid[at].text().map_or(1, |text| letters(text).count());
    slots.len() == words.len()
        && sorted(&mut slots.iter().map(|slot| slot.cells().map(room).sum()))
            == sorted(&mut words.iter().map(|word| letters(word).count()))
}

fn entries(
    source: &str,
    list: &str,
    accents: Accents,
    spaces_separate: bool,
) -> Result<WordBank, Error> {
    let mut words = WordBank::default();
    for line in list.lines().map(str::trim) {
        if !line.is_empty()
            && line.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
        {
            words.push(line);
            continue;
        }
        if line.starts_with('#') || line.starts_with("//") || line.ends_with(':') {
            continue;
        }
        let fields =
            line.split([',', ';', '\t']).map(|field| field.trim().trim_matches(['"', '“', '”']));
        let fields = fields
            .map(|field| alt((heading, bullet)).parse(field).map_or(field, |(rest, ())| rest));
        for entry in fields.flat_map(|field| field.split(move |c| spaces_separate && c == ' ')) {
            let is_stray = |c| !takes_a_cell(c) && !is_joiner(c) && !matches!(c, '!' | '?');
            if let Some(stray) = entry.matches(is_stray).next() {
                let help =
                    "an entry is letters and digits, with any spaces, hyphens or apostrophes";
                return Err(Error::new("this cannot go in a cell")
                    .on(source, stray, "")
                    .help(help));
            }
            let mut word = accents.spell(entry);
            word.retain(takes_a_cell);
            if !word.is_empty() {
                words.push(&word);
            }
        }
    }
    Ok(words)
}

/// `4 letters`, `Four-letter words (12):`, `== 3 DIGITS ==` or `Words:`.
fn heading(input: &str) -> Parsed<'_, ()> {
    let ornament = || take_while(|c| "=-*_[]() ".contains(c));
    let named = verify(alpha1, |name: &str| {
        NUMBER_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
    });
    let size = alt(((digit1, opt(is_a(" -"))).map(drop), (named, is_a(" -")).map(drop)));
    let unit = alt(["letter", "digit", "character", "figure"].map(tag_no_case));
    let noun = || alt(["words", "word", "numbers", "number", "entries"].map(tag_no_case));
    let tally = delimited(char('('), digit1, char(')'));
    let sized = (
        ornament(),
        size,
        unit,
        opt(one_of("sS")),
        space0,
        opt(noun()),
        space0,
        opt(tally),
        ornament(),
    );
    let end = alt((char(':').map(drop), eof.map(drop)));
    alt(((sized, end).map(drop), (noun(), char(':')).map(drop))).parse(input)
}

/// `1. `, `2) ` or `• `.
fn bullet(input: &str) -> Parsed<'_, ()> {
    (alt(((digit1, one_of(".)")).map(drop), one_of("*•").map(drop))), space1).map(drop).parse(input)
}

pub(super) fn write(words: &WordBank) -> String {
    words.iter().flat_map(|word| [crate::text::printable(word), "\n".to_owned()]).collect()
}
