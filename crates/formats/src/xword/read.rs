//! Reading a crossword, or an answer to one, in any layout.

use core_xword::Grid;
use core_xword::check::Entry;

use super::document::Document;
use super::layout::Layout;
use super::{across_lite, contest, drawn, entries, ipuz, jpz, puz, xd};
use crate::detect::{Input, Kind, detect, not_a_crossword};
use crate::error::{Error, Located, Remedy};
use crate::grammar::{refuse_empty, skip_title, without_pipes};
use crate::strict::strict_text;
use crate::word::{Accents, Language, Spelling};

/// What a file's content cannot settle.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Characters that are blocks in a drawn grid, beside the usual ones.
    pub blocks: String,
    /// Whether accents count.
    pub accents: Accents,
    /// The language whose rules to spell by, if not Unicode's own.
    pub language: Option<Language>,
}

impl ReadOptions {
    /// How these options spell words.
    pub fn spelling(&self) -> Spelling {
        Spelling::new(self.accents, self.language)
    }
}

/// Reads a crossword in any layout.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Document, Error> {
    let document = read_input(bytes, detect(bytes)?.refuse_empty()?, options)?;
    if !options.blocks.is_empty() && !matches!(document.layout, Layout::Grid | Layout::FillIn) {
        return Err(Error::new("blocks can be named only for a drawn grid, and this is not one")
            .remedy(Remedy::NameNoBlock));
    }
    Ok(document)
}

fn read_input(bytes: &[u8], input: Input, options: &ReadOptions) -> Result<Document, Error> {
    let Input { kind, text, notes } = input;
    let spelling = options.spelling();
    let mut document = match kind {
        Kind::Puz => puz::read(bytes)?,
        Kind::Ipuz => ipuz::read(&text)?,
        Kind::Xd => xd::read(&text)?,
        Kind::Jpz => jpz::read(&text)?,
        Kind::AcrossLiteText => across_lite::read(&text)?,
        Kind::GameData if !text.contains("sides") => {
            return Err(Error::new("this is a web page, not a crossword file")
                .help("download the puzzle as .puz, .ipuz or .jpz"));
        }
        Kind::GameData | Kind::BoxedContest => return Err(not_a_crossword()),
        Kind::Entries => {
            let message = "this is a list of answers, which does not say where the blocks are";
            return Err(Error::new(message).remedy(Remedy::TreatAsAnswer));
        }
        Kind::XwordContest => contest::read(&without_pipes(text), spelling)?,
        // A finished grid may start with a row of digits, but goes on with rows of that width.
        Kind::Plain
            if contest::opens_with_size(&text) && !drawn::opens_evenly(skip_title(&text)) =>
        {
            contest::read(&without_pipes(text), spelling)?
        }
        Kind::Plain | Kind::Drawn => drawn::read(&text, &options.blocks, spelling)?,
    };
    document.respell(spelling);
    if document.layout.is_file() {
        document.finish_file();
    }
    document.remarks.extend(notes);
    Ok(document)
}

/// Reads a contest input that keeps to the contest's exact layout and limits.
pub fn read_strictly(bytes: &[u8]) -> Result<Document, Error> {
    let text = strict_text(bytes)?;
    refuse_empty(text)?;
    contest::read_strictly(text)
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
    Ok(Answer::read(bytes, options)?.0)
}

impl Answer {
    /// As [`read_answer`], with notes on what was not used.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<(Self, Vec<String>), Error> {
        let input = detect(bytes)?;
        if input.kind == Kind::Entries || input.kind == Kind::Plain && input.text.trim().is_empty()
        {
            let text = without_pipes(input.text);
            let (entries, notes) = entries::read(&text, options.spelling())?;
            return Ok((Self::Entries(entries, text.into_owned()), [input.notes, notes].concat()));
        }
        let mut document = read_input(bytes, input, options)?;
        if document.words.is_some() {
            document
                .remarks
                .push("its grid is judged, and its list of words is not used".to_owned());
        }
        Ok((Self::Grid(document.grid), [document.warnings, document.remarks].concat()))
    }
}
