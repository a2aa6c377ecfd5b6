//! The options that say which words may be used, and how they are spelled.

use std::path::PathBuf;

use clap::Args;
use formats::{Accents, Spelling};

use super::LanguageOption;

use crate::sources::{DictionaryFiles, ExclusionFiles};

#[derive(Args, Clone, Copy)]
pub(crate) struct SpellingOptions {
    /// Read É as E, and so on. By default, an accented letter is a letter of its own
    #[arg(long, hide_short_help = true)]
    fold_accents: bool,
    #[command(flatten)]
    pub(crate) language: LanguageOption,
}

impl SpellingOptions {
    pub(crate) fn resolve(self) -> Spelling {
        Spelling::new(self.accents(), self.language.0)
    }

    pub(crate) fn accents(self) -> Accents {
        if self.fold_accents { Accents::Fold } else { Accents::Keep }
    }
}

// These change the list of words, for either puzzle.
#[derive(Args)]
pub(super) struct ListChangeOptions {
    /// Use the built-in list as well as your --dict lists
    #[arg(long, hide_short_help = true)]
    pub(super) with_builtin: bool,
    /// Never use these words
    #[arg(long, value_name = "WORD,...")]
    exclude: Vec<String>,
    /// Never use the words in this list. You may give several lists
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    exclude_from: Vec<PathBuf>,
}

impl ListChangeOptions {
    pub(super) fn into_exclusions(self) -> ExclusionFiles {
        ExclusionFiles { typed: self.exclude.join(","), lists: self.exclude_from }
    }
}

// These choose the words that a grid is filled from.
#[derive(Args)]
pub(crate) struct DictionaryOptions {
    /// Use this list in place of the built-in one. Each line is a word, or `WORD;score`. You may
    /// give several lists, and a later score overrides an earlier one
    #[arg(long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    /// Leave out the words that score less than N. A word with no score counts as 50
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    min_score: Option<i32>,
    #[command(flatten)]
    changes: ListChangeOptions,
}

impl DictionaryOptions {
    pub(crate) fn resolve(self, spelling: Spelling) -> DictionaryFiles {
        DictionaryFiles {
            lists: self.dict,
            with_builtin: self.changes.with_builtin,
            min_score: self.min_score,
            exclusions: self.changes.into_exclusions(),
            spelling,
            ..DictionaryFiles::default()
        }
    }
}

#[derive(Args)]
pub(crate) struct PreferOptions {
    /// Add the words in this list, and give them as much of the grid as possible
    #[arg(long, value_name = "FILE")]
    pub(crate) prefer: Option<PathBuf>,
}
