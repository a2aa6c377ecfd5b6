//! The parts of one clue in ipuz.
//!
//! A clue is a bare string, a pair such as `[1, "Pet"]`, or an object with named fields.

use core_xword::{Grid, Position};
use serde_json::{Value, json};

use super::numbering::numbers_in_label;
use super::values::{items, scalar_text};
use crate::xword::clue::Clue;
use crate::xword::markup::Prose;

/// Reads a clue's text and details. Its number and its cells are left out, since they only say
/// which entry it belongs to.
pub(crate) fn parse_clue(json: &Value) -> Clue {
    let prose = |text: &Value| Prose::from_html(&scalar_text(text).unwrap_or_default());
    let fields = match json {
        Value::Object(fields) => fields,
        Value::Array(_) => return prose(&json[1]).into(),
        _ => return prose(json).into(),
    };

    let mut clue = Clue::from(prose(&json["clue"]));
    clue.details = fields.clone();
    clue.details.retain(|name, detail| match name.as_str() {
        "number" | "clue" | "cells" => false,
        "label" => scalar_text(detail) != clue_number(json),
        _ => true,
    });
    // The enumeration of a single word may be written as a number.
    if let Some(enumeration) = clue.details.get(Clue::ENUMERATION).and_then(scalar_text) {
        clue.set_detail(Clue::ENUMERATION, &enumeration);
    }
    clue
}

/// The number of a clue's first entry, from whichever field has it.
pub(crate) fn clue_number(json: &Value) -> Option<String> {
    let fields = [&json[0], &json["number"], &json["numbers"][0]];
    if let Some(number) = fields.into_iter().find_map(scalar_text) {
        return Some(number);
    }
    let label = scalar_text(&json["label"])?;
    numbers_in_label(&label).next().map(str::to_owned)
}

/// The cells that a clue lists, unless one of them is not a white cell of the grid. `origin` is the
/// number of the first row and of the first column.
pub(super) fn clue_cells(json: &Value, origin: usize, grid: &Grid) -> Option<Vec<Position>> {
    let index = |coordinate: &Value| {
        let number: u8 = scalar_text(coordinate)?.parse().ok()?;
        usize::from(number).checked_sub(origin)
    };

    let mut cells = Vec::new();
    for pair in items(&json["cells"]) {
        let column = index(&pair[0])?;
        let row = index(&pair[1])?;
        let at = Position::new(row, column);
        if !grid.is_white(at) {
            return None;
        }
        cells.push(at);
    }
    Some(cells)
}

/// Writes cells as pairs of a column and a row, counted from 1.
pub(super) fn cells_json(cells: &[Position]) -> Value {
    cells.iter().map(|at| json!([at.column + 1, at.row + 1])).collect()
}
