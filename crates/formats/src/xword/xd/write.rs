//! Writing an xd file.
//!
//! The format's own library reads only the positional form, so headings are used only for a puzzle
//! that needs them.

use std::collections::BTreeSet;

use super::drawing::Drawing;
use super::metadata::{DECISION_PREFIX, holds_fact, is_placeholder};
use super::sections::could_be_misread_in_notes;
use super::{write_clues, write_design};
use crate::error::Error;
use crate::text::printable;
use crate::xword::cell_style::{BACKGROUND_COLOUR, CellStyle, colour_in};
use crate::xword::decisions;
use crate::xword::document::Document;
use crate::xword::layout::Layout;
use crate::xword::markup::Prose;
use crate::xword::write::Written;

/// How a file's sections are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Positional,
    WithHeadings,
}

pub(crate) fn write(document: &Document) -> Result<Written, Error> {
    // The positional form marks cells by lower case. There are few rebus keys in lower case, and if
    // they run out, a design can mark the cells instead.
    let special = if document.circles.is_empty() { &document.shaded } else { &document.circles };
    if !needs_headings(document)
        && let Ok(drawing) = Drawing::new(document, special)
    {
        let bytes = write_positional(document, &drawing).into_bytes();
        return Ok(Written::new(bytes, losses(document, Form::Positional)));
    }

    let drawing = Drawing::new(document, &BTreeSet::new())?;
    let bytes = write_with_headings(document, &drawing).into_bytes();
    Ok(Written::new(bytes, losses(document, Form::WithHeadings)))
}

fn needs_headings(document: &Document) -> bool {
    let grid = &document.grid;
    let has_both_marks = !document.circles.is_empty() && !document.shaded.is_empty();
    let marks_empty_cell =
        document.circles.iter().chain(&document.shaded).any(|&at| grid[at].text().is_none());
    let came_with_design = document.layout == Layout::Xd && !document.styles.is_empty();
    // Without clue lines, nothing else would show that this is xd, or where its notes start.
    let has_no_clue_lines = grid.slots().is_empty();

    grid.has_bars()
        || !document.givens.is_empty()
        || has_both_marks
        || marks_empty_cell
        || came_with_design
        || has_no_clue_lines
}

fn write_positional(document: &Document, drawing: &Drawing) -> String {
    let mut metadata = MetadataLines::of(document);
    metadata.set("rebus", &drawing.rebuses);
    if !document.circles.is_empty() {
        metadata.set("special", "circle");
    } else if !document.shaded.is_empty() {
        metadata.set("special", "shaded");
    }

    let mut sections = vec![
        metadata.write(Form::Positional),
        drawing.answer_rows(&document.grid),
        write_clues::write(document),
        write_notes(document, Form::Positional),
    ];
    sections.retain(|text| !text.is_empty());
    sections.join("\n\n")
}

fn write_with_headings(document: &Document, drawing: &Drawing) -> String {
    let mut metadata = MetadataLines::of(document);
    metadata.set("rebus", &drawing.rebuses);
    if document.grid.has_bars() {
        metadata.set("form", "barred");
    }

    let mut sections = Vec::new();
    let mut add_section = |heading: &str, text: String| {
        if !text.is_empty() {
            sections.push(format!("## {heading}\n\n{text}"));
        }
    };
    add_section("Metadata", metadata.write(Form::WithHeadings));
    add_section("Grid", drawing.answer_rows(&document.grid));
    add_section("Clues", write_clues::write(document));
    add_section("Design", write_design::write(document));
    if !document.givens.is_empty() {
        add_section("Start", drawing.given_rows(document));
    }
    add_section("Notes", write_notes(document, Form::WithHeadings));
    sections.join("\n")
}

/// The keys and values of the metadata section, in order. The keys are in lower case.
struct MetadataLines<'a> {
    lines: Vec<(&'a str, &'a str)>,
    /// The constructor's decisions, which come last. Their keys still lack their prefix.
    decisions: Vec<(String, String)>,
}

