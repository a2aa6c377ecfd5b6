//! Reading ipuz's grid and metadata.

use std::collections::HashMap;

use core_xword::{Cell, Direction, Grid, Position};
use serde_json::{Map, Value};

use super::{FACTS, PLAIN_FIELDS, clues, reorder_date, scalar};
use crate::error::Error;
use crate::json::read_value;
use crate::xword::Layout;
use crate::xword::document::Document;
use crate::xword::markup::Prose;

/// The JSON object, without the function call that older files wrap it in.
fn unwrapped(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let after_name = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_.$ ".contains(c));
    let object = after_name.strip_prefix('(').map_or(text, str::trim_start);
    object.starts_with('{').then_some(object)
}

pub(crate) fn recognise(text: &str) -> bool {
    unwrapped(text).is_some()
}

pub(in crate::xword) fn read(text: &str) -> Result<Document, Error> {
    let file = read_value(text, unwrapped(text).unwrap_or(text))?;
    require_crossword(&file)?;
    let side = |name: &str| scalar(&file["dimensions"][name]).and_then(|text| text.parse().ok());
    let (Some(width), Some(height)) = (side("width"), side("height")) else {
        return Err(Error::new(
            "this ipuz file needs `dimensions` with a whole `width` and `height`",
        ));
    };
    let mut reader = Reader {
        file: &file,
        block: scalar(&file["block"]).unwrap_or_else(|| "#".to_owned()),
        empty: scalar(&file["empty"]).unwrap_or_else(|| "0".to_owned()),
        labels: HashMap::new(),
        document: Document::new(Grid::new(width, height)?, Layout::Ipuz),
    };
    for name in ["puzzle", "solution"] {
        let rows = file[name].as_array().map_or(&[][..], Vec::as_slice);
        let is_whole = rows.len() == height
            && rows.iter().all(|row| row.as_array().is_some_and(|row| row.len() == width));
        if !is_whole && (name == "puzzle" || !rows.is_empty()) {
            return Err(Error::new(format!(
                "this ipuz file's `{name}` is not {height} rows of {width} cells"
            )));
        }
    }
    reader.document.grid.positions().for_each(|at| reader.cell(at));
    reader.metadata();
    clues::read(&file["clues"], &reader.labels, &mut reader.document);
    Ok(reader.document)
}

fn require_crossword(file: &Value) -> Result<(), Error> {
    let kinds = file["kind"].as_array().map_or(std::slice::from_ref(&file["kind"]), Vec::as_slice);
    let kinds: Vec<&str> = kinds.iter().filter_map(Value::as_str).collect();
    let is_crossword = |kind: &&str| {
        let rest = kind.split_once("://ipuz.org/crossword").map(|(_, rest)| rest);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['#', '/']))
    };
    match kinds.first() {
        _ if kinds.iter().any(is_crossword) => Ok(()),
        Some(kind) => {
            Err(Error::new(format!("this ipuz file is not a crossword: its kind is {kind}")))
        }
        None => Err(Error::new("this JSON is not an ipuz crossword: it has no `kind`")),
    }
}

struct Reader<'a> {
    file: &'a Value,
    block: String,
    empty: String,
    labels: HashMap<String, Position>,
    document: Document,
}

