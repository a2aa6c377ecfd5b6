//! The reading of the Prolog "99 problems": ragged rows of dots, with spaces for blocks.

use core_xword::Grid;

use super::page::{Drawing, Page};
use super::row::Drawn;
use crate::error::Error;

/// `None` if no such grid is there, or if it would be the grid that the usual reading gives.
pub(super) fn read<'a>(page: &Page<'a>) -> Option<Drawing<'a>> {
    let is_made_of = |at: usize, allowed: fn(char) -> bool| {
        let line = page.lines.get(at).copied().unwrap_or_default();
        line.contains('.') && line.chars().all(|c| c == '.' || c == ' ' || allowed(c))
    };
    let is_dots = |at: usize| is_made_of(at, |_| false);
    let is_row = |at: usize| is_made_of(at, char::is_alphanumeric);
    let anchor = (0..page.lines.len()).find(|&at| is_dots(at))?;
    let first = (0..anchor).rfind(|&at| !is_row(at)).map_or(0, |at| at + 1);
    // A blank line is a row of blocks if dots follow it.
    let mut end = anchor;
    while let Some(next) = (end..page.lines.len()).find(|&at| !page.lines[at].trim().is_empty()) {
        if !(is_dots(next) || next == end && is_row(next)) {
            break;
        }
        end = next + 1;
    }
    if first > 0 && page.is_marked(first - 1) || page.is_marked(end) {
        return None;
    }

    let filled = || (first..end).filter(|&at| !page.is_blank(at));
    let indent = |at: usize| page.lines[at].len() - page.lines[at].trim_start().len();
    let is_even =
        filled().all(|at| page.width(at).is_some() && page.width(at) == page.width(first));
    let is_indented = filled().any(|at| indent(at) != indent(first));
    let has_gap = |at: usize| page.lines[at].trim().contains(' ');
    let spaces_out_cells = filled().all(|at| !page.lines[at].contains(".."));
    let has_blocks = !spaces_out_cells && filled().any(has_gap);
    let is_named = page.marks.is_named(' ');
    let has_block_row = filled().count() < end - first && first > 0;
    if is_even && !(is_named || is_indented || has_blocks || has_block_row) {
        return None;
    }

    let cells = |line: &&'a str| {
        page.marks
            .split
            .letters(line.trim_end())
            .take(Grid::MAX_SIDE + 1)
            .map(Drawn::from)
            .collect()
    };
    let rows = page.lines[first..end].iter().take(Grid::MAX_SIDE + 1).map(cells).collect();
    let mut drawing = page.drawing(rows, first..end);
    if !is_named {
        drawing.note =
            Some("its spaces, and the ends of its short rows, are read as blocks".to_owned());
        // Rows that are only ragged, or only out of line, are more likely a slip.
        let is_shaped = has_blocks || is_indented && !is_even && !spaces_out_cells;
        drawing.unless_words_agree = (!is_shaped).then(|| Error::new("the rows are out of line"));
    }
    Some(drawing)
}
