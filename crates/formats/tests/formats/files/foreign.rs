use formats::xword::{self, ReadOptions};
use formats::{Accents, boxed};
use zip::CompressionMethod::Deflated;

use super::{rows, zipped};
use crate::read;

#[test]
fn a_format_that_is_not_read_is_named_with_what_to_give_instead() {
    let workbook = zipped(&[("xl/workbook.xml", b"<workbook/>")], Deflated);
    let sheet =
        zipped(&[("mimetype", b"application/vnd.oasis.opendocument.spreadsheet")], Deflated);
    let other = zipped(&[("a.txt", b"CAT")], Deflated);
    let cases: [(&[u8], &str, &str); 17] = [
        (b"\xA5\x44\xEF\x01\0\0", ".ccw", ".ipuz"),
        (b"<?xml version=\"1.0\"?>\n<CROSSFIRE><GRID/></CROSSFIRE>", "CrossFire", ".puz"),
        (b"exolve-begin\n exolve-width: 3\nexolve-end\n", "Exolve", ".ipuz"),
        (b"<html><script>createExolve(`\nexolve-begin\n`)</script></html>", "Exolve", ".ipuz"),
        (b"#QXW2v6 http\nGP 0 5 5\n", "Qxw", "XML"),
        (br#"{"body": [{"cells": [], "clueLists": []}]}"#, "New York Times", ".puz"),
        (br#"{"size": {"rows": 1, "cols": 1}, "grid": ["A"]}"#, "XWord Info", ".puz"),
        (br#"{"amuse_data": {"box": [], "placedWords": []}}"#, "Amuse Labs", ".jpz"),
        (br#"{"name": "x"}"#, "JSON", ".ipuz"),
        (br#"[{"name": "x"}]"#, "JSON", ".ipuz"),
        (b"<quiz>\n</quiz>", "`quiz`", ".jpz"),
        (b"%PDF-1.7\n", "PDF", "printed from"),
        (b"\x89PNG\r\n\x1A\n\0", "PNG", "text"),
        (b"\xFF\xD8\xFF\xE0\0", "JPEG", "text"),
        (&workbook, ".xlsx", "CSV"),
        (&sheet, ".ods", "CSV"),
        (&other, "zip archive", "unzip"),
    ];
    for (bytes, name, instead) in cases {
        let as_crossword = xword::read(bytes, &ReadOptions::default()).unwrap_err();
        assert_eq!(boxed::read(bytes, Accents::Keep).unwrap_err(), as_crossword);
        let shown = as_crossword.render("error", "");
        assert!(shown.contains(name) && shown.contains(instead), "{shown}");
    }
}

#[test]
fn a_grid_that_starts_like_a_signature_is_a_grid() {
    assert_eq!(rows(&read("GIF89A\n......\n")), "GIF89A/......");
    assert_eq!(rows(&read("<My grid>\n\n...\n.#.\n...\n")), ".../.#./...");
}
