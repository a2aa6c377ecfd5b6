//! Writing ipuz, with a line for each row and each clue.

use std::collections::BTreeMap;

use core_xword::{Cell, Direction, Position};
use serde_json::{Value, json};

use super::clues;
use super::fields::{FACTS, PLAIN_FIELDS, USUAL_KIND, label_value};
use crate::xword::date::Date;
use crate::xword::document::Document;
use crate::xword::layout::Layout;
use crate::xword::markup::Prose;
use crate::xword::style::Style;

pub(in crate::xword) fn write(document: &Document) -> String {
    let (grid, extras) = (&document.grid, &document.extras);
    let cells = Cells::new(document);
    let mut file = File::default();
    file.field("version", &json!("http://ipuz.org/v2"));
    let kind = extras.fields.get("kind").cloned().unwrap_or_else(|| USUAL_KIND.into());
    file.field("kind", &if kind.is_array() { kind } else { json!([kind]) });
    for (name, text) in texts(document) {
        file.field(name, &text.into());
    }
    let has_enumerations = document.clues.values().any(|clue| clue.detail("enumeration").is_some());
    if has_enumerations && document.layout != Layout::Ipuz {
        file.field("showenumerations", &true.into());
    }
    for (name, value) in extras.fields.iter().filter(|(name, _)| *name != "kind") {
        file.field(name, value);
    }
    if cells.empty != 0 {
        file.field("empty", &cells.empty);
    }
    if cells.block != "#" {
        file.field("block", &cells.block);
    }
    file.field("dimensions", &json!({ "width": grid.width(), "height": grid.height() }));

    let rows = |cell: &dyn Fn(Position) -> Value| {
        let row = |row| (0..grid.width()).map(|column| cell(Position::new(row, column))).collect();
        lines((0..grid.height()).map(row), "  ")
    };
    file.raw("puzzle", &rows(&|at| cells.puzzle(at)));
    if grid.cells().iter().any(|cell| cell.text().is_some()) {
        file.raw("solution", &rows(&|at| cells.solution(at)));
    }
    if !extras.saved.is_empty() {
        file.raw("saved", &rows(&|at| cells.shape_or(at, extras.saved.get(&at).cloned())));
    }
    let lists = clues::write(document).into_iter();
    let lists = lists.map(|(name, list)| format!("    {}: {}", json!(name), lines(list, "    ")));
    file.raw("clues", &format!("{{\n{}\n  }}", Vec::from_iter(lists).join(",\n")));
    crate::json::harmless(&(file.text + "\n}\n"))
}

#[derive(Default)]
struct File {
    text: String,
}

impl File {
    fn field(&mut self, name: &str, value: &Value) {
        self.raw(name, &value.to_string());
    }

    fn raw(&mut self, name: &str, json: &str) {
        let before = if self.text.is_empty() { '{' } else { ',' };
        self.text += &format!("{before}\n  {}: {json}", Value::from(name));
    }
}

fn lines(items: impl IntoIterator<Item = Value>, indent: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| format!("\n{indent}  {item}")).collect();
    format!("[{}\n{indent}]", items.join(","))
}

/// The text fields that have a value.
fn texts(document: &Document) -> impl Iterator<Item = (&'static str, String)> {
    let named = [
        ("title", &document.title),
        ("author", &document.author),
        ("copyright", &document.copyright),
        ("notes", &document.notes),
    ];
    let facts = FACTS.into_iter().filter_map(|name| Some((name, document.facts.get(name)?)));
    let texts = named.into_iter().chain(facts).filter(|(_, text)| !text.is_empty());
    texts.filter_map(|(name, text)| {
        let written = match document.extras.styled.get(name) {
            _ if name == "date" => Date::parse(text)?.month_first(),
            _ if PLAIN_FIELDS.contains(&name) => text.clone(),
            Some(styled) if styled.text == *text => styled.to_html(),
            _ => Prose::plain(text).to_html(),
        };
        Some((name, written))
    })
}

struct Cells<'a> {
    document: &'a Document,
    labels: BTreeMap<Position, String>,
    empty: Value,
    block: Value,
}

impl<'a> Cells<'a> {
    fn new(document: &'a Document) -> Self {
        let labels = document.cell_labels();
        // Readers compare 0 and "0" as text, so a grid with that digit needs another empty value.
        let is_taken = |text: &str| {
            let letters = document.grid.cells().iter().filter_map(Cell::text);
            let others = document.alternatives.values().flatten().chain(labels.values());
            letters.chain(others.map(String::as_str)).any(|taken| taken == text)
        };
        let empty = if is_taken("0") { json!("") } else { json!(0) };
        let block = json!(if is_taken("#") { "block" } else { "#" });
        Self { document, labels, empty, block }
    }

    /// What stands for a cell that is not white, or else `content`, or else the empty value.
    fn shape_or(&self, at: Position, content: Option<Value>) -> Value {
        match self.document.grid[at] {
            Cell::Block => self.block.clone(),
            Cell::Outside => Value::Null,
            _ => content.unwrap_or_else(|| self.empty.clone()),
        }
    }

    /// The cell's label, with its style and its given letters if it has either.
    fn puzzle(&self, at: Position) -> Value {
        let document = self.document;
        let label = self.shape_or(at, self.labels.get(&at).map(|label| label_value(label)));
        let style = Some(self.style(at)).filter(|style| !style.is_empty());
        let given = document.grid[at].text().filter(|_| document.givens.contains(&at));
        let others = document.extras.cell_fields.get(&at);
        if style.is_none() && given.is_none() && others.is_none() {
            return label;
        }
        let mut cell = Style::from_iter([("cell".to_owned(), label)]);
        cell.extend(style.map(|style| ("style".to_owned(), style.into())));
        cell.extend(given.map(|given| ("value".to_owned(), given.into())));
        cell.extend(others.cloned().unwrap_or_default());
        cell.into()
    }

    fn solution(&self, at: Position) -> Value {
        let document = self.document;
        let letters = document.grid[at].text().map(|text| match document.alternatives.get(&at) {
            Some(others) => {
                std::iter::once(text).chain(others.iter().map(String::as_str)).collect()
            }
            None => Value::from(text),
        });
        let value = self.shape_or(at, letters);
        let Some(others) = document.extras.answer_fields.get(&at) else { return value };
        [("value".to_owned(), value)].into_iter().chain(others.clone()).collect()
    }

    fn style(&self, at: Position) -> Style {
        let (document, grid) = (self.document, &self.document.grid);
        let mut style = document.styles.get(&at).cloned().unwrap_or_default();
        if document.circles.contains(&at) {
            style.insert("shapebg".into(), "circle".into());
        }
        if document.shaded.contains(&at) && !style.contains_key("color") {
            style.insert("highlight".into(), true.into());
        }
        let mut barred = String::new();
        for (way, side) in [(Direction::Down, 'T'), (Direction::Across, 'L')] {
            barred.extend(at.behind(way).filter(|&before| grid.has_bar(before, way)).map(|_| side));
        }
        style.extend((!barred.is_empty()).then(|| ("barred".into(), barred.into())));
        style
    }
}
