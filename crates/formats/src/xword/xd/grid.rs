//! xd's grid and its grid of givens, read and drawn. A cell is one character, with its marks.

use std::collections::{BTreeSet, HashMap, HashSet};

use core_xword::{Cell, Grid, Position, letters};

use super::metadata::{Metadata, SECTIONS_HELP};
use crate::error::Error;
use crate::word::takes_a_cell;
use crate::xword::document::Document;
use crate::xword::layout::Layout;

/// The cell that a character stands for, unless that is a filled one.
pub(super) fn unfilled(drawn: &str) -> Option<Cell> {
    match drawn {
        "#" | "■" => Some(Cell::Block),
        "_" | "＿" => Some(Cell::Outside),
        "." => Some(Cell::Open),
        _ => None,
    }
}

/// Lower case marks a special cell. ß is the only form that its letter has in a grid.
fn is_lower_case(drawn: &str) -> bool {
    drawn.starts_with(|c: char| c.is_lowercase() && c != 'ß')
}

/// The characters of a section that has one for each cell of `grid`.
pub(super) fn cells<'a>(
    text: &str,
    rows: &[&'a str],
    grid: &Grid,
    section: &str,
) -> Result<Vec<(Position, &'a str)>, Error> {
    let (width, height) = (grid.width(), grid.height());
    if let Some(row) =
        rows.iter().find(|row| letters(row).count() != width || row.contains([' ', '\t']))
    {
        let message = format!("this is not a whole row of the xd file's {section}");
        return Err(Error::new(message).on(text, row, format!("the grid is {width} cells wide")));
    }
    if let Some(last) = rows.last().filter(|_| rows.len() != height) {
        let message = format!("the xd file's {section} needs {height} rows, as its grid has");
        return Err(Error::new(message).on(text, last, format!("this is row {}", rows.len())));
    }
    Ok(grid.positions().zip(rows.iter().flat_map(|row| letters(row))).collect())
}

pub(super) fn read(text: &str, rows: &[&str], metadata: &Metadata) -> Result<Document, Error> {
    let Some(first) = rows.first() else {
        return Err(Error::new("this xd file has no grid").help(SECTIONS_HELP));
    };
    let mut document = Document::new(Grid::new(letters(first).count(), rows.len())?, Layout::Xd);
    let special = metadata.get("special").map(str::to_lowercase);
    let mut lower_case = BTreeSet::new();
    for (at, drawn) in cells(text, rows, &document.grid, "grid")? {
        let rebus = metadata.rebuses.get(drawn);
        match (unfilled(drawn), rebus) {
            (Some(cell), _) => document.grid[at] = cell,
            (None, Some(values)) => document.put(at, values)?,
            (None, None) => document.put(at, &[drawn])?,
        }
        if is_lower_case(drawn) && (special.is_some() || rebus.is_none()) {
            lower_case.insert(at);
        }
    }
    let remark = match special.as_deref() {
        Some("circle" | "shaded") => None,
        _ if lower_case.is_empty() => None,
        Some(other) => Some(format!("`Special: {other}` is read as `Special: circle`")),
        None => Some("its lower-case letters are read as circled".to_owned()),
    };
    document.remarks.extend(remark);
    match special.as_deref() {
        Some("shaded") => document.shaded = lower_case,
        _ => document.circles = lower_case,
    }
    Ok(document)
}

pub(super) fn read_givens(
    text: &str,
    rows: &[&str],
    metadata: &Metadata,
    document: &mut Document,
) -> Result<(), Error> {
    let mut faults = Vec::new();
    for (at, drawn) in cells(text, rows, &document.grid, "`## Start`")? {
        let letters = metadata.rebuses.get(drawn).map_or(drawn, |values| values[0]);
        match unfilled(drawn) {
            Some(_) => {}
            None if document.grid.is_white(at) => faults.extend(document.give(at, letters)?),
            None => faults.push(format!("{at} is a block, not {letters}")),
        }
    }
    document.warn_of_givens(&faults);
    Ok(())
}

