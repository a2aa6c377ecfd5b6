//! Reading an ipuz file: its kind, its size and its text fields.

use core_xword::Grid;
use serde_json::{Map, Value, json};

use super::values::{items, scalar_text};
use super::{FACTS, PLAIN_FIELDS, USUAL_KIND, read_cells, read_clues};
use crate::error::Error;
use crate::json::read_value;
use crate::xword::date::{DATE_FACT, Date};
use crate::xword::decisions;
use crate::xword::document::Document;
use crate::xword::layout::Layout;
use crate::xword::limits::check_clue_counts;
use crate::xword::markup::Prose;

const MAX_VALUES_PER_CELL: usize = 12;
const MAX_OTHER_VALUES: usize = 200_000;

/// The fields that the writer makes afresh, so they need not be kept.
const REWRITTEN_FIELDS: [&str; 7] =
    ["version", "dimensions", "puzzle", "solution", "saved", "block", "empty"];

/// The text from the start of its JSON object, if it opens with one.
///
/// Older files wrap the object in a function call, as in `ipuz({...})`. That call is skipped.
pub(crate) fn find_object(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let after_name = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_.$ ".contains(c));
    let object = match after_name.strip_prefix('(') {
        Some(argument) if !is_drawn_rebus(argument) => argument.trim_start(),
        _ => text,
    };
    if object.starts_with('{') { Some(object) } else { None }
}

/// Whether the text after a `(` is the rebus cell of a drawn grid, as it is in the row `AB({)`.
fn is_drawn_rebus(after_parenthesis: &str) -> bool {
    after_parenthesis.split_once(')').is_some_and(|(inside, _)| !inside.contains(':'))
}

pub(crate) fn recognise(text: &str) -> bool {
    if find_object(text).is_none() {
        return false;
    }
    text.contains("ipuz.org") || (text.contains("\"dimensions\"") && text.contains("\"puzzle\""))
}

pub(crate) fn read(text: &str) -> Result<Document, Error> {
    let (file, after_object) = read_value(text, find_object(text).unwrap_or(text))?;
    let is_diagramless = crossword_kinds(&file)?.iter().any(|kind| kind.contains("/diagramless"));
    let grid = empty_grid(&file)?;
    check_value_count(&file, grid.cells().len())?;

    let mut document = Document::new(grid, Layout::Ipuz);
    read_cells::read(&file, is_diagramless, &mut document)?;

    let mut fields = match file {
        Value::Object(fields) => fields,
        _ => Map::new(),
    };
    read_clues::read(fields.shift_remove("clues").unwrap_or_default(), &mut document);
    take_text_fields(&mut fields, &mut document);
    take_decisions(&mut fields, &mut document);
    fields.retain(|name, value| is_worth_keeping(name, value));
    document.extras.fields = fields;

    let trailing = after_object.trim_start_matches(|c: char| c.is_whitespace() || ");".contains(c));
    if !trailing.is_empty() {
        let line = 1 + text[..text.len() - trailing.len()].matches('\n').count();
        document.remark(format!("the text after its JSON, from line {line} on, is not read"));
    }
    Ok(document)
}

/// The kinds that the file says it is. Fails unless one of them is a crossword.
fn crossword_kinds(file: &Value) -> Result<Vec<&str>, Error> {
    let kinds: Vec<&str> = match &file["kind"] {
        Value::String(kind) => vec![kind],
        list => items(list).iter().filter_map(Value::as_str).collect(),
    };
    if kinds.iter().any(|kind| is_crossword_kind(kind)) {
        return Ok(kinds);
    }

    Err(Error::new(match kinds.first() {
        Some(kind) => format!("this ipuz file is not a crossword: its kind is {kind}"),
        None => "this JSON is not an ipuz crossword: it has no `kind`".to_owned(),
    }))
}

fn is_crossword_kind(kind: &str) -> bool {
    match kind.split_once("://ipuz.org/crossword") {
        Some((_, rest)) => rest.is_empty() || rest.starts_with(['#', '/']),
        None => false,
    }
}

fn empty_grid(file: &Value) -> Result<Grid, Error> {
    let dimension = |name: &str| scalar_text(&file["dimensions"][name])?.parse().ok();
    match (dimension("width"), dimension("height")) {
        (Some(width), Some(height)) => Ok(Grid::new(width, height)?),
        _ => Err(Error::new("this ipuz file needs `dimensions` with a whole `width` and `height`")),
    }
}

/// Fails if the file has too many values. Those that are not understood are kept, and are copied
/// whenever the document is, so there must not be many.
fn check_value_count(file: &Value, cell_count: usize) -> Result<(), Error> {
    if let Some(lists) = file["clues"].as_object() {
        check_clue_counts(lists.values().map(|list| items(list).len()).sum(), lists.len())?;
    }
    if count_values(file) > MAX_OTHER_VALUES + MAX_VALUES_PER_CELL * cell_count {
        return Err(Error::new(format!(
            "an ipuz file may have at most {MAX_VALUES_PER_CELL} JSON values for each cell, \
             and {MAX_OTHER_VALUES} more"
        )));
    }
    Ok(())
}

/// Counts a value and all the values inside it.
fn count_values(value: &Value) -> usize {
    let inside: usize = match value {
        Value::Array(items) => items.iter().map(count_values).sum(),
        Value::Object(fields) => fields.values().map(count_values).sum(),
        _ => 0,
    };
    1 + inside
}

/// Moves the title, the author and the other text fields from `fields` into the document.
fn take_text_fields(fields: &mut Map<String, Value>, document: &mut Document) {
    document.title = take_text(fields, "title", document);
    document.author = take_text(fields, "author", document);
    document.copyright = take_text(fields, "copyright", document);
    document.notes = take_text(fields, "notes", document);
    for name in FACTS {
        let value = take_text(fields, name, document);
        document.add_fact(name, &value);
    }
}

/// Moves the constructor's decisions from `fields` into the document.
fn take_decisions(fields: &mut Map<String, Value>, document: &mut Document) {
    let Some(Value::Object(stored)) = fields.get(super::DECISIONS_FIELD) else { return };
    let text_of = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let pairs = stored.iter().map(|(key, value)| (key.clone(), text_of(value))).collect();
    decisions::apply_pairs(pairs, document);
    fields.shift_remove(super::DECISIONS_FIELD);
}

/// Removes a field and returns it as plain text. Any styling goes into the document's extras.
fn take_text(fields: &mut Map<String, Value>, name: &str, document: &mut Document) -> String {
    let Some(text) = fields.get(name).and_then(scalar_text) else { return String::new() };
    fields.shift_remove(name);

    if name == DATE_FACT {
        return Date::parse_month_first(&text).map_or(text, |date| date.to_string());
    }
    if PLAIN_FIELDS.contains(&name) {
        return text;
    }

    let prose = Prose::from_html(&text);
    if prose.is_styled() {
        document.extras.styled_texts.insert(name.to_owned(), prose.clone());
    }
    prose.text
}

/// Whether a field that is still in the file says anything that the writer would not say anyway.
fn is_worth_keeping(name: &str, value: &Value) -> bool {
    if name == "kind" {
        return *value != json!([USUAL_KIND]) && *value != USUAL_KIND;
    }
    !REWRITTEN_FIELDS.contains(&name) && !value.is_null()
}
