//! The options that say where a crossword comes from, and how to read it.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use core_xword::bank::Grade;
use formats::Spelling;
use formats::xword::ReadOptions;
use jobs::Credits;

use super::words::SpellingOptions;
use crate::sources::CrosswordFiles;

#[derive(Args)]
pub(crate) struct GridOptions {
    /// Read these characters in a drawn grid as blocks, as well as `#`
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, hide_short_help = true)]
    block: Option<String>,
    #[command(flatten)]
    spelling: SpellingOptions,
}

impl GridOptions {
    pub(crate) fn new(block: Option<String>, spelling: SpellingOptions) -> Self {
        Self { block, spelling }
    }

    pub(crate) fn spelling(&self) -> Spelling {
        self.spelling.resolve()
    }

    pub(crate) fn read_options(self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.blocks = self.block.unwrap_or_default();
        options.accents = self.spelling.accents();
        options.language = self.spelling.language.0;
        options
    }

    /// The grid in the file `path`, or on standard input.
    pub(crate) fn resolve(self, path: Option<PathBuf>) -> CrosswordFiles {
        CrosswordFiles { path, options: self.read_options(), ..CrosswordFiles::default() }
    }
}

// These name a grid, and the words that go into it.
#[derive(Args)]
pub(crate) struct FillInOptions {
    /// A contest input, a drawn grid, or a .puz, .ipuz, .xd or .jpz file [default: standard input]
    input: Option<PathBuf>,
    /// Take the words to place from this file, if the input has none
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[command(flatten)]
    columns: ColumnOptions,
    /// Require the input to keep to the contest's exact layout and limits
    #[arg(long, conflicts_with_all = ["words", "block", "fold_accents", "language"], hide_short_help = true)]
    strict: bool,
    #[command(flatten)]
    grid: GridOptions,
}

impl FillInOptions {
    pub(crate) fn resolve(self, credits: Credits) -> CrosswordFiles {
        CrosswordFiles {
            words: self.words,
            columns: self.columns.columns,
            strict: self.strict,
            credits,
            ..self.grid.resolve(self.input)
        }
    }
}

#[derive(Args)]
pub(crate) struct ColumnOptions {
    /// Say what the columns of --words hold, in order. Each is word, clue, score, picture or skip
    #[arg(long, value_name = "NAME,...", requires = "words", hide_short_help = true)]
    pub(crate) columns: Option<formats::xword::Columns>,
}

#[derive(Args)]
pub(crate) struct CreditOptions {
    /// Set the title
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    title: Option<String>,
    /// Set the author
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    author: Option<String>,
    /// Set the copyright line
    #[arg(long, value_name = "TEXT", help_heading = "Output", hide_short_help = true)]
    copyright: Option<String>,
}

impl CreditOptions {
    pub(crate) fn resolve(self) -> Credits {
        Credits { title: self.title, author: self.author, copyright: self.copyright }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum GradeName {
    Easy,
    Medium,
    Hard,
}

impl From<GradeName> for Grade {
    fn from(name: GradeName) -> Self {
        match name {
            GradeName::Easy => Self::Easy,
            GradeName::Medium => Self::Medium,
            GradeName::Hard => Self::Hard,
        }
    }
}
