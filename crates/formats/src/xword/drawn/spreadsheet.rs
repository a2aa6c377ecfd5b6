//! Finds a grid in a saved spreadsheet whose open cells are left empty.
//!
//! ```text
//! ,A,
//! ,#,
//! ,,
//! ```
//!
//! An empty row or column at the edge of such a grid may be open cells. It may also be padding,
//! because a spreadsheet makes every row as long as its longest, and people leave margins. So there
//! are several readings, among which the words must choose.

use core_xword::Grid;

use super::lines::DrawnLines;
use super::notation::{CELL_SEPARATORS, CellMeaning, DrawnCell, DrawnRow};
use super::reading::Reading;
use crate::error::Error;

/// The widest margins that are tried. The right one can be wide, because a row of words below the
/// grid makes the spreadsheet pad every row to its length.
const MAX_MARGINS: Margins = Margins { top: 2, bottom: 2, left: 1, right: 12 };

/// Each reading reads the words again, so margins are tried only in a text of up to this size.
const MAX_BYTES_TO_TRY_MARGINS: usize = 32 << 10;

/// This is enough for the tallest grid, an empty row below it, and one more to show an excess.
const MAX_ROWS_READ: usize = Grid::MAX_SIDE + 2;

/// The readings, with the likeliest first. There are none if the text is not in this style.
pub(super) fn readings<'a>(lines: &DrawnLines<'a>) -> Result<Vec<Reading<'a>>, Error> {
    let Some(mut block) = FieldBlock::find(lines) else {
        return Ok(Vec::new());
    };
    block.check_widths()?;

    // An empty row straight above the words most likely only separates them from the grid.
    let mut with_last_row = None;
    if block.ends_with_separating_row() {
        with_last_row = Some(block.reading(Margins::NONE));
        block.rows.pop();
    }

    let mut likeliest = block.reading(Margins::NONE);
    if block.first_line > 0 && is_empty_row(&block.rows[0]) {
        let line_number = block.first_line + 1;
        likeliest.note = Some(format!("line {line_number} is read as a row of empty cells"));
    }

    let mut readings = vec![likeliest];
    readings.extend(with_last_row);
    if lines.text.len() <= MAX_BYTES_TO_TRY_MARGINS {
        readings.extend(block.readings_with_margins());
    }
    Ok(readings)
}

/// How many rows or columns at each edge are padding.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Margins {
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

impl Margins {
    const NONE: Self = Self { top: 0, bottom: 0, left: 0, right: 0 };

    /// All the margins that are no wider than these on any side.
    fn all_within(self) -> Vec<Self> {
        let mut all = Vec::new();
        for right in 0..=self.right {
            for left in 0..=self.left {
                for bottom in 0..=self.bottom {
                    for top in 0..=self.top {
                        all.push(Self { top, bottom, left, right });
                    }
                }
            }
        }
        all
    }
}

/// Consecutive lines in which every field is a cell. There is at least one.
struct FieldBlock<'l, 'a> {
    lines: &'l DrawnLines<'a>,
    /// The index of the line that holds the first row.
    first_line: usize,
    rows: Vec<DrawnRow<'a>>,
}

impl<'l, 'a> FieldBlock<'l, 'a> {
    /// Finds the first such lines, if they are a grid whose open cells are empty fields.
    fn find(lines: &'l DrawnLines<'a>) -> Option<Self> {
        let separator = find_separator(lines)?;
        let row_at = |index: usize| {
            if !lines.line(index).contains(separator) {
                return None;
            }
            let fields = lines.fields(index, separator);
            lines.notation.understands(&fields).then_some(fields)
        };

        let first_line = lines.indices().find(|&index| row_at(index).is_some())?;
        let rows = (first_line..).take(MAX_ROWS_READ).map_while(row_at).collect();
        let block = Self { lines, first_line, rows };

        (block.has_empty_cells() && !block.follows_other_grid()).then_some(block)
    }

    /// The index of the line below the last row.
    fn next_line(&self) -> usize {
        self.first_line + self.rows.len()
    }

    fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn is_last_row_empty(&self) -> bool {
        self.rows.last().is_some_and(|row| is_empty_row(row))
    }

