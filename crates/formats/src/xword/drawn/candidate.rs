//! Builds a document from one reading of a text, or says why that reading cannot be right.

use core_xword::{Cell, Direction, Grid};

use super::lines::DrawnLines;
use super::notation::{CellMeaning, DrawnRow, gaps_between};
use super::reading::Reading;
use crate::error::{Error, Remedy};
use crate::spelling::Spelling;
use crate::tally::Tally;
use crate::xword::document::Document;
use crate::xword::layout::Layout;
use crate::xword::words::{WordList, lengths_match};

/// Text above the grid that does not fit it needs this many entries to be taken for its words.
const MIN_WORDS_ABOVE_GRID: usize = 3;

/// A document that accounts for every line of the text.
pub(super) struct Candidate {
    pub(super) document: Document,
    /// Whether there are words, and they have just the lengths that the grid needs.
    pub(super) words_fit: bool,
}

impl Candidate {
    pub(super) fn build(
        lines: &DrawnLines,
        reading: Reading,
        spelling: Spelling,
    ) -> Result<Self, Error> {
        let grid = build_grid(lines, &reading.rows, spelling)?;
        let Surroundings { title, list } = Surroundings::read(lines, &reading, &grid, spelling)?;
        let has_words = !list.words.is_empty();
        let words_fit = has_words && lengths_match(&grid, &list.words);

        if let Some(error) = reading.error_unless_confirmed
            && !(has_words && list.words.len() == grid.slots().len())
        {
            return Err(error);
        }

        // Words that fit prove the reading right. Without them, two mistakes must be ruled out.
        if !words_fit {
            refuse_rows_in_title(lines, title, &grid)?;
            if has_nothing_to_fill(&grid, &list) {
                refuse_spaces(lines, reading.drawing)?;
            }
        }

        // Words above the grid are how the ragged style is normally laid out. If they fit, what the
        // reading assumes is no surprise to the user.
        let are_words_above = title.is_empty() && !reading.above.is_empty();
        let mut tally = Tally::default();
        if !(words_fit && are_words_above) {
            tally.remarks.extend(reading.note);
        }
        tally.add_unused_lines("title line", title);
        for (_, _, clue) in list.clues() {
            tally.add_unused("clue", clue);
        }

        let mut document = if has_words {
            Document::fill_in(grid, list.words)
        } else {
            Document::new(grid, Layout::Grid)
        };
        document.remarks = [tally.notes(), list.notes].concat();
        document.check_marks(lines.notation.named_blocks)?;
        Ok(Self { document, words_fit })
    }
}

/// What stands above and below the rows.
struct Surroundings<'a> {
    /// The text above the rows, or nothing if that text is the words.
    title: &'a str,
    /// The words. There may be none.
    list: WordList,
}

impl<'a> Surroundings<'a> {
    /// Takes the words from below the rows. If there are none there, they may be above the rows.
    fn read(
        lines: &DrawnLines,
        reading: &Reading<'a>,
        grid: &Grid,
        spelling: Spelling,
    ) -> Result<Self, Error> {
        let read_list = |part| WordList::read_part(lines.text, part, Some(grid), spelling);

        let below = read_list(reading.below)?;
        if below.words.is_empty()
            && let Ok(mut above) = read_list(reading.above)
            && is_meant_for_grid(&above, grid)
        {
            above.notes.extend(below.notes);
            return Ok(Self { title: "", list: above });
        }
        Ok(Self { title: reading.above, list: below })
    }
}

/// Whether a list that was read from above a grid is its words, and not its title.
fn is_meant_for_grid(list: &WordList, grid: &Grid) -> bool {
    let count = list.words.len();
    let fits = count > 0 && lengths_match(grid, &list.words);
    let is_too_long_for_title = count >= MIN_WORDS_ABOVE_GRID && count > grid.slots().len() / 2;
    fits || is_too_long_for_title
}

