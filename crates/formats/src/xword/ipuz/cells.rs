//! Reading ipuz's three grids: `puzzle`, `solution` and `saved`.

use std::collections::BTreeMap;

use core_xword::{Cell, Position};
use serde_json::{Map, Value};

use super::fields::{items, scalar};
use crate::error::Error;
use crate::xword::assemble::Side;
use crate::xword::document::Document;
use crate::xword::findings::report;
use crate::xword::style::{Style, WHITE};

/// A named style is copied to each cell that names it. This bounds all the copies together.
const MAX_NAMED_STYLE_BYTES: usize = 4 << 20;

pub(super) fn read(
    file: &Value,
    is_diagramless: bool,
    document: &mut Document,
) -> Result<(), Error> {
    let (width, height) = (document.grid.width(), document.grid.height());
    for name in ["puzzle", "solution"] {
        let rows = items(&file[name]);
        let is_whole = rows.len() == height && rows.iter().all(|row| items(row).len() == width);
        let is_absent = rows.is_empty() && (file[name].is_null() || file[name].is_array());
        if !is_whole && (name == "puzzle" || !is_absent) {
            return Err(Error::new(format!(
                "this ipuz file's `{name}` is not {height} rows of {width} cells"
            )));
        }
    }
    let mut reader = Reader::new(file, document);
    for at in reader.document.grid.positions() {
        reader.cell(at)?;
        reader.style(at)?;
    }
    let Reader { labels, hidden_blocks, lettered_blocks, wrong_givens, .. } = reader;
    document.warn_of_givens(&wrong_givens);
    let opening = "`solution` has letters where `puzzle` has no white cell, and they are left out";
    document.warnings.extend(report(opening, &lettered_blocks));
    if hidden_blocks.is_empty() {
        document.adopt_labels(labels);
    } else if is_diagramless {
        let remark = "it is diagramless, so its blocks are taken from its solution and its \
                      entries are numbered afresh";
        document.remarks.push(remark.to_owned());
    } else {
        document.remarks.extend(report("a block that only `solution` has is kept", &hidden_blocks));
        // Labels that miss an entry were made for the grid without these blocks.
        if document.grid.slots().iter().all(|slot| labels.contains_key(&slot.start)) {
            document.adopt_labels(labels);
        }
    }
    Ok(())
}

struct Reader<'a> {
    file: &'a Value,
    block: String,
    empty: String,
    /// Whether the string `"0"` is a digit, though it looks like the empty value.
    zero_is_digit: bool,
    document: &'a mut Document,
    labels: BTreeMap<Position, String>,
    named_style_bytes: usize,
    hidden_blocks: Vec<Position>,
    lettered_blocks: Vec<Position>,
    wrong_givens: Vec<String>,
}

impl<'a> Reader<'a> {
    fn new(file: &'a Value, document: &'a mut Document) -> Self {
        let is_digit = |at: Position| {
            let answer = inner(&file["solution"][at.row][at.column], "value");
            !repeats_label(answer, &file["puzzle"][at.row][at.column])
                && scalar(answer).is_some_and(|text| matches!(text.as_bytes(), [b'1'..=b'9']))
        };
        Self {
            file,
            block: scalar(&file["block"]).unwrap_or_else(|| "#".to_owned()),
            empty: scalar(&file["empty"]).unwrap_or_else(|| "0".to_owned()),
            zero_is_digit: !file["empty"].is_string() && document.grid.positions().any(is_digit),
            document,
            labels: BTreeMap::new(),
            named_style_bytes: 0,
            hidden_blocks: Vec::new(),
            lettered_blocks: Vec::new(),
            wrong_givens: Vec::new(),
        }
    }

    fn values_at(&self, at: Position) -> [&'a Value; 3] {
        ["puzzle", "solution", "saved"].map(|name| &self.file[name][at.row][at.column])
    }

