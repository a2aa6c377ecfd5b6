//! Telling the layouts apart by their content.

use core_xword::Grid;
use core_xword::check::Entry;

use super::document::Document;
use super::{Layout, contest, drawn, entries, ipuz, puz, xd};
use crate::decode::{decode_faithfully, tidy};
use crate::error::{Error, Located};
use crate::grammar::{refuse_empty, strict_text, without_pipes};
use crate::text::Accents;

/// What a file's content cannot settle.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Characters that are blocks in a drawn grid, beside the usual ones.
    pub blocks: String,
    /// Whether accents count.
    pub accents: Accents,
}

/// Reads a crossword in any layout.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Document, Error> {
    let mut document =
        if puz::is_puz(bytes) { puz::read(bytes)? } else { read_text(bytes, options)? };
    if !options.blocks.is_empty() && !matches!(document.layout, Layout::Grid | Layout::FillIn) {
        return Err(
            Error::new("--block applies to drawn grids, and this is not one").help("leave it out")
        );
    }
    let is_empty = document.grid.cells().iter().all(|cell| cell.text().is_none());
    if is_empty
        && matches!(document.layout, Layout::Puz | Layout::Ipuz | Layout::Xd)
        && document.remarks.is_empty()
    {
        document
            .remarks
            .push("it holds no solution, so only its grid and clues are read".to_owned());
    }
    document.respell(options.accents);
    Ok(document)
}

fn read_text(bytes: &[u8], options: &ReadOptions) -> Result<Document, Error> {
    let has_zeros = bytes.iter().take(64).any(|&byte| byte == 0);
    let text = decode_faithfully(bytes).map_err(|error| match has_zeros {
        true => {
            error.help("if it is a .puz file, it is damaged or truncated: its header is missing")
        }
        false => error,
    })?;
    refuse_empty(&text)?;
    if ipuz::recognise(&text) {
        return ipuz::read(&text);
    }
    if xd::recognise(&text) {
        return xd::read(&text);
    }
    let text = without_pipes(tidy(text));
    if crate::boxed::is_contest(&text) || text.contains("window.gameData") {
        return Err(other_puzzle());
    }
    if entries::recognise(&text) {
        let help = "give the puzzle; to judge this list against it, use `crossbox check xword PUZZLE ANSWER`";
        return Err(Error::new(
            "this is a list of answers, which does not say where the blocks are",
        )
        .help(help));
    }
    if contest::recognise(&text) {
        contest::read(&text, options.accents)
    } else {
        drawn::read(&text, options)
    }
}

/// Reads a contest input that keeps to the contest's exact layout and limits.
pub fn read_strictly(bytes: &[u8]) -> Result<Document, Error> {
    let text = strict_text(bytes)?;
    refuse_empty(text)?;
    contest::read_strictly(text)
}

pub(super) fn other_puzzle() -> Error {
    Error::new("this is a Letter Boxed puzzle, not a crossword")
        .help("use `crossbox solve boxed`, or `check boxed`")
}

/// Whether text is plainly some crossword layout.
pub(crate) fn recognise(text: &str) -> bool {
    contest::has_block_pairs(text) || xd::recognise(text) || drawn::recognise(text)
}

/// A proposed solution.
#[derive(Clone, Debug)]
pub enum Answer {
    /// Lines of the contest's output, and the text that their spans refer to.
    Entries(Vec<Located<Entry>>, String),
    /// A filled grid.
    Grid(Grid),
}

/// Reads a list of entries, or a filled grid in any layout.
pub fn read_answer(bytes: &[u8], options: &ReadOptions) -> Result<Answer, Error> {
    if !puz::is_puz(bytes) {
        let text = without_pipes(crate::decode(bytes)?);
        if entries::recognise(&text) || text.trim().is_empty() {
            return Ok(Answer::Entries(entries::read(&text, options.accents)?, text.into_owned()));
        }
    }
    // The answer may be a file of another kind than the puzzle that --block was given for.
    let plain = ReadOptions { blocks: String::new(), ..options.clone() };
    let document = read(bytes, options).or_else(|_| read(bytes, &plain))?;
    Ok(Answer::Grid(document.grid))
}
