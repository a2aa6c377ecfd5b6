//! One way of dividing a text into the rows of a grid and what stands around them.

use std::ops::Range;

use nom::Offset;

use super::lines::DrawnLines;
use super::notation::DrawnRow;
use crate::error::Error;

/// A proposal for where the grid is. `above`, `drawing` and `below` together are the whole text.
pub(super) struct Reading<'a> {
    pub(super) above: &'a str,
    /// The text from the first row to the last.
    pub(super) drawing: &'a str,
    pub(super) below: &'a str,
    /// The cells of each row. Only in the ragged style can the rows differ in length.
    pub(super) rows: Vec<DrawnRow<'a>>,
    /// Tells the user what this reading assumes.
    pub(super) note: Option<String>,
    /// An unlikely reading must be confirmed by a list with one word for each slot. This is the
    /// error to give if it is not.
    pub(super) error_unless_confirmed: Option<Error>,
}

impl<'a> Reading<'a> {
    /// Makes the reading in which `rows` are drawn on the lines `span`, which must not be empty.
    pub(super) fn new(lines: &DrawnLines<'a>, span: Range<usize>, rows: Vec<DrawnRow<'a>>) -> Self {
        let text = lines.text;
        let last_line = lines.line(span.end - 1);
        let start = text.offset(lines.line(span.start));
        let end = text.offset(last_line) + last_line.len();

        Self {
            above: &text[..start],
            drawing: &text[start..end],
            below: &text[end..],
            rows,
            note: None,
            error_unless_confirmed: None,
        }
    }
}