impl Reader<'_> {
    fn cell(&mut self, at: Position) {
        let [cell, answer, saved] =
            ["puzzle", "solution", "saved"].map(|name| &self.file[name][at.row][at.column]);
        let label = if cell.is_object() { cell.get("cell") } else { Some(cell) };
        let given = self.letters(&cell["value"]);
        self.document.grid[at] = match label.map(scalar) {
            Some(None) => Cell::Outside,
            Some(Some(label)) if label == self.block => Cell::Block,
            label => {
                self.labels.extend(
                    label.flatten().filter(|label| *label != self.empty).map(|label| (label, at)),
                );
                self.document.givens.extend(given.is_some().then_some(at));
                // A grid with no answers may repeat its clue numbers here, as numbers.
                let answer =
                    (!answer.is_number() || answer != label_of(cell)).then(|| self.letters(answer));
                given.or(answer.flatten()).map_or(Cell::Open, Cell::Filled)
            }
        };
        if answer.as_array().is_some_and(|choices| choices.len() > 1)
            || answer.get("Down") != answer.get("Across")
        {
            self.document.unread.insert("alternative answers".to_owned());
        }
        if self.letters(saved).is_some() {
            self.document.unread.insert("the player's progress".to_owned());
        }
        let style =
            cell["style"].as_str().map_or(&cell["style"], |name| &self.file["styles"][name]);
        self.style(at, style.as_object().cloned().unwrap_or_default());
    }

    fn letters(&self, value: &Value) -> Option<String> {
        match value {
            Value::Array(choices) => self.letters(choices.first()?),
            Value::Object(fields) => {
                self.letters(["value", "Across", "Down"].iter().find_map(|&name| fields.get(name))?)
            }
            // The string "0" is a digit where the empty value is the number 0.
            Value::String(text)
                if text == "0"
                    && self.file["empty"].as_str().is_none()
                    && self.has_digit_answers() =>
            {
                Some(text.clone())
            }
            _ => scalar(value).filter(|text| {
                !text.trim().is_empty() && *text != self.block && *text != self.empty
            }),
        }
    }

    fn has_digit_answers(&self) -> bool {
        let first_row = self.file["solution"][0].as_array().into_iter().flatten();
        first_row.filter_map(Value::as_str).any(|text| matches!(text.as_bytes(), [b'1'..=b'9']))
    }

    fn style(&mut self, at: Position, mut style: Map<String, Value>) {
        let document = &mut self.document;
        for side in style
            .shift_remove("barred")
            .as_ref()
            .and_then(Value::as_str)
            .unwrap_or_default()
            .chars()
        {
            let (cell, direction) = match side.to_ascii_uppercase() {
                'R' => (Some(at), Direction::Across),
                'B' => (Some(at), Direction::Down),
                'L' => (at.behind(Direction::Across), Direction::Across),
                'T' => (at.behind(Direction::Down), Direction::Down),
                _ => continue,
            };
            cell.into_iter().for_each(|cell| document.grid.add_bar(cell, direction));
        }
        if style
            .get("shapebg")
            .and_then(Value::as_str)
            .is_some_and(|shape| shape.trim().eq_ignore_ascii_case("circle"))
        {
            style.shift_remove("shapebg");
            document.circles.insert(at);
        }
        let is_coloured = scalar(style.get("color").unwrap_or(&Value::Null))
            .is_some_and(|colour| !colour.eq_ignore_ascii_case("ffffff"));
        if style.shift_remove("highlight").is_some_and(|on| on == true)
            || is_coloured && document.grid.is_white(at)
        {
            document.shaded.insert(at);
        }
        document.styles.extend((!style.is_empty()).then_some((at, style)));
    }

    fn metadata(&mut self) {
        let (file, document) = (self.file, &mut self.document);
        let mut field = |name: &str| {
            let text = scalar(&file[name]).unwrap_or_default();
            let prose = if PLAIN_FIELDS.contains(&name) {
                Prose::plain(text)
            } else {
                Prose::from_html(&text)
            };
            document.unread.extend(prose.html.map(|_| format!("the styling of the {name}")));
            if name == "date" { reorder_date(&prose.text, '/', [2, 0, 1], "-") } else { prose.text }
        };
        let facts = FACTS.map(|name| (name.to_owned(), field(name)));
        [document.title, document.author, document.copyright, document.notes] =
            ["title", "author", "copyright", "notes"].map(field);
        document.facts = facts.into_iter().filter(|(_, text)| !text.is_empty()).collect();
    }
}

fn label_of(cell: &Value) -> &Value {
    cell.get("cell").unwrap_or(cell)
}
