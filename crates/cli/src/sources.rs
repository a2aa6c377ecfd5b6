//! The files that a job's settings come from.
//!
//! Each type here mirrors one in [`jobs`], but holds paths where that one holds contents. Its
//! `read` method turns the one into the other.

use std::path::PathBuf;

use anyhow::{Result, bail};
use formats::Spelling;
use formats::boxed::read_sides_as;
use formats::xword::ReadOptions;
use jobs::boxed::game;
use jobs::lists::Exclusions;
use jobs::xword::load::Source;
use jobs::{Credits, Input, dictionary};

use crate::run::Run;

/// Where a crossword comes from.
#[derive(Default)]
pub(crate) struct CrosswordFiles {
    /// With no path, the crossword comes from standard input.
    pub(crate) path: Option<PathBuf>,
    pub(crate) words: Option<PathBuf>,
    pub(crate) columns: Option<formats::xword::Columns>,
    pub(crate) options: ReadOptions,
    pub(crate) strict: bool,
    pub(crate) credits: Credits,
}

impl CrosswordFiles {
    pub(crate) fn read(&self, run: &Run) -> Result<Source> {
        self.with_input(run, run.read(self.path.as_deref(), "a crossword grid")?)
    }

    /// The same, for a crossword whose file has been read already.
    pub(crate) fn with_input(&self, run: &Run, input: Input) -> Result<Source> {
        Ok(Source {
            input,
            words: run.read_if_named(self.words.as_deref(), "a list of words")?,
            columns: self.columns.clone(),
            options: self.options.clone(),
            strict: self.strict,
            credits: self.credits.clone(),
        })
    }
}

/// Where the words that must not be used come from.
#[derive(Default)]
pub(crate) struct ExclusionFiles {
    pub(crate) typed: String,
    pub(crate) lists: Vec<PathBuf>,
}

impl ExclusionFiles {
    fn read(&self, run: &Run) -> Result<Exclusions> {
        Ok(Exclusions { typed: self.typed.clone(), lists: run.read_lists(&self.lists)? })
    }
}

/// Where the words that fill a grid come from. The fields are those of [`dictionary::Settings`].
#[derive(Default)]
pub(crate) struct DictionaryFiles {
    pub(crate) lists: Vec<PathBuf>,
    pub(crate) with_builtin: bool,
    pub(crate) only_common: bool,
    pub(crate) preferred: Option<PathBuf>,
    pub(crate) min_score: Option<i32>,
    pub(crate) keeps_low_scores: bool,
    pub(crate) exclusions: ExclusionFiles,
    pub(crate) spelling: Spelling,
}

impl DictionaryFiles {
    pub(crate) fn read(&self, run: &Run) -> Result<dictionary::Settings> {
        Ok(dictionary::Settings {
            lists: run.read_lists(&self.lists)?,
            exclusions: self.exclusions.read(run)?,
            preferred: run.read_if_named(self.preferred.as_deref(), "a word list")?,
            with_builtin: self.with_builtin,
            only_common: self.only_common,
            min_score: self.min_score,
            keeps_low_scores: self.keeps_low_scores,
            spelling: self.spelling,
            ..dictionary::Settings::default()
        })
    }
}

/// Where a Letter Boxed game comes from.
pub(crate) struct GameFiles {
    pub(crate) source: GameSource,
    pub(crate) exclusions: ExclusionFiles,
    pub(crate) only_common: bool,
    pub(crate) spelling: Spelling,
}

pub(crate) enum GameSource {
    Sides {
        sides: Input,
        lists: Vec<PathBuf>,
        with_builtin: bool,
    },
    /// With no path, the game comes from standard input.
    File {
        path: Option<PathBuf>,
        strict: bool,
    },
}

impl GameFiles {
    pub(crate) fn read(&self, run: &Run) -> Result<game::Settings> {
        let source = match &self.source {
            GameSource::Sides { sides, lists, with_builtin } => game::Source::Sides {
                sides: sides.clone(),
                lists: run.read_lists(lists)?,
                with_builtin: *with_builtin,
            },
            GameSource::File { path, strict } => {
                if let Some(path) = path
                    && !path.exists()
                    && let Some(name) = path.to_str()
                    && self.could_be_sides(name)
                {
                    bail!(
                        "there is no file {name}; if these are the box's sides, give --sides '{name}'"
                    );
                }
                let expected = "a contest input or the game's data, or else --sides";
                game::Source::File { input: run.read(path.as_deref(), expected)?, strict: *strict }
            }
        };

        Ok(game::Settings {
            source,
            exclusions: self.exclusions.read(run)?,
            only_common: self.only_common,
            spelling: self.spelling,
        })
    }

    fn could_be_sides(&self, file_name: &str) -> bool {
        !file_name.contains('/') && read_sides_as(file_name, self.spelling).is_ok()
    }
}
