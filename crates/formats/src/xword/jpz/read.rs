//! Reading a .jpz file: finding its crossword, and keeping its metadata.

use std::collections::BTreeSet;

use super::element::Element;
use super::words::Words;
use super::xml::{Tree, root_name};
use super::{read_cells, read_clues};
use crate::error::Error;
use crate::xword::date::DATE_FACT;
use crate::xword::document::{Document, quoted_list};

const PUZZLE: &str = "rectangular-puzzle";

pub(crate) fn recognise(text: &str) -> bool {
    let Some(root) = root_name(text) else { return false };
    root.starts_with("crossword-compiler") || (root != "html" && text.contains(PUZZLE))
}

pub(crate) fn read(text: &str) -> Result<Document, Error> {
    let tree = Tree::parse(text)?;
    let Some(puzzle) = tree.top.find(PUZZLE) else {
        return Err(Error::new(format!("this .jpz file holds no `{PUZZLE}`")));
    };
    let Some(crossword) = puzzle.child("crossword") else {
        return Err(not_a_crossword(puzzle));
    };
    let Some(grid) = crossword.child("grid") else {
        return Err(Error::new("this .jpz file has no `grid`").on(text, crossword.tag, ""));
    };

    let words = Words::read(text, crossword)?;
    let mut document = read_cells::read(text, grid, &words.all_cells())?;
    read_clues::read(crossword, grid, &words, &mut document)?;
    read_metadata(&tree, puzzle, &mut document);

    let unread = unread_elements(&tree, puzzle, crossword);
    if !unread.is_empty() {
        let names = quoted_list(unread);
        document.remark(format!("some of its elements are not read: {names}"));
        document.note_unread(format!("the elements {names}"));
    }
    if tree.has_content_outside_root() {
        document.remark("what stands outside its root element is not read");
    }
    if tree.defines_entities {
        document.warn("the entities that it defines are left as they are written");
    }
    Ok(document)
}

/// The error for a puzzle with no `crossword`. It names the kind that is there, such as `sudoku`.
fn not_a_crossword(puzzle: &Element) -> Error {
    Error::new(match puzzle.children().find(|child| child.find("grid").is_some()) {
        Some(other) => format!("this .jpz file is not a crossword: its kind is `{}`", other.name),
        None => "this .jpz file holds no `crossword`".to_owned(),
    })
}

fn read_metadata(tree: &Tree, puzzle: &Element, document: &mut Document) {
    for element in puzzle.children_named("metadata").flat_map(Element::children) {
        store_metadata(element, document);
    }
    for element in puzzle.children_named("instructions") {
        store_metadata(element, document);
    }

    let Some(settings) = tree.top.find("applet-settings") else { return };
    for element in settings.children() {
        match element.name.as_str() {
            "title" | "copyright" | "completion" => store_metadata(element, document),
            _ => document.note_unread("the applet's settings"),
        }
    }
}

/// Keeps one element of the metadata. If two mean the same, the first counts, except that notes
/// are joined.
fn store_metadata(element: &Element, document: &mut Document) {
    let name = fact_name(&element.name);
    let prose = if name == "notes" { element.prose() } else { element.prose_on_one_line() };
    let text = prose.text.as_str();
    if text.is_empty() || (name == "type" && text == "crossword") {
        return;
    }

    let stored = match name.as_str() {
        "title" => &mut document.title,
        "author" => &mut document.author,
        "copyright" => &mut document.copyright,
        "notes" => &mut document.notes,
        _ => {
            let Some(stored) = document.facts.get_mut(&name) else {
                document.add_fact(&name, text);
                return;
            };
            stored
        }
    };

    if stored == text {
        return;
    }
    if stored.is_empty() {
        *stored = text.to_owned();
    } else if name == "notes" {
        *stored += &format!("\n{text}");
    } else {
        document.note_unread("a second value for some of the metadata");
        return;
    }
    if prose.is_styled() {
        document.extras.styled_texts.insert(name, prose);
    }
}

/// The name that a document has for an element of the metadata.
fn fact_name(element_name: &str) -> String {
    let lower_case = element_name.to_lowercase();
    let name = match lower_case.as_str() {
        "creator" => "author",
        "rights" => "copyright",
        "description" | "instructions" => "notes",
        "created" | "created_at" => DATE_FACT,
        "completion" => "completion message",
        other => other,
    };
    name.to_owned()
}

/// The names of the elements that nothing has read.
fn unread_elements(tree: &Tree, puzzle: &Element, crossword: &Element) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    // Of the children named `single`, only the first is read. Of those in `others`, all are.
    let mut add_unread_children = |parent: &Element, single: &str, others: &[&str]| {
        for child in parent.children() {
            if child.name != single && !others.contains(&child.name.as_str()) {
                names.insert(child.name.clone());
            }
        }
        if parent.children_named(single).count() > 1 {
            names.insert(single.to_owned());
        }
    };

    if let Some(root) = tree.top.children().next()
        && root.name != PUZZLE
    {
        add_unread_children(root, PUZZLE, &["applet-settings"]);
    }
    add_unread_children(puzzle, "crossword", &["metadata", "instructions"]);
    add_unread_children(crossword, "grid", &["word", "clues"]);
    for list in crossword.children_named("clues") {
        add_unread_children(list, "title", &["clue"]);
    }
    names
}
