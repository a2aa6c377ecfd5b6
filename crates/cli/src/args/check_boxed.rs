//! The arguments of `check boxed`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use jobs::{Format, Input};

use super::shared::{
    GameOptions, LimitOptions, OutputOptions, PageOptions, allow_formats, explain_single_thread,
};
use crate::commands::{ChainSource, CheckBoxed, Command};

const EXAMPLES: &str = "\
Examples:
  crossbox check boxed input.txt answer.txt
  crossbox check boxed --sides rin-dsb-utk-mca --chain drumsticks,suburban
  crossbox check boxed --strict input.txt";

#[derive(Args)]
#[command(
    mut_arg("format", allow_formats(Format::for_verdicts())),
    mut_arg("threads", explain_single_thread),
    mut_args(PageOptions::hide_those_for_crosswords),
    after_help = EXAMPLES
)]
pub(super) struct CheckBoxedArgs {
    /// A contest input, or the game's JSON or saved page. Leave it out if you give --sides
    /// [default: standard input]
    input: Option<PathBuf>,
    /// A file that holds the chain, or `-` for standard input
    #[arg(conflicts_with = "chain")]
    answer: Option<PathBuf>,
    /// Type the chain here, in place of naming a file
    #[arg(long, value_name = "WORD,...")]
    chain: Option<String>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

impl CheckBoxedArgs {
    pub(super) fn resolve(mut self) -> Result<Box<dyn Command>> {
        // With --sides there is no input, so the first file that is named is the answer.
        if self.game.has_sides() {
            if self.answer.is_some() {
                bail!(
                    "with --sides, name one file that holds the chain, or give --chain WORD,WORD"
                );
            }
            self.answer = self.input.take();
        }

        let chain = match (self.chain, self.answer) {
            (Some(_), Some(_)) => {
                bail!("give the chain either with --chain or in a file, not both")
            }
            (Some(typed), None) => Some(ChainSource::Typed(Input::from_text("--chain", &typed))),
            (None, path) => path.map(ChainSource::File),
        };
        Ok(Box::new(CheckBoxed {
            game: self.game.resolve(self.input)?,
            chain,
            destination: self.output.resolve(&Format::for_verdicts())?,
            limits: self.limits.resolve(),
        }))
    }
}
