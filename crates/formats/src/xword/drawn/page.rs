//! A file's lines, and a way of sharing them out among a grid and what stands around it.

use std::cell::RefCell;
use std::ops::Range;

use core_xword::Grid;
use nom::Offset;

use super::row::{Marks, Row};
use crate::error::{Error, Remedy};
use crate::table::fields::Splitter;

/// Lines searched for the grid. A longer list of words may still follow.
const MAX_LINES: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;

/// One reading of a page. Every line is above the grid, a row of it, blank, or below it.
pub(super) struct Drawing<'a> {
    pub(super) above: &'a str,
    /// Only where spaces are blocks may these differ in length.
    pub(super) rows: Vec<Row<'a>>,
    /// The text of the rows.
    pub(super) drawn: &'a str,
    pub(super) below: &'a str,
    /// What this reading takes for granted, which the user is told.
    pub(super) note: Option<String>,
    /// The error to give unless the words bear this reading out, by their number.
    pub(super) unless_words_agree: Option<Error>,
}

pub(super) struct Page<'a> {
    pub(super) text: &'a str,
    pub(super) lines: Vec<&'a str>,
    pub(super) marks: Marks<'a>,
    splitter: RefCell<Splitter<'a>>,
}

impl<'a> Page<'a> {
    pub(super) fn new(text: &'a str, marks: Marks<'a>) -> Self {
        Self::opening(text, marks, MAX_LINES)
    }

    pub(super) fn opening(text: &'a str, marks: Marks<'a>, lines: usize) -> Self {
        Self {
            text,
            lines: text.lines().take(lines).collect(),
            marks,
            splitter: RefCell::default(),
        }
    }

    /// Whether a line is absent or empty, but for the separators that a spreadsheet leaves.
    pub(super) fn is_blank(&self, at: usize) -> bool {
        let is_padding =
            |c: char| c.is_whitespace() || ",;|\"".contains(c) && !self.marks.is_named(c);
        self.lines.get(at).is_none_or(|line| line.chars().all(is_padding))
    }

    /// The cells on a line, without the empty fields that pad it.
    fn cells(&self, at: usize) -> Row<'a> {
        let mut cells = self.marks.cells(self.lines[at], &mut self.splitter.borrow_mut());
        while cells.pop_if(|cell| cell.mark.is_empty()).is_some() {}
        cells.drain(..cells.iter().take_while(|cell| cell.mark.is_empty()).count());
        cells
    }

    /// Every field of a line.
    pub(super) fn fields(&self, at: usize, separator: char) -> Row<'a> {
        self.marks.fields(self.lines[at], separator, &mut self.splitter.borrow_mut())
    }

    pub(super) fn is_understood(&self, row: &Row) -> bool {
        row.iter().all(|cell| self.marks.meaning(cell.mark).is_some())
    }

    /// The line as a row, if all of its cells mean something.
    pub(super) fn row(&self, at: usize) -> Option<Row<'a>> {
        (!self.is_blank(at)).then(|| self.cells(at)).filter(|row| self.is_understood(row))
    }

    pub(super) fn width(&self, at: usize) -> Option<usize> {
        self.row(at).map(|row| row.len())
    }

    /// Whether the line is a row with a block or an open cell, and not the dashes under a title.
    pub(super) fn is_marked(&self, at: usize) -> bool {
        let has_marks = |at| self.row(at).is_some_and(|row| self.marks.is_marked(&row));
        let is_underline = || {
            let is_dashes = self.lines[at].trim().chars().all(|c| c == '-');
            is_dashes && at > 0 && !has_marks(at - 1) && self.is_prose(at - 1) && !has_marks(at + 1)
        };
        has_marks(at) && !is_underline()
    }

    pub(super) fn is_plainly_a_row(&self, at: usize) -> bool {
        self.is_marked(at) && self.row(at).is_some_and(|row| self.marks.is_plainly_a_row(&row))
    }

    /// Whether the line reads as a title, where a row with a slip in it is one run of capitals.
    pub(super) fn is_prose(&self, at: usize) -> bool {
        let line = self.lines[at].trim();
        // ß stands in rows of capitals too.
        let is_small = |c: char| c.is_lowercase() && c.to_uppercase().len() == 1;
        let is_sentence_case = line.starts_with(char::is_uppercase) && line.contains(is_small);
        let has_words =
            line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(1).is_some());
        let is_size =
            line.split(' ').count() == 2 && line.chars().all(|c| c.is_ascii_digit() || c == ' ');
        is_size || has_words && (is_sentence_case || line.contains([' ', ':']))
    }

    /// The reading in which `rows` stand on `lines`.
    pub(super) fn drawing(&self, rows: Vec<Row<'a>>, lines: Range<usize>) -> Drawing<'a> {
        let last = self.lines[lines.end - 1];
        let (rest, below) = self.text.split_at(self.text.offset(last) + last.len());
        let (above, drawn) = rest.split_at(self.text.offset(self.lines[lines.start]));
        Drawing { above, rows, drawn, below, note: None, unless_words_agree: None }
    }

    pub(super) fn error(&self, at: usize, message: &str, label: &str) -> Error {
        Error::new(message).on(self.text, self.lines[at].trim(), label)
    }

    pub(super) fn uneven_row(&self, at: usize, cells: usize, width: usize) -> Error {
        let label = format!("this has {cells} cells, where another has {width}");
        self.error(at, "the rows of the grid differ in length", &label).help(
            "every row needs every cell, and a blank line goes between the grid and the words",
        )
    }

    /// Why a line is no row of `width` cells.
    pub(super) fn bad_row(&self, at: usize, width: usize) -> Error {
        let cells = self.cells(at);
        match cells.iter().find(|cell| self.marks.meaning(cell.mark).is_none()) {
            None => self.uneven_row(at, cells.len(), width),
            Some(stray) => Error::new("this is not a cell of a grid")
                .on(self.text, stray.mark, "a cell is `#`, `.`, or one letter or digit")
                .remedy(Remedy::NameBlock(None)),
        }
    }
}
