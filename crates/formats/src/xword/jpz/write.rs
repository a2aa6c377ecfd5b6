//! Writing .jpz, unzipped, in the form that all the common solving programs accept.

use std::collections::{BTreeMap, BTreeSet};

use core_xword::{Cell, Direction, Position};

use crate::xword::cell_style::{
    BACKGROUND_COLOUR, CORNER_MARKS, CellStyle, SHADE, Side, TEXT_COLOUR, TOP_RIGHT, colour_in,
};
use crate::xword::clue::Clue;
use crate::xword::date::{DATE_FACT, Date};
use crate::xword::document::Document;
use crate::xword::entry_key::EntryKey;
use crate::xword::markup::Prose;
use crate::xword::write::Written;

/// Each fact that .jpz holds, and the name of its element.
const FACT_ELEMENTS: [(&str, &str); 3] =
    [(DATE_FACT, "created"), ("editor", "editor"), ("publisher", "publisher")];

const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
"#;
const CLOSING: &str = "</rectangular-puzzle>\n</crossword-compiler>\n";

pub(crate) fn holds_fact(_: &Document, name: &str) -> bool {
    FACT_ELEMENTS.iter().any(|&(fact, _)| fact == name)
}

pub(crate) fn write(document: &Document) -> Written {
    let mut entries: Vec<EntryKey> = document.grid.slots().iter().map(EntryKey::of).collect();
    entries.sort_by_key(|entry| entry.direction);
    let labels = document.cell_labels();
    let continuations =
        document.clues.values().flat_map(|clue| clue.continued.iter().copied()).collect();
    let mut writer = Writer { document, labels, entries, continuations, xml: OPENING.to_owned() };

    writer.write_metadata();
    writer.line("<crossword>");
    writer.write_grid();
    writer.write_words();
    writer.write_clues(Direction::Across, "Across");
    writer.write_clues(Direction::Down, "Down");
    writer.line("</crossword>");

    Written::new((writer.xml + CLOSING).into_bytes(), losses(document))
}

struct Writer<'a> {
    document: &'a Document,
    labels: BTreeMap<Position, String>,
    /// The across entries, and then the down ones. A word's id is its place here, counted from 1.
    entries: Vec<EntryKey>,
    /// The entries that a linked clue runs on into.
    continuations: BTreeSet<EntryKey>,
    xml: String,
}

