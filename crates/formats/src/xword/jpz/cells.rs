//! Reading the grid of a .jpz file.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use core_xword::{Cell, Grid, Position};
use serde_json::json;

use super::xml::Element;
use crate::error::Error;
use crate::xword::assemble::Side;
use crate::xword::document::Document;
use crate::xword::findings::{quoted, report};
use crate::xword::layout::Layout;
use crate::xword::style::parse_colour;

/// `in_words` are the cells that some word runs through.
pub(super) fn read(
    text: &str,
    grid: &Element,
    in_words: &HashSet<Position>,
) -> Result<Document, Error> {
    let number = |element: &Element, name: &str| element.attribute(name)?.parse::<usize>().ok();
    let (Some(width), Some(height)) = (number(grid, "width"), number(grid, "height")) else {
        return Err(Error::new("a grid needs a whole `width` and `height`").on(text, grid.tag, ""));
    };
    let mut document = Document::new(Grid::new(width, height)?, Layout::Jpz);
    for at in document.grid.positions() {
        document.grid[at] = Cell::Outside;
    }
    let mut reader = Reader { text, in_words, document, findings: Findings::default() };
    let mut seen = HashSet::new();
    for cell in grid.all("cell") {
        let index = |name, side| number(cell, name)?.checked_sub(1).filter(|&index| index < side);
        let (Some(column), Some(row)) = (index("x", width), index("y", height)) else {
            let message =
                format!("a cell needs an `x` from 1 to {width} and a `y` from 1 to {height}");
            return Err(Error::new(message).on(text, cell.tag, ""));
        };
        let at = Position::new(row, column);
        if !seen.insert(at) {
            let message = format!("the cell at {at} is listed twice");
            return Err(Error::new(message).on(text, cell.tag, "this is the second time"));
        }
        reader.content(at, cell)?;
        reader.look(at, cell);
    }
    if seen.is_empty() {
        return Err(Error::new("this grid has no cells").on(text, grid.tag, ""));
    }

    let Reader { mut document, mut findings, .. } = reader;
    let unlisted = Vec::from_iter(document.grid.positions().filter(|at| !seen.contains(at)));
    document.remarks.extend(report("a cell that is not listed lies outside the grid", &unlisted));
    let others = grid.elements().map(|element| element.name.as_str());
    findings.unread.extend(others.filter(|name| !["cell", "grid-look"].contains(name)));
    let mut look = grid.all("grid-look").flat_map(Element::attributes);
    if look.any(|setting| setting != ("numbering-scheme", "normal")) {
        document.note_unread("the grid's look");
    }
    if !findings.unread.is_empty() {
        document.note_unread(format!("the cells' {}", quoted(findings.unread)));
    }
    document.adopt_labels(findings.labels);
    document.warn_of_givens(&findings.wrong_givens);
    document
        .warnings
        .extend(report("a cell that holds a clue is read as a block", &findings.clue_cells));
    Ok(document)
}

#[derive(Default)]
struct Findings<'a> {
    labels: BTreeMap<Position, String>,
    clue_cells: Vec<Position>,
    wrong_givens: Vec<String>,
    /// The names of attributes and elements.
    unread: BTreeSet<&'a str>,
}

struct Reader<'a> {
    text: &'a str,
    in_words: &'a HashSet<Position>,
    document: Document,
    findings: Findings<'a>,
}

impl<'a> Reader<'a> {
    fn content(&mut self, at: Position, cell: &Element) -> Result<(), Error> {
        let (solution, typed) = (cell.attribute("solution"), cell.attribute("solve-state"));
        let is_given = match cell.attribute("type").unwrap_or("letter") {
            "letter" => cell.is("hint"),
            "clue" if solution.is_some() && self.in_words.contains(&at) => true,
            "void" => return Ok(()),
            kind @ ("block" | "clue") => {
                self.findings.clue_cells.extend((kind == "clue").then_some(at));
                self.document.grid[at] = Cell::Block;
                return Ok(());
            }
            _ => {
                let message = "a cell's `type` is `letter`, `block`, `void` or `clue`";
                return Err(Error::new(message).on(self.text, cell.tag, ""));
            }
        };
        self.document.put(at, solution.as_slice())?;
        match typed.or(solution) {
            Some(given) if is_given => {
                self.findings.wrong_givens.extend(self.document.give(at, given)?)
            }
            _ => self.document.extras.saved.extend(typed.map(|typed| (at, typed.into()))),
        }
        Ok(())
    }

    fn look(&mut self, at: Position, cell: &'a Element) {
        let document = &mut self.document;
        for (name, value) in cell.attributes() {
            let colour = name.ends_with("-color").then(|| parse_colour(value)).flatten();
            let mut style = |key: &str, value| {
                document.styles.entry(at).or_default().insert(key.to_owned(), value);
            };
            match (name, colour) {
                ("x" | "y" | "type" | "solution" | "solve-state" | "hint", _) => {}
                ("top-right-number", _) => style("mark", json!({ "TR": value })),
                ("foreground-color", Some(colour)) => style("colortext", colour.into()),
                ("background-color", Some(colour)) => document.paint(at, &colour),
                ("background-shape", _) if value == "circle" => document.circles.extend([at]),
                ("number", _) if document.grid.is_white(at) => {
                    self.findings.labels.insert(at, value.to_owned());
                }
                _ if value == "false" => {}
                ("top-bar", _) if cell.is(name) => document.add_bar(at, Side::Top),
                ("right-bar", _) if cell.is(name) => document.add_bar(at, Side::Right),
                ("bottom-bar", _) if cell.is(name) => document.add_bar(at, Side::Bottom),
                ("left-bar", _) if cell.is(name) => document.add_bar(at, Side::Left),
                _ => self.findings.unread.extend([name]),
            }
        }
        let inside = cell.elements().map(|element| element.name.as_str());
        self.findings.unread.extend(inside.filter(|&name| name != "clue"));
    }
}
