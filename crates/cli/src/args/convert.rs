//! The arguments of `convert`.

use anyhow::{Result, bail};
use clap::Args;
use formats::xword::Layout;
use jobs::Format;

use super::shared::{
    CreditOptions, FillInOptions, KeyOptions, LimitOptions, OutputOptions, allow_formats,
};
use crate::commands::{Command, Convert};

const AFTER_HELP: &str = "\
A fill-in is solved first if the new format holds answers and has no list of words.
A picture shows the puzzle unsolved, unless you give --solved.

Examples:
  crossbox convert sunday.puz -o sunday.ipuz
  crossbox convert sunday.puz --format fillin
  crossbox convert sunday.xd -o puzzle.pdf --key answers.pdf
  crossbox convert sunday.xd --format manuscript -o submission.pdf";

#[derive(Args)]
#[command(mut_arg("format", allow_formats(Format::for_conversion())), after_help = AFTER_HELP)]
pub(super) struct ConvertArgs {
    #[command(flatten)]
    crossword: FillInOptions,
    #[command(flatten)]
    output: OutputOptions,
    /// Show the answers, in a format that would otherwise show the unsolved puzzle
    #[arg(long, help_heading = "Output")]
    solved: bool,
    #[command(flatten)]
    key: KeyOptions,
    #[command(flatten)]
    credits: CreditOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

impl ConvertArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let mut destination = self.output.resolve(&Format::for_conversion())?;
        let format = destination.format_or(Format::GRID);
        if self.solved && format.layout().is_some_and(Layout::has_word_list) {
            bail!("{format} holds a puzzle and not its answers; leave out --solved");
        }
        self.key.add_to(&mut destination, &Format::for_solutions())?;

        Ok(Box::new(Convert {
            crossword: self.crossword.resolve(self.credits.resolve()),
            shows_answers: self.solved,
            destination,
            limits: self.limits.resolve(),
        }))
    }
}
