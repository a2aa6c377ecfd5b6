//! The signatures, readers and writers of the layouts that people type, in the shape that the
//! table of formats needs.
//!
//! A sample that was pasted from a web page may have `|` between its lines. The contest's layouts
//! ignore those, but in a drawn grid they can be bars.

use core_xword::bank::WordBank;

use super::document::Document;
use super::read::Source;
use super::write::Written;
use super::{contest, drawn, entries, words};
use crate::error::{Error, Remedy};
use crate::grammar::without_pipes;

pub(super) fn is_contest(text: &str) -> bool {
    contest::has_block_pairs(&without_pipes(text.into()))
}

pub(super) fn is_entries(text: &str) -> bool {
    entries::recognise(&without_pipes(text.into()))
}

pub(super) fn read_contest(source: &Source) -> Result<Document, Error> {
    contest::read(&without_pipes(source.text.into()), source.options.spelling())
}

/// Reads a drawn grid, with the words below it if there are any.
pub(super) fn read_drawn(source: &Source) -> Result<Document, Error> {
    drawn::read(source.text, &source.options.blocks, source.options.spelling())
}

/// Always fails, because a list of entries can be read only as the answer to a puzzle.
pub(super) fn read_entries(_: &Source) -> Result<Document, Error> {
    let message = "this is a list of answers, which does not say where the blocks are";
    Err(Error::new(message).remedy(Remedy::TreatAsAnswer))
}

pub(super) fn write_entries(document: &Document) -> Result<Written, Error> {
    Ok(Written::lossless(entries::write_entries(document.grid())))
}

pub(super) fn write_grid(document: &Document) -> Result<Written, Error> {
    Ok(Written::lossless(drawn::write_with_bars(document.grid())))
}

pub(super) fn write_fill_in(document: &Document) -> Result<Written, Error> {
    let grid = drawn::write_with_bars(document.grid());
    let list = words::write(required_words(document)?);
    Ok(Written::lossless(format!("{grid}\n{list}")))
}

pub(super) fn write_contest(document: &Document) -> Result<Written, Error> {
    let text = contest::write(document.grid(), required_words(document)?)?;
    Ok(Written::lossless(text))
}

fn required_words(document: &Document) -> Result<&WordBank, Error> {
    document.words().ok_or_else(|| Error::new("this layout needs a list of words"))
}
