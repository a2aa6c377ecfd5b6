//! Writing ipuz, with a line for each row and each clue.

use std::collections::HashMap;

use core_xword::{Cell, Direction, Position};
use serde_json::{Value, json};

use super::{FACTS, PLAIN_FIELDS, clues, reorder_date};
use crate::xword::document::Document;
use crate::xword::markup::Prose;

pub(in crate::xword) fn write(document: &Document) -> String {
    let grid = &document.grid;
    let mut fields = vec![
        ("version", json!("http://ipuz.org/v2").to_string()),
        ("kind", json!(["http://ipuz.org/crossword#1"]).to_string()),
    ];
    let named = [
        ("title", &document.title),
        ("author", &document.author),
        ("copyright", &document.copyright),
        ("notes", &document.notes),
    ];
    let facts = FACTS.into_iter().filter_map(|name| Some((name, document.facts.get(name)?)));
    for (name, text) in named.into_iter().chain(facts).filter(|(_, text)| !text.is_empty()) {
        let text = match name {
            "date" => reorder_date(text, '-', [1, 2, 0], "/"),
            _ if PLAIN_FIELDS.contains(&name) => text.clone(),
            _ => Prose::plain(text).to_html(),
        };
        fields.push((name, Value::from(text).to_string()));
    }
    // Readers compare 0 and "0" as text, so a grid with that digit needs another empty value.
    let holds = |text| grid.cells().iter().any(|cell| cell.text() == Some(text));
    let empty = if holds("0") { json!("") } else { json!(0) };
    let block = json!(if holds("#") { "block" } else { "#" });
    fields.extend(holds("0").then(|| ("empty", empty.to_string())));
    fields.extend(holds("#").then(|| ("block", block.to_string())));
    fields.push((
        "dimensions",
        json!({ "width": grid.width(), "height": grid.height() }).to_string(),
    ));

    let numbers: HashMap<Position, usize> =
        grid.slots().iter().map(|slot| (slot.start, slot.number)).collect();
    let value = |at: Position, open: Value| match grid[at] {
        Cell::Block => block.clone(),
        Cell::Outside => Value::Null,
        _ => open,
    };
    let rows = |cell: &dyn Fn(Position) -> Value| {
        let row = |row| {
            Value::from_iter((0..grid.width()).map(|column| cell(Position::new(row, column))))
        };
        lines((0..grid.height()).map(row), "  ")
    };
    let label = |at| value(at, numbers.get(&at).map_or(empty.clone(), |&number| number.into()));
    fields.push(("puzzle", rows(&|at| decorated(document, at, label(at)))));
    if grid.cells().iter().any(|cell| cell.text().is_some()) {
        fields.push((
            "solution",
            rows(&|at| value(at, grid[at].text().map_or(empty.clone(), Value::from))),
        ));
    }
    let [across, down] =
        Direction::BOTH.map(|direction| lines(clues::write(document, direction), "    "));
    fields.push(("clues", format!("{{\n    \"Across\": {across},\n    \"Down\": {down}\n  }}")));

    let fields: Vec<String> =
        fields.iter().map(|(name, value)| format!("  \"{name}\": {value}")).collect();
    format!("{{\n{}\n}}\n", fields.join(",\n"))
}

fn lines(items: impl IntoIterator<Item = Value>, indent: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| format!("\n{indent}  {item}")).collect();
    format!("[{}\n{indent}]", items.join(","))
}

/// The cell's label, with its style and its given letters if it has either.
fn decorated(document: &Document, at: Position, label: Value) -> Value {
    let mut style = document.styles.get(&at).cloned().unwrap_or_default();
    if document.circles.contains(&at) {
        style.insert("shapebg".into(), "circle".into());
    }
    if document.shaded.contains(&at) && !style.contains_key("color") {
        style.insert("highlight".into(), true.into());
    }
    let sides = [(Direction::Down, 'T'), (Direction::Across, 'L')].into_iter();
    let barred = sides.filter(|&(way, _)| {
        at.behind(way).is_some_and(|before| document.grid.has_bar(before, way))
    });
    let barred: String = barred.map(|(_, side)| side).collect();
    style.extend((!barred.is_empty()).then(|| ("barred".into(), barred.into())));

    let given = document.grid[at].text().filter(|_| document.givens.contains(&at));
    if style.is_empty() && given.is_none() {
        return label;
    }
    let mut cell = json!({ "cell": label });
    if !style.is_empty() {
        cell["style"] = style.into();
    }
    if let Some(given) = given {
        cell["value"] = given.into();
    }
    cell
}
