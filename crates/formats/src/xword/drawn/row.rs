//! One line of a drawn grid.

use core_xword::{Grid, letters};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take, take_till1};
use nom::character::complete::char;
use nom::combinator::{all_consuming, recognize};
use nom::multi::many_m_n;

use crate::grammar::Parsed;
use crate::text::takes_a_cell;

const BLOCKS: &str = "#■█⬛▪+";
const OPEN: &str = "._-?□⬜·";
/// Enough cells to see that a row is too wide, without holding an endless one.
const MAX_CELLS: usize = 64 * Grid::MAX_SIDE;

pub(super) enum Meaning<'a> {
    Block,
    Open,
    Deferred,
    Given(&'a str),
}

/// What the characters of a grid stand for.
pub(super) struct Marks<'a> {
    /// The user's own block characters.
    pub(super) blocks: &'a str,
}

pub(super) struct Row<'a> {
    /// In a spreadsheet's row, an empty field is an empty slice.
    pub(super) cells: Vec<&'a str>,
    /// Whether it has a block or an open cell, and so is not simply a word.
    pub(super) is_marked: bool,
}

impl Marks<'_> {
    pub(super) fn meaning<'a>(&self, cell: &'a str) -> Option<Meaning<'a>> {
        let is_named =
            |c: char| self.blocks.chars().any(|block| block.to_lowercase().eq(c.to_lowercase()));
        if let Some(rebus) = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
            return Some(Meaning::Given(rebus)).filter(|_| !rebus.is_empty());
        }
        Some(match cell.chars().next() {
            None if is_named(' ') => Meaning::Block,
            None => Meaning::Open,
            Some(_) if cell.len() > 1 && letters(cell).nth(1).is_some() => return None,
            Some(c) if BLOCKS.contains(c) || is_named(c) => Meaning::Block,
            Some(c) if takes_a_cell(c) => Meaning::Given(cell),
            Some(c) if OPEN.contains(c) => Meaning::Open,
            Some('*') => Meaning::Deferred,
            Some(_) => return None,
        })
    }

    /// The line's cells, if all of them mean something.
    pub(super) fn row<'a>(&self, line: &'a str) -> Option<Row<'a>> {
        let cells = split(line)?;
        let (mut letters, mut hyphens, mut marks) = (0, 0, 0);
        for &cell in &cells {
            match self.meaning(cell)? {
                // Some of HackerRank's grids have X for a block.
                Meaning::Given(letter) => letters += usize::from(letter != "X"),
                _ if cell == "-" => hyphens += 1,
                _ => marks += usize::from(!cell.is_empty()),
            }
        }
        // Between letters, a hyphen is more likely part of a word.
        Some(Row { cells, is_marked: marks > 0 || hyphens > letters })
    }
}

/// Splits a line at its separator or, if it has none, into letters.
pub(super) fn split(line: &str) -> Option<Vec<&str>> {
    let trimmed = line.trim();
    if let Some(separator) = [',', ';'].into_iter().find(|&separator| line.contains(separator)) {
        return Some(fields(trimmed, separator));
    }
    if trimmed.contains('\t') {
        return Some(fields(line, '\t'));
    }
    if trimmed.contains(' ') {
        return Some(trimmed.split_ascii_whitespace().take(MAX_CELLS).collect());
    }
    all_consuming(many_m_n(1, MAX_CELLS, cell)).parse(trimmed).ok().map(|(_, cells)| cells)
}

pub(super) fn fields(line: &str, separator: char) -> Vec<&str> {
    line.split(separator)
        .take(MAX_CELLS)
        .map(|field| field.trim().trim_matches('"').trim())
        .collect()
}

fn cell(input: &str) -> Parsed<'_, &str> {
    let rebus = recognize((char('('), take_till1(|c| matches!(c, '(' | ')')), char(')')));
    let letter = letters(input).next().map_or(1, |letter| letter.chars().count());
    alt((rebus, take(letter))).parse(input)
}
