//! The formats that people bring and that are not read. Each is refused by name, with what to
//! give instead.

use serde_json::Value;

use crate::error::Error;

const GRID_AS_TEXT: &str = "save the grid or the words as CSV or plain text";
const ANY_FILE: &str = "export the puzzle as .puz, .ipuz, .jpz or .xd";
const ITS_SOURCE: &str = "give the file that it was made from, or type the puzzle as text";

fn refusal(what: &str, instead: &str) -> Error {
    Error::new(format!("this is {what}, which cannot be read")).help(instead)
}

/// Refuses a file that its first bytes give away.
pub(crate) fn refuse_by_signature(bytes: &[u8]) -> Result<(), Error> {
    // Some signatures are letters, which could start a grid.
    let is_binary = || bytes.iter().take(64).any(|&byte| byte == 0);
    let has_at =
        |offset: usize, sign: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(sign));
    let starts = |sign: &[u8]| has_at(0, sign);
    let (what, instead) = if starts(b"\xA5\x44\xEF\x01") {
        ("a Crossword Compiler file (.ccw)", "export it as .ipuz or as Crossword Compiler XML")
    } else if starts(b"%PDF-") {
        ("a PDF", "give the file that it was printed from")
    } else if starts(b"\x89PNG") {
        ("a PNG image", ITS_SOURCE)
    } else if starts(b"\xFF\xD8\xFF") {
        ("a JPEG image", ITS_SOURCE)
    } else if starts(b"GIF8") && is_binary() {
        ("a GIF image", ITS_SOURCE)
    } else if starts(b"RIFF") && has_at(8, b"WEBP") && is_binary() {
        ("a WebP image", ITS_SOURCE)
    } else if starts(b"BM") && has_at(6, &[0; 4]) {
        ("a BMP image", ITS_SOURCE)
    } else if starts(b"II*\0") || starts(b"MM\0*") {
        ("a TIFF image", ITS_SOURCE)
    } else if starts(b"\0\0") && has_at(4, b"ftyp") {
        ("an image or a video, such as HEIC", ITS_SOURCE)
    } else if starts(b"\xD0\xCF\x11\xE0") {
        ("an Excel workbook (.xls) or a Word document (.doc)", GRID_AS_TEXT)
    } else if starts(b"{\\rtf") {
        ("a rich text document (.rtf)", GRID_AS_TEXT)
    } else if starts(b"\x1F\x8B") {
        ("a gzip archive", "unpack it, and give the puzzle inside")
    } else {
        return Ok(());
    };
    Err(refusal(what, instead))
}

/// Names a binary file that was given where only text will do.
pub(crate) fn refuse_as_text(bytes: &[u8]) -> Result<(), Error> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(refusal("a zip archive, such as an Excel workbook (.xlsx)", GRID_AS_TEXT));
    }
    refuse_by_signature(bytes)
}

/// Refuses the text formats of other programs.
pub(crate) fn refuse_by_text(text: &str) -> Result<(), Error> {
    if text.trim_start().starts_with("#QXW2v") {
        return Err(refusal("a Qxw file (.qxw)", "export it as Crossword Compiler XML"));
    }
    if text.contains("exolve-begin")
        && text.lines().any(|line| line.trim_end().ends_with("exolve-begin"))
    {
        return Err(refusal("an Exolve puzzle", "open it in Exolve Player and export it as .ipuz"));
    }
    Ok(())
}

/// Names XML by its root element.
pub(crate) fn xml(root: &str) -> Error {
    match root {
        "CROSSFIRE" => refusal("a CrossFire file (.cfp)", "export it as .puz"),
        "svg" => refusal("an SVG image", ITS_SOURCE),
        "Workbook" => refusal("an Excel workbook (XML)", GRID_AS_TEXT),
        _ => refusal(&format!("XML with the root `{root}`, not Crossword Compiler's"), ANY_FILE),
    }
}

/// Names JSON by its fields.
pub(crate) fn json(value: &Value) -> Error {
    let has =
        |object: &Value, names: [&str; 2]| names.iter().all(|name| object.get(name).is_some());
    if has(&value["body"][0], ["cells", "clueLists"]) {
        refusal("New York Times JSON", "get the puzzle as .puz or .ipuz")
    } else if has(&value["size"], ["rows", "cols"]) && value.get("grid").is_some() {
        refusal("XWord Info JSON", "get the puzzle as .puz or .ipuz")
    } else if has(value, ["box", "placedWords"]) || value.get("amuse_data").is_some() {
        refusal("Amuse Labs JSON", "export the puzzle as .puz, .ipuz or .jpz")
    } else {
        Error::new(
            "this JSON is neither ipuz, which has a `kind`, nor Letter Boxed, which has `sides`",
        )
        .help(ANY_FILE)
    }
}

/// Refuses a zip archive that is a document of some office program. `mimetype` is the content of
/// the member of that name.
pub(crate) fn refuse_office(names: &[String], mimetype: &[u8]) -> Result<(), Error> {
    let has = |name: &str| names.iter().any(|own| own == name);
    let what = if has("xl/workbook.xml") || has("xl/workbook.bin") {
        "an Excel workbook (.xlsx)"
    } else if has("word/document.xml") {
        "a Word document (.docx)"
    } else if mimetype.trim_ascii_end().ends_with(b"spreadsheet") {
        "an OpenDocument spreadsheet (.ods)"
    } else if mimetype.trim_ascii_end().ends_with(b"opendocument.text") {
        "an OpenDocument text (.odt)"
    } else if has("Index/Document.iwa") {
        "a Numbers or Pages document"
    } else {
        return Ok(());
    };
    Err(refusal(what, GRID_AS_TEXT))
}

pub(crate) fn other_zip() -> Error {
    Error::new("this is a zip archive with no .jpz puzzle in it")
        .help("unzip it, and give the puzzle inside")
}
