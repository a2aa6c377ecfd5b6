//! One line of a drawn grid: its grammar, and its printer.
//!
//! A cell may be followed by `=`, for a bar under it, and by `|`, for a bar on its right.

use std::borrow::Cow;

use core_xword::{Cell, Direction, Grid, Position, Split};
use nom::Parser;
use nom::bytes::complete::{take_till1, take_while};
use nom::character::complete::char;
use nom::combinator::recognize;
use unicode_normalization::char::is_combining_mark;

use crate::grammar::Parsed;
use crate::table::fields::{Splitter, unquoted};
use crate::text::printable;
use crate::word::takes_a_cell;

const BLOCKS: &str = "#■█⬛▪+";
const OPEN: &str = "._-?□⬜·";
/// Enough cells to see that a row is too wide, without holding an endless one.
const MAX_CELLS: usize = 64 * Grid::MAX_SIDE;

#[derive(PartialEq, Eq)]
pub(super) enum Meaning<'a> {
    Block,
    Open,
    Deferred,
    Given(&'a str),
}

/// A cell as it is drawn.
#[derive(Clone, Copy)]
pub(super) struct Drawn<'a> {
    /// Empty for a spreadsheet's empty field.
    pub(super) mark: &'a str,
    /// The spaces and bars after it.
    pub(super) gap: &'a str,
}

impl<'a> From<&'a str> for Drawn<'a> {
    fn from(mark: &'a str) -> Self {
        Self { mark, gap: "" }
    }
}

pub(super) type Row<'a> = Vec<Drawn<'a>>;

/// What the characters of a grid stand for.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks<'a> {
    /// The user's own block characters.
    pub(super) blocks: &'a str,
    pub(super) split: Split,
}

impl Marks<'_> {
    pub(super) fn is_named(&self, c: char) -> bool {
        self.blocks.chars().any(|block| block.to_lowercase().eq(c.to_lowercase()))
    }

    pub(super) fn meaning<'a>(&self, mark: &'a str) -> Option<Meaning<'a>> {
        if let Some(rebus) = mark.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
            return Some(Meaning::Given(rebus)).filter(|_| !rebus.is_empty());
        }
        Some(match mark.chars().next() {
            None if self.is_named(' ') => Meaning::Block,
            None => Meaning::Open,
            Some(_) if mark.len() > 1 && self.split.letters(mark).nth(1).is_some() => return None,
            Some(c) if BLOCKS.contains(c) || self.is_named(c) => Meaning::Block,
            Some(c) if c.is_alphanumeric() => Meaning::Given(mark),
            Some(c) if OPEN.contains(c) => Meaning::Open,
            Some('*') => Meaning::Deferred,
            Some(_) => return None,
        })
    }

    /// A line's cells, whether or not they mean anything. Spaces may part all of them, or none.
    pub(super) fn cells<'a>(&self, line: &'a str, splitter: &mut Splitter<'a>) -> Row<'a> {
        let is_padding = |c: char| c.is_whitespace() || ",;|".contains(c) && !self.is_named(c);
        let line = unquoted(line.trim_matches(is_padding));
        let row = self.run(line);
        let is_separator =
            |c: char| row.iter().any(|cell| cell.mark.starts_with(c)) && !self.is_named(c);
        if let Some(separator) = [',', ';', '\t'].into_iter().find(|&c| is_separator(c)) {
            return self.fields(line, separator, splitter);
        }
        let mut gaps = row.iter().rev().skip(1).map(|cell| cell.gap);
        if gaps.clone().any(str::is_empty)
            && gaps.any(|gap| !gap.is_empty() && gap.trim().is_empty())
        {
            return line.split_ascii_whitespace().take(MAX_CELLS).map(Drawn::from).collect();
        }
        row
    }

    /// The cells of a spreadsheet's row.
    pub(super) fn fields<'a>(
        &self,
        line: &'a str,
        separator: char,
        splitter: &mut Splitter<'a>,
    ) -> Row<'a> {
        let cell = |field: Cow<'a, str>| match field {
            Cow::Borrowed(field) => match self.run(field)[..] {
                [cell] => cell,
                _ => field.into(),
            },
            Cow::Owned(_) => line.into(),
        };
        let fields = splitter.split(line, separator).unwrap_or_else(|| vec![line.into()]);
        fields.into_iter().take(MAX_CELLS).map(cell).collect()
    }

    fn run<'a>(&self, mut rest: &'a str) -> Row<'a> {
        let mut row = Vec::new();
        while let Some((after, cell)) = self.cell(rest).ok().filter(|_| row.len() < MAX_CELLS) {
            rest = after;
            row.push(cell);
        }
        row
    }

    fn cell<'a>(&self, input: &'a str) -> Parsed<'a, Drawn<'a>> {
        let mut rebus = recognize((char('('), take_till1(|c| matches!(c, '(' | ')')), char(')')));
        let (rest, mark) = rebus.parse(input).or_else(|fault| {
            self.split.letters(input).next().map(|mark| (&input[mark.len()..], mark)).ok_or(fault)
        })?;
        let (rest, gap) = take_while(|c| c == ' ' || "|=".contains(c) && !self.is_named(c))(rest)?;
        Ok((rest, Drawn { mark, gap }))
    }

    /// Whether a row has a block or an open cell, and so is not simply a word.
    pub(super) fn is_marked(&self, row: &Row) -> bool {
        let (mut letters, mut hyphens) = (0, 0);
        for Drawn { mark, .. } in row.iter().filter(|cell| !cell.mark.is_empty()) {
            match self.meaning(mark) {
                // Some of HackerRank's grids have X for a block.
                Some(Meaning::Given(letter)) => letters += usize::from(letter != "X"),
                _ if *mark == "-" => hyphens += 1,
                _ => return true,
            }
        }
        // Between letters, a hyphen is more likely part of a word.
        hyphens > letters
    }

    /// Whether a row could not be an entry, even one such as `A.M.`.
    pub(super) fn is_plainly_a_row(&self, row: &Row) -> bool {
        let is_given = |cell: &Drawn| matches!(self.meaning(cell.mark), Some(Meaning::Given(_)));
        self.is_marked(row)
            && (row.first().is_some_and(|first| !is_given(first))
                || row.iter().any(|cell| self.meaning(cell.mark) == Some(Meaning::Block))
                || row.windows(2).any(|pair| !is_given(&pair[0]) && !is_given(&pair[1])))
    }
}

