//! Drawn grids: ours, spreadsheets', HackerRank's and the Prolog problems'.
//!
//! Each reading shares the page's lines out among a title, the rows and the words, and must explain
//! them all. If two do, the one that the words' lengths fit is taken, and the marked one if they fit
//! both. If they fit neither, the error names both readings.

mod doubt;
mod explain;
mod marked;
mod page;
mod row;
mod spaced;
mod spreadsheet;

use core_xword::Grid;

use self::explain::{Explained, explain};
use self::page::Page;
use self::row::Marks;
pub use self::row::write_grid;
pub(super) use self::row::write_with_bars;
use super::document::Document;
use crate::error::Error;
use crate::word::Spelling;

/// Whether some early line is plainly a row of a grid.
pub(crate) fn recognise(text: &str) -> bool {
    let page = Page::opening(text, Marks::default(), Grid::MAX_SIDE);
    (0..page.lines.len()).any(|at| page.is_marked(at))
}

/// Whether the text opens with rows of one width, as a finished grid of digits does.
pub(crate) fn opens_evenly(text: &str) -> bool {
    let page = Page::opening(text.trim_start(), Marks::default(), Grid::MAX_SIDE);
    (0..)
        .take_while(|&at| !page.is_blank(at))
        .all(|at| page.width(at).is_some() && page.width(at) == page.width(0))
}

pub(super) fn read(text: &str, blocks: &str, spelling: Spelling) -> Result<Document, Error> {
    let page = Page::new(text, Marks { blocks, split: spelling.split() });
    let explain = |drawing| explain(&page, drawing, spelling);

    let mut sheets = spreadsheet::read(&page)?.into_iter().map(explain);
    if let Some(likeliest) = sheets.next() {
        return among_sheets(likeliest, sheets.flatten());
    }
    let spaced = spaced::read(&page).map(explain);
    if page.marks.is_named(' ')
        && let Some(spaced) = spaced
    {
        return Ok(spaced?.document);
    }
    match (marked::read(&page).and_then(explain), spaced) {
        (Ok(marked), Some(Ok(spaced))) if marked.fits != spaced.fits => {
            Ok(if marked.fits { marked } else { spaced }.document)
        }
        (Ok(marked), Some(Ok(_))) if marked.fits => Ok(marked.document),
        (Ok(_), Some(Ok(_))) => {
            Err(Error::new("the grid's spaces could be blocks, or mean nothing")
                .help("draw each block as `#`, and line the rows up"))
        }
        (Ok(only), _) | (Err(_), Some(Ok(only))) => Ok(only.document),
        (Err(error), _) => Err(error),
    }
}

/// The likeliest reading of a spreadsheet, unless its words fit only another.
fn among_sheets(
    likeliest: Result<Explained, Error>,
    others: impl Iterator<Item = Explained>,
) -> Result<Document, Error> {
    if likeliest.as_ref().is_ok_and(|reading| reading.fits || reading.document.words().is_none()) {
        return Ok(likeliest?.document);
    }
    let mut fitting = others.filter(|reading| reading.fits).map(|reading| reading.document);
    let Some(first) = fitting.next() else { return Ok(likeliest?.document) };
    if fitting.any(|other| other.grid() != first.grid()) {
        return Err(Error::new("the empty fields at the grid's edges could be cells, or padding")
            .help("draw each empty cell as `.`"));
    }
    Ok(first)
}
