//! Pictures for a terminal, and pages as SVG and PDF.
//!
//! The tests of where things are on a page need its marks, so they are beside each layout.

use std::io::Read;

use core_boxed::Board;
use core_xword::Position;
use flate2::read::ZlibDecoder;
use formats::boxed::{Card, draw_svg, draw_text};
use formats::page::Print;
use formats::xword::Sheet;
use insta::assert_snapshot;
use memchr::memmem;

use crate::{fixture, read};

// These are the values of the `colour` argument.
const PLAIN: bool = false;
const COLOURED: bool = true;

#[test]
fn crossword_with_clues() {
    let document = read(fixture("convert/xd-to-ipuz.in"));
    assert_snapshot!(Sheet::puzzle(&document).to_text(PLAIN));
    assert_snapshot!(Sheet::puzzle(&document.unsolved()).to_svg());
}

#[test]
fn bars_and_shape() {
    let document = read(fixture("convert/bars-solved.in"));
    assert_snapshot!(Sheet::key(&document).to_text(PLAIN));
    assert_snapshot!(Sheet::key(&document).to_svg());
}

#[test]
fn fill_in_with_wide_letters_and_a_problem() {
    let document = read("日..\n##.\n\n日本語\n語学\n");
    let sheet = Sheet::puzzle(&document).marking([Position::new(1, 2)]);
    assert_snapshot!(sheet.to_text(PLAIN));
    assert_snapshot!(sheet.to_text(COLOURED).replace('\u{1B}', "ESC"));
}

#[test]
fn boxes() {
    let square = Board::new(["RIN", "DSB", "UTK", "MCA"]).unwrap();
    assert_snapshot!(draw_text(&square, &["DRUMSTICKS", "SUBURBAN"], PLAIN));
    assert_snapshot!(draw_svg(&square, &["DRUMSTICKS", "SUBURBAN"]));

    let triangle = Board::new(["AB", "CD", "E"]).unwrap();
    assert_snapshot!(draw_text(&triangle, &["ACE", "EAC", "CBD"], PLAIN));
}

fn fill_in_as_pdf(text: &str) -> Vec<u8> {
    Sheet::puzzle(&read(text)).pages(Print::default()).to_pdf().unwrap()
}

/// Returns the contents of every stream in a PDF, decompressed if need be, as one text.
fn streams(pdf: &[u8]) -> String {
    const START: &[u8] = b"\nstream\n";

    let mut text = String::new();
    for start in memmem::find_iter(pdf, START) {
        let rest = &pdf[start + START.len()..];
        let stored = &rest[..memmem::find(rest, b"endstream").unwrap()];
        let mut inflated = Vec::new();
        text += &match ZlibDecoder::new(stored).read_to_end(&mut inflated) {
            Ok(_) => String::from_utf8_lossy(&inflated),
            Err(_) => String::from_utf8_lossy(stored),
        };
    }
    text
}

#[test]
fn a_pdf_embeds_only_the_glyphs_that_it_uses() {
    let pdf = fill_in_as_pdf("...\n##.\n\nCAT\nTO\n");

    // There is a regular font and a bold one. Whole, each would take hundreds of kilobytes.
    assert_eq!(memmem::find_iter(&pdf, "/FontFile2").count(), 2);
    assert!(pdf.len() < 20_000, "{} bytes", pdf.len());
}

#[test]
fn a_pdf_says_which_character_each_glyph_stands_for() {
    let streams = streams(&fill_in_as_pdf("...\n##.\n\nЖУÉ\nÉΩ\n"));

    // A font's map to Unicode has a line `<glyph> <character>` for each glyph, in hexadecimal.
    let is_mapped =
        |character: char| streams.contains(&format!("> <{:04X}>", u32::from(character)));
    assert!("ЖУÉΩ".chars().all(is_mapped));
    assert!(!is_mapped('Я'));
}

#[test]
fn a_long_book_is_small_and_always_the_same() {
    let square = Board::new(["RIN", "DSB", "UTK", "MCA"]).unwrap();
    let cards = vec![Card::new(&square, &["DRUMSTICKS", "SUBURBAN"]); 120];
    let export = || Card::book(&cards, Print::default()).to_pdf().unwrap();

    let pdf = export();
    let page_count = memmem::find_iter(&pdf, "/MediaBox").count();
    assert_eq!(page_count, 120 + 10);
    assert!(pdf.len() < 3_000 * page_count, "{} bytes", pdf.len());
    assert!(pdf == export());
}
