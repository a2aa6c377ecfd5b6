//! Writing xd. The positional form is all that the format's own library reads, so headings are
//! used only for what needs them.

use std::collections::BTreeSet;

use super::grid::Drawing;
use super::metadata::{holds_fact, is_no_value};
use super::sections::is_unsafe_in_notes;
use super::{clues, design};
use crate::error::Error;
use crate::text::printable;
use crate::xword::document::Document;
use crate::xword::layout::Layout;
use crate::xword::markup::Prose;
use crate::xword::style::{Style, colour};

/// Adds to `lost` what only this writer can tell that it drops.
pub(in crate::xword) fn write(
    document: &Document,
    lost: &mut Vec<String>,
) -> Result<String, Error> {
    let special = if document.circles.is_empty() { &document.shaded } else { &document.circles };
    // There are few lower-case rebus keys. If they run out, a design can mark the cells.
    let in_lower_case = (!needs_headings(document)).then(|| Drawing::new(document, special).ok());
    let (text, has_headings) = match in_lower_case.flatten() {
        Some(drawing) => (positional(document, &drawing), false),
        None => (with_headings(document, &Drawing::new(document, &BTreeSet::new())?), true),
    };
    lost.extend(losses(document, has_headings).map(str::to_owned));
    Ok(text)
}

fn needs_headings(document: &Document) -> bool {
    let grid = &document.grid;
    let mut marked = document.circles.iter().chain(&document.shaded);
    document.grid.has_bars()
        || !document.givens.is_empty()
        || !document.circles.is_empty() && !document.shaded.is_empty()
        || marked.any(|&at| grid[at].text().is_none())
        || document.layout == Layout::Xd && !document.styles.is_empty()
        // Without clue lines, nothing else would show that this is xd, or where its notes start.
        || grid.slots().is_empty()
}

fn positional(document: &Document, drawing: &Drawing) -> String {
    let special = match (document.circles.is_empty(), document.shaded.is_empty()) {
        (false, _) => "circle",
        (_, false) => "shaded",
        _ => "",
    };
    let capitalised = |name: &str| {
        let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
        initial.to_uppercase() + rest
    };
    let metadata =
        metadata(document, [("rebus", &drawing.rebuses), ("special", special)], capitalised);
    let sections =
        [metadata, drawing.answers(&document.grid), clues::write(document), notes(document, false)];
    Vec::from_iter(sections.into_iter().filter(|text| !text.is_empty())).join("\n\n")
}

fn with_headings(document: &Document, drawing: &Drawing) -> String {
    let form = if document.grid.has_bars() { "barred" } else { "" };
    let givens = if document.givens.is_empty() { String::new() } else { drawing.givens(document) };
    let sections = [
        (
            "Metadata",
            metadata(document, [("rebus", &drawing.rebuses), ("form", form)], str::to_owned),
        ),
        ("Grid", drawing.answers(&document.grid)),
        ("Clues", clues::write(document)),
        ("Design", design::write(document).unwrap_or_default()),
        ("Start", givens),
        ("Notes", notes(document, true)),
    ];
    let filled = sections.iter().filter(|(_, text)| !text.is_empty());
    Vec::from_iter(filled.map(|(name, text)| format!("## {name}\n\n{text}"))).join("\n")
}

/// The title, even if it is empty, then the other facts, then the keys that explain the grid.
fn metadata(
    document: &Document,
    of_grid: [(&str, &str); 2],
    spell_key: fn(&str) -> String,
) -> String {
    let named = [("author", document.author.as_str()), ("copyright", &document.copyright)];
    let is_replaced =
        |name: &str| of_grid.iter().any(|&(key, value)| key == name && !value.is_empty());
    let facts = document.facts.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let facts = facts.filter(|(name, _)| holds_fact(document, name) && !is_replaced(name));
    let others =
        named.into_iter().chain(facts).chain(of_grid).filter(|(_, value)| !value.is_empty());
    let line = |(name, value): (&str, &str)| {
        format!("{}: {}", spell_key(name), printable(value.trim())).trim_end().to_owned() + "\n"
    };
    [("title", document.title.as_str())].into_iter().chain(others).map(line).collect()
}

fn notes(document: &Document, has_headings: bool) -> String {
    let line = |line| match is_unsafe_in_notes(line, has_headings) {
        true => format!("> {}\n", printable(line)),
        false => printable(line) + "\n",
    };
    document.notes.trim().lines().map(line).collect()
}

fn losses(document: &Document, has_headings: bool) -> impl Iterator<Item = &'static str> {
    let proses = || document.clues.values().map(|clue| &clue.prose);
    let (mut changes_text, mut changes_style) = (false, false);
    for prose in proses().filter(|prose| prose.is_styled() || prose.text.contains('{')) {
        let back = Prose::from_xd(&prose.to_xd());
        let is_alike = back.is_styled_like(prose);
        changes_text |= !is_alike && !prose.is_styled();
        changes_style |= !is_alike && prose.is_styled();
    }
    let named = [&document.title, &document.author, &document.copyright];
    let values = || named.into_iter().chain(document.facts.values());
    let is_held =
        |style: &Style| has_headings && style.len() == 1 && colour(style, "color").is_some();
    let is_unprintable = |text: &String| text.lines().any(|line| printable(line) != line);
    let texts = || values().chain([&document.notes]).chain(proses().map(|prose| &prose.text));
    let has_unplaced_link = document.clues.iter().any(|(&place, clue)| {
        let is_open = |at: &_| document.grid[*at].text().is_none();
        !clue.continued.is_empty()
            && clue.stated_answer().is_some()
            && clue.cells(&document.grid, place).iter().any(is_open)
    });
    let losses = [
        (changes_text, "braces in clues (xd reads them as styling)"),
        (changes_style, "some of the clues' styling"),
        (
            proses().any(|prose| prose.text.contains('\\')),
            "backslashes in clues (they become line breaks)",
        ),
        (has_unplaced_link, "the answers of linked clues that are not in the grid"),
        (!document.styles.values().all(is_held), "the cells' colours and marks"),
        (values().any(|value| value.trim().contains('\n')), "line breaks in the metadata"),
        (values().any(|value| is_no_value(value)), "metadata that xd reads as having no value"),
        (texts().any(is_unprintable), "tabs and control characters"),
        (
            document.notes.lines().any(|line| is_unsafe_in_notes(line, has_headings)),
            "lines of the notes that look like headings or comments (they gain a `>`)",
        ),
    ];
    losses.into_iter().filter(|(happens, _)| *happens).map(|(_, name)| name)
}
