//! Reading .jpz: finding the puzzle, and its metadata.

use std::collections::BTreeSet;

use super::xml::{Element, Tree, root_name};
use super::{cells, clues};
use crate::error::Error;
use crate::xword::document::Document;
use crate::xword::findings::quoted;

const PUZZLE: &str = "rectangular-puzzle";

pub(crate) fn recognise(text: &str) -> bool {
    root_name(text).is_some_and(|root| {
        root.starts_with("crossword-compiler") || root != "html" && text.contains(PUZZLE)
    })
}

pub(in crate::xword) fn read(text: &str) -> Result<Document, Error> {
    let tree = Tree::parse(text)?;
    let Some(puzzle) = tree.top.find(PUZZLE) else {
        return Err(Error::new(format!("this .jpz file holds no `{PUZZLE}`")));
    };
    let Some(crossword) = puzzle.all("crossword").next() else {
        let other = puzzle.elements().find(|element| element.find("grid").is_some());
        return Err(Error::new(match other {
            Some(other) => {
                format!("this .jpz file is not a crossword: its kind is `{}`", other.name)
            }
            None => "this .jpz file holds no `crossword`".to_owned(),
        }));
    };
    let Some(grid) = crossword.all("grid").next() else {
        return Err(Error::new("this .jpz file has no `grid`").on(text, crossword.tag, ""));
    };
    let words = clues::Words::read(text, crossword)?;
    let mut document = cells::read(text, grid, &words.cells())?;
    clues::read(crossword, &words, &mut document)?;

    let settings = tree.top.find("applet-settings");
    for element in
        puzzle.all("metadata").flat_map(Element::elements).chain(puzzle.all("instructions"))
    {
        store(element, &mut document);
    }
    for element in settings.iter().flat_map(|settings| settings.elements()) {
        match element.name.as_str() {
            "title" | "copyright" | "completion" => store(element, &mut document),
            _ => document.note_unread("the applet's settings"),
        }
    }
    name_the_rest(&tree, puzzle, crossword, &mut document);
    Ok(document)
}

/// Keeps an element of the metadata. Of two with one meaning, the first counts.
fn store(element: &Element, document: &mut Document) {
    let name = match element.name.to_lowercase().as_str() {
        "creator" => "author".to_owned(),
        "rights" => "copyright".to_owned(),
        "description" | "instructions" => "notes".to_owned(),
        "created" | "created_at" => "date".to_owned(),
        "completion" => "completion message".to_owned(),
        other => other.to_owned(),
    };
    let prose = if name == "notes" { element.prose() } else { element.prose_on_one_line() };
    let text = prose.text.as_str();
    if text.is_empty() || (name.as_str(), text) == ("type", "crossword") {
        return;
    }
    let held = match name.as_str() {
        "title" => &mut document.title,
        "author" => &mut document.author,
        "copyright" => &mut document.copyright,
        "notes" => &mut document.notes,
        _ => match document.facts.get_mut(&name) {
            Some(held) => held,
            None => return document.add_fact(&name, text),
        },
    };
    if held.is_empty() {
        *held = text.to_owned();
    } else if held == text {
        return;
    } else if name == "notes" {
        *held += &format!("\n{text}");
    } else {
        return document.note_unread("a second value for some of the metadata");
    }
    document.extras.styled.extend(prose.is_styled().then_some((name, prose)));
}

/// Names the elements that nothing has read.
fn name_the_rest(tree: &Tree, puzzle: &Element, crossword: &Element, document: &mut Document) {
    let mut names = BTreeSet::new();
    let mut collect = |parent: &Element, read: &[&str], single: &str| {
        let others = parent.elements().filter(|child| !read.contains(&child.name.as_str()));
        names.extend(others.chain(parent.all(single).skip(1)).map(|child| child.name.clone()));
    };
    for root in tree.top.elements().take(1).filter(|root| root.name != PUZZLE) {
        collect(root, &[PUZZLE, "applet-settings"], PUZZLE);
    }
    collect(puzzle, &["metadata", "instructions", "crossword"], "crossword");
    collect(crossword, &["grid", "word", "clues"], "grid");
    crossword.all("clues").for_each(|list| collect(list, &["title", "clue"], "title"));
    if !names.is_empty() {
        let names = quoted(names);
        document.remarks.push(format!("some of its elements are not read: {names}"));
        document.note_unread(format!("the elements {names}"));
    }
    if tree.has_stray_content() {
        document.remarks.push("what stands outside its root element is not read".to_owned());
    }
    if tree.defines_entities {
        document
            .warnings
            .push("the entities that it defines are left as they are written".to_owned());
    }
}
