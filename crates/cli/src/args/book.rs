//! The arguments of `book`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use jobs::Format;
use jobs::xword::book::{Settings, needs_answers};

use super::shared::{
    CreditOptions, GradeName, GridOptions, KeyOptions, LimitOptions, OutputOptions, allow_formats,
};
use crate::commands::{BindBook, Command};

const AFTER_HELP: &str = "\
A list of words is laid out as `generate xword --words` would, and is titled by its file's name.

Examples:
  crossbox book monday.puz tuesday.ipuz fill-in.txt -o book.pdf
  crossbox book themes --title 'Thirty Themes' --paper 6x9 --bind -o interior.pdf";

const FORMATS: [Format; 1] = [Format::Pdf];

#[derive(Args)]
#[command(mut_arg("format", allow_formats(FORMATS.to_vec())), after_help = AFTER_HELP)]
pub(super) struct BookArgs {
    /// A crossword, a fill-in or a list of words. A folder stands for its files, in order of name
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Say what the columns of each list hold, in order. Each is word, clue, score, picture or skip
    #[arg(long, value_name = "NAME,...", hide_short_help = true)]
    columns: Option<formats::xword::Columns>,
    /// Make each list a fill-in of exactly this grade
    #[arg(long, value_name = "GRADE")]
    difficulty: Option<GradeName>,
    /// Each seed gives the lists other layouts, and gives the same ones every time
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    grid: GridOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    key: KeyOptions,
    #[command(flatten)]
    credits: CreditOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

impl BookArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let mut destination = self.output.resolve(&FORMATS)?;
        self.key.add_to(&mut destination, &FORMATS)?;

        let settings = Settings {
            options: self.grid.read_options(),
            columns: self.columns,
            seed: self.seed,
            grade: self.difficulty.map(Into::into),
            credits: self.credits.resolve(),
            needs_answers: needs_answers(&destination.setup, destination.key.is_some()),
        };
        Ok(Box::new(BindBook {
            paths: self.files,
            settings,
            destination,
            limits: self.limits.resolve(),
        }))
    }
}