    /// Whether some empty fields are cells, and are not all padding around a fully drawn grid.
    fn has_empty_cells(&self) -> bool {
        let notation = self.lines.notation;

        // An empty row above the words may only separate them from the grid, so it is no evidence.
        let mut rows = &self.rows[..];
        if self.is_last_row_empty() && !self.lines.is_blank(self.next_line()) {
            rows = &rows[..rows.len() - 1];
        }

        let has_empty_field = rows.iter().flatten().any(DrawnCell::is_empty);
        let draws_open_cells = rows
            .iter()
            .flatten()
            .any(|cell| !cell.is_empty() && notation.meaning(cell.mark) == Some(CellMeaning::Open));

        // Where a space is named as a block, empty fields are blocks, so open cells must be drawn.
        has_empty_field && (!draws_open_cells || notation.is_named_block(' '))
    }

    /// Whether a row of another grid comes first. A line with a dash may be only a title.
    fn follows_other_grid(&self) -> bool {
        (0..self.first_line)
            .any(|index| self.lines.has_grid_marks(index) && !self.lines.line(index).contains('-'))
    }

    fn check_widths(&self) -> Result<(), Error> {
        let width = self.width();
        for (index, row) in (self.first_line..).zip(&self.rows) {
            if row.len() != width {
                return Err(self.lines.uneven_row_error(index, row.len(), width));
            }
        }
        Ok(())
    }

    /// Whether the last of several rows is empty, and has more text straight below it.
    fn ends_with_separating_row(&self) -> bool {
        let has_text_below = !self.lines.line(self.next_line()).trim().is_empty();
        self.rows.len() > 1 && self.is_last_row_empty() && has_text_below
    }

    /// The reading in which the grid is what lies inside the margins.
    fn reading(&self, margins: Margins) -> Reading<'a> {
        let kept_rows = margins.top..self.rows.len() - margins.bottom;
        let kept_columns = margins.left..self.width() - margins.right;

        let span = self.first_line + kept_rows.start..self.first_line + kept_rows.end;
        let rows = self.rows[kept_rows].iter().map(|row| row[kept_columns.clone()].to_vec());
        Reading::new(self.lines, span, rows.collect())
    }

    /// The readings that take some of the empty rows and columns at the edges for padding.
    fn readings_with_margins(&self) -> Vec<Reading<'a>> {
        let mut readings = Vec::new();
        for margins in self.widest_margins().all_within() {
            let height = self.rows.len().saturating_sub(margins.top + margins.bottom);
            let width = self.width().saturating_sub(margins.left + margins.right);
            if margins == Margins::NONE || height == 0 || width == 0 {
                continue;
            }

            let mut reading = self.reading(margins);
            reading.note = Some(format!(
                "the grid is read as {height} by {width}, as the words need, \
                 and the empty fields around it as padding"
            ));
            readings.push(reading);
        }
        readings
    }

    /// How many rows or columns at each edge are empty, up to [`MAX_MARGINS`].
    fn widest_margins(&self) -> Margins {
        let rows = || self.rows.iter();
        let columns = || 0..self.width();
        let is_empty_column = |&column: &usize| rows().all(|row| row[column].is_empty());

        Margins {
            top: rows().take(MAX_MARGINS.top).take_while(|row| is_empty_row(row)).count(),
            bottom: rows()
                .rev()
                .take(MAX_MARGINS.bottom)
                .take_while(|row| is_empty_row(row))
                .count(),
            left: columns().take(MAX_MARGINS.left).take_while(is_empty_column).count(),
            right: columns().rev().take(MAX_MARGINS.right).take_while(is_empty_column).count(),
        }
    }
}

/// The likeliest separator that more than one of the first lines has.
fn find_separator(lines: &DrawnLines) -> Option<char> {
    CELL_SEPARATORS.into_iter().find(|&separator| {
        let first_lines = lines.indices().take(Grid::MAX_SIDE);
        first_lines.filter(|&index| lines.line(index).contains(separator)).count() > 1
    })
}

fn is_empty_row(row: &[DrawnCell]) -> bool {
    row.iter().all(DrawnCell::is_empty)
}
