//! Finding the grid among a file's title and words.

use core_xword::{Grid, letters};
use nom::Offset;

use super::row::{Marks, Row, fields, split};
use crate::error::Error;

/// Lines searched for the grid, and read from it on. A longer list of words may still follow.
const MAX_LINES: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;

pub(super) struct Drawing<'a> {
    /// Only where spaces are blocks may these differ in length.
    pub(super) rows: Vec<Vec<&'a str>>,
    pub(super) before: &'a str,
    pub(super) after: &'a str,
}

struct Page<'a, 'm> {
    text: &'a str,
    lines: Vec<&'a str>,
    marks: &'m Marks<'m>,
}

pub(super) fn locate<'a>(text: &'a str, marks: &Marks) -> Result<Drawing<'a>, Error> {
    let page = Page { text, lines: text.lines().take(MAX_LINES).collect(), marks };
    if let Some(drawing) = page.spaces_as_blocks() {
        return Ok(drawing);
    }
    if let Some(drawing) = page.empty_fields_as_cells() {
        let width = drawing.rows.iter().map(Vec::len).max().unwrap_or(0);
        let first = drawing.before.lines().count();
        return match drawing.rows.iter().position(|row| row.len() != width) {
            Some(short) => Err(page.bad_row(first + short, Some(drawing.rows[short].len()), width)),
            None => Ok(drawing),
        };
    }
    // A line of dashes under a title, or an entry such as A.M., only looks like a row.
    let is_marked = |at: &usize| page.row(*at).is_some_and(|row| row.is_marked);
    let is_rule = |at: usize| {
        at > 0 && page.lines[at].trim().chars().all(|c| c == '-') && page.is_title(at - 1)
    };
    let anchor =
        (0..page.lines.len()).filter(is_marked).find(|&at| !is_rule(at) || is_marked(&(at + 1)));
    let unmarked = || (0..page.lines.len()).find(|&at| page.row(at).is_some());
    match anchor.or_else(unmarked) {
        Some(anchor) => page.around(anchor),
        None => Err(page.no_grid()),
    }
}

/// Whether a line is empty, but for the separators that a spreadsheet leaves.
fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"'))
}

