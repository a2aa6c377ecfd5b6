//! Writing the cells of ipuz's three grids.

use std::collections::BTreeMap;

use core_xword::{Cell, Position};
use serde_json::{Map, Value, json};

use super::values::label_json;
use crate::xword::cell_style::{BACKGROUND_COLOUR, CellStyle, Side};
use crate::xword::document::Document;

pub(super) struct CellWriter<'a> {
    document: &'a Document,
    labels: BTreeMap<Position, String>,
    /// The value that stands for an empty cell, or for no label.
    pub(super) empty: Value,
    /// The value that stands for a block.
    pub(super) block: Value,
}

impl<'a> CellWriter<'a> {
    pub(super) fn new(document: &'a Document) -> Self {
        let labels = document.cell_labels();
        let is_in_use = |text: &str| {
            document.cell_texts().any(|answer| answer == text)
                || document.alternatives.values().flatten().any(|answer| answer == text)
                || labels.values().any(|label| label == text)
        };

        // Readers compare 0 and "0" as text, so a grid with that digit needs another empty value.
        let empty = if is_in_use("0") { json!("") } else { json!(0) };
        let block = if is_in_use("#") { json!("block") } else { json!("#") };
        Self { document, labels, empty, block }
    }

    /// A cell of `puzzle`. This is its label, or an object if it has a style or a given too.
    pub(super) fn puzzle_cell(&self, at: Position) -> Value {
        let label = self.cell_value(at, self.labels.get(&at).map(|label| label_json(label)));
        let mut fields = Map::new();
        fields.insert("cell".into(), label.clone());

        let style = self.style(at);
        if !style.is_empty() {
            fields.insert("style".into(), style.into());
        }
        if let Some(given) = self.document.given_letters(at) {
            fields.insert("value".into(), given.into());
        }
        if let Some(unknown_fields) = self.document.extras.cell_fields.get(&at) {
            fields.extend(unknown_fields.clone());
        }

        if fields.len() == 1 { label } else { fields.into() }
    }

    pub(super) fn solution_cell(&self, at: Position) -> Value {
        let answers = match self.document.accepted_answers(at).as_slice() {
            [] => None,
            [only] => Some(json!(only)),
            several => Some(json!(several)),
        };
        let value = self.cell_value(at, answers);
        let Some(unknown_fields) = self.document.extras.answer_fields.get(&at) else {
            return value;
        };

        let mut fields = Map::new();
        fields.insert("value".into(), value);
        fields.extend(unknown_fields.clone());
        fields.into()
    }

    pub(super) fn saved_cell(&self, at: Position) -> Value {
        self.cell_value(at, self.document.extras.progress.get(&at).cloned())
    }

    /// The value for a cell, given what it would hold if it were white.
    fn cell_value(&self, at: Position, content: Option<Value>) -> Value {
        match self.document.grid[at] {
            Cell::Block => self.block.clone(),
            Cell::Outside => Value::Null,
            _ => content.unwrap_or_else(|| self.empty.clone()),
        }
    }

    /// A cell's style, with its circle, its shading and its bars put back in.
    fn style(&self, at: Position) -> CellStyle {
        let document = self.document;
        let mut style = document.styles.get(&at).cloned().unwrap_or_default();
        if document.circles.contains(&at) {
            style.insert("shapebg".into(), "circle".into());
        }
        if document.shaded.contains(&at) && !style.contains_key(BACKGROUND_COLOUR) {
            style.insert("highlight".into(), true.into());
        }

        let mut barred = String::new();
        if Side::Top.has_bar(&document.grid, at) {
            barred.push('T');
        }
        if Side::Left.has_bar(&document.grid, at) {
            barred.push('L');
        }
        if !barred.is_empty() {
            style.insert("barred".into(), barred.into());
        }
        style
    }
}
