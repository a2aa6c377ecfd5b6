//! The options that say where a Letter Boxed game comes from.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Arg, Args};
use jobs::Input;

use super::words::{ListChangeOptions, SpellingOptions};
use crate::sources::{GameFiles, GameSource};

#[derive(Args)]
pub(crate) struct GameOptions {
    /// Give the box's sides, clockwise from the top. Separate them with `-` or `,`, or with spaces
    /// inside quotes
    #[arg(long)]
    sides: Option<String>,
    /// With --sides, use this list in place of the built-in one. Each line is a word, or
    /// `WORD;score`. You may give several lists, and a later score overrides an earlier one
    #[arg(long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    #[command(flatten)]
    changes: ListChangeOptions,
    /// Use only common English words
    #[arg(long)]
    common: bool,
    /// Require the input to keep to the contest's exact layout and limits
    #[arg(long, conflicts_with_all = ["sides", "fold_accents", "language"], hide_short_help = true)]
    strict: bool,
    #[command(flatten)]
    spelling: SpellingOptions,
}

impl GameOptions {
    pub(crate) fn has_sides(&self) -> bool {
        self.sides.is_some()
    }

    pub(crate) fn spelling_options(&self) -> SpellingOptions {
        self.spelling
    }

    /// `input` is the file that holds the game, unless its sides were typed.
    pub(crate) fn resolve(self, input: Option<PathBuf>) -> Result<GameFiles> {
        let with_builtin = self.changes.with_builtin;
        let source = if let Some(sides) = &self.sides {
            GameSource::Sides {
                sides: Input::from_text("--sides", sides),
                lists: self.dict,
                with_builtin,
            }
        } else if self.dict.is_empty() && !with_builtin {
            GameSource::File { path: input, strict: self.strict }
        } else {
            bail!(
                "--dict and --with-builtin go with --sides; an input brings its own words, and no \
                 others are used"
            );
        };

        Ok(GameFiles {
            source,
            exclusions: self.changes.into_exclusions(),
            only_common: self.common,
            spelling: self.spelling.resolve(),
        })
    }
}

/// Rewords the help of `--threads` for the Letter Boxed subcommands.
pub(crate) fn explain_single_thread(threads: Arg) -> Arg {
    threads.help("Use at most N threads. Letter Boxed needs only one")
}
