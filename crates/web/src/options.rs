//! The options that mean the same on every screen that has them. A text that is empty is not given.

use formats::Accents;
use formats::page::Setup;
use formats::xword::ReadOptions;
use jobs::{Credits, Error, Format, Input, RenderOptions, Result};
use serde::Deserialize;
use tsify::Tsify;

use crate::outcome::{Context, NamedBytes};

/// How text becomes letters and blocks.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Reading {
    folds_accents: bool,
    /// A tag such as `fr`. It is also the language of a page's headings.
    language: String,
    blocks: String,
}

impl Reading {
    pub(crate) fn resolve(&self) -> Result<ReadOptions> {
        let mut options = ReadOptions::default();
        options.accents = if self.folds_accents { Accents::Fold } else { Accents::Keep };
        options.language = parse_if_given(&self.language)?;
        options.blocks.clone_from(&self.blocks);
        Ok(options)
    }
}

/// How pages look, on paper or in a browser.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct PageOptions {
    title: String,
    author: String,
    copyright: String,
    /// `a4`, `letter`, `a5`, or a size in inches such as `6x9`.
    paper: String,
    is_large_print: bool,
    is_bound: bool,
    omits_answers: bool,
    has_name_line: bool,
    instructions: String,
    has_word_bank: bool,
    gives_first_letters: bool,
    forbids_revealing: bool,
    /// A manuscript's address block.
    contact: String,
    fonts: Vec<NamedBytes>,
}

impl PageOptions {
    pub(crate) fn credits(&self) -> Credits {
        let given = |text: &String| (!text.trim().is_empty()).then(|| text.clone());
        Credits {
            title: given(&self.title),
            author: given(&self.author),
            copyright: given(&self.copyright),
        }
    }

    pub(crate) fn setup(self, reading: &ReadOptions) -> Result<Setup> {
        let mut setup = Setup::default();
        setup.print.paper = parse_if_given(&self.paper)?.unwrap_or_default();
        setup.print.is_large = self.is_large_print;
        setup.language = reading.language;
        setup.is_bound = self.is_bound;
        setup.omits_answers = self.omits_answers;
        setup.has_name_line = self.has_name_line;
        setup.instructions = self.instructions;
        setup.has_word_bank = self.has_word_bank;
        setup.gives_first_letters = self.gives_first_letters;
        setup.forbids_revealing = self.forbids_revealing;
        setup.contact = self.contact.lines().map(str::to_owned).collect();
        for font in self.fonts {
            Input::from(font).parse(|bytes| setup.fonts.add(bytes.to_vec()))?;
        }
        Ok(setup)
    }
}

/// A file that is to be made.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Wanted {
    /// The name of a format, such as `pdf`.
    format: String,
    /// Whether it is the answer key, and not the puzzle.
    #[serde(default)]
    pub(crate) is_key: bool,
}

impl Wanted {
    pub(crate) fn format(&self) -> Result<Format> {
        Format::from_name(&self.format)
            .ok_or_else(|| Error::refused(format!("there is no format {}", self.format)))
    }

    pub(crate) fn render_options<'a>(
        &self,
        setup: &'a Setup,
        context: Context<'a>,
    ) -> Result<RenderOptions<'a>> {
        Ok(RenderOptions { format: self.format()?, colour: false, setup, notes: context.notes })
    }

    /// Names the file after `title`, or after `fallback` if that is empty.
    pub(crate) fn file(&self, title: &str, fallback: &str, bytes: Vec<u8>) -> Result<NamedBytes> {
        let stem = if title.trim().is_empty() { fallback } else { title.trim() };
        let key = if self.is_key { " (answers)" } else { "" };
        let ending = match self.format()? {
            Format::Manuscript => " (manuscript).pdf".to_owned(),
            Format::GRID | Format::FILL_IN | Format::ENTRIES | Format::CONTEST | Format::Words => {
                ".txt".to_owned()
            }
            format => format!(".{format}"),
        };
        Ok(NamedBytes { name: format!("{stem}{key}{ending}"), bytes })
    }
}

pub(crate) fn parse_if_given<T: std::str::FromStr<Err: ToString>>(text: &str) -> Result<Option<T>> {
    let text = text.trim();
    (!text.is_empty()).then(|| text.parse().map_err(Error::refused)).transpose()
}