fn build_grid(lines: &DrawnLines, rows: &[DrawnRow], spelling: Spelling) -> Result<Grid, Error> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut grid = Grid::new(width, rows.len())?;
    grid.set_split(spelling.split());
    refuse_two_open_marks(lines, rows)?;

    // A single `|` between every two neighbours only separates them.
    let are_pipes_bars =
        rows.iter().flat_map(|row| gaps_between(row)).any(|gap| gap.matches('|').count() != 1);

    for position in grid.positions() {
        // In the ragged style, blocks fill the end of a short row.
        let Some(cell) = rows[position.row].get(position.column) else {
            grid[position] = Cell::Block;
            continue;
        };

        grid[position] = match lines.notation.meaning(cell.mark) {
            Some(CellMeaning::Open) => Cell::Open,
            Some(CellMeaning::Deferred) => Cell::Deferred,
            Some(CellMeaning::Given(text)) => Cell::Filled(spelling.spell(text)),
            // Only the ragged style passes on a mark with no meaning, which is its space.
            Some(CellMeaning::Block) | None => Cell::Block,
        };
        if cell.gap.contains('=') {
            grid.add_bar(position, Direction::Down);
        }
        if cell.gap.contains('|') && are_pipes_bars {
            grid.add_bar(position, Direction::Across);
        }
    }
    Ok(grid)
}

/// Fails if open cells are drawn in two ways, as `.` and `-`. One of the two is probably a block,
/// unless the user has said what the blocks are.
fn refuse_two_open_marks(lines: &DrawnLines, rows: &[DrawnRow]) -> Result<(), Error> {
    if !lines.notation.named_blocks.is_empty() {
        return Ok(());
    }

    let marks = rows.iter().flatten().map(|cell| cell.mark);
    let mut open_marks =
        marks.filter(|mark| lines.notation.meaning(mark) == Some(CellMeaning::Open));
    let Some(first) = open_marks.next() else {
        return Ok(());
    };
    let Some(second) = open_marks.find(|&mark| mark != first) else {
        return Ok(());
    };

    let describe = |mark: &str| match mark {
        "" => "nothing".to_owned(),
        _ => format!("`{mark}`"),
    };
    let message = format!(
        "cells hold both {} and {}, and either could be a block",
        describe(first),
        describe(second)
    );

    // Naming the space as a block makes blocks of empty fields.
    let likely_block = if second.is_empty() { " " } else { second };
    Err(Error::new(message)
        .on(lines.text, second, "")
        .remedy(Remedy::NameBlock(Some(likely_block.to_owned()))))
}

/// Fails if the last two lines of the title could as well be rows that a blank line has cut off.
///
/// The title is the start of the text, so its lines have the same indices as the text's.
fn refuse_rows_in_title(lines: &DrawnLines, title: &str, grid: &Grid) -> Result<(), Error> {
    let could_be_row =
        |index: usize| lines.width(index) == Some(grid.width()) && !lines.is_prose(index);
    let mut upwards = (0..title.lines().count()).rev().filter(|&index| !lines.is_blank(index));

    if upwards.next().is_some_and(could_be_row)
        && let Some(second_last) = upwards.next()
        && could_be_row(second_last)
    {
        return Err(lines
            .error_at(second_last, "these lines could be rows of the grid, or a title")
            .help("remove the blank line under them if they are rows, or remove them if not"));
    }
    Ok(())
}

/// Whether the grid has no open cell, though it ought to: it has words to place, or is all blocks.
fn has_nothing_to_fill(grid: &Grid, list: &WordList) -> bool {
    let has_open_cell = grid.cells().contains(&Cell::Open);
    let is_all_blocks = !grid.cells().iter().any(Cell::is_white);
    !has_open_cell && (!list.words.is_empty() || is_all_blocks)
}

/// Fails if `drawing` has a space, which may have been meant as an open cell.
fn refuse_spaces(lines: &DrawnLines, drawing: &str) -> Result<(), Error> {
    if let Some(space) = drawing.matches(' ').next()
        && !lines.notation.is_named_block(' ')
    {
        return Err(Error::new("a space could be an empty cell, or only a gap between cells")
            .on(lines.text, space, "")
            .help("draw each empty cell as `.`"));
    }
    Ok(())
}
