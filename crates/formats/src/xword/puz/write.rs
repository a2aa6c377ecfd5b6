//! Writing `.puz`: version 1.3 if all the text is Latin-1, and otherwise 2.0, which is UTF-8.

use core_xword::Cell;

use super::{Body, CIRCLED, MAGIC, checksum};
use crate::error::Error;
use crate::word::Accents;
use crate::xword::document::Document;

/// A cell's byte holds its rebus key plus one.
const MAX_REBUSES: usize = 255;
/// The solution state of a file without answers.
const NO_SOLUTION: u8 = 2;

/// Adds to `lost` what only this writer can tell that it drops.
pub(in crate::xword) fn write(
    document: &Document,
    lost: &mut Vec<String>,
) -> Result<Vec<u8>, Error> {
    let too_much = |what: &str| Error::new(format!(".puz cannot hold {what}")).help("write ipuz");
    let grid = &document.grid;
    let slots = grid.slots();
    let clues = slots.iter().map(|slot| document.clue(slot).unwrap_or_default());
    let opening = [&document.title, &document.author, &document.copyright].map(String::as_str);
    let texts: Vec<&str> =
        opening.into_iter().chain(clues).chain([document.notes.as_str()]).collect();
    lost.extend(texts.iter().any(|text| text.contains('\0')).then(|| "NUL characters".to_owned()));
    let all_text = texts.iter().copied().chain(grid.cells().iter().filter_map(Cell::text));
    // Readers take 0x80 to 0x9F for Windows punctuation, so those do not count as Latin-1.
    let is_latin =
        all_text.flat_map(str::chars).all(|c| matches!(c, '\0'..='\u{7F}' | '\u{A0}'..='\u{FF}'));
    let encode = |text: &str| -> Vec<u8> {
        let text = text.replace('\0', " ");
        if is_latin { text.chars().map(|c| c as u8).collect() } else { text.into_bytes() }
    };

    let (mut solution, mut progress, mut keys, mut rebuses) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for cell in grid.cells() {
        let (mut byte, mut key) = (if cell.is_white() { b'-' } else { b'.' }, 0);
        progress.push(byte);
        match (cell.text(), cell.text().map(encode).as_deref()) {
            (_, Some(&[letter])) if letter > b' ' && !b".:-".contains(&letter) => byte = letter,
            (Some(text), _) if text.contains([';', ':', '\0']) => {
                return Err(too_much("a rebus with `;`, `:` or a NUL character"));
            }
            (Some(text), _) => {
                byte = Accents::Fold
                    .spell(text)
                    .bytes()
                    .find(u8::is_ascii_alphanumeric)
                    .unwrap_or(b'X');
                rebuses.extend((!rebuses.contains(&text)).then_some(text));
                if rebuses.len() > MAX_REBUSES {
                    return Err(too_much("this many different rebuses or letters beyond Latin-1"));
                }
                key = rebuses
                    .iter()
                    .position(|&known| known == text)
                    .map_or(0, |index| index as u8 + 1);
            }
            (None, _) => {}
        }
        solution.push(byte);
        keys.push(key);
    }

    let count =
        u16::try_from(slots.len()).map_err(|_| too_much("this many entries"))?.to_le_bytes();
    let has_answers = grid.cells().iter().any(|cell| cell.text().is_some());
    let state = if has_answers { 0 } else { NO_SOLUTION };
    let shape = [grid.width() as u8, grid.height() as u8, count[0], count[1], 1, 0, state, 0];
    let strings: Vec<Vec<u8>> = texts.into_iter().map(encode).collect();
    let body = Body {
        shape: &shape,
        solution: &solution,
        progress: &progress,
        strings: strings.iter().map(Vec::as_slice).collect(),
    };
    let sums = body.checksums(true);
    let version = if is_latin { b"1.3\0" } else { b"2.0\0" };
    let header = [
        &sums.file.to_le_bytes(),
        MAGIC,
        &sums.header.to_le_bytes(),
        &sums.masked,
        version,
        &[0; 16],
        &shape,
    ];
    let mut file = [&header.concat()[..], &solution, &progress, &strings.join(&0), &[0]].concat();

    let mut extend = |name: &[u8], data: &[u8]| {
        let length = u16::try_from(data.len()).map_err(|_| too_much("this much rebus text"))?;
        file.extend(
            [name, &length.to_le_bytes(), &checksum(0, data).to_le_bytes(), data, &[0]].concat(),
        );
        Ok::<(), Error>(())
    };
    if !rebuses.is_empty() {
        let table = rebuses.iter().enumerate().map(|(key, text)| format!("{key:>2}:{text};"));
        extend(b"GRBS", &keys)?;
        extend(b"RTBL", &encode(&String::from_iter(table)))?;
    }
    if !document.circles.is_empty() {
        let flags =
            grid.positions().map(|at| if document.circles.contains(&at) { CIRCLED } else { 0 });
        extend(b"GEXT", &Vec::from_iter(flags))?;
    }
    Ok(file)
}
