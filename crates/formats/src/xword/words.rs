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
/// A space is part of an entry, and a title or a number is an entry, unless only the other reading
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
    let reading = |list, doubts| entries(source, list, accents, doubts);
    let untitled = list.trim_start().split_once('\n').filter(|(title, _)| is_title(title));
    let Some(grid) = grid else {
        // With no grid to judge by, only what could hardly be meant otherwise is doubted.
        let untitled =
            untitled.filter(|(title, rest)| title.trim().contains(' ') || rest.starts_with('\n'));
        let list = untitled.map_or(list, |(_, rest)| rest);
        let plain =
            reading(list, Doubts { spaces_separate: false, skips_labels: has_scores(list) })?;
        return if plain.len() == 1 {
            reading(list, Doubts { spaces_separate: true, skips_labels: false })
        } else {
            Ok(plain)
        };
    };
    let plain = reading(list, Doubts { spaces_separate: false, skips_labels: false });
    if plain.as_ref().is_ok_and(|words| words.len() > MAX_REREAD || lengths_match(grid, words)) {
        return plain;
    }
    let doubts = [0, 1, 2, 3]
        .map(|both| Doubts { spaces_separate: both & 1 != 0, skips_labels: both & 2 != 0 });
    let lists = [Some(list), untitled.map(|(_, rest)| rest)].into_iter().flatten();
    let mut readings = lists
        .flat_map(|list| doubts.into_iter().filter_map(move |doubts| reading(list, doubts).ok()));
    readings.find(|words| lengths_match(grid, words)).map_or(plain, Ok)
}

/// The ways in which a list can be read other than plainly.
#[derive(Clone, Copy)]
struct Doubts {
    spaces_separate: bool,
    /// Whether numbers among words, and `Across` and `Down`, are headings or scores.
    skips_labels: bool,
}

fn has_scores(list: &str) -> bool {
    let is_scored = |line: &str| {
        let fields = line.split_once([';', ',', '\t']);
        fields.is_some_and(|(word, score)| {
            word.contains(char::is_alphabetic) && score.trim().parse::<f64>().is_ok()
        })
    };
    list.lines()
        .filter(|line| line.contains(char::is_alphanumeric) && !line.starts_with('#'))
        .all(is_scored)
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

fn entries(source: &str, list: &str, accents: Accents, doubts: Doubts) -> Result<WordBank, Error> {
    let skips_labels = doubts.skips_labels && list.contains(char::is_alphabetic);
    let is_label = |word: &str| {
        skips_labels && (["ACROSS", "DOWN"].contains(&word) || !word.contains(char::is_alphabetic))
    };
    let mut words = WordBank::default();
    let mut keep = |word: &str| {
        if !word.is_empty() && !is_label(word) {
            words.push(word);
        }
    };
    for line in list.lines().map(str::trim) {
        if line.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()) {
            keep(line);
            continue;
        }
        if line.starts_with('#') || line.starts_with("//") || line.ends_with(':') {
            continue;
        }
        let line = without_enumeration(line);
        let fields =
            line.split([',', ';', '\t']).map(|field| field.trim().trim_matches(['"', '“', '”']));
        let fields = fields
            .map(|field| alt((heading, bullet)).parse(field).map_or(field, |(rest, ())| rest));
        for entry in
            fields.flat_map(|field| field.split(move |c| doubts.spaces_separate && c == ' '))
        {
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
            keep(&word);
        }
    }
    Ok(words)
}

/// Cuts `(3,5)` from the end of a line.
fn without_enumeration(line: &str) -> &str {
    let cut = line.strip_suffix(')').and_then(|line| line.rsplit_once('('));
    let cut =
        cut.filter(|(_, lengths)| lengths.chars().all(|c| c.is_ascii_digit() || ", -".contains(c)));
    cut.map_or(line, |(entry, _)| entry)
}

/// `4 letters`, `Four-letter words (12):`, `== 3 DIGITS ==`, `Length 4`, `-- 4 --` or `Words:`.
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
    let by_length = (
        ornament(),
        opt((noun(), space1, opt(tag_no_case("of ")))),
        tag_no_case("length"),
        is_a(" :="),
        digit1,
        ornament(),
    );
    let ruled = (is_a("=-*_"), space0, digit1, space0, is_a("=-*_"));
    let title = alt((sized.map(drop), by_length.map(drop), ruled.map(drop)));
    let end = alt((char(':').map(drop), eof.map(drop)));
    alt(((title, end).map(drop), (noun(), char(':')).map(drop))).parse(input)
}

/// `1. `, `2) ` or `• `.
fn bullet(input: &str) -> Parsed<'_, ()> {
    (alt(((digit1, one_of(".)")).map(drop), one_of("*•").map(drop))), space1).map(drop).parse(input)
}

pub(super) fn write(words: &WordBank) -> String {
    words.iter().flat_map(|word| [crate::text::printable(word), "\n".to_owned()]).collect()
}