    fn cell(&mut self, at: Position) -> Result<(), Error> {
        let [cell, answer, saved] = self.values_at(at);
        self.document.extras.cell_fields.extend(other_fields(cell).map(|fields| (at, fields)));
        // An object without `cell` is an open cell, which differs from `"cell": null`.
        let label = match cell.is_object() && cell.get("cell").is_none() {
            true => Some(String::new()),
            false => scalar(inner(cell, "cell")),
        };
        let answers = if repeats_label(answer, cell) { Vec::new() } else { self.letters(answer) };
        let Some(label) = label.clone().filter(|label| *label != self.block) else {
            self.document.grid[at] = if label.is_some() { Cell::Block } else { Cell::Outside };
            let is_lettered = answers.iter().any(|text| text.contains(char::is_alphabetic));
            self.lettered_blocks.extend(is_lettered.then_some(at));
            return Ok(());
        };
        if scalar(inner(answer, "value")).as_ref() == Some(&self.block) {
            self.document.grid[at] = Cell::Block;
            self.hidden_blocks.push(at);
            return Ok(());
        }

        self.labels.extend((label != self.empty && !label.is_empty()).then_some((at, label)));
        self.document.put(at, &answers)?;
        self.document.extras.answer_fields.extend(other_fields(answer).map(|fields| (at, fields)));
        if let Some(given) = self.letters(&cell["value"]).first() {
            self.wrong_givens.extend(self.document.give(at, given)?);
        }
        if !self.letters(saved).is_empty() {
            self.document.extras.saved.insert(at, saved.clone());
        }
        Ok(())
    }

    /// Each acceptable value.
    fn letters(&self, value: &Value) -> Vec<String> {
        match value {
            Value::Array(choices) => {
                choices.iter().flat_map(|choice| self.letters(choice)).collect()
            }
            Value::Object(fields) => {
                let main = ["value", "Across", "Down"].iter().find_map(|&name| fields.get(name));
                main.map_or_else(Vec::new, |main| self.letters(main))
            }
            Value::String(text) if text == "0" && self.zero_is_digit => vec![text.clone()],
            _ => Vec::from_iter(scalar(value).filter(|text| {
                !text.trim().is_empty() && *text != self.block && *text != self.empty
            })),
        }
    }

    fn style(&mut self, at: Position) -> Result<(), Error> {
        let [cell, answer, _] = self.values_at(at);
        let mut style = if cell["style"].is_null() { &answer["style"] } else { &cell["style"] };
        if let Some(name) = style.as_str() {
            style = &self.file["styles"][name];
            self.named_style_bytes += style.to_string().len();
            if style.is_null() {
                self.document.note_unread("styles that are named but not defined");
            }
        }
        if self.named_style_bytes > MAX_NAMED_STYLE_BYTES {
            let most = MAX_NAMED_STYLE_BYTES >> 20;
            return Err(Error::new(format!("the cells' styles may come to at most {most} MiB")));
        }
        apply_style(self.document, at, style.as_object().cloned().unwrap_or_default());
        Ok(())
    }
}

/// Takes the bars, the circle and the shading out of a style, and keeps the rest of it.
fn apply_style(document: &mut Document, at: Position, mut style: Style) {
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
    let colour = style.get("color").and_then(scalar);
    let is_coloured = colour.is_some_and(|colour| !colour.eq_ignore_ascii_case(WHITE));
    let is_highlighted = style.get("highlight").is_some_and(|on| on == true);
    if is_highlighted || is_coloured && document.grid.is_white(at) {
        document.shaded.insert(at);
    }
    // Beside a colour, `highlight` says more than that the cell is shaded.
    if !is_highlighted || !style.contains_key("color") {
        style.shift_remove("highlight");
    }
    document.styles.extend((!style.is_empty()).then_some((at, style)));
}

/// The field `name` of a cell that is an object, or else the cell itself.
fn inner<'v>(cell: &'v Value, name: &str) -> &'v Value {
    cell.get(name).unwrap_or(cell)
}

/// A grid with no answers may repeat its clue numbers in `solution`, as numbers.
fn repeats_label(answer: &Value, cell: &Value) -> bool {
    answer.is_number() && answer == inner(cell, "cell")
}

fn other_fields(cell: &Value) -> Option<Map<String, Value>> {
    let fields = cell.as_object()?.iter();
    let others = fields.filter(|(name, _)| !["cell", "style", "value"].contains(&name.as_str()));
    let others: Map<_, _> = others.map(|(name, value)| (name.clone(), value.clone())).collect();
    (!others.is_empty()).then_some(others)
}
