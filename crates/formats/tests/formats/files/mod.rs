//! The files that crossword programs exchange.

mod across_lite;
mod changed;
mod foreign;
mod ipuz;
mod jpz;
mod other_programs;
mod properties;
mod puz;
mod text;
mod xd;

use std::io::{Cursor, Write};

use formats::xword::{self, Document, Layout, write_grid};
use serde_json::{Value, json};
use zip::CompressionMethod;
use zip::write::SimpleFileOptions;

use crate::{clues, fixture, read, write};

const FILES: [Layout; 4] = [Layout::Puz, Layout::Ipuz, Layout::Xd, Layout::Jpz];
const RICH_FILES: [Layout; 3] = [Layout::Ipuz, Layout::Xd, Layout::Jpz];
const TINY: &str = "Title: Tiny\nSpecial: circle\n\n\ncAT\nA#O\nBOW\n\n\n\
    A1. Pet ~ CAT\nA3. Knot ~ BOW\n\nD1. Taxi ~ CAB\nD2. Haul ~ TOW\n";

/// The grid of `TINY` as ipuz, with `fields` put over its own.
fn tiny_ipuz(fields: Value) -> String {
    let mut file = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": { "width": 3, "height": 3 },
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [["C", "A", "T"], ["A", "#", "O"], ["B", "O", "W"]],
        "clues": { "Across": [[1, "Pet"], [3, "Knot"]], "Down": [[1, "Taxi"], [2, "Haul"]] },
    });
    file.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    file.to_string()
}

fn rows(document: &Document) -> String {
    write_grid(document.grid()).trim_end().replace('\n', "/")
}

fn text(document: &Document, layout: Layout) -> String {
    String::from_utf8(write(document, layout)).unwrap()
}

fn as_ipuz(document: &Document) -> Value {
    serde_json::from_slice(&write(document, Layout::Ipuz)).unwrap()
}

fn lost(document: &Document, layout: Layout) -> String {
    xword::write(document, layout).unwrap().lost.join(", ")
}

fn through(document: &Document, layout: Layout) -> Document {
    read(write(document, layout))
}

/// Asserts that exactly one of the messages has `words` in it.
#[track_caller]
fn assert_says(messages: &[String], words: &str) {
    assert_eq!(
        messages.iter().filter(|message| message.contains(words)).count(),
        1,
        "{messages:?}"
    );
}

fn zipped(members: &[(&str, &[u8])], method: CompressionMethod) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn equal_answers_keep_their_own_clues() {
    let mut document = read(
        "Title: Twins\n\n\nAT\nTO\n\n\nA1. One ~ AT\nA3. Two ~ TO\n\nD1. Three ~ AT\nD2. Four ~ TO\n",
    );
    for layout in FILES {
        document = through(&document, layout);
        assert_eq!(clues(&document), ["One", "Three", "Four", "Two"]);
    }
}

#[test]
fn bars_and_shapes_survive_all_but_puz_which_refuses_them() {
    let document = read(format!("ipuz({})", fixture("convert/bars-solved.in")));
    assert_eq!(through(&document, Layout::Ipuz), document);
    for layout in RICH_FILES {
        assert_eq!(through(&document, layout).grid(), document.grid());
    }
    assert!(xword::write(&document, Layout::Puz).unwrap_err().to_string().contains("bars"));
}

#[test]
fn a_finished_file_hides_its_answers_even_without_clues() {
    let drawn = read("CAT\nA#O\nBOW\n");
    assert_eq!(rows(&drawn.unsolved()), "CAT/A#O/BOW");
    for layout in FILES {
        assert_eq!(rows(&through(&drawn, layout).unsolved()), ".../.#./...");
    }
}

#[test]
fn a_grid_of_clusters_opens_as_the_same_grid_with_no_option() {
    let mut options = xword::ReadOptions::default();
    options.language = Some("hi".parse().unwrap());
    let document = xword::read("क्षमा\n#ता\n".as_bytes(), &options).unwrap();
    assert_eq!(document.grid().width(), 2);
    for layout in FILES {
        assert_eq!(through(&document, layout).grid(), document.grid(), "{layout:?}");
    }
}
