//! Telling an xd file from a drawn grid or a fill-in that has a title.

use std::collections::HashSet;

use core_xword::{Cell, Position, Slot, letters};
use nom::Offset;

use super::clue_line::ClueLine;
use super::metadata::{Metadata, key_and_value};
use super::read::check_size;
use super::read_grid::{self, unfilled_cell};
use super::sections::{Sections, is_grid_heading};
use crate::spelling::is_cell_character;
use crate::xword::limits::MAX_LINES;

pub(crate) fn recognise(text: &str) -> bool {
    let is_sure_sign =
        |line: &str| is_grid_heading(line) || (is_clue(line) && line.contains(" ~ "));
    text.lines().take(MAX_LINES).map(str::trim).any(is_sure_sign) || has_sections_of_xd(text)
}

fn is_clue(line: &str) -> bool {
    line.starts_with(['A', 'D'])
        && line.contains(". ")
        && ClueLine::parse(line).is_some_and(|clue| clue.direction.is_some())
}

/// Whether the text is metadata, then a grid, and then either nothing or clues without answers.
fn has_sections_of_xd(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let opens_like_xd = key_and_value(first_line).is_some() || first_line.starts_with("<!--");
    if !opens_like_xd || check_size(text).is_err() {
        return false;
    }

    let sections = Sections::of(text);
    let Ok(metadata) = Metadata::read(text, &sections.metadata) else { return false };
    let has_separators = sections.grid.iter().any(|row| row.contains([' ', '\t', ',', ';']));
    if has_separators || !are_adjacent_lines(text, &sections.grid) {
        return false;
    }
    if let Some(line) = sections.clues.first() {
        return is_clue(line);
    }

    let has_feature_of_xd = !metadata.rebuses.is_empty()
        || metadata.get("special").is_some()
        || !sections.design.is_empty()
        || !sections.start.is_empty();
    has_feature_of_xd || grid_makes_sense(text, &sections.grid, &metadata)
}

/// Whether there are some rows, with no blank line between them.
fn are_adjacent_lines(text: &str, rows: &[&str]) -> bool {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return false };
    let all_rows = &text[text.offset(first)..text.offset(last) + last.len()];
    all_rows.lines().all(|line| !line.trim().is_empty())
}

/// Whether the rows are a sensible grid when they are read as xd.
///
/// xd takes `_` for a cell outside the puzzle, while many people draw an empty cell that way. It
/// was probably meant as an empty cell if reading it as xd leaves a letter in no entry.
fn grid_makes_sense(text: &str, rows: &[&str], metadata: &Metadata) -> bool {
    let is_known =
        |drawn: &str| unfilled_cell(drawn).is_some() || drawn.chars().all(is_cell_character);
    if !rows.iter().flat_map(|row| letters(row)).all(is_known) {
        return false;
    }
    let Ok(document) = read_grid::read(text, rows, metadata) else { return false };
    let grid = &document.grid;
    if !grid.cells().contains(&Cell::Outside) {
        return true;
    }

    let in_entries: HashSet<Position> = grid.slots().iter().flat_map(Slot::cells).collect();
    let mut white_cells = grid.positions().filter(|&at| grid.is_white(at));
    !in_entries.is_empty() && white_cells.all(|at| in_entries.contains(&at))
}
