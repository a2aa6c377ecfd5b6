//! The cells of a grid, as the player takes them.

use std::collections::{BTreeMap, BTreeSet};

use core_xword::{Cell, Direction, Grid, Position};
use serde::Serialize;
use serde_json::Value;

use crate::xword::cell_style::{self, BACKGROUND_COLOUR, BLACK, CORNER_MARKS, TEXT_COLOUR, WHITE};
use crate::xword::document::Document;
use crate::xword::picture::loose;

/// A field that is `None` or `false` is left out.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PlayerCell<'a> {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<&'a str>,
    #[serde(skip_serializing_if = "is_false")]
    is_circled: bool,
    #[serde(skip_serializing_if = "is_false")]
    is_shaded: bool,
    #[serde(skip_serializing_if = "is_false")]
    has_bar_after: bool,
    #[serde(skip_serializing_if = "is_false")]
    has_bar_below: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    background: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    marks: BTreeMap<&'a str, String>,
}

fn is_false(flag: &bool) -> bool {
    !flag
}

/// The cells in reading order. `start` has the letters that the player is given.
pub(super) fn cells<'a>(document: &'a Document, start: &'a Grid) -> Vec<PlayerCell<'a>> {
    let mut labels =
        if document.words().is_some() { BTreeMap::new() } else { document.cell_labels() };
    let blank_space =
        if loose::is_loose(start) { loose::surrounding_space(start) } else { BTreeSet::new() };

    let mut cells = Vec::new();
    for at in start.positions() {
        let kind = match start[at] {
            Cell::Outside => "void",
            Cell::Block if blank_space.contains(&at) => "void",
            Cell::Block => "block",
            _ => "white",
        };
        let mut cell = PlayerCell {
            kind,
            label: labels.remove(&at),
            given: start[at].text(),
            is_circled: document.circles.contains(&at),
            is_shaded: document.shaded.contains(&at),
            has_bar_after: start.has_bar(at, Direction::Across),
            has_bar_below: start.has_bar(at, Direction::Down),
            ..PlayerCell::default()
        };
        cell.take_style(document, at);
        if let Some(index) = document.decisions.secret.iter().position(|&own| own == at) {
            cell.is_shaded = true;
            cell.marks.insert("BR", (index + 1).to_string());
        }
        cells.push(cell);
    }
    cells
}

impl<'a> PlayerCell<'a> {
    fn take_style(&mut self, document: &'a Document, at: Position) {
        let Some(style) = document.styles.get(&at) else { return };

        // The page's own colours change with its theme, so a cell with either colour needs both.
        let text_colour = cell_style::colour_in(style, TEXT_COLOUR);
        let background = cell_style::colour_in(style, BACKGROUND_COLOUR)
            .or_else(|| Some(contrasting_colour(text_colour.as_ref()?).to_owned()));
        if let Some(background) = background {
            let colour = text_colour.as_deref().unwrap_or(contrasting_colour(&background));
            self.colour = Some(format!("#{colour}"));
            self.background = Some(format!("#{background}"));
        }

        let marks = style.get(CORNER_MARKS).and_then(Value::as_object);
        for (corner, mark) in marks.into_iter().flatten() {
            let text = mark.as_str().map_or_else(|| mark.to_string(), str::to_owned);
            self.marks.insert(corner, text);
        }
    }
}

/// Black or white, whichever stands out more from a colour of six hexadecimal digits.
fn contrasting_colour(colour: &str) -> &'static str {
    /// At this relative luminance, black and white have the same contrast with a colour.
    const MIDDLE_LUMINANCE: f64 = 0.179;

    let [_, red, green, blue] = u32::from_str_radix(colour, 16).unwrap_or_default().to_be_bytes();
    let linear = |channel: u8| (f64::from(channel) / 255.0).powf(2.2);
    let luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    if luminance > MIDDLE_LUMINANCE { BLACK } else { WHITE }
}
