//! Drawn grids: ours, spreadsheets', HackerRank's and the Prolog problems'.

mod doubt;
mod locate;
mod row;

use core_xword::{Cell, Grid, Position, letters};

use self::locate::{Drawing, locate};
use self::row::{Marks, Meaning};
use super::document::Document;
use super::words::{self, lengths_match};
use super::{Layout, ReadOptions};
use crate::error::Error;
use crate::text::{printable, takes_a_cell};

/// Whether some early line is plainly a row of a grid.
pub(crate) fn recognise(text: &str) -> bool {
    let marks = Marks { blocks: "" };
    text.lines().take(Grid::MAX_SIDE).any(|line| marks.row(line).is_some_and(|row| row.is_marked))
}

/// How many cells a line has, if it could be a row.
pub(super) fn width(line: &str) -> Option<usize> {
    Marks { blocks: "" }.row(line).map(|row| row.cells.len())
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Document, Error> {
    let marks = Marks { blocks: &options.blocks };
    let drawing = locate(text, &marks)?;
    let grid = build(text, &drawing, &marks)?;
    let read_list = |list| words::read(text, list, Some(&grid), options.accents);
    let mut words = read_list(drawing.after)?;
    if words.is_empty() {
        // Above the grid stands either a title, or the words.
        let above = read_list(drawing.before).unwrap_or_default();
        if lengths_match(&grid, &above) || above.len() > grid.slots().len() / 2 && above.len() > 2 {
            words = above;
        }
    }
    if words.is_empty() {
        return Ok(Document::new(grid, Layout::Grid));
    }
    let document = Document::fill_in(grid, words);
    document.refuse_doubtful_marks(!options.blocks.is_empty())?;
    Ok(document)
}

fn build(text: &str, drawing: &Drawing, marks: &Marks) -> Result<Grid, Error> {
    let width = drawing.rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut grid = Grid::new(width, drawing.rows.len())?;
    let mut open_mark: Option<&str> = None;
    for at in grid.positions() {
        let Some(&drawn) = drawing.rows[at.row].get(at.column) else {
            grid[at] = Cell::Block;
            continue;
        };
        grid[at] = match marks.meaning(drawn) {
            Some(Meaning::Block) | None => Cell::Block,
            Some(Meaning::Deferred) => Cell::Deferred,
            Some(Meaning::Given(text)) => Cell::Filled(text.to_owned()),
            Some(Meaning::Open) => {
                let usual = *open_mark.get_or_insert(drawn);
                if usual != drawn && marks.blocks.is_empty() {
                    let name = |mark: &str| {
                        if mark.is_empty() { "nothing".to_owned() } else { format!("`{mark}`") }
                    };
                    let message = format!(
                        "cells hold both {} and {}, and either could be a block",
                        name(usual),
                        name(drawn)
                    );
                    let help = "name the block with --block (a space for empty cells), or give --block '#' if both are open";
                    return Err(Error::new(message).on(text, drawn, "").help(help));
                }
                Cell::Open
            }
        };
    }
    Ok(grid)
}

fn push_cell(drawn: &mut String, cell: &Cell) {
    match cell {
        Cell::Filled(text) if text.chars().all(takes_a_cell) && letters(text).nth(1).is_none() => {
            drawn.push_str(text)
        }
        Cell::Filled(text) => drawn.extend(["(", &printable(text), ")"]),
        Cell::Open => drawn.push('.'),
        Cell::Deferred => drawn.push('*'),
        _ => drawn.push('#'),
    }
}

/// Draws a grid, one line to a row, with a rebus in parentheses. Bars are not shown.
pub fn write_grid(grid: &Grid) -> String {
    let mut drawn = String::with_capacity(grid.cells().len() + grid.height());
    for row in 0..grid.height() {
        (0..grid.width())
            .for_each(|column| push_cell(&mut drawn, &grid[Position::new(row, column)]));
        drawn.push('\n');
    }
    drawn
}
