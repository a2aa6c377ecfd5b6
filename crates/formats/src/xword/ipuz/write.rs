//! Writing an ipuz file.
//!
//! Each row of a grid and each clue has a line to itself, so that a person can read the file. A
//! general JSON printer would give a line to each cell, or else put everything on one.

use core_xword::{Grid, Position};
use serde_json::{Value, json};

use super::write_cells::CellWriter;
use super::write_clues::clue_lists;
use super::{FACTS, PLAIN_FIELDS, USUAL_KIND};
use crate::json::escape_controls;
use crate::xword::clue::Clue;
use crate::xword::date::{DATE_FACT, Date};
use crate::xword::decisions;
use crate::xword::document::Document;
use crate::xword::layout::Layout;
use crate::xword::markup::Prose;

pub(crate) fn write(document: &Document) -> String {
    let mut file = FieldList::default();
    file.add("version", &json!("http://ipuz.org/v2"));
    file.add("kind", &kinds(document));
    add_text_fields(document, &mut file);

    // A file that came from ipuz has its own `showenumerations` among its extras, if it wanted one.
    let has_enumerations =
        document.clues.values().any(|clue| clue.detail(Clue::ENUMERATION).is_some());
    if has_enumerations && document.layout != Layout::Ipuz {
        file.add("showenumerations", &json!(true));
    }
    for (name, value) in &document.extras.fields {
        if name != "kind" {
            file.add(name, value);
        }
    }

    let decision_pairs = decisions::to_pairs(document);
    if !decision_pairs.is_empty() {
        file.add(super::DECISIONS_FIELD, &decision_pairs.into_iter().collect());
    }
    add_grids(document, &mut file);
    file.add_laid_out("clues", &lay_out_clues(document));
    escape_controls(&format!("{{\n{}\n}}\n", file.fields.join(",\n")))
}

/// The top-level fields, each as the text that it takes in the file.
#[derive(Default)]
struct FieldList {
    fields: Vec<String>,
}

impl FieldList {
    fn add(&mut self, name: &str, value: &Value) {
        self.add_laid_out(name, &value.to_string());
    }

    fn add_laid_out(&mut self, name: &str, json_text: &str) {
        self.fields.push(format!("  {}: {json_text}", json!(name)));
    }
}

fn kinds(document: &Document) -> Value {
    match document.extras.fields.get("kind") {
        Some(kinds) if kinds.is_array() => kinds.clone(),
        Some(kind) => json!([kind]),
        None => json!([USUAL_KIND]),
    }
}

fn add_text_fields(document: &Document, file: &mut FieldList) {
    let mut add = |name: &str, text: &str| {
        if let Some(written) = field_text(document, name, text) {
            file.add(name, &json!(written));
        }
    };

    add("title", &document.title);
    add("author", &document.author);
    add("copyright", &document.copyright);
    add("notes", &document.notes);
    for name in FACTS {
        if let Some(text) = document.facts.get(name) {
            add(name, text);
        }
    }
}

/// How `text` is written in the field `name`. Empty text and an unclear date are left out.
fn field_text(document: &Document, name: &str, text: &str) -> Option<String> {
    if text.is_empty() {
        return None;
    }
    if name == DATE_FACT {
        return Some(Date::parse(text)?.format_month_first());
    }
    if PLAIN_FIELDS.contains(&name) {
        return Some(text.to_owned());
    }

    // The styling that the field was read with applies only while its text is unchanged.
    match document.extras.styled_texts.get(name) {
        Some(styled) if styled.text == text => Some(styled.to_html()),
        _ => Some(Prose::plain(text).to_html()),
    }
}

fn add_grids(document: &Document, file: &mut FieldList) {
    let grid = &document.grid;
    let cells = CellWriter::new(document);
    if cells.empty != 0 {
        file.add("empty", &cells.empty);
    }
    if cells.block != "#" {
        file.add("block", &cells.block);
    }
    file.add("dimensions", &json!({ "width": grid.width(), "height": grid.height() }));

    file.add_laid_out("puzzle", &lay_out_grid(grid, |at| cells.puzzle_cell(at)));
    if document.has_letters() {
        file.add_laid_out("solution", &lay_out_grid(grid, |at| cells.solution_cell(at)));
    }
    if !document.extras.progress.is_empty() {
        file.add_laid_out("saved", &lay_out_grid(grid, |at| cells.saved_cell(at)));
    }
}

fn lay_out_grid(grid: &Grid, cell_json: impl Fn(Position) -> Value) -> String {
    let mut rows = Vec::new();
    for row in 0..grid.height() {
        rows.push((0..grid.width()).map(|column| cell_json(Position::new(row, column))).collect());
    }
    lay_out_list(&rows, "  ")
}

fn lay_out_clues(document: &Document) -> String {
    let mut lists = Vec::new();
    for list in clue_lists(document) {
        lists.push(format!("    {}: {}", json!(list.name), lay_out_list(&list.clues, "    ")));
    }
    format!("{{\n{}\n  }}", lists.join(",\n"))
}

/// Lays out a list with one item on each line. `indent` is that of the line that opens the list.
fn lay_out_list(items: &[Value], indent: &str) -> String {
    let lines: Vec<String> = items.iter().map(|item| format!("\n{indent}  {item}")).collect();
    format!("[{}\n{indent}]", lines.join(","))
}
