//! Writing one crossword in any format.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use formats::json::{Object, Value};
use formats::xword::{self, Document, Layout, Sheet, grid_json, write_entries, write_grid};

use crate::args::common::Format;
use crate::args::xword::SOLUTION_FORMATS;
use crate::output::Output;
use crate::{Status, report};

pub(super) fn draw(format: Format, sheet: &Sheet, colour: bool) -> String {
    if format == Format::Svg { sheet.to_svg() } else { sheet.to_text(colour) }
}

/// Opens the output, and refuses at once what could not be written to it after a long search.
pub(super) fn open(path: Option<&Path>, format: Format) -> Result<Output> {
    let out = Output::open(path)?;
    if format == Format::Puz && out.is_terminal() {
        bail!("puz is a binary format; write it to a file with -o");
    }
    Ok(out)
}

pub(super) fn layout(format: Format) -> Option<Layout> {
    Some(match format {
        Format::Grid => Layout::Grid,
        Format::Entries => Layout::Entries,
        Format::Fillin => Layout::FillIn,
        Format::Contest => Layout::Contest,
        Format::Puz => Layout::Puz,
        Format::Ipuz => Layout::Ipuz,
        Format::Xd => Layout::Xd,
        _ => return None,
    })
}

/// Writes the whole document, and says what the format cannot hold.
pub(super) fn document(out: &mut Output, format: Format, document: &Document) -> Result<()> {
    if let Some(layout) = layout(format) {
        let written = xword::write(document, layout)?;
        if !written.lost.is_empty() {
            report::note(format!("not kept in {}: {}", format.name(), written.lost.join(", ")));
        }
        return Ok(out.write_all(&written.bytes)?);
    }
    if format != Format::Json {
        return Ok(
            out.write_all(draw(format, &Sheet::puzzle(document), out.is_coloured()).as_bytes())?
        );
    }
    let mut json = Object::default();
    json.field(out, "title", document.title())?;
    json.field(out, "grid", grid_json(document.grid(), document))?;
    if let Some(words) = document.words() {
        json.field(out, "words", Value::from_iter(words.iter()))?;
    }
    Ok(json.finish(out)?)
}

/// Writes a solved document. Text and pictures show its answers and do not stand for the file.
pub(super) fn answers(out: &mut Output, format: Format, solved: &Document) -> Result<()> {
    let text = match format {
        Format::Grid => write_grid(solved.grid()),
        Format::Entries => write_entries(solved.grid()),
        Format::Picture | Format::Svg => draw(format, &Sheet::key(solved), out.is_coloured()),
        _ => return document(out, format, solved),
    };
    Ok(out.write_all(text.as_bytes())?)
}

/// Writes the file that `--key` names, as text to go with the puzzle's format unless its
/// extension says otherwise.
pub(super) fn key(path: &Path, puzzle_format: Format, solved: &Document) -> Result<()> {
    let plain = if puzzle_format == Format::Contest { Format::Entries } else { Format::Grid };
    let format = Format::of_file(path, SOLUTION_FORMATS)?.unwrap_or(plain);
    let mut out = open(Some(path), format)?;
    answers(&mut out, format, solved)?;
    out.finish(Status::Yes).map(drop)
}
