//! The lines of a text that holds a drawn grid, and the tests that show what each line could be.
//!
//! There are three grades of evidence that a line is a row, each stronger than the last:
//!
//! | Test | What it means | Passes | Fails |
//! |---|---|---|---|
//! | [`DrawnLines::row`] | Every character is a possible cell. | `HEART` | `AT&T` |
//! | [`DrawnLines::has_grid_marks`] | Some cell is a block, or is open. | `A.M.` | `HEART` |
//! | [`DrawnLines::is_certainly_row`] | The line could not be a word. | `A..M` | `A.M.` |

use std::cell::RefCell;
use std::ops::Range;

use super::notation::{DrawnRow, Notation};
use crate::error::{Error, Remedy};
use crate::table::fields::FieldSplitter;

/// A text that has been cut into lines, which are counted from 0.
///
/// An index may be past the last line. It then stands for a blank line.
pub(super) struct DrawnLines<'a> {
    /// The whole text, which errors point into.
    pub(super) text: &'a str,
    pub(super) notation: Notation<'a>,
    lines: Vec<&'a str>,
    /// The splitter only keeps buffers, so the tests on lines can share it through `&self`.
    splitter: RefCell<FieldSplitter<'a>>,
}

impl<'a> DrawnLines<'a> {
    /// Takes up to `max_lines` lines from the start of `text`.
    pub(super) fn new(text: &'a str, notation: Notation<'a>, max_lines: usize) -> Self {
        let lines = text.lines().take(max_lines).collect();
        Self { text, notation, lines, splitter: RefCell::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn indices(&self) -> Range<usize> {
        0..self.len()
    }

    pub(super) fn line(&self, index: usize) -> &'a str {
        self.lines.get(index).copied().unwrap_or_default()
    }

    /// Whether a line is empty, but for the separators and quotes that a spreadsheet leaves.
    pub(super) fn is_blank(&self, index: usize) -> bool {
        let is_empty_quote = |c: char| c == '"' && !self.notation.is_named_block(c);
        self.line(index).chars().all(|c| self.notation.is_padding(c) || is_empty_quote(c))
    }

    /// Splits a line at `separator`, and keeps even its empty fields.
    pub(super) fn fields(&self, index: usize, separator: char) -> DrawnRow<'a> {
        self.notation.split_fields(self.line(index), separator, &mut self.splitter.borrow_mut())
    }

    /// The cells on a line, without the empty fields at its ends. They need not mean anything.
    fn cells(&self, index: usize) -> DrawnRow<'a> {
        let mut cells = self.notation.split_line(self.line(index), &mut self.splitter.borrow_mut());

        while cells.last().is_some_and(|cell| cell.is_empty()) {
            cells.pop();
        }
        let leading_empty = cells.iter().take_while(|cell| cell.is_empty()).count();
        cells.drain(..leading_empty);
        cells
    }

    /// The line as a row, if it is not blank and all of its cells mean something.
    pub(super) fn row(&self, index: usize) -> Option<DrawnRow<'a>> {
        if self.is_blank(index) {
            return None;
        }
        let cells = self.cells(index);
        self.notation.understands(&cells).then_some(cells)
    }

    /// How many cells a line has, if it could be a row.
    pub(super) fn width(&self, index: usize) -> Option<usize> {
        self.row(index).map(|row| row.len())
    }

    /// Whether these lines could all be rows, and all have the same number of cells.
    pub(super) fn are_rows_of_one_width(&self, indices: impl Iterator<Item = usize>) -> bool {
        let mut widths = indices.map(|index| self.width(index));
        match widths.next() {
            Some(first) => first.is_some() && widths.all(|width| width == first),
            None => true,
        }
    }

    /// Whether a line is a row with a block or an open cell, and not the dashes under a title.
    pub(super) fn has_grid_marks(&self, index: usize) -> bool {
        self.looks_marked(index) && !self.underlines_title(index)
    }

    fn looks_marked(&self, index: usize) -> bool {
        self.row(index).is_some_and(|row| self.notation.has_grid_marks(&row))
    }

    fn underlines_title(&self, index: usize) -> bool {
        let is_dashes = self.line(index).trim().chars().all(|c| c == '-');
        if !is_dashes || index == 0 {
            return false;
        }
        self.is_prose(index - 1) && !self.looks_marked(index - 1) && !self.looks_marked(index + 1)
    }

    /// Whether a line is a row that could not be a word, not even one such as `A.M.`.
    pub(super) fn is_certainly_row(&self, index: usize) -> bool {
        self.has_grid_marks(index)
            && self.row(index).is_some_and(|row| self.notation.cannot_be_word(&row))
    }

    /// Whether a line reads like a title. A row of letters is one unbroken run in one case.
    pub(super) fn is_prose(&self, index: usize) -> bool {
        let line = self.line(index).trim();

        // Some files open with the size of their grid, as in `5 5`.
        let is_size =
            line.split(' ').count() == 2 && line.chars().all(|c| c.is_ascii_digit() || c == ' ');

        // A letter with no capital of its own, such as ß, stands in rows of capitals too.
        let is_lower_case = |c: char| c.is_lowercase() && c.to_uppercase().len() == 1;
        let is_sentence_case = line.starts_with(char::is_uppercase) && line.contains(is_lower_case);
        let has_word =
            line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(1).is_some());

        is_size || (has_word && (is_sentence_case || line.contains([' ', ':'])))
    }

    /// Makes an error that points at a whole line.
    pub(super) fn error_at(&self, index: usize, message: &str) -> Error {
        Error::new(message).on(self.text, self.line(index).trim(), "")
    }

    /// Makes the error for a row that has `found` cells in a grid that is `width` cells wide.
    pub(super) fn uneven_row_error(&self, index: usize, found: usize, width: usize) -> Error {
        let label =
            format!("this has {}, where another has {width}", crate::text::counted(found, "cell"));
        Error::new("the rows of the grid differ in length")
            .on(self.text, self.line(index).trim(), label)
            .help(
                "every row needs every cell, and a blank line goes between the grid and the words",
            )
    }

    /// Makes the error that says why a line is not a row of `width` cells.
    pub(super) fn bad_row_error(&self, index: usize, width: usize) -> Error {
        let cells = self.cells(index);
        match cells.iter().find(|cell| self.notation.meaning(cell.mark).is_none()) {
            Some(unknown) => Error::new("this is not a cell of a grid")
                .on(self.text, unknown.mark, "a cell is `#`, `.`, or one letter or digit")
                .remedy(Remedy::NameBlock(None)),
            None => self.uneven_row_error(index, cells.len(), width),
        }
    }
}
