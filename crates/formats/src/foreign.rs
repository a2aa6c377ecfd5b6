//! Recognising the formats that people often bring and that this crate cannot read.
//!
//! Each one is refused by name, with advice on what to give instead. Without this, a user would get
//! a puzzling complaint from the reader of some other format.

use serde_json::Value;

use crate::archive::MEMBER_SIGNATURE;
use crate::error::Error;

const SAVE_AS_TEXT: &str = "save the grid or the words as CSV or plain text";
const EXPORT_AS_CROSSWORD: &str = "export the puzzle as .puz, .ipuz, .jpz or .xd";
const GIVE_THE_SOURCE: &str = "give the file that it was made from, or type the puzzle as text";
const GET_PUZ_OR_IPUZ: &str = "get the puzzle as .puz or .ipuz";

const SAVE_PAGE_AS_HTML: &str =
    "save the page as HTML: choose \"Page Source\" in Safari, or \"HTML Only\" in other browsers";

/// A format that can be recognised by its first bytes.
struct ForeignFormat {
    matches: fn(&[u8]) -> bool,
    /// The words that complete "this is".
    description: &'static str,
    advice: &'static str,
}

const FOREIGN_FORMATS: &[ForeignFormat] = &[
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"\xA5\x44\xEF\x01"),
        description: "a Crossword Compiler file (.ccw)",
        advice: "export it as .ipuz or as Crossword Compiler XML",
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"bplist00"),
        description: "one of Apple's files, such as a Safari web archive (.webarchive)",
        advice: SAVE_PAGE_AS_HTML,
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"From: <Saved by "),
        description: "a web page that was saved as a single file (.mhtml)",
        advice: SAVE_PAGE_AS_HTML,
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"%PDF-"),
        description: "a PDF",
        advice: "give the file that it was printed from",
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"\x89PNG"),
        description: "a PNG image",
        advice: GIVE_THE_SOURCE,
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"\xFF\xD8\xFF"),
        description: "a JPEG image",
        advice: GIVE_THE_SOURCE,
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"GIF8") && is_binary(bytes),
        description: "a GIF image",
        advice: GIVE_THE_SOURCE,
    },
    ForeignFormat {
        matches: |bytes| {
            bytes.starts_with(b"RIFF") && has_at(bytes, 8, b"WEBP") && is_binary(bytes)
        },
        description: "a WebP image",
        advice: GIVE_THE_SOURCE,
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"BM") && has_at(bytes, 6, &[0; 4]),
        description: "a BMP image",
        advice: GIVE_THE_SOURCE,
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"II*\0") || bytes.starts_with(b"MM\0*"),
        description: "a TIFF image",
        advice: GIVE_THE_SOURCE,
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"\0\0") && has_at(bytes, 4, b"ftyp"),
        description: "an image or a video, such as HEIC",
        advice: GIVE_THE_SOURCE,
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"\xD0\xCF\x11\xE0"),
        description: "an Excel workbook (.xls) or a Word document (.doc)",
        advice: SAVE_AS_TEXT,
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"{\\rtf"),
        description: "a rich text document (.rtf)",
        advice: SAVE_AS_TEXT,
    },
    ForeignFormat {
        matches: |bytes| bytes.starts_with(b"\x1F\x8B"),
        description: "a gzip archive",
        advice: "unpack it, and give the puzzle inside",
    },
];

fn has_at(bytes: &[u8], offset: usize, expected: &[u8]) -> bool {
    bytes.get(offset..).is_some_and(|rest| rest.starts_with(expected))
}

/// Whether a zero byte comes early. A signature that is made of letters needs this second test,
/// because a grid could start with the same letters.
fn is_binary(bytes: &[u8]) -> bool {
    const BYTES_TO_EXAMINE: usize = 64;
    bytes.iter().take(BYTES_TO_EXAMINE).any(|&byte| byte == 0)
}

/// Fails if the first bytes are those of a foreign format.
pub(crate) fn refuse_by_signature(bytes: &[u8]) -> Result<(), Error> {
    match FOREIGN_FORMATS.iter().find(|format| (format.matches)(bytes)) {
        Some(format) => Err(unreadable(format.description, format.advice)),
        None => Ok(()),
    }
}

