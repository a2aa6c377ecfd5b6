//! Recognising and reading xd.

use std::collections::HashSet;

use core_xword::{Cell, Slot, letters};
use nom::Offset;

use super::clues::{ClueLine, Clues};
use super::metadata::{Metadata, SPLIT, key_and_value};
use super::sections::{Sections, is_grid_heading};
use super::{design, grid};
use crate::error::Error;
use crate::word::takes_a_cell;
use crate::xword::document::Document;
use crate::xword::findings::quoted;
use crate::xword::limits::{MAX_LINES, limit_lines};

const NAME: &str = "an xd file";

fn is_clue(line: &str) -> bool {
    line.starts_with(['A', 'D'])
        && line.contains(". ")
        && ClueLine::parse(line).is_some_and(|clue| clue.direction.is_some())
}

pub(crate) fn recognise(text: &str) -> bool {
    let mut lines = text.lines().take(MAX_LINES).map(str::trim);
    if lines.any(|line| is_grid_heading(line) || is_clue(line) && line.contains(" ~ ")) {
        return true;
    }
    // What is left to go by is metadata, then a grid, then clues without answers or nothing.
    // A drawn grid or a fill-in may have such a title too.
    let first = text.trim_start().lines().next().unwrap_or_default();
    if key_and_value(first).is_none() && !first.starts_with("<!--")
        || limit_lines(text, NAME).is_err()
    {
        return false;
    }
    let sections = Sections::of(text);
    let Ok(metadata) = Metadata::read(text, &sections.metadata) else { return false };
    let has_fill_in_marks = sections.grid.iter().any(|row| row.contains([' ', '\t', ',', ';']));
    if has_fill_in_marks || !is_one_block(text, &sections.grid) {
        return false;
    }
    let has_own_sign = !metadata.rebuses.is_empty()
        || metadata.get("special").is_some()
        || !sections.design.is_empty()
        || !sections.start.is_empty();
    match sections.clues.first() {
        Some(line) => is_clue(line),
        None => has_own_sign || explains_grid(text, &sections.grid, &metadata),
    }
}

/// Whether there are rows, and no blank line among them.
fn is_one_block(text: &str, rows: &[&str]) -> bool {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return false };
    !text[text.offset(first)..text.offset(last) + last.len()]
        .lines()
        .any(|line| line.trim().is_empty())
}

/// Whether each cell is one that xd knows, and taking `_` for no cell leaves whole entries.
fn explains_grid(text: &str, rows: &[&str], metadata: &Metadata) -> bool {
    let is_known = |drawn: &str| grid::unfilled(drawn).is_some() || drawn.chars().all(takes_a_cell);
    if !rows.iter().flat_map(|row| letters(row)).all(is_known) {
        return false;
    }
    let Ok(Document { grid, .. }) = grid::read(text, rows, metadata) else { return false };
    let in_slots: HashSet<_> = grid.slots().iter().flat_map(Slot::cells).collect();
    let is_whole = !in_slots.is_empty()
        && grid.positions().all(|at| !grid.is_white(at) || in_slots.contains(&at));
    is_whole || !grid.cells().contains(&Cell::Outside)
}

pub(in crate::xword) fn read(text: &str) -> Result<Document, Error> {
    limit_lines(text, NAME)?;
    let sections = Sections::of(text);
    if let Some(line) = sections.open_comment {
        return Err(Error::new("this comment never ends")
            .on(text, line, "")
            .help("a comment runs to the first line that ends with `-->`"));
    }
    let metadata = Metadata::read(text, &sections.metadata)?;
    let mut document = grid::read(text, &sections.grid, &metadata)?;
    let clues = Clues::read(text, &sections.clues, metadata.get(SPLIT))?;
    // Bars change the numbering, so they come before anything that looks at the clues.
    design::read(text, &sections.design, &mut document)?;
    clues.settle_dots(&mut document);
    clues.settle_stars(&mut document)?;
    grid::read_givens(text, &sections.start, &metadata, &mut document)?;
    clues.attach(&mut document);
    metadata.store(sections.notes.join("\n").trim(), &mut document);

    if sections.clues.is_empty() && document.grid.cells().contains(&Cell::Outside) {
        let remark =
            "it is read as xd, where `_` is a cell outside the puzzle; an empty cell is `.`";
        document.remarks.push(remark.to_owned());
    }
    if !sections.unknown.is_empty() {
        let headings = quoted(&sections.unknown);
        document.remarks.push(format!("what stands under {headings} is not read"));
        document.note_unread(format!("what stands under {headings}"));
    }
    if sections.has_comments {
        document.note_unread("the comments");
    }
    Ok(document)
}
