//! Reading the grid of a .jpz file.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use core_xword::{Cell, Grid, Position};
use serde_json::json;

use super::element::Element;
use crate::error::Error;
use crate::xword::cell_style::{CORNER_MARKS, Side, TEXT_COLOUR, TOP_RIGHT, parse_colour};
use crate::xword::document::{Document, quoted_list};
use crate::xword::layout::Layout;

/// Reads the `grid` element. `cells_in_words` are the cells that some `word` runs through.
pub(super) fn read(
    text: &str,
    grid: &Element,
    cells_in_words: &HashSet<Position>,
) -> Result<Document, Error> {
    let mut reader = CellReader {
        text,
        cells_in_words,
        document: Document::new(grid_without_cells(text, grid)?, Layout::Jpz),
        listed_cells: HashSet::new(),
        labels: BTreeMap::new(),
        clue_cells: Vec::new(),
        conflicting_givens: Vec::new(),
        unread_names: BTreeSet::new(),
    };
    for cell in grid.children_named("cell") {
        let at = reader.read_position(cell)?;
        reader.read_content(at, cell)?;
        reader.read_appearance(at, cell);
    }

    if reader.listed_cells.is_empty() {
        return Err(Error::new("this grid has no cells").on(text, grid.tag, ""));
    }
    Ok(reader.finish(grid))
}

/// A grid of the stated size in which every cell lies outside the puzzle, until it is listed.
fn grid_without_cells(text: &str, element: &Element) -> Result<Grid, Error> {
    let (Some(width), Some(height)) = (number(element, "width"), number(element, "height")) else {
        let message = "a grid needs a whole `width` and `height`";
        return Err(Error::new(message).on(text, element.tag, ""));
    };

    let mut grid = Grid::new(width, height)?;
    for at in grid.positions() {
        grid[at] = Cell::Outside;
    }
    Ok(grid)
}

fn number(element: &Element, attribute: &str) -> Option<usize> {
    element.attribute(attribute)?.parse().ok()
}

struct CellReader<'a> {
    text: &'a str,
    cells_in_words: &'a HashSet<Position>,
    document: Document,

    listed_cells: HashSet<Position>,
    labels: BTreeMap<Position, String>,
    /// The cells that hold a clue, as those of an arrow-word puzzle do.
    clue_cells: Vec<Position>,
    conflicting_givens: Vec<String>,
    /// The names of the attributes and elements that were not understood.
    unread_names: BTreeSet<&'a str>,
}

impl<'a> CellReader<'a> {
    /// Finds where a cell is. Fails if that is off the grid, or if another cell is there already.
    fn read_position(&mut self, cell: &Element) -> Result<Position, Error> {
        let width = self.document.grid.width();
        let height = self.document.grid.height();
        let x = number(cell, "x").filter(|x| (1..=width).contains(x));
        let y = number(cell, "y").filter(|y| (1..=height).contains(y));
        let (Some(x), Some(y)) = (x, y) else {
            let message =
                format!("a cell needs an `x` from 1 to {width} and a `y` from 1 to {height}");
            return Err(Error::new(message).on(self.text, cell.tag, ""));
        };

        let at = Position::new(y - 1, x - 1);
        if !self.listed_cells.insert(at) {
            let message = format!("the cell at {at} is listed twice");
            return Err(Error::new(message).on(self.text, cell.tag, "this is the second time"));
        }
        Ok(at)
    }

    fn read_content(&mut self, at: Position, cell: &Element) -> Result<(), Error> {
        let is_in_an_answer =
            cell.attribute("solution").is_some() && self.cells_in_words.contains(&at);
        match cell.attribute("type").unwrap_or("letter") {
            "letter" if cell.has_flag("hint") => self.read_given(at, cell)?,
            "letter" => self.read_letter(at, cell)?,
            // Some programs use this type for a letter that the solver is shown.
            "clue" if is_in_an_answer => self.read_given(at, cell)?,
            "clue" => {
                self.clue_cells.push(at);
                self.document.grid[at] = Cell::Block;
            }
            "block" => self.document.grid[at] = Cell::Block,
            "void" => {}
            _ => {
                let message = "a cell's `type` is `letter`, `block`, `void` or `clue`";
                return Err(Error::new(message).on(self.text, cell.tag, ""));
            }
        }
        Ok(())
    }

    fn read_letter(&mut self, at: Position, cell: &Element) -> Result<(), Error> {
        if let Some(typed) = cell.attribute("solve-state") {
            self.document.extras.progress.insert(at, typed.into());
        }
        self.document.set_answers(at, cell.attribute("solution").as_slice())
    }

    fn read_given(&mut self, at: Position, cell: &Element) -> Result<(), Error> {
        let solution = cell.attribute("solution");
        self.document.set_answers(at, solution.as_slice())?;
        if let Some(shown) = cell.attribute("solve-state").or(solution) {
            self.document.add_given(at, shown, &mut self.conflicting_givens)?;
        }
        Ok(())
    }

    fn read_appearance(&mut self, at: Position, cell: &'a Element) {
        let document = &mut self.document;
        for (name, value) in cell.attributes() {
            match name {
                "x" | "y" | "type" | "solution" | "solve-state" | "hint" => {}
                "top-right-number" => {
                    document.set_style(at, CORNER_MARKS, json!({ TOP_RIGHT: value }));
                }
                "foreground-color" if let Some(colour) = parse_colour(value) => {
                    document.set_style(at, TEXT_COLOUR, colour.into());
                }
                "background-color" if let Some(colour) = parse_colour(value) => {
                    document.set_background(at, &colour);
                }
                "background-shape" if value == "circle" => {
                    document.circles.insert(at);
                }
                "number" if document.grid.is_white(at) => {
                    self.labels.insert(at, value.to_owned());
                }
                "top-bar" if cell.has_flag(name) => document.add_bar(at, Side::Top),
                "right-bar" if cell.has_flag(name) => document.add_bar(at, Side::Right),
                "bottom-bar" if cell.has_flag(name) => document.add_bar(at, Side::Bottom),
                "left-bar" if cell.has_flag(name) => document.add_bar(at, Side::Left),
                // Nothing is lost with a feature that is turned off.
                _ if value == "false" => {}
                _ => {
                    self.unread_names.insert(name);
                }
            }
        }

        let child_names = cell.children().map(|child| child.name.as_str());
        self.unread_names.extend(child_names.filter(|&name| name != "clue"));
    }

    /// Reports what was odd or was not read, and returns the document.
    fn finish(mut self, grid: &'a Element) -> Document {
        let mut document = self.document;
        let unlisted: Vec<Position> =
            document.grid.positions().filter(|at| !self.listed_cells.contains(at)).collect();
        document.remark_on_cases("a cell that is not listed lies outside the grid", &unlisted);

        let mut settings = grid.children_named("grid-look").flat_map(Element::attributes);
        if settings.any(|setting| setting != ("numbering-scheme", "normal")) {
            document.note_unread("the grid's look");
        }
        let child_names = grid.children().map(|child| child.name.as_str());
        self.unread_names.extend(child_names.filter(|name| !["cell", "grid-look"].contains(name)));
        if !self.unread_names.is_empty() {
            document.note_unread(format!("the cells' {}", quoted_list(self.unread_names)));
        }

        document.set_labels(self.labels);
        document.warn_of_conflicting_givens(&self.conflicting_givens);
        document.warn_of_cases("a cell that holds a clue is read as a block", &self.clue_cells);
        document
    }
}
