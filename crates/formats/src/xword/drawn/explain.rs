//! From one reading of a page to a document, accounting for every line, or to why it cannot be.

use core_xword::{Cell, Direction, Grid};

use super::page::{Drawing, Page};
use super::row::{Meaning, are_pipes_separators};
use crate::error::{Error, Remedy};
use crate::tally::Tally;
use crate::word::Spelling;
use crate::xword::document::Document;
use crate::xword::layout::Layout;
use crate::xword::words::{WordList, lengths_match};

pub(super) struct Explained {
    pub(super) document: Document,
    /// Whether it has words, of just the lengths that its grid needs.
    pub(super) fits: bool,
}

pub(super) fn explain(
    page: &Page,
    drawing: Drawing,
    spelling: Spelling,
) -> Result<Explained, Error> {
    let grid = build(page, &drawing, spelling)?;
    let slots = grid.slots().len();
    let read_list = |list| WordList::within(page.text, list, Some(&grid), spelling);
    let mut list = read_list(drawing.below)?;
    let mut title = drawing.above;
    if list.words.is_empty() {
        // Above the grid stands either a title, or the words.
        let above = read_list(drawing.above).unwrap_or_default();
        let count = above.words.len();
        if count > 0 && lengths_match(&grid, &above.words) || count > 2 && count > slots / 2 {
            let below = std::mem::replace(&mut list, above);
            list.notes.extend(below.notes);
            title = "";
        }
    }
    let fits = !list.words.is_empty() && lengths_match(&grid, &list.words);
    if let Some(error) = drawing
        .unless_words_agree
        .clone()
        .filter(|_| list.words.is_empty() || list.words.len() != slots)
    {
        return Err(error);
    }
    if !fits {
        refuse_rows_as_title(page, title, &grid)?;
        refuse_spaces_as_cells(page, &drawing, &grid, !list.words.is_empty())?;
    }

    let mut unused = Tally::default();
    unused
        .remarks
        .extend(drawing.note.filter(|_| !fits || drawing.above.is_empty() || !title.is_empty()));
    unused.leave_lines("title line", title);
    list.clues().for_each(|(_, _, clue)| unused.leave("clue", clue));
    let mut document = match list.words.is_empty() {
        true => Document::new(grid, Layout::Grid),
        false => Document::fill_in(grid, list.words),
    };
    document.remarks = [unused.notes(), list.notes].concat();
    document.refuse_doubtful_marks(!page.marks.blocks.is_empty())?;
    Ok(Explained { document, fits })
}

fn build(page: &Page, drawing: &Drawing, spelling: Spelling) -> Result<Grid, Error> {
    let width = drawing.rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut grid = Grid::new(width, drawing.rows.len())?;
    grid.set_split(spelling.split());
    let pipes_are_bars = !are_pipes_separators(&drawing.rows);
    let mut open_mark = None;
    for at in grid.positions() {
        let Some(drawn) = drawing.rows[at.row].get(at.column) else {
            grid[at] = Cell::Block;
            continue;
        };
        grid[at] = match page.marks.meaning(drawn.mark) {
            Some(Meaning::Block) | None => Cell::Block,
            Some(Meaning::Deferred) => Cell::Deferred,
            Some(Meaning::Given(text)) => Cell::Filled(spelling.spell(text)),
            Some(Meaning::Open) => {
                let usual = *open_mark.get_or_insert(drawn.mark);
                if usual != drawn.mark && page.marks.blocks.is_empty() {
                    return Err(two_open_marks(page, usual, drawn.mark));
                }
                Cell::Open
            }
        };
        if drawn.gap.contains('=') {
            grid.add_bar(at, Direction::Down);
        }
        if drawn.gap.contains('|') && pipes_are_bars {
            grid.add_bar(at, Direction::Across);
        }
    }
    Ok(grid)
}

fn two_open_marks(page: &Page, usual: &str, other: &str) -> Error {
    let name =
        |mark: &str| if mark.is_empty() { "nothing".to_owned() } else { format!("`{mark}`") };
    let message =
        format!("cells hold both {} and {}, and either could be a block", name(usual), name(other));
    let suspect = if other.is_empty() { " " } else { other };
    Error::new(message).on(page.text, other, "").remedy(Remedy::NameBlock(Some(suspect.to_owned())))
}

/// Refuses a title whose last two lines could as well be rows that a blank line has cut off.
fn refuse_rows_as_title(page: &Page, title: &str, grid: &Grid) -> Result<(), Error> {
    let lines = (0..title.lines().count()).rev().filter(|&at| !page.is_blank(at));
    let could_be_row = |&at: &usize| page.width(at) == Some(grid.width()) && !page.is_prose(at);
    match lines.take(2).take_while(could_be_row).nth(1) {
        Some(at) => Err(page
            .error(at, "these lines could be rows of the grid, or a title", "")
            .help("remove the blank line under them if they are rows, or remove them if not")),
        None => Ok(()),
    }
}

/// Refuses a grid with nothing to fill, if its open cells may have been drawn as spaces.
fn refuse_spaces_as_cells(
    page: &Page,
    drawing: &Drawing,
    grid: &Grid,
    has_words: bool,
) -> Result<(), Error> {
    let has = |test: fn(&Cell) -> bool| grid.cells().iter().any(test);
    let is_suspect = !has(|cell| *cell == Cell::Open) && (has_words || !has(Cell::is_white));
    match drawing.drawn.matches(' ').next() {
        Some(space) if is_suspect && !page.marks.is_named(' ') => {
            Err(Error::new("a space could be an empty cell, or only a gap between cells")
                .on(page.text, space, "")
                .help("draw each empty cell as `.`"))
        }
        _ => Ok(()),
    }
}
