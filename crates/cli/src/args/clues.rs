//! The arguments of `clues`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use formats::xword::ReadOptions;
use jobs::Format;

use super::shared::{OutputOptions, PageOptions, SpellingOptions, allow_formats};
use crate::commands::{Command, ShowClues};

const AFTER_HELP: &str = "\
The definitions and synonyms are from WordNet. The exit status is 1 if nothing is known of the word.

Examples:
  crossbox clues otter
  crossbox clues 'ice cream' --from my-puzzles --from clues.tsv";

const FORMATS: [Format; 2] = [Format::Text, Format::Json];

#[derive(Args)]
#[command(mut_arg("format", allow_formats(FORMATS.to_vec())), mut_args(PageOptions::hide), after_help = AFTER_HELP)]
pub(super) struct CluesArgs {
    /// The answer to write a clue for
    #[arg(required = true)]
    word: Vec<String>,
    /// Show the clues that this table, puzzle or folder has for the word. You may give several
    #[arg(long, value_name = "PATH")]
    from: Vec<PathBuf>,
    /// Show at most N definitions and N earlier clues
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    limit: Option<u32>,
    #[command(flatten)]
    spelling: SpellingOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl CluesArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let mut options = ReadOptions::default();
        options.accents = self.spelling.accents();
        options.language = self.spelling.language.0;

        let typed = self.word.join(" ");
        let answer = options.spelling().word(&typed);
        ensure!(!answer.is_empty(), "`{typed}` has no letters");
        Ok(Box::new(ShowClues {
            answer,
            paths: self.from,
            options,
            limit: self.limit.map_or(usize::MAX, |limit| limit as usize),
            destination: self.output.resolve(&FORMATS)?,
        }))
    }
}
