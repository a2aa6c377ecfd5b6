//! Reading ipuz's three grids.
//!
//! `puzzle` has the blocks, the labels, the styles and the givens. `solution` has the answers, and
//! `saved` has what a player has typed. In each of them, a cell is either a bare value or an object
//! with that value in one of its fields.

use std::collections::BTreeMap;

use core_xword::{Cell, Grid, Position};
use serde_json::{Map, Value};

use super::values::{items, scalar_text};
use crate::error::Error;
use crate::xword::cell_style::{BACKGROUND_COLOUR, CellStyle, Side, WHITE};
use crate::xword::document::Document;

/// A named style is copied to each cell that names it. This bounds all the copies together.
const MAX_NAMED_STYLE_BYTES: usize = 4 << 20;

pub(super) fn read(
    file: &Value,
    is_diagramless: bool,
    document: &mut Document,
) -> Result<(), Error> {
    check_shape(file, "puzzle", &document.grid)?;
    let solution = &file["solution"];
    let has_solution =
        !solution.is_null() && solution.as_array().is_none_or(|rows| !rows.is_empty());
    if has_solution {
        check_shape(file, "solution", &document.grid)?;
    }

    let mut reader = CellReader::new(file, document);
    for at in reader.document.grid.positions() {
        reader.read_content(at)?;
        reader.read_style(at)?;
    }
    reader.finish(is_diagramless);
    Ok(())
}

/// Fails unless the field `name` has a value for each cell of the grid.
fn check_shape(file: &Value, name: &str, grid: &Grid) -> Result<(), Error> {
    let width = grid.width();
    let height = grid.height();
    let rows = items(&file[name]);
    if rows.len() == height && rows.iter().all(|row| items(row).len() == width) {
        return Ok(());
    }
    Err(Error::new(format!("this ipuz file's `{name}` is not {height} rows of {width} cells")))
}

/// What the three grids say of one cell.
struct CellJson<'a> {
    puzzle: &'a Value,
    solution: &'a Value,
    saved: &'a Value,
}

impl<'a> CellJson<'a> {
    fn at(file: &'a Value, at: Position) -> Self {
        let cell_in = |name: &str| &file[name][at.row][at.column];
        Self { puzzle: cell_in("puzzle"), solution: cell_in("solution"), saved: cell_in("saved") }
    }

    /// The cell's label, or the value that stands for a block or for no label. A cell that lies
    /// outside the puzzle has none.
    fn label(&self) -> Option<String> {
        // An object without `cell` is a white cell, which differs from `"cell": null`.
        if self.puzzle.is_object() && self.puzzle.get("cell").is_none() {
            return Some(String::new());
        }
        scalar_text(field_or_self(self.puzzle, "cell"))
    }

    fn answer(&self) -> &'a Value {
        field_or_self(self.solution, "value")
    }

    /// Whether `value` is just this cell's clue number. Some files that have no answers repeat the
    /// numbers in `solution`.
    fn is_own_number(&self, value: &Value) -> bool {
        value.is_number() && value == field_or_self(self.puzzle, "cell")
    }

    /// Whether the cell's answer is one of the digits from 1 to 9.
    fn has_digit_answer(&self) -> bool {
        let is_digit = |text: String| matches!(text.as_bytes(), [b'1'..=b'9']);
        !self.is_own_number(self.answer()) && scalar_text(self.answer()).is_some_and(is_digit)
    }
}

struct CellReader<'a> {
    file: &'a Value,
    document: &'a mut Document,
    /// The value that stands for a block in this file.
    block: String,
    /// The value that stands for an empty cell, or for no label.
    empty: String,
    /// Whether the string `"0"` is an answer, although it looks like the usual empty value. It is
    /// one if other answers are digits too.
    zero_is_digit: bool,

    labels: BTreeMap<Position, String>,
    named_style_bytes: usize,
    /// The blocks that `solution` has and `puzzle` lacks.
    hidden_blocks: Vec<Position>,
    /// The cells that are not white and yet have an answer.
    lettered_blocks: Vec<Position>,
    conflicting_givens: Vec<String>,
}

impl<'a> CellReader<'a> {
    fn new(file: &'a Value, document: &'a mut Document) -> Self {
        let zero_is_digit = !file["empty"].is_string()
            && document.grid.positions().any(|at| CellJson::at(file, at).has_digit_answer());
        Self {
            file,
            document,
            block: scalar_text(&file["block"]).unwrap_or_else(|| "#".to_owned()),
            empty: scalar_text(&file["empty"]).unwrap_or_else(|| "0".to_owned()),
            zero_is_digit,
            labels: BTreeMap::new(),
            named_style_bytes: 0,
            hidden_blocks: Vec::new(),
            lettered_blocks: Vec::new(),
            conflicting_givens: Vec::new(),
        }
    }

    fn read_content(&mut self, at: Position) -> Result<(), Error> {
        let cell = CellJson::at(self.file, at);
        if let Some(fields) = unknown_fields(cell.puzzle) {
            self.document.extras.cell_fields.insert(at, fields);
        }
        let answers = if cell.is_own_number(cell.solution) {
            Vec::new()
        } else {
            self.letters(cell.solution)
        };

        let label = match cell.label() {
            Some(label) if label != self.block => label,
            label => {
                self.document.grid[at] = if label.is_some() { Cell::Block } else { Cell::Outside };
                if answers.iter().any(|answer| answer.contains(char::is_alphabetic)) {
                    self.lettered_blocks.push(at);
                }
                return Ok(());
            }
        };
        if scalar_text(cell.answer()).as_ref() == Some(&self.block) {
            self.document.grid[at] = Cell::Block;
            self.hidden_blocks.push(at);
            return Ok(());
        }

        if label != self.empty && !label.is_empty() {
            self.labels.insert(at, label);
        }
        self.document.set_answers(at, &answers)?;
        if let Some(fields) = unknown_fields(cell.solution) {
            self.document.extras.answer_fields.insert(at, fields);
        }
        if let Some(given) = self.letters(&cell.puzzle["value"]).first() {
            self.document.add_given(at, given, &mut self.conflicting_givens)?;
        }
        if !self.letters(cell.saved).is_empty() {
            self.document.extras.progress.insert(at, cell.saved.clone());
        }
        Ok(())
    }