/// Fails if a file that has to be text is in a known binary format. A zip archive counts here,
/// although it may hold a puzzle elsewhere.
pub(crate) fn refuse_as_text(bytes: &[u8]) -> Result<(), Error> {
    if bytes.starts_with(MEMBER_SIGNATURE) {
        return Err(unreadable("a zip archive, such as an Excel workbook (.xlsx)", SAVE_AS_TEXT));
    }
    refuse_by_signature(bytes)
}

/// Fails if the text is in the format of another crossword program.
pub(crate) fn refuse_by_text(text: &str) -> Result<(), Error> {
    if text.trim_start().starts_with("#QXW2v") {
        return Err(unreadable("a Qxw file (.qxw)", "export it as Crossword Compiler XML"));
    }

    // Searching the whole text is much quicker than going through its lines, so it comes first.
    const EXOLVE_START: &str = "exolve-begin";
    if text.contains(EXOLVE_START)
        && text.lines().any(|line| line.trim_end().ends_with(EXOLVE_START))
    {
        let advice = "open it in Exolve Player and export it as .ipuz";
        return Err(unreadable("an Exolve puzzle", advice));
    }
    Ok(())
}

/// Fails if a zip archive is the document of an office program. `mimetype` is the content of the
/// member with that name, or is empty if there is none.
pub(crate) fn refuse_office_document(
    member_names: &[String],
    mimetype: &[u8],
) -> Result<(), Error> {
    let has_member = |wanted: &str| member_names.iter().any(|name| name == wanted);
    let mimetype = mimetype.trim_ascii_end();

    let description = if has_member("xl/workbook.xml") || has_member("xl/workbook.bin") {
        "an Excel workbook (.xlsx)"
    } else if has_member("word/document.xml") {
        "a Word document (.docx)"
    } else if mimetype.ends_with(b"spreadsheet") {
        "an OpenDocument spreadsheet (.ods)"
    } else if mimetype.ends_with(b"opendocument.text") {
        "an OpenDocument text (.odt)"
    } else if has_member("Index/Document.iwa") {
        "a Numbers or Pages document"
    } else {
        return Ok(());
    };
    Err(unreadable(description, SAVE_AS_TEXT))
}

/// The error for XML that no reader knows. The name of its root element often shows what it is.
pub(crate) fn xml_error(root: &str) -> Error {
    match root {
        "CROSSFIRE" => unreadable("a CrossFire file (.cfp)", "export it as .puz"),
        "svg" => unreadable("an SVG image", GIVE_THE_SOURCE),
        "Workbook" => unreadable("an Excel workbook (XML)", SAVE_AS_TEXT),
        _ => {
            let description = format!("XML with the root `{root}`, not Crossword Compiler's");
            unreadable(&description, EXPORT_AS_CROSSWORD)
        }
    }
}

/// The error for JSON that no reader knows. The names of its fields often show what it is.
pub(crate) fn json_error(json: &Value) -> Error {
    if has_fields(&json["body"][0], &["cells", "clueLists"]) {
        unreadable("New York Times JSON", GET_PUZ_OR_IPUZ)
    } else if has_fields(&json["size"], &["rows", "cols"]) && has_fields(json, &["grid"]) {
        unreadable("XWord Info JSON", GET_PUZ_OR_IPUZ)
    } else if has_fields(json, &["box", "placedWords"]) || has_fields(json, &["amuse_data"]) {
        unreadable("Amuse Labs JSON", "export the puzzle as .puz, .ipuz or .jpz")
    } else {
        let message =
            "this JSON is neither ipuz, which has a `kind`, nor Letter Boxed, which has `sides`";
        Error::new(message).help(EXPORT_AS_CROSSWORD)
    }
}

fn has_fields(object: &Value, names: &[&str]) -> bool {
    names.iter().all(|name| object.get(name).is_some())
}

/// The error for a zip archive that holds no puzzle.
pub(crate) fn zip_error() -> Error {
    Error::new("this is a zip archive with no .jpz puzzle in it")
        .help("unzip it, and give the puzzle inside")
}

fn unreadable(description: &str, advice: &str) -> Error {
    Error::new(format!("this is {description}, which cannot be read")).help(advice)
}
