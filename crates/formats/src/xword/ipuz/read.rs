//! Reading an ipuz file: its kind, its size and its text.

use core_xword::Grid;
use serde_json::{Map, Value, json};

use super::fields::{FACTS, PLAIN_FIELDS, USUAL_KIND, items, scalar};
use super::{cells, clues};
use crate::error::Error;
use crate::json::read_value;
use crate::xword::date::Date;
use crate::xword::document::Document;
use crate::xword::layout::Layout;
use crate::xword::limits::limit_clues;
use crate::xword::markup::Prose;

const MAX_VALUES_PER_CELL: usize = 12;
const MAX_OTHER_VALUES: usize = 200_000;
/// The fields that the writer makes afresh.
const REWRITTEN: [&str; 7] =
    ["version", "dimensions", "puzzle", "solution", "saved", "block", "empty"];

/// The text from its JSON object on, without the function call that older files wrap it in.
pub(crate) fn object(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let after_name = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_.$ ".contains(c));
    // In a drawn grid, `AB({)` is three cells.
    let is_cell =
        |inside: &str| inside.split_once(')').is_some_and(|(cell, _)| !cell.contains(':'));
    let call = after_name.strip_prefix('(').filter(|inside| !is_cell(inside));
    let object = call.map_or(text, str::trim_start);
    object.starts_with('{').then_some(object)
}

pub(crate) fn recognise(text: &str) -> bool {
    let has_its_fields = || text.contains("\"dimensions\"") && text.contains("\"puzzle\"");
    object(text).is_some() && (text.contains("ipuz.org") || has_its_fields())
}

pub(in crate::xword) fn read(text: &str) -> Result<Document, Error> {
    let object = object(text).unwrap_or(text);
    let (mut file, rest) = read_value(text, object)?;
    let is_diagramless = crossword_kinds(&file)?.iter().any(|kind| kind.contains("/diagramless"));
    let side = |name: &str| scalar(&file["dimensions"][name]).and_then(|text| text.parse().ok());
    let (Some(width), Some(height)) = (side("width"), side("height")) else {
        return Err(Error::new(
            "this ipuz file needs `dimensions` with a whole `width` and `height`",
        ));
    };
    let mut document = Document::new(Grid::new(width, height)?, Layout::Ipuz);
    limit_values(&file, width * height)?;
    cells::read(&file, is_diagramless, &mut document)?;

    let mut fields = file.as_object_mut().map(std::mem::take).unwrap_or_default();
    clues::read(fields.shift_remove("clues").unwrap_or_default(), &mut document);
    take_texts(&mut fields, &mut document);
    fields.retain(|name, value| match name.as_str() {
        "kind" => *value != json!([USUAL_KIND]) && *value != USUAL_KIND,
        _ => !REWRITTEN.contains(&name.as_str()) && !value.is_null(),
    });
    document.extras.fields = fields;
    document.remarks.extend(trailing_text(text, rest));
    Ok(document)
}

/// What is not understood is kept, and copied with the document, so there must not be much.
fn limit_values(file: &Value, cells: usize) -> Result<(), Error> {
    fn count(value: &Value) -> usize {
        let fields = value.as_object().into_iter().flat_map(Map::values);
        1 + items(value).iter().chain(fields).map(count).sum::<usize>()
    }
    let lists = || file["clues"].as_object().into_iter().flat_map(Map::values);
    limit_clues(lists().map(|list| items(list).len()).sum(), lists().count())?;
    if count(file) > MAX_OTHER_VALUES + MAX_VALUES_PER_CELL * cells {
        return Err(Error::new(format!(
            "an ipuz file may have at most {MAX_VALUES_PER_CELL} JSON values for each cell, and {MAX_OTHER_VALUES} more"
        )));
    }
    Ok(())
}

/// The file's kinds, if one of them is a crossword.
fn crossword_kinds(file: &Value) -> Result<Vec<&str>, Error> {
    let kinds = items(&file["kind"]).iter().chain([&file["kind"]]);
    let kinds: Vec<&str> = kinds.filter_map(Value::as_str).collect();
    let is_crossword = |kind: &&str| {
        let rest = kind.split_once("://ipuz.org/crossword").map(|(_, rest)| rest);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['#', '/']))
    };
    match kinds.first() {
        _ if kinds.iter().any(is_crossword) => Ok(kinds),
        Some(kind) => {
            Err(Error::new(format!("this ipuz file is not a crossword: its kind is {kind}")))
        }
        None => Err(Error::new("this JSON is not an ipuz crossword: it has no `kind`")),
    }
}

fn take_texts(fields: &mut Map<String, Value>, document: &mut Document) {
    let mut take = |name: &str| {
        let Some(text) = fields.get(name).and_then(scalar) else { return String::new() };
        fields.shift_remove(name);
        if name == "date" {
            return Date::parse_month_first(&text).map_or(text, |date| date.to_string());
        }
        if PLAIN_FIELDS.contains(&name) {
            return text;
        }
        let prose = Prose::from_html(&text);
        if prose.is_styled() {
            document.extras.styled.insert(name.to_owned(), prose.clone());
        }
        prose.text
    };
    let named = ["title", "author", "copyright", "notes"].map(&mut take);
    let facts = FACTS.map(|name| (name, take(name)));
    [document.title, document.author, document.copyright, document.notes] = named;
    for (name, value) in facts {
        document.add_fact(name, &value);
    }
}

/// A remark on whatever follows the object and the end of its wrapper.
fn trailing_text(text: &str, rest: &str) -> Option<String> {
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ");".contains(c));
    let line = 1 + text[..text.len() - rest.len()].matches('\n').count();
    (!rest.is_empty()).then(|| format!("the text after its JSON, from line {line} on, is not read"))
}
