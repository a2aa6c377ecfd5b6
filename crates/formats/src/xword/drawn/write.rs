//! Draws a grid as text, in a form that the reader of drawn grids understands.

use core_xword::{Cell, Direction, Grid, Position, Split};
use unicode_normalization::char::is_combining_mark;

use crate::spelling::is_cell_character;
use crate::text::printable;

/// Draws a grid with one line to a row. A rebus is put in parentheses, and bars are not shown.
pub fn write_grid(grid: &Grid) -> String {
    draw(grid, |_, _| {})
}

/// Draws a grid with `=` after a cell that has a bar under it, and `|` for a bar on its right.
pub(in crate::xword) fn write_with_bars(grid: &Grid) -> String {
    // A single `|` between every pair of cells would be read as a mere separator.
    let has_bar_between_every_pair = grid
        .positions()
        .filter(|position| position.column + 1 < grid.width())
        .all(|position| grid.has_bar(position, Direction::Across));
    let right_bar = if has_bar_between_every_pair { "||" } else { "|" };

    draw(grid, |text, position| {
        if grid.has_bar(position, Direction::Down) {
            text.push('=');
        }
        if grid.has_bar(position, Direction::Across) {
            text.push_str(right_bar);
        }
    })
}

/// Draws the marks of a grid, and calls `push_gap` after each one.
fn draw(grid: &Grid, push_gap: impl Fn(&mut String, Position)) -> String {
    let mut text = String::with_capacity(grid.cells().len() + grid.height());
    for row in 0..grid.height() {
        for column in 0..grid.width() {
            let position = Position::new(row, column);
            push_mark(&mut text, &grid[position], grid.split());
            push_gap(&mut text, position);
        }
        text.push('\n');
    }
    text
}

/// Adds the mark that stands for one cell.
pub(super) fn push_mark(text: &mut String, cell: &Cell, split: Split) {
    match cell {
        Cell::Filled(content) if is_one_letter(content, split) => text.push_str(content),
        Cell::Filled(content) => {
            // A parenthesis inside a rebus would end it early.
            let rebus = printable(content).replace('(', "[").replace(')', "]");
            text.push('(');
            text.push_str(&rebus);
            text.push(')');
        }
        Cell::Open => text.push('.'),
        Cell::Deferred => text.push('*'),
        // A drawn grid has no mark for a cell outside the puzzle, so that becomes a block too.
        _ => text.push('#'),
    }
}

/// Whether a cell's content can be drawn without parentheses.
fn is_one_letter(content: &str, split: Split) -> bool {
    if let [byte] = content.as_bytes() {
        return byte.is_ascii_alphanumeric();
    }

    // A combining mark at the start would join the cell before it.
    content.chars().all(is_cell_character)
        && !content.starts_with(is_combining_mark)
        && split.letters(content).count() <= 1
}
