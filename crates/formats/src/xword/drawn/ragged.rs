//! Finds a grid in the style of the "99 Prolog problems", in which a block is a space.
//!
//! Open cells are dots. A row stops at its last open cell, so the rows differ in length, and a row
//! that is all blocks is a blank line.
//!
//! ```text
//! .....
//! .  .
//!   ...
//! ```

use std::ops::Range;

use core_xword::Grid;

use super::lines::DrawnLines;
use super::notation::{DrawnCell, DrawnRow};
use super::reading::Reading;
use crate::error::Error;

/// One row or column more than a grid can have is enough to show that it is too large.
const MAX_SIDE_READ: usize = Grid::MAX_SIDE + 1;

/// Returns `None` if there is no such grid, or if the ordinary style would give the same grid.
pub(super) fn reading<'a>(lines: &DrawnLines<'a>) -> Option<Reading<'a>> {
    let span = find_rows(lines)?;
    let shape = RowShape::of(lines, span.clone());

    let is_space_named_block = lines.notation.is_named_block(' ');
    if shape.is_ordinary() && !is_space_named_block {
        return None;
    }

    let rows = span.clone().take(MAX_SIDE_READ).map(|index| row(lines, index)).collect();
    let mut reading = Reading::new(lines, span, rows);
    if !is_space_named_block {
        let note = "its spaces, and the ends of its short rows, are read as blocks";
        reading.note = Some(note.to_owned());
        if !shape.is_deliberate() {
            reading.error_unless_confirmed = Some(Error::new("the rows are out of line"));
        }
    }
    Some(reading)
}

/// The lines of the grid, which lie around the first line that is only dots and spaces.
fn find_rows(lines: &DrawnLines) -> Option<Range<usize>> {
    let first_dots = lines.indices().find(|&index| is_dots(lines.line(index)))?;

    let mut start = first_dots;
    while start > 0 && is_dots_and_letters(lines.line(start - 1)) {
        start -= 1;
    }

    let mut end = first_dots;
    for index in first_dots..lines.len() {
        let line = lines.line(index);
        if line.trim().is_empty() {
            continue;
        }

        // Blank lines are rows of blocks only if a line that cannot be a word follows them.
        let follows_blank_line = index > end;
        let is_row = if follows_blank_line { is_dots(line) } else { is_dots_and_letters(line) };
        if !is_row {
            break;
        }
        end = index + 1;
    }

    // If a row with other marks touches these lines, they are part of an ordinary grid.
    let touches_other_row =
        (start > 0 && lines.has_grid_marks(start - 1)) || lines.has_grid_marks(end);
    if touches_other_row { None } else { Some(start..end) }
}

fn is_dots(line: &str) -> bool {
    line.contains('.') && line.chars().all(|c| c == '.' || c == ' ')
}

fn is_dots_and_letters(line: &str) -> bool {
    line.contains('.') && line.chars().all(|c| c == '.' || c == ' ' || c.is_alphanumeric())
}

/// Makes a cell of each letter, dot and space on a line.
fn row<'a>(lines: &DrawnLines<'a>, index: usize) -> DrawnRow<'a> {
    let marks = lines.notation.split.letters(lines.line(index).trim_end());
    marks.take(MAX_SIDE_READ).map(DrawnCell::without_gap).collect()
}

/// The signs that show whether the spaces in some rows are meant as blocks.
struct RowShape {
    /// Without their spaces, the rows all have the same number of cells.
    have_equal_width: bool,
    /// Some rows start further to the right than others.
    have_uneven_indents: bool,
    /// No two dots touch, so spaces may only separate the cells, as in `. . .`.
    are_spaced_out: bool,
    /// The rows are not spaced out, and yet one has a space inside it, as in `.. ..`.
    have_inner_blocks: bool,
    /// There is a blank line among the rows, and they are not at the top of the text.
    have_blank_row: bool,
}

impl RowShape {
    fn of(lines: &DrawnLines, span: Range<usize>) -> Self {
        let indices = span.clone().filter(|&index| !lines.is_blank(index));
        let rows: Vec<&str> = indices.clone().map(|index| lines.line(index)).collect();
        let indent = |row: &str| row.len() - row.trim_start().len();
        let are_spaced_out = !rows.iter().any(|row| row.contains(".."));

        Self {
            have_equal_width: lines.are_rows_of_one_width(indices),
            have_uneven_indents: rows.iter().any(|row| indent(row) != indent(rows[0])),
            are_spaced_out,
            have_inner_blocks: !are_spaced_out && rows.iter().any(|row| row.trim().contains(' ')),
            have_blank_row: rows.len() < span.len() && span.start > 0,
        }
    }

    /// Whether nothing suggests that a space is a block.
    fn is_ordinary(&self) -> bool {
        self.have_equal_width
            && !self.have_uneven_indents
            && !self.have_inner_blocks
            && !self.have_blank_row
    }

    /// Whether the spaces are surely meant. Rows that differ only in length, or only in where they
    /// start, are more likely a typing mistake.
    fn is_deliberate(&self) -> bool {
        let are_staggered = self.have_uneven_indents && !self.have_equal_width;
        self.have_inner_blocks || (are_staggered && !self.are_spaced_out)
    }
}
