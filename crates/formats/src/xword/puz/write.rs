//! Writing a `.puz` file.
//!
//! The file is version 1.3 if all its text is Latin-1, since more programs read that version.
//! Otherwise it is version 2.0, which uses UTF-8.

use core_xword::Cell;

use super::checksum::{Body, checksum};
use super::{
    BLOCK, CELL_FLAGS, CIRCLED, EMPTY_CELL, HIDDEN_BLOCK, MAGIC, REBUS_GRID, REBUS_TABLE,
    SOLUTION_ABSENT, SOLUTION_PRESENT, UNUSED_HEADER_BYTES,
};
use crate::error::Error;
use crate::spelling::Accents;
use crate::xword::document::Document;
use crate::xword::write::Written;

/// A cell's rebus key plus one has to fit into a byte.
const MAX_REBUSES: usize = 255;
/// The type of an ordinary puzzle, which is one that is not diagramless.
const ORDINARY_PUZZLE: u16 = 1;

pub(crate) fn write(document: &Document) -> Result<Written, Error> {
    let texts = texts_in_order(document);
    let all_text = texts.iter().copied().chain(document.cell_texts());
    let beyond_latin_1 = all_text.flat_map(str::chars).find(|&c| !is_latin_1(c));
    let encoding = if beyond_latin_1.is_some() { TextEncoding::Utf8 } else { TextEncoding::Latin1 };
    let strings: Vec<Vec<u8>> = texts.iter().map(|text| encoding.encode(text)).collect();
    let cells = EncodedCells::new(document, encoding)?;
    let summary = write_summary(document)?;

    let body = Body {
        summary: &summary,
        solution: &cells.solution,
        progress: &cells.progress,
        strings: strings.iter().map(Vec::as_slice).collect(),
    };
    let mut bytes = write_header_and_body(&body, encoding.version());

    if !cells.rebuses.is_empty() {
        append_extension(&mut bytes, REBUS_GRID, &cells.rebus_grid)?;
        append_extension(&mut bytes, REBUS_TABLE, &encoding.encode(&cells.rebus_table()))?;
    }
    if !document.circles.is_empty() {
        let flags_at = |at| if document.circles.contains(&at) { CIRCLED } else { 0 };
        let flags: Vec<u8> = document.grid.positions().map(flags_at).collect();
        append_extension(&mut bytes, CELL_FLAGS, &flags)?;
    }

    let mut lost = Vec::new();
    if texts.iter().any(|text| text.contains('\0')) {
        lost.push("NUL characters".to_owned());
    }
    let mut written = Written::new(bytes, lost);
    if let Some(character) = beyond_latin_1 {
        written.notes.push(format!(
            "`{character}` is not in Latin-1, so this is a .puz of version 2.0, \
             which older programs cannot open; for those, replace every such character"
        ));
    }
    Ok(written)
}

/// Readers take 0x80 to 0x9F for Windows punctuation, so those do not count as Latin-1.
fn is_latin_1(c: char) -> bool {
    matches!(c, '\0'..='\u{7F}' | '\u{A0}'..='\u{FF}')
}

/// The text of each of the file's strings.
fn texts_in_order(document: &Document) -> Vec<&str> {
    let mut texts = vec![document.title(), document.author(), document.copyright()];
    for slot in document.grid.slots() {
        texts.push(document.clue(&slot).unwrap_or_default());
    }
    texts.push(document.notes());
    texts
}

#[derive(Clone, Copy)]
enum TextEncoding {
    Latin1,
    Utf8,
}

impl TextEncoding {
    /// The version of the format that uses this encoding.
    fn version(self) -> &'static [u8] {
        match self {
            Self::Latin1 => b"1.3",
            Self::Utf8 => b"2.0",
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        // A zero byte would end the string early.
        let text = text.replace('\0', " ");
        match self {
            Self::Latin1 => text.chars().map(|c| c as u8).collect(),
            Self::Utf8 => text.into_bytes(),
        }
    }
}

/// The three grids that have a byte for each cell, and the rebuses that they refer to.
#[derive(Default)]
struct EncodedCells<'a> {
    solution: Vec<u8>,
    progress: Vec<u8>,
    rebus_grid: Vec<u8>,
    /// The text of each different rebus. Its index is its key.
    rebuses: Vec<&'a str>,
}

