//! The arguments of `solve xword`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use jobs::Format;

use super::shared::{
    CreditOptions, FillInOptions, LimitOptions, OutputOptions, QuantityOptions, allow_formats,
};
use crate::commands::{Command, HintXword, SolveXword};

const AFTER_HELP: &str = "\
To type a fill-in, draw its grid with `#` for a block and `.` for an empty cell, and list its words
after a blank line.

By default, the solution of a contest input is written as `entries`, and any other as `grid`.

Examples:
  crossbox solve xword puzzle.txt
  crossbox solve xword grid.csv --words words.txt --count
  crossbox solve xword puzzle.txt --progress mine.txt --hint";

const HINT_FORMATS: [Format; 2] = [Format::ENTRIES, Format::Json];

#[derive(Args)]
#[command(mut_arg("format", allow_formats(Format::for_solutions())), after_help = AFTER_HELP)]
pub(super) struct SolveXwordArgs {
    #[command(flatten)]
    puzzle: FillInOptions,
    /// Go on from what you have written so far. The file holds a partly filled grid, or entries
    /// such as `1,A,CAT`
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,
    /// Give only the next entry that can be deduced, and the reason for it
    #[arg(long, conflicts_with_all = ["many", "limit", "title", "author", "copyright"])]
    hint: bool,
    #[command(flatten)]
    quantity: QuantityOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    credits: CreditOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

impl SolveXwordArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let puzzle = self.puzzle.resolve(self.credits.resolve());
        let attempt = self.progress;
        let limits = self.limits.resolve();

        if self.hint {
            let destination = self.output.resolve(&HINT_FORMATS)?;
            let format = destination.format_or(Format::ENTRIES);
            if !HINT_FORMATS.contains(&format) {
                bail!("a hint is one entry, which cannot be {format}; use --format json or none");
            }
            return Ok(Box::new(HintXword { puzzle, attempt, destination, limits }));
        }

        let destination = self.output.resolve(&Format::for_solutions())?;
        let wanted = self.quantity.resolve(destination.format_or(Format::GRID))?;
        Ok(Box::new(SolveXword { puzzle, attempt, wanted, destination, limits }))
    }
}