impl<'a> MetadataLines<'a> {
    fn of(document: &'a Document) -> Self {
        // The title is written even if it is empty, so that the section is never missing.
        let mut metadata = Self {
            lines: vec![("title", &document.title)],
            decisions: decisions::to_pairs(document),
        };
        metadata.set("author", &document.author);
        metadata.set("copyright", &document.copyright);
        for (name, value) in &document.facts {
            if holds_fact(document, name) && !value.is_empty() {
                metadata.lines.push((name, value));
            }
        }
        metadata
    }

    /// Adds a line in place of any earlier one with its key. An empty value changes nothing.
    fn set(&mut self, key: &'a str, value: &'a str) {
        if !value.is_empty() {
            self.lines.retain(|&(earlier_key, _)| earlier_key != key);
            self.lines.push((key, value));
        }
    }

    fn write(&self, form: Form) -> String {
        let mut text = String::new();
        let mut add_line = |key: &str, value: &str| {
            let key = if form == Form::Positional { capitalised(key) } else { key.to_owned() };
            text += format!("{key}: {}", printable(value.trim())).trim_end();
            text.push('\n');
        };
        for (key, value) in &self.lines {
            add_line(key, value);
        }
        for (key, value) in &self.decisions {
            add_line(&format!("{DECISION_PREFIX}{key}"), value);
        }
        text
    }
}

fn capitalised(word: &str) -> String {
    let (initial, rest) = word.split_at(word.ceil_char_boundary(1));
    initial.to_uppercase() + rest
}

fn write_notes(document: &Document, form: Form) -> String {
    let mut text = String::new();
    for line in document.notes.trim().lines() {
        if could_be_misread_in_notes(line, form == Form::WithHeadings) {
            text += "> ";
        }
        text += &printable(line);
        text.push('\n');
    }
    text
}

/// What is lost that the table of formats cannot predict.
fn losses(document: &Document, form: Form) -> Vec<String> {
    let mut lost = Vec::new();
    let mut lose_if = |happens: bool, what: &str| {
        if happens {
            lost.push(what.to_owned());
        }
    };

    let clues: Vec<&Prose> = document.clues.values().map(|clue| &clue.prose).collect();
    let changes_styles = |prose: &Prose| !Prose::from_xd(&prose.to_xd()).has_same_styles(prose);
    lose_if(
        clues
            .iter()
            .any(|clue| !clue.is_styled() && clue.text.contains('{') && changes_styles(clue)),
        "braces in clues (xd reads them as styling)",
    );
    lose_if(
        clues.iter().any(|clue| clue.text.contains("{\n") && clue.text.contains("\n}")),
        "line breaks inside braces (xd reads them as literal text)",
    );
    lose_if(
        clues.iter().any(|clue| clue.is_styled() && changes_styles(clue)),
        "some of the clues' styling",
    );
    lose_if(
        clues.iter().any(|clue| clue.text.contains('\\')),
        "backslashes in clues (they become line breaks)",
    );
    lose_if(
        has_unplaced_linked_answer(document),
        "the answers of linked clues that are not in the grid",
    );
    lose_if(
        !document.styles.values().all(|style| holds_cell_style(style, form)),
        "the cells' colours and marks",
    );

    lose_if(
        document.metadata_values().any(|value| value.trim().contains('\n')),
        "line breaks in the metadata",
    );
    lose_if(
        document.metadata_values().any(is_placeholder),
        "metadata that xd reads as having no value",
    );
    lose_if(
        document.all_texts().flat_map(str::lines).any(|line| printable(line) != line),
        "tabs and control characters",
    );
    lose_if(
        document
            .notes
            .lines()
            .any(|line| could_be_misread_in_notes(line, form == Form::WithHeadings)),
        "lines of the notes that look like headings or comments (they gain a `>`)",
    );
    lost
}

fn has_unplaced_linked_answer(document: &Document) -> bool {
    let mut clues = document.clues.iter();
    clues.any(|(&entry, clue)| clue.is_linked() && clue.has_unplaced_answer(&document.grid, entry))
}

/// Whether a style is only a background colour, and there is a design to put it in.
fn holds_cell_style(style: &CellStyle, form: Form) -> bool {
    form == Form::WithHeadings && style.len() == 1 && colour_in(style, BACKGROUND_COLOUR).is_some()
}
