//! Writing xd's `## Design` section, which holds circles, shading, colours and bars.

use std::collections::HashMap;

use core_xword::Position;

use super::drawing::join_into_rows;
use crate::xword::cell_style::{BACKGROUND_COLOUR, SHADE, Side, colour_in};
use crate::xword::document::Document;

/// The text of the section. It is empty if every cell is plain.
pub(super) fn write(document: &Document) -> String {
    let grid = &document.grid;
    let mut free_names = rule_names();
    let mut names_by_body: HashMap<String, String> = HashMap::new();
    let mut rules = String::new();
    let mut map = Vec::new();

    for at in grid.positions() {
        let body = declarations(document, at).join("; ");
        if body.is_empty() {
            map.push(if grid.is_white(at) { "." } else { "#" }.to_owned());
        } else if let Some(name) = names_by_body.get(&body) {
            map.push(name.clone());
        } else {
            let name = free_names.next().expect("there is a name for every cell").to_string();
            rules += &format!("{name} {{ {body} }}\n");
            map.push(name.clone());
            names_by_body.insert(body, name);
        }
    }

    if rules.is_empty() {
        return String::new();
    }
    format!("<style>\n{rules}</style>\n\n{}", join_into_rows(grid, &map))
}

/// The characters that name rules. With the two ranges of Chinese characters, there are enough for
/// each cell of the largest grid to have a rule of its own.
fn rule_names() -> impl Iterator<Item = char> {
    let usual_names = "OABCDEFGHIJKLMNPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789".chars();
    usual_names.chain('\u{3400}'..='\u{9FFF}').chain('\u{20000}'..='\u{2A6DF}')
}

/// The declarations that describe one cell, such as `background: circle`.
fn declarations(document: &Document, at: Position) -> Vec<String> {
    let grid = &document.grid;
    let is_shaded = document.shaded.contains(&at);
    let mut declarations = Vec::new();

    if document.circles.contains(&at) {
        declarations.push("background: circle".to_owned());
    } else if is_shaded {
        declarations.push("background: shade".to_owned());
    }

    // Shading is also written as a colour. Some readers know no other way, and beside a circle
    // there is none.
    let style = document.styles.get(&at);
    if let Some(colour) = style.and_then(|style| colour_in(style, BACKGROUND_COLOUR)) {
        declarations.push(format!("background-light: #{colour}"));
    } else if is_shaded && grid.is_white(at) {
        declarations.push(format!("background-light: #{SHADE}"));
    }

    if Side::Top.has_bar(grid, at) {
        declarations.push("bar-top: true".to_owned());
    }
    if Side::Left.has_bar(grid, at) {
        declarations.push("bar-left: true".to_owned());
    }
    declarations
}