impl<'a> EncodedCells<'a> {
    fn new(document: &'a Document, encoding: TextEncoding) -> Result<Self, Error> {
        let mut cells = Self::default();
        for cell in document.grid.cells() {
            cells.push(cell, encoding)?;
        }
        Ok(cells)
    }

    fn push(&mut self, cell: &'a Cell, encoding: TextEncoding) -> Result<(), Error> {
        const NO_REBUS: u8 = 0;

        let unsolved = if cell.is_white() { EMPTY_CELL } else { BLOCK };
        self.progress.push(unsolved);

        let Some(text) = cell.text() else {
            self.solution.push(unsolved);
            self.rebus_grid.push(NO_REBUS);
            return Ok(());
        };

        // Whatever does not fit into one byte of the solution is written as a rebus.
        if let [letter] = encoding.encode(text)[..]
            && letter > b' '
            && ![BLOCK, HIDDEN_BLOCK, EMPTY_CELL].contains(&letter)
        {
            self.solution.push(letter);
            self.rebus_grid.push(NO_REBUS);
        } else {
            let key = self.rebus_key(text)?;
            self.solution.push(fallback_letter(text));
            self.rebus_grid.push(key + 1);
        }
        Ok(())
    }

    /// Finds the key of a rebus, and gives it the next key if it is new.
    fn rebus_key(&mut self, text: &'a str) -> Result<u8, Error> {
        if text.contains([';', ':', '\0']) {
            return Err(cannot_hold("a rebus with `;`, `:` or a NUL character"));
        }
        if let Some(key) = self.rebuses.iter().position(|&rebus| rebus == text) {
            return Ok(key as u8);
        }

        let key = self.rebuses.len();
        if key >= MAX_REBUSES {
            return Err(cannot_hold("this many different rebuses or letters beyond Latin-1"));
        }
        self.rebuses.push(text);
        Ok(key as u8)
    }

    fn rebus_table(&self) -> String {
        self.rebuses.iter().enumerate().map(|(key, text)| format!("{key:>2}:{text};")).collect()
    }
}

/// The letter that stands for a rebus in the solution, for programs that know nothing of rebuses.
fn fallback_letter(rebus: &str) -> u8 {
    Accents::Fold.spell(rebus).bytes().find(u8::is_ascii_alphanumeric).unwrap_or(b'X')
}

/// Writes the last eight bytes of the header.
fn write_summary(document: &Document) -> Result<Vec<u8>, Error> {
    let grid = &document.grid;
    let clue_count =
        u16::try_from(grid.slots().len()).map_err(|_| cannot_hold("this many entries"))?;
    let solution_state = if document.has_letters() { SOLUTION_PRESENT } else { SOLUTION_ABSENT };

    // A side of a grid is at most 255 cells long, so it fits into a byte.
    let mut summary = vec![grid.width() as u8, grid.height() as u8];
    summary.extend(clue_count.to_le_bytes());
    summary.extend(ORDINARY_PUZZLE.to_le_bytes());
    summary.extend(solution_state.to_le_bytes());
    Ok(summary)
}

fn write_header_and_body(body: &Body, version: &[u8]) -> Vec<u8> {
    let checksums = body.checksums(version);

    let mut bytes = Vec::new();
    bytes.extend(checksums.file.to_le_bytes());
    bytes.extend(MAGIC);
    bytes.extend(checksums.summary.to_le_bytes());
    bytes.extend(checksums.masked);
    bytes.extend(version);
    bytes.extend([0; UNUSED_HEADER_BYTES]);
    bytes.extend(body.summary);

    bytes.extend(body.solution);
    bytes.extend(body.progress);
    for &string in &body.strings {
        bytes.extend(string);
        bytes.push(0);
    }
    bytes
}

fn append_extension(bytes: &mut Vec<u8>, name: &str, data: &[u8]) -> Result<(), Error> {
    // A byte for each cell always fits, so only the table of rebuses can be too long.
    let length = u16::try_from(data.len()).map_err(|_| cannot_hold("this much rebus text"))?;

    bytes.extend(name.as_bytes());
    bytes.extend(length.to_le_bytes());
    bytes.extend(checksum(data).to_le_bytes());
    bytes.extend(data);
    bytes.push(0);
    Ok(())
}

fn cannot_hold(what: &str) -> Error {
    Error::new(format!(".puz cannot hold {what}")).help("write ipuz")
}