    /// Each text that a value offers for a cell. An empty cell and a block offer none.
    fn letters(&self, value: &Value) -> Vec<String> {
        match value {
            Value::Array(choices) => {
                choices.iter().flat_map(|choice| self.letters(choice)).collect()
            }
            Value::Object(fields) => {
                let main = ["value", "Across", "Down"].iter().find_map(|&name| fields.get(name));
                main.map(|main| self.letters(main)).unwrap_or_default()
            }
            Value::String(text) if text == "0" && self.zero_is_digit => vec![text.clone()],
            _ => match scalar_text(value) {
                Some(text) if !self.is_placeholder(&text) => vec![text],
                _ => Vec::new(),
            },
        }
    }

    fn is_placeholder(&self, text: &str) -> bool {
        text.trim().is_empty() || text == self.block || text == self.empty
    }

    fn read_style(&mut self, at: Position) -> Result<(), Error> {
        let cell = CellJson::at(self.file, at);
        let mut style = &cell.puzzle["style"];
        if style.is_null() {
            style = &cell.solution["style"];
        }
        if let Some(name) = style.as_str() {
            style = self.named_style(name)?;
        }

        if let Some(style) = style.as_object() {
            apply_style(self.document, at, style.clone());
        }
        Ok(())
    }

    /// Looks a style up in the file's `styles`. Fails if too much has been copied from there.
    fn named_style(&mut self, name: &str) -> Result<&'a Value, Error> {
        let style = &self.file["styles"][name];
        if style.is_null() {
            self.document.note_unread("styles that are named but not defined");
        }

        self.named_style_bytes += style.to_string().len();
        if self.named_style_bytes > MAX_NAMED_STYLE_BYTES {
            let limit = MAX_NAMED_STYLE_BYTES >> 20;
            return Err(Error::new(format!("the cells' styles may come to at most {limit} MiB")));
        }
        Ok(style)
    }

    /// Reports what was odd, and decides whether the file's own labels can be kept.
    fn finish(self, is_diagramless: bool) {
        let document = self.document;
        document.warn_of_conflicting_givens(&self.conflicting_givens);
        document.warn_of_cases(
            "`solution` has letters where `puzzle` has no white cell, and they are left out",
            &self.lettered_blocks,
        );

        if self.hidden_blocks.is_empty() {
            document.set_labels(self.labels);
        } else if is_diagramless {
            document.remark(
                "it is diagramless, so its blocks are taken from its solution and its entries are \
                 numbered afresh",
            );
        } else {
            let summary = "a block that only `solution` has is kept";
            document.remark_on_cases(summary, &self.hidden_blocks);
            // Labels that miss an entry were made for the grid without these blocks.
            if document.grid.slots().iter().all(|slot| self.labels.contains_key(&slot.start)) {
                document.set_labels(self.labels);
            }
        }
    }
}

/// Takes the bars, the circle and the shading out of a style, and keeps the rest of it.
fn apply_style(document: &mut Document, at: Position, mut style: CellStyle) {
    let barred = style.shift_remove("barred").unwrap_or_default();
    for letter in barred.as_str().unwrap_or_default().chars() {
        match letter.to_ascii_uppercase() {
            'T' => document.add_bar(at, Side::Top),
            'R' => document.add_bar(at, Side::Right),
            'B' => document.add_bar(at, Side::Bottom),
            'L' => document.add_bar(at, Side::Left),
            _ => {}
        }
    }

    let shape = style.get("shapebg").and_then(Value::as_str).unwrap_or_default();
    if shape.trim().eq_ignore_ascii_case("circle") {
        style.shift_remove("shapebg");
        document.circles.insert(at);
    }

    let colour = style.get(BACKGROUND_COLOUR).and_then(scalar_text);
    let is_coloured = colour.is_some_and(|colour| !colour.eq_ignore_ascii_case(WHITE));
    let is_highlighted = style.get("highlight") == Some(&Value::Bool(true));
    if is_highlighted || (is_coloured && document.grid.is_white(at)) {
        document.shaded.insert(at);
    }
    // Beside a colour, `highlight` says more than that the cell is shaded, so there it is kept.
    let keeps_highlight = is_highlighted && style.contains_key(BACKGROUND_COLOUR);
    if !keeps_highlight {
        style.shift_remove("highlight");
    }

    if !style.is_empty() {
        document.styles.insert(at, style);
    }
}

/// The field `name` of a cell that is an object, or else the cell itself.
fn field_or_self<'a>(cell: &'a Value, name: &str) -> &'a Value {
    cell.get(name).unwrap_or(cell)
}

/// The fields of a cell that this reader does not understand, if there are any.
fn unknown_fields(cell: &Value) -> Option<Map<String, Value>> {
    let mut fields = cell.as_object()?.clone();
    fields.retain(|name, _| !["cell", "style", "value"].contains(&name.as_str()));
    if fields.is_empty() { None } else { Some(fields) }
}