impl<'a> Page<'a, '_> {
    /// The row on a line, without the empty fields that pad it.
    fn row(&self, at: usize) -> Option<Row<'a>> {
        let line = self.lines.get(at).filter(|line| !is_blank(line))?;
        let mut row = self.marks.row(line.trim_end_matches([',', ';', ' ', '\t']))?;
        let indent = row.cells.iter().take_while(|cell| cell.is_empty()).count();
        row.cells.drain(..indent);
        Some(row)
    }

    fn drawing(&self, rows: Vec<Vec<&'a str>>, first: usize, last: usize) -> Drawing<'a> {
        let end = self.text.offset(self.lines[last]) + self.lines[last].len();
        Drawing {
            rows,
            before: &self.text[..self.text.offset(self.lines[first])],
            after: &self.text[end..],
        }
    }

    /// The Prolog problems' layout: ragged rows of dots, with spaces for blocks.
    fn spaces_as_blocks(&self) -> Option<Drawing<'a>> {
        let is_dots =
            |line: &&str| line.contains('.') && line.chars().all(|c| matches!(c, '.' | ' '));
        let anchor = self.lines.iter().position(is_dots)?;
        let is_row = |line: &&str| {
            line.contains('.')
                && line.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | ' '))
        };
        let first =
            anchor - self.lines[..anchor].iter().rev().take_while(|line| is_row(line)).count();
        let length = self.lines[anchor..]
            .iter()
            .take_while(|line| is_row(line) || line.trim().is_empty())
            .count();
        let last = self.lines[..anchor + length].iter().rposition(is_row)?;
        let lines = &self.lines[first..=last];

        let is_mixed =
            |at: Option<usize>| at.and_then(|at| self.row(at)).is_some_and(|row| row.is_marked);
        let has_gaps = lines.iter().any(|line| line.trim().contains(' '));
        let width = |line: &&str| split(line).map_or(0, |cells| cells.len());
        let is_even = lines.iter().filter(|line| !is_blank(line)).all(|line| {
            self.marks.row(line).is_some()
                && width(line) == width(&lines[0])
                && (!has_gaps || line.trim().contains(' '))
        });
        let words_first = self.lines[..first].iter().filter(|line| !is_blank(line)).count() > 1
            && self.lines[last + 1..].iter().all(|line| is_blank(line));
        // Ragged rows with no gap in them, and no words above, are more likely a slip.
        let indent = |line: &&str| line.len() - line.trim_start().len();
        let is_shaped = has_gaps
            || lines.iter().any(|line| !is_blank(line) && indent(line) != indent(&lines[0]));
        let is_meant = words_first || self.marks.blocks.contains(' ') || !is_even && is_shaped;
        let rows = lines
            .iter()
            .take(Grid::MAX_SIDE + 1)
            .map(|line| letters(line.trim_end()).take(Grid::MAX_SIDE + 1).collect());
        (is_meant && !is_mixed(first.checked_sub(1)) && !is_mixed(Some(last + 1)))
            .then(|| self.drawing(rows.collect(), first, last))
    }

    /// A spreadsheet in which cells are left empty. Its rows may be nothing but separators.
    fn empty_fields_as_cells(&self) -> Option<Drawing<'a>> {
        let separator = [',', ';', '\t'].into_iter().find(|&separator| {
            self.lines.iter().take(Grid::MAX_SIDE).filter(|line| line.contains(separator)).count()
                > 1
        })?;
        let row = |line: &&'a str| {
            let cells = line.contains(separator).then(|| fields(line, separator))?;
            cells.iter().all(|cell| self.marks.meaning(cell).is_some()).then_some(cells)
        };
        let first = self.lines.iter().position(|line| row(line).is_some())?;
        let mut rows: Vec<_> =
            self.lines[first..].iter().take(Grid::MAX_SIDE + 2).map_while(row).collect();
        // An empty row parts the grid from the words under it.
        if self.lines.get(first + rows.len()).is_some_and(|next| !next.trim().is_empty()) {
            rows.pop_if(|row| row.concat().is_empty());
        }
        let cells = || rows.iter().flatten().filter(|cell| !cell.is_empty());
        let draws_open =
            cells().any(|cell| matches!(self.marks.meaning(cell), Some(super::row::Meaning::Open)));
        let follows_a_grid = (0..first).any(|at| {
            self.row(at).is_some_and(|row| row.is_marked && !self.lines[at].contains('-'))
        });
        let has_empty = rows.iter().flatten().any(|cell| cell.is_empty());
        let is_meant = has_empty && (!draws_open || self.marks.blocks.contains(' '));
        let last = (first + rows.len()).checked_sub(1)?;
        (is_meant && !follows_a_grid).then(|| self.drawing(rows, first, last))
    }

    /// Whether the line is prose, where a row with a slip in it would be one run of characters.
    fn is_title(&self, at: usize) -> bool {
        let line = self.lines[at].trim();
        let is_sentence_case =
            line.starts_with(char::is_uppercase) && line.chars().any(char::is_lowercase);
        let has_words =
            line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(1).is_some());
        let is_size =
            line.split(' ').count() == 2 && line.chars().all(|c| c.is_ascii_digit() || c == ' ');
        let is_marked = self.row(at).is_some_and(|row| row.is_marked);
        !is_marked && (is_size || has_words && (is_sentence_case || line.contains([' ', ':'])))
    }

    /// The grid that has a row on line `anchor`.
    fn around(&self, anchor: usize) -> Result<Drawing<'a>, Error> {
        let width = self.row(anchor).map_or(0, |row| row.cells.len());
        let fits = |at: usize| self.row(at).is_some_and(|row| row.cells.len() == width);
        let is_marked = |at: usize| self.row(at).is_some_and(|row| row.is_marked);
        let is_filled = |at: &usize| self.lines.get(*at).is_some_and(|line| !is_blank(line));

        let mut first = anchor;
        while first > 0 && is_filled(&(first - 1)) && (fits(first - 1) || !self.is_title(first - 1))
        {
            first -= 1;
        }
        if first < anchor && fits(first) && self.is_title(first) && !self.lines[first].contains(' ')
        {
            let help = "write a row in capitals, or put a blank line under a title";
            return Err(Error::new("this could be a title or the first row")
                .on(self.text, self.lines[first], "")
                .help(help));
        }
        // The grid goes on past a blank line if another plain row of it follows.
        let mut end = anchor;
        loop {
            end = (end..).find(|at| !is_filled(at)).unwrap_or(end);
            match (end..self.lines.len()).find(is_filled) {
                Some(next) if is_marked(next) && (next..).take_while(is_filled).all(fits) => {
                    end = next
                }
                _ => break,
            }
        }
        // Words may follow with no blank line, if the first of them could not be a row.
        let last_marked = (anchor..end).rfind(|&at| {
            is_marked(at) && !self.lines[at].contains(char::is_alphanumeric)
                || is_marked(at) && fits(at)
        });
        let tail = last_marked.map_or(end, |at| at + 1);
        let is_hacker_rank = self.lines[anchor].contains(['+', '-'])
            && !self.lines[anchor].contains(|c: char| c.is_alphanumeric() && c != 'X');
        let words_follow = (end..self.lines.len()).any(|at| is_filled(&at));
        let is_list =
            end - tail > 1 || self.lines.get(tail).is_some_and(|line| line.contains([',', ';']));
        if tail < end && (is_hacker_rank || !words_follow && is_list && !fits(tail)) {
            end = tail;
        }

        let mut rows = Vec::new();
        for at in (first..end).filter(is_filled).take(Grid::MAX_SIDE + 1) {
            match self.row(at) {
                Some(row) if row.cells.len() == width => rows.push(row.cells),
                other => return Err(self.bad_row(at, other.map(|row| row.cells.len()), width)),
            }
        }
        if rows.len() > Grid::MAX_SIDE {
            return Err(Error::new(format!("a grid has at most {} rows", Grid::MAX_SIDE)));
        }
        Ok(self.drawing(rows, first, end - 1))
    }

    fn bad_row(&self, at: usize, cells: Option<usize>, width: usize) -> Error {
        let line = self.lines[at].trim();
        let Some(cells) = cells else { return self.bad_cell(line) };
        Error::new("the rows of the grid differ in length")
            .on(self.text, line, format!("this has {cells} cells, where another has {width}"))
            .help(
                "every row needs every cell, and a blank line goes between the grid and the words",
            )
    }

    fn bad_cell(&self, line: &str) -> Error {
        let cells = split(line).unwrap_or_default();
        let stray =
            cells.into_iter().find(|cell| self.marks.meaning(cell).is_none()).unwrap_or(line);
        Error::new("this is not a cell of a grid")
            .on(self.text, stray, "a cell is `#`, `.`, or one letter or digit")
            .help("if some other character marks the blocks, name it with --block")
    }

    fn no_grid(&self) -> Error {
        let mut lines = self.lines.iter().filter(|line| !is_blank(line));
        let likeliest =
            lines.clone().find(|line| line.contains(['.', '#', '_'])).or_else(|| lines.next());
        likeliest.map_or_else(|| Error::new("the input holds no grid"), |line| self.bad_cell(line))
    }
}
