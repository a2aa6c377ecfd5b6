//! The reading of a spreadsheet whose open cells are left empty. A row may be only separators.

use std::ops::Range;

use core_xword::Grid;

use super::page::{Drawing, Page};
use super::row::{Meaning, Row};
use crate::error::Error;

/// Empty rows and columns at an edge may only pad the grid. No more than this many are tried.
const MAX_PADDING: [usize; 4] = [2, 2, 1, 12];
const MAX_BYTES_TO_RETRY: usize = 32 << 10;

/// The likeliest reading, and then those that take empty edges for padding. None if no field is empty.
pub(super) fn read<'a>(page: &Page<'a>) -> Result<Vec<Drawing<'a>>, Error> {
    let Some((mut rows, first)) = rows(page) else { return Ok(Vec::new()) };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if let Some(short) = rows.iter().position(|row| row.len() != width) {
        return Err(page.uneven_row(first + short, rows[short].len(), width));
    }
    let is_empty = |row: &Row| row.iter().all(|cell| cell.mark.is_empty());
    let follows = page.lines.get(first + rows.len()).is_some_and(|next| !next.trim().is_empty());
    let part = |rows: &[Row<'a>], kept: Range<usize>, columns: Range<usize>| {
        let cells = rows[kept.clone()].iter().map(|row| row[columns.clone()].to_vec()).collect();
        page.drawing(cells, first + kept.start..first + kept.end)
    };
    // An empty row parts the grid from the words under it, unless the words say otherwise.
    let whole = part(&rows, 0..rows.len(), 0..width);
    let is_parted = follows && rows.len() > 1 && rows.pop_if(|row| is_empty(row)).is_some();
    let mut readings = vec![part(&rows, 0..rows.len(), 0..width)];
    readings.extend(is_parted.then_some(whole));
    if first > 0 && is_empty(&rows[0]) {
        readings[0].note = Some(format!("line {} is read as a row of empty cells", first + 1));
    }

    let is_empty_column = |&column: &usize| rows.iter().all(|row| row[column].mark.is_empty());
    let empty = [
        rows.iter().take_while(|row| is_empty(row)).count(),
        rows.iter().rev().take_while(|row| is_empty(row)).count(),
        (0..width).take_while(is_empty_column).count(),
        (0..width).rev().take_while(is_empty_column).count(),
    ];
    let mut margins = vec![[0; 4]];
    for side in (0..4).filter(|_| page.text.len() <= MAX_BYTES_TO_RETRY) {
        for mut margin in margins.clone() {
            for padding in 1..=empty[side].min(MAX_PADDING[side]) {
                margin[side] = padding;
                margins.push(margin);
            }
        }
    }
    for [top, bottom, left, right] in margins.into_iter().skip(1) {
        if top + bottom < rows.len() && left + right < width {
            let mut drawing = part(&rows, top..rows.len() - bottom, left..width - right);
            drawing.note = Some(format!(
                "the grid is read as {} by {}, as the words need, and the empty fields around it as padding",
                rows.len() - top - bottom,
                width - left - right
            ));
            readings.push(drawing);
        }
    }
    Ok(readings)
}

/// The first run of lines whose every field is a cell, and where it starts.
fn rows<'a>(page: &Page<'a>) -> Option<(Vec<Row<'a>>, usize)> {
    let lines_with = |separator| {
        page.lines.iter().take(Grid::MAX_SIDE).filter(move |line| line.contains(separator))
    };
    let separator =
        [',', ';', '\t'].into_iter().find(|&separator| lines_with(separator).count() > 1)?;
    let row = |at: usize| {
        let fields = page.lines.get(at)?.contains(separator).then(|| page.fields(at, separator))?;
        page.is_understood(&fields).then_some(fields)
    };
    let first = (0..page.lines.len()).find(|&at| row(at).is_some())?;
    let rows: Vec<Row> = (first..).take(Grid::MAX_SIDE + 2).map_while(row).collect();

    // A last empty row may only part the grid from the words, so it shows nothing.
    let is_parted =
        !page.is_blank(first + rows.len()) && rows.last()?.iter().all(|cell| cell.mark.is_empty());
    let mut cells = rows[..rows.len() - usize::from(is_parted)].iter().flatten();
    let has_empty = cells.clone().any(|cell| cell.mark.is_empty());
    let draws_open = cells
        .any(|cell| !cell.mark.is_empty() && page.marks.meaning(cell.mark) == Some(Meaning::Open));
    let follows_a_grid = (0..first).any(|at| page.is_marked(at) && !page.lines[at].contains('-'));
    (has_empty && (!draws_open || page.marks.is_named(' ')) && !follows_a_grid)
        .then_some((rows, first))
}
