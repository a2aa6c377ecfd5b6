//! Reading xd's grid and its grid of givens. Each cell is one character, with its marks.

use std::collections::BTreeSet;

use core_xword::{Cell, Grid, Position, letters};

use super::SECTIONS_HELP;
use super::metadata::Metadata;
use crate::error::Error;
use crate::xword::document::Document;
use crate::xword::layout::Layout;

/// Version 4 draws a cell whose letter is not known in this way.
const UNKNOWN_LETTER: &str = "?";

/// The cell that a character stands for, unless it stands for a letter or a rebus.
pub(super) fn unfilled_cell(drawn: &str) -> Option<Cell> {
    match drawn {
        "#" | "■" => Some(Cell::Block),
        "_" | "＿" => Some(Cell::Outside),
        "." | UNKNOWN_LETTER => Some(Cell::Open),
        _ => None,
    }
}

/// The dots of a grid, which are empty cells in older files and blocks in version 4.
pub(super) struct Dots {
    pub(super) positions: Vec<Position>,
    /// Whether the grid draws its empty cells in another way, as version 4 does.
    pub(super) has_unknown_letters: bool,
}

impl Dots {
    pub(super) fn of(rows: &[&str], metadata: &Metadata) -> Self {
        let mut positions = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            let columns = letters(text).enumerate().filter(|&(_, drawn)| drawn == ".");
            positions.extend(columns.map(|(column, _)| Position::new(row, column)));
        }
        let has_unknown_letters = !metadata.rebuses.contains_key(UNKNOWN_LETTER)
            && rows.iter().any(|row| row.contains(UNKNOWN_LETTER));
        Self { positions, has_unknown_letters }
    }
}

/// The same as [`unfilled_cell`], except that a file may use `?` as the key of a rebus.
fn unfilled_cell_in_file(drawn: &str, metadata: &Metadata) -> Option<Cell> {
    let is_rebus = drawn == UNKNOWN_LETTER && metadata.rebuses.contains_key(drawn);
    if is_rebus { None } else { unfilled_cell(drawn) }
}

/// Whether a character marks its cell as circled or shaded, by being in lower case. `ß` does not,
/// because that letter has no other form in a grid.
pub(super) fn marks_special_cell(drawn: &str) -> bool {
    drawn.starts_with(|c: char| c.is_lowercase() && c != 'ß')
}

/// Pairs each cell of `grid` with its character in `rows`. Fails if there are rows and they have
/// another shape. `section` names them for the error.
pub(super) fn characters_by_cell<'a>(
    text: &str,
    rows: &[&'a str],
    grid: &Grid,
    section: &str,
) -> Result<Vec<(Position, &'a str)>, Error> {
    let width = grid.width();
    for row in rows {
        if letters(row).count() != width || row.contains([' ', '\t']) {
            let message = format!("this is not a whole row of the xd file's {section}");
            return Err(Error::new(message).on(
                text,
                row,
                format!("the grid is {width} cells wide"),
            ));
        }
    }

    let height = grid.height();
    if let Some(last) = rows.last()
        && rows.len() != height
    {
        let message = format!("the xd file's {section} needs {height} rows, as its grid has");
        return Err(Error::new(message).on(text, last, format!("this is row {}", rows.len())));
    }
    Ok(grid.positions().zip(rows.iter().flat_map(|row| letters(row))).collect())
}

/// Reads the grid section into a new document.
pub(super) fn read(text: &str, rows: &[&str], metadata: &Metadata) -> Result<Document, Error> {
    let Some(first_row) = rows.first() else {
        return Err(Error::new("this xd file has no grid").help(SECTIONS_HELP));
    };
    let grid = Grid::new(letters(first_row).count(), rows.len())?;
    let mut document = Document::new(grid, Layout::Xd);

    let special = metadata.get("special").map(str::to_lowercase);
    let mut special_cells = BTreeSet::new();
    for (at, drawn) in characters_by_cell(text, rows, &document.grid, "grid")? {
        let rebus = metadata.rebuses.get(drawn);
        if let Some(cell) = unfilled_cell_in_file(drawn, metadata) {
            document.grid[at] = cell;
        } else if let Some(answers) = rebus {
            document.set_answers(at, answers)?;
        } else {
            document.set_answers(at, &[drawn])?;
        }

        // A rebus key in lower case marks its cell only if the file says that it has special cells.
        if marks_special_cell(drawn) && (special.is_some() || rebus.is_none()) {
            special_cells.insert(at);
        }
    }

    mark_special_cells(special_cells, special.as_deref(), &mut document);
    Ok(document)
}

/// Shades or circles the cells. `special` is the value of the file's `Special` key.
fn mark_special_cells(cells: BTreeSet<Position>, special: Option<&str>, document: &mut Document) {
    if cells.is_empty() {
        return;
    }
    match special {
        Some("shaded") => {
            document.shaded = cells;
            return;
        }
        Some("circle") => {}
        Some(other) => document.remark(format!("`Special: {other}` is read as `Special: circle`")),
        None => document.remark("its lower-case letters are read as circled"),
    }
    document.circles = cells;
}

/// Reads the `## Start` section, which is the grid as the solver first sees it.
pub(super) fn read_givens(
    text: &str,
    rows: &[&str],
    metadata: &Metadata,
    document: &mut Document,
) -> Result<(), Error> {
    let mut conflicts = Vec::new();
    for (at, drawn) in characters_by_cell(text, rows, &document.grid, "`## Start`")? {
        if unfilled_cell_in_file(drawn, metadata).is_some() {
            continue;
        }
        let given = metadata.rebuses.get(drawn).map_or(drawn, |answers| answers[0]);
        if document.grid.is_white(at) {
            document.add_given(at, given, &mut conflicts)?;
        } else {
            conflicts.push(format!("{at} is a block, not {given}"));
        }
    }
    document.warn_of_conflicting_givens(&conflicts);
    Ok(())
}
