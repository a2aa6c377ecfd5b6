//! The arguments of `check grid`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use jobs::Format;

use super::shared::{
    DictionaryOptions, GridOptions, HouseRuleOptions, LimitOptions, OutputOptions, allow_formats,
};
use crate::commands::{CheckGrid, Command};
use crate::sources::DictionaryFiles;

const AFTER_HELP: &str = "\
The exit status is 0 if the grid breaks no rule, and 1 if it does. Warnings do not count.

Examples:
  crossbox check grid done.puz --dict words.dict
  crossbox check grid lattice.txt --style british --format picture";

#[derive(Args)]
#[command(mut_arg("format", allow_formats(Format::for_verdicts())), after_help = AFTER_HELP)]
pub(super) struct CheckGridArgs {
    /// A grid in any format. It need not be filled [default: standard input]
    grid: Option<PathBuf>,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    reading: GridOptions,
    #[command(flatten)]
    rules: HouseRuleOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

impl CheckGridArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let dictionary = self.dictionary.resolve(self.reading.spelling());
        Ok(Box::new(CheckGrid {
            grid: self.reading.resolve(self.grid),
            // The report gives the score of every entry, however low it is.
            dictionary: DictionaryFiles { keeps_low_scores: true, ..dictionary },
            rules: self.rules.resolve(),
            destination: self.output.resolve(&Format::for_verdicts())?,
            limits: self.limits.resolve(),
        }))
    }
}
