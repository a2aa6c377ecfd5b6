//! The arguments of `check xword`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use jobs::{Credits, Format};

use super::shared::{FillInOptions, LimitOptions, OutputOptions, allow_formats};
use crate::commands::{CheckXword, Command};

const EXAMPLES: &str = "\
Examples:
  crossbox check xword puzzle.txt
  crossbox check xword puzzle.txt --progress mine.txt --format picture
  crossbox check xword --strict input.txt answer.txt";

#[derive(Args)]
#[command(mut_arg("format", allow_formats(Format::for_verdicts())), after_help = EXAMPLES)]
pub(super) struct CheckXwordArgs {
    #[command(flatten)]
    puzzle: FillInOptions,
    /// A list of entries or a filled grid, or `-` for standard input
    answer: Option<PathBuf>,
    /// Say whether what you have written so far is right. The file holds a partly filled grid, or
    /// entries such as `1,A,CAT`
    #[arg(long, value_name = "FILE", conflicts_with = "answer")]
    progress: Option<PathBuf>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

impl CheckXwordArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        Ok(Box::new(CheckXword {
            puzzle: self.puzzle.resolve(Credits::default()),
            answer: self.answer,
            attempt: self.progress,
            destination: self.output.resolve(&Format::for_verdicts())?,
            limits: self.limits.resolve(),
        }))
    }
}
