//! The arguments of `play`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use jobs::Format;

use super::shared::{CreditOptions, GameOptions, GridOptions, LimitOptions, PageOptions};
use crate::commands::{Command, Play};

const AFTER_HELP: &str = "\
The page is one file, which works offline. Its path is printed. Your progress is kept by the
browser, so playing the same puzzle again goes on from where you were.

Examples:
  crossbox play sunday.puz
  crossbox play --sides rin-dsb-utk-mca
  crossbox play class.xd --no-reveal --no-open -o quiz.html";

#[derive(Args)]
#[command(mut_args(PageOptions::show_only_those_for_play), after_help = AFTER_HELP)]
pub(super) struct PlayArgs {
    /// A crossword, a fill-in, or a Letter Boxed input [default: standard input]
    #[arg(conflicts_with = "sides")]
    input: Option<PathBuf>,
    /// Only print the page's path, and start no browser
    #[arg(long)]
    no_open: bool,
    /// Write the page to this file [default: a file in your folder for programs' data]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Take a fill-in's words from this file, if the input has none
    #[arg(long, value_name = "FILE", conflicts_with = "sides")]
    words: Option<PathBuf>,
    /// Read these characters in a drawn grid as blocks, as well as `#`
    #[arg(
        long,
        value_name = "CHARS",
        allow_hyphen_values = true,
        conflicts_with = "sides",
        hide_short_help = true
    )]
    block: Option<String>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    credits: CreditOptions,
    #[command(flatten)]
    page: PageOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

impl PlayArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let mut crossword =
            GridOptions::new(self.block, self.game.spelling_options()).resolve(None);
        crossword.words = self.words;
        crossword.credits = self.credits.resolve();

        Ok(Box::new(Play {
            game: self.game.resolve(self.input)?,
            crossword,
            starts_browser: !self.no_open,
            destination: self.page.resolve(self.output, Some(Format::Html)),
            limits: self.limits.resolve(),
        }))
    }
}
