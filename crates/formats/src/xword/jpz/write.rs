//! Writing .jpz, unzipped, in the form that the common solvers all accept.

use std::collections::BTreeMap;

use core_xword::{Cell, Direction, Grid, Position, Slot};
use serde_json::Value;

use crate::xword::clue::{Clue, Place, cells_from};
use crate::xword::date::Date;
use crate::xword::document::Document;
use crate::xword::markup::Prose;
use crate::xword::style::{SHADE, Style, colour};

/// The named facts that .jpz holds, and their elements.
pub(in crate::xword) const FACTS: [(&str, &str); 3] =
    [("date", "created"), ("editor", "editor"), ("publisher", "publisher")];

const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
"#;
const CLOSING: &str = "</crossword>\n</rectangular-puzzle>\n</crossword-compiler>\n";

/// Adds to `lost` what only this writer can tell that it drops.
pub(in crate::xword) fn write(document: &Document, lost: &mut Vec<String>) -> String {
    let (grid, labels) = (&document.grid, document.cell_labels());
    let mut xml = format!("{OPENING}<metadata>\n{}</metadata>\n<crossword>\n", metadata(document));
    xml += &format!("<grid width=\"{}\" height=\"{}\">\n", grid.width(), grid.height());
    xml += "<grid-look numbering-scheme=\"normal\"/>\n";
    xml.extend(grid.positions().map(|at| cell(document, at, &labels)));
    xml += "</grid>\n";

    let mut slots = grid.slots();
    slots.sort_by_key(|slot| slot.direction);
    let place = |slot: &Slot| (slot.start, slot.direction);
    // A word's id is its place in this order, from 1.
    let words = || (1..).zip(slots.iter().map(place));
    xml.extend(words().map(|(id, place)| word(grid, id, place, document.clues.get(&place))));
    for (direction, title) in [(Direction::Across, "Across"), (Direction::Down, "Down")] {
        xml += &format!("<clues><title>{title}</title>\n");
        for (id, place) in words().filter(|(_, place)| place.1 == direction) {
            let clue = document.clues.get(&place);
            let lengths = clue.and_then(Clue::enumeration);
            let attributes =
                attribute("number", Some(labels.get(&place.0).map_or("", String::as_str)))
                    + &attribute("format", lengths);
            let text = clue.map(|clue| clue.prose.to_jpz(escape)).unwrap_or_default();
            xml += &format!("<clue word=\"{id}\"{attributes}>{text}</clue>\n");
        }
        xml += "</clues>\n";
    }
    lost.extend(losses(document).map(str::to_owned));
    xml + CLOSING
}

/// Whether XML can hold the character at all.
fn is_allowed(c: char) -> bool {
    matches!(c, '\t' | '\n' | '\r') || !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}')
}

/// Text for an element or an attribute.
fn escape(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace(|c| !is_allowed(c), "\u{FFFD}");
    html_escape::encode_double_quoted_attribute(&text).replace(['\n', '\r'], "&#10;")
}

fn attribute(name: &str, value: Option<impl AsRef<str>>) -> String {
    value.map(|value| format!(" {name}=\"{}\"", escape(value.as_ref()))).unwrap_or_default()
}

fn metadata(document: &Document) -> String {
    let facts = FACTS.into_iter().filter_map(|(name, element)| {
        let value = document.facts.get(name)?;
        (name != "date" || Date::parse(value).is_some()).then_some((element, value))
    });
    let opening = [("title", &document.title), ("creator", &document.author)];
    let closing = [("copyright", &document.copyright), ("description", &document.notes)];
    let fields =
        opening.into_iter().chain(facts).chain(closing).filter(|(_, text)| !text.is_empty());
    fields.map(|(name, text)| format!("<{name}>{}</{name}>\n", escape(text.trim()))).collect()
}

fn cell(document: &Document, at: Position, labels: &BTreeMap<Position, String>) -> String {
    let grid = &document.grid;
    let kind = match grid[at] {
        Cell::Block => Some("block"),
        Cell::Outside => Some("void"),
        _ => None,
    };
    let style = document.styles.get(&at);
    let own_colour = |key| style.and_then(|style| colour(style, key));
    let shade = document.shaded.contains(&at).then(|| SHADE.to_owned());
    let hex = |colour: String| format!("#{colour}");
    let bar = |way| at.behind(way).filter(|&before| grid.has_bar(before, way)).map(|_| "true");
    let given = grid[at].text().filter(|_| document.givens.contains(&at));
    let attributes = [
        attribute("type", kind),
        attribute("solution", grid[at].text()),
        attribute("number", labels.get(&at)),
        attribute("top-right-number", style.and_then(top_right_mark)),
        attribute("background-shape", document.circles.contains(&at).then_some("circle")),
        attribute("background-color", own_colour("color").or(shade).map(hex)),
        attribute("foreground-color", own_colour("colortext").map(hex)),
        attribute("top-bar", bar(Direction::Down)),
        attribute("left-bar", bar(Direction::Across)),
        attribute("hint", given.map(|_| "true")),
        attribute("solve-state", given),
    ];
    format!("<cell x=\"{}\" y=\"{}\"{}/>\n", at.column + 1, at.row + 1, attributes.concat())
}

/// The text in the top right corner, if that is the cell's only mark.
fn top_right_mark(style: &Style) -> Option<&str> {
    let marks = style.get("mark").and_then(Value::as_object).filter(|marks| marks.len() == 1)?;
    marks.get("TR")?.as_str()
}

fn word(grid: &Grid, id: usize, place: Place, clue: Option<&Clue>) -> String {
    let ranges = |place: Place| {
        let first = place.0;
        let last = cells_from(grid, place).pop().unwrap_or(first);
        let range = |from: usize, to: usize| match from == to {
            true => (from + 1).to_string(),
            false => format!("{}-{}", from + 1, to + 1),
        };
        format!("x=\"{}\" y=\"{}\"", range(first.column, last.column), range(first.row, last.row))
    };
    let solution = attribute("solution", clue.and_then(|clue| clue.detail("answer")));
    let opening = format!("<word id=\"{id}\" {}{solution}", ranges(place));
    let continued = clue.iter().flat_map(|clue| &clue.continued);
    let parts: String = continued.map(|&place| format!("<cells {}/>", ranges(place))).collect();
    if parts.is_empty() { opening + "/>\n" } else { format!("{opening}>{parts}</word>\n") }
}

fn losses(document: &Document) -> impl Iterator<Item = &'static str> {
    let proses = || document.clues.values().map(|clue| &clue.prose);
    let loses_style = |prose: &Prose| !Prose::from_jpz(&prose.to_jpz(escape)).is_styled_like(prose);
    let is_held = |style: &Style| {
        style.keys().all(|key| match key.as_str() {
            "color" | "colortext" => colour(style, key).is_some(),
            "mark" => top_right_mark(style).is_some(),
            _ => false,
        })
    };
    let named = [&document.title, &document.author, &document.copyright, &document.notes];
    let mut texts =
        named.into_iter().chain(document.facts.values()).chain(proses().map(|prose| &prose.text));
    let losses = [
        (proses().filter(|prose| prose.is_styled()).any(loses_style), "some of the clues' styling"),
        (!document.styles.values().all(is_held), "some of the cells' colours and marks"),
        (texts.any(|text| !text.chars().all(is_allowed)), "control characters"),
    ];
    losses.into_iter().filter(|(happens, _)| *happens).map(|(_, name)| name)
}