/// A grid as xd draws it.
pub(super) struct Drawing {
    /// The character of each cell.
    cells: Vec<String>,
    /// The value of `Rebus`.
    pub(super) rebuses: String,
}

impl Drawing {
    /// Draws the `special` cells in lower case.
    pub(super) fn new(document: &Document, special: &BTreeSet<Position>) -> Result<Self, Error> {
        let grid = &document.grid;
        let taken: HashSet<String> =
            grid.positions().filter_map(|at| direct(document, at, special.contains(&at))).collect();
        let is_free = |key: &String| !taken.contains(key);
        let symbols = "1234567890@$%&*+!?^<>".chars().chain('①'..='⑳').chain('☀'..='⛿');
        let mut plain_keys = symbols.chain('一'..='鿿').map(String::from).filter(is_free);
        let mut special_keys = ('a'..='z').chain('α'..='ρ').map(String::from).filter(is_free);

        let mut keys: HashMap<(Vec<&str>, bool), String> = HashMap::new();
        let (mut cells, mut pairs) = (Vec::new(), Vec::new());
        for at in grid.positions() {
            let is_special = special.contains(&at);
            if let Some(drawn) = direct(document, at, is_special) {
                cells.push(drawn);
                continue;
            }
            let others = document.alternatives.get(&at).into_iter().flatten().map(String::as_str);
            let meaning = (Vec::from_iter(grid[at].text().into_iter().chain(others)), is_special);
            if let Some(key) = keys.get(&meaning) {
                cells.push(key.clone());
                continue;
            }
            let ends_a_pair = |c: char| c == ',' || c.is_whitespace() || c.is_control();
            let key = if is_special { special_keys.next() } else { plain_keys.next() };
            let Some(key) = key.filter(|_| !meaning.0.concat().contains(ends_a_pair)) else {
                let message = format!("xd cannot hold the rebus at {at}");
                return Err(Error::new(message).help("write ipuz or jpz"));
            };
            pairs.extend(meaning.0.iter().map(|value| format!("{key}={value}")));
            cells.push(key.clone());
            keys.insert(meaning, key);
        }
        Ok(Self { cells, rebuses: pairs.join(" ") })
    }

    pub(super) fn answers(&self, grid: &Grid) -> String {
        rows(grid, self.cells.iter().map(String::as_str))
    }

    pub(super) fn givens(&self, document: &Document) -> String {
        let grid = &document.grid;
        let cells = grid.positions().zip(&self.cells).map(|(at, drawn)| match grid.is_white(at) {
            true if document.givens.contains(&at) => drawn.as_str(),
            true => ".",
            false => "#",
        });
        rows(grid, cells)
    }
}

/// The character that shows a cell, unless it needs a rebus key.
fn direct(document: &Document, at: Position, is_special: bool) -> Option<String> {
    let text = match &document.grid[at] {
        Cell::Filled(text) => text,
        Cell::Block => return Some("#".to_owned()),
        Cell::Outside => return Some("_".to_owned()),
        _ => return Some(".".to_owned()),
    };
    // The reader splits rows the usual way, whatever the grid's own split: the text has to be one
    // letter that does not cling to the one before.
    let stands_alone = letters(&format!("#{text}")).skip(1).eq([text.as_str()]);
    if !stands_alone
        || is_lower_case(text)
        || !text.chars().all(takes_a_cell)
        || document.alternatives.contains_key(&at)
    {
        return None;
    }
    if !is_special {
        return Some(text.clone());
    }
    let lower = text.to_lowercase();
    (lower != *text && lower.to_uppercase() == *text).then_some(lower)
}

/// One character for each cell, as lines.
pub(super) fn rows<'a>(grid: &Grid, cells: impl IntoIterator<Item = &'a str>) -> String {
    let mut text = String::new();
    for (at, drawn) in grid.positions().zip(cells) {
        text += drawn;
        text.extend((at.column + 1 == grid.width()).then_some('\n'));
    }
    text
}