/// Whether one `|` stands between every two neighbours, and so only separates them.
pub(super) fn are_pipes_separators(rows: &[Row]) -> bool {
    rows.iter()
        .flat_map(|row| row.iter().rev().skip(1))
        .all(|cell| cell.gap.matches('|').count() == 1)
}

pub(super) fn push_cell(drawn: &mut String, cell: &Cell, split: Split) {
    // A combining mark by itself would join the cell before it.
    let is_letter = |text: &str| {
        text.len() == 1 && text.starts_with(char::is_alphanumeric)
            || text.chars().all(takes_a_cell)
                && !text.starts_with(is_combining_mark)
                && split.letters(text).nth(1).is_none()
    };
    match cell {
        Cell::Filled(text) if is_letter(text) => drawn.push_str(text),
        Cell::Filled(text) => {
            drawn.extend(["(", &printable(text).replace('(', "[").replace(')', "]"), ")"])
        }
        Cell::Open => drawn.push('.'),
        Cell::Deferred => drawn.push('*'),
        _ => drawn.push('#'),
    }
}

/// Draws a grid, one line to a row, with a rebus in parentheses. Bars are not shown.
pub fn write_grid(grid: &Grid) -> String {
    draw(grid, |_, _| {})
}

pub(in crate::xword) fn write_with_bars(grid: &Grid) -> String {
    let is_parted =
        |at: Position| at.column + 1 == grid.width() || grid.has_bar(at, Direction::Across);
    // One `|` between every pair would only separate.
    let pipe = if grid.positions().all(is_parted) { "||" } else { "|" };
    draw(grid, |drawn, at| {
        let bars = [(Direction::Down, "="), (Direction::Across, pipe)];
        drawn
            .extend(bars.into_iter().filter(|&(way, _)| grid.has_bar(at, way)).map(|(_, bar)| bar));
    })
}

fn draw(grid: &Grid, after_cell: impl Fn(&mut String, Position)) -> String {
    let mut drawn = String::with_capacity(grid.cells().len() + grid.height());
    for row in 0..grid.height() {
        for at in (0..grid.width()).map(|column| Position::new(row, column)) {
            push_cell(&mut drawn, &grid[at], grid.split());
            after_cell(&mut drawn, at);
        }
        drawn.push('\n');
    }
    drawn
}
