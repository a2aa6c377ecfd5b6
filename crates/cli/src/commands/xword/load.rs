//! Reading a crossword as the options say.

use std::path::Path;

use anyhow::{Result, bail};
use core_xword::bank::{FillIn, WordBank};
use core_xword::{Cell, Grid};
use formats::Accents;
use formats::xword::{self, Document, Layout, ReadOptions};

use crate::args::xword::{Reading, Source};
use crate::input::Input;
use crate::report::{self, Diagnostic};

pub(super) fn options(reading: &Reading) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.blocks = reading.block.clone().unwrap_or_default();
    options.accents = reading.spelling.accents();
    options
}

/// The crossword, and the name of its file.
pub(super) fn document(
    path: Option<&Path>,
    reading: &Reading,
    strict: bool,
) -> Result<(Document, String)> {
    let input = Input::read(path, "a crossword grid")?;

    let read = |bytes| {
        if strict { xword::read_strictly(bytes) } else { xword::read(bytes, &options(reading)) }
    };
    let (document, name) = (input.parse(read)?, input.name);
    document.remarks().iter().for_each(|remark| report::note(format!("{name}: {remark}")));
    Ok((document, name))
}

pub(super) fn words(path: &Path, grid: Option<&Grid>, accents: Accents) -> Result<WordBank> {
    let input = Input::read(Some(path), "a list of words")?;

    let words = input.parse(|bytes| xword::read_words(&formats::decode(bytes)?, grid, accents))?;
    if words.is_empty() {
        bail!("{} holds no words", input.name);
    }
    Ok(words)
}

/// The input, made a fill-in if `--words` is given.
pub(super) fn source(source: &Source) -> Result<(Document, String)> {
    let (document, name) = document(source.input.as_deref(), &source.reading, source.strict)?;
    let Some(path) = &source.words else { return Ok((document, name)) };
    if document.words().is_some() {
        bail!("{name} has words of its own; leave out --words, or give a file with only the grid");
    }
    let words = words(path, Some(document.grid()), source.reading.spelling.accents())?;
    let fill_in = document.to_fill_in(Some(words)).unwrap_or(document);
    let doubt = fill_in.refuse_doubtful_marks(source.reading.block.is_some());
    doubt.map_err(|error| Diagnostic { origin: name.clone(), error })?;
    Ok((fill_in, name))
}

/// A fill-in, whose document has words.
pub(super) struct Puzzle {
    pub(super) document: Document,
}

impl Puzzle {
    pub(super) fn load(args: &Source) -> Result<Self> {
        let (document, name) = source(args)?;
        Self::of(&document, &name)
    }

    pub(super) fn of(document: &Document, name: &str) -> Result<Self> {
        if document.grid().cells().contains(&Cell::Deferred) {
            bail!(
                "{name}: `*` has no meaning in a fill-in; if it marks the blocks, give --block '*'"
            );
        }
        let Some(document) = document.to_fill_in(None) else {
            let advice = match document.layout() {
                Layout::Grid => {
                    "put a blank line and the words under the grid, or give --words FILE"
                }
                _ => "give --words FILE",
            };
            bail!(
                "{name} has empty cells and no words; {advice}, or choose words from a dictionary with `crossbox fill`"
            );
        };
        Ok(Self { document })
    }

    pub(super) fn grid(&self) -> &Grid {
        self.document.grid()
    }

    pub(super) fn words(&self) -> &WordBank {
        self.document.words().expect("a fill-in has words")
    }

    pub(super) fn fill_in(&self) -> FillIn<'_> {
        FillIn::new(self.grid(), self.words())
    }
}