impl Writer<'_> {
    fn line(&mut self, line: &str) {
        self.xml += line;
        self.xml.push('\n');
    }

    fn write_metadata(&mut self) {
        let document = self.document;
        self.line("<metadata>");
        self.write_text_element("title", &document.title);
        self.write_text_element("creator", &document.author);
        for (fact, element) in FACT_ELEMENTS {
            if let Some(value) = document.facts.get(fact)
                && (fact != DATE_FACT || Date::parse(value).is_some())
            {
                self.write_text_element(element, value);
            }
        }
        self.write_text_element("copyright", &document.copyright);
        self.write_text_element("description", &document.notes);
        self.line("</metadata>");
    }

    fn write_text_element(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.line(&format!("<{name}>{}</{name}>", escape(text.trim())));
        }
    }

    fn write_grid(&mut self) {
        let grid = &self.document.grid;
        self.line(&format!(r#"<grid width="{}" height="{}">"#, grid.width(), grid.height()));
        self.line(r#"<grid-look numbering-scheme="normal"/>"#);
        for at in grid.positions() {
            self.line(&format!("<cell{}/>", self.cell_attributes(at).xml));
        }
        self.line("</grid>");
    }

    fn cell_attributes(&self, at: Position) -> Attributes {
        let document = self.document;
        let grid = &document.grid;
        let style = document.styles.get(&at);
        let mut attributes = Attributes::default();

        attributes.add_cell_range(at, at);
        match &grid[at] {
            Cell::Block => attributes.add("type", "block"),
            Cell::Outside => attributes.add("type", "void"),
            Cell::Filled(answer) => attributes.add("solution", answer),
            _ => {}
        }
        if let Some(label) = self.labels.get(&at) {
            attributes.add("number", label);
        }

        if let Some(mark) = style.and_then(top_right_mark) {
            attributes.add("top-right-number", mark);
        }
        if document.circles.contains(&at) {
            attributes.add("background-shape", "circle");
        }
        if let Some(colour) = style.and_then(|style| colour_in(style, BACKGROUND_COLOUR)) {
            attributes.add("background-color", &format!("#{colour}"));
        } else if document.shaded.contains(&at) {
            attributes.add("background-color", &format!("#{SHADE}"));
        }
        if let Some(colour) = style.and_then(|style| colour_in(style, TEXT_COLOUR)) {
            attributes.add("foreground-color", &format!("#{colour}"));
        }

        if Side::Top.has_bar(grid, at) {
            attributes.add("top-bar", "true");
        }
        if Side::Left.has_bar(grid, at) {
            attributes.add("left-bar", "true");
        }
        if let Some(given) = document.given_letters(at) {
            attributes.add("hint", "true");
            attributes.add("solve-state", given);
        }
        attributes
    }

    fn write_words(&mut self) {
        for (index, &entry) in self.entries.iter().enumerate() {
            self.xml += &word_element(self.document, index + 1, entry);
        }
    }

    fn write_clues(&mut self, direction: Direction, title: &str) {
        self.line(&format!("<clues><title>{title}</title>"));
        for (index, &entry) in self.entries.iter().enumerate() {
            if entry.direction == direction {
                self.xml += &self.clue_element(index + 1, entry);
            }
        }
        self.line("</clues>");
    }

    fn clue_element(&self, word_id: usize, entry: EntryKey) -> String {
        let clue = self.document.clues.get(&entry);
        let mut attributes = Attributes::default();
        attributes.add("word", &word_id.to_string());
        let number = self.labels.get(&entry.start).map_or("", String::as_str);
        let own_label = clue.and_then(|clue| clue.label_with_number(number));
        attributes.add("number", own_label.unwrap_or(number));
        if self.continuations.contains(&entry) && !clue.is_some_and(Clue::is_linked) {
            attributes.add("is-link", "1");
        }
        if let Some(enumeration) = clue.and_then(Clue::enumeration) {
            attributes.add("format", &enumeration);
        }

        let text = clue.map(|clue| clue.prose.to_jpz(escape)).unwrap_or_default();
        format!("<clue{}>{text}</clue>\n", attributes.xml)
    }
}

/// The `word` of an entry. Each entry that its answer continues in is a `cells` element inside it.
fn word_element(document: &Document, id: usize, entry: EntryKey) -> String {
    let last_cell = |entry: EntryKey| entry.cells(&document.grid).pop().unwrap_or(entry.start);
    let clue = document.clues.get(&entry);

    let mut attributes = Attributes::default();
    attributes.add("id", &id.to_string());
    attributes.add_cell_range(entry.start, last_cell(entry));
    if let Some(answer) = clue.and_then(|clue| clue.detail(Clue::ANSWER)) {
        attributes.add("solution", answer);
    }

    let mut content = String::new();
    for &continuation in clue.iter().flat_map(|clue| &clue.continued) {
        let mut range = Attributes::default();
        range.add_cell_range(continuation.start, last_cell(continuation));
        content += &format!("<cells{}/>", range.xml);
    }

    if content.is_empty() {
        format!("<word{}/>\n", attributes.xml)
    } else {
        format!("<word{}>{content}</word>\n", attributes.xml)
    }
}

/// The attributes of one element, each with a space before it.
#[derive(Default)]
struct Attributes {
    xml: String,
}

impl Attributes {
    fn add(&mut self, name: &str, value: &str) {
        self.xml += &format!(" {name}=\"{}\"", escape(value));
    }

    /// Adds the `x` and `y` of the cells from `first` to `last`, as in `x="1-5" y="3"`.
    fn add_cell_range(&mut self, first: Position, last: Position) {
        let range = |from: usize, to: usize| {
            if from == to { (from + 1).to_string() } else { format!("{}-{}", from + 1, to + 1) }
        };
        self.add("x", &range(first.column, last.column));
        self.add("y", &range(first.row, last.row));
    }
}

/// Makes text safe to put into an element or an attribute.
fn escape(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace(|c| !is_allowed_in_xml(c), "\u{FFFD}");
    html_escape::encode_double_quoted_attribute(&text).replace(['\n', '\r'], "&#10;")
}

fn is_allowed_in_xml(c: char) -> bool {
    match c {
        '\t' | '\n' | '\r' => true,
        '\u{FFFE}' | '\u{FFFF}' => false,
        _ => !c.is_control(),
    }
}

/// The text in a cell's top right corner, if that is its only mark. .jpz can hold no other.
fn top_right_mark(style: &CellStyle) -> Option<&str> {
    let marks = style.get(CORNER_MARKS)?.as_object()?;
    if marks.len() == 1 { marks.get(TOP_RIGHT)?.as_str() } else { None }
}

/// What is lost that the table of formats cannot predict.
fn losses(document: &Document) -> Vec<String> {
    let mut lost = Vec::new();
    if !document.clues.values().all(|clue| holds_styling(&clue.prose)) {
        lost.push("some of the clues' styling".to_owned());
    }
    let labels = document.cell_labels();
    let loses_label = |(entry, clue): (&EntryKey, &Clue)| {
        let number = labels.get(&entry.start).map_or("", String::as_str);
        clue.details.contains_key(Clue::LABEL) && clue.label_with_number(number).is_none()
    };
    if document.clues.iter().any(loses_label) {
        lost.push("some of the clues' own labels".to_owned());
    }
    if !document.styles.values().all(holds_cell_style) {
        lost.push("some of the cells' colours and marks".to_owned());
    }
    if !document.all_texts().flat_map(str::chars).all(is_allowed_in_xml) {
        lost.push("control characters".to_owned());
    }
    lost
}

fn holds_styling(prose: &Prose) -> bool {
    !prose.is_styled() || Prose::from_foreign_html(&prose.to_jpz(escape)).has_same_styles(prose)
}

fn holds_cell_style(style: &CellStyle) -> bool {
    style.keys().all(|key| match key.as_str() {
        BACKGROUND_COLOUR | TEXT_COLOUR => colour_in(style, key).is_some(),
        CORNER_MARKS => top_right_mark(style).is_some(),
        _ => false,
    })
}
