//! The arguments of `solve boxed`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum, value_parser};
use core_boxed::Ranking;
use jobs::boxed::solve::HintRequest;
use jobs::{Format, Input};

use super::shared::{
    GameOptions, LimitOptions, OutputOptions, PageOptions, QuantityOptions, allow_formats,
    explain_single_thread,
};
use crate::commands::{Command, SolveBoxed};

const EXAMPLES: &str = "\
Examples:
  crossbox solve boxed --sides rin-dsb-utk-mca
  crossbox solve boxed --sides rin-dsb-utk-mca --played drumsticks --hint 2
  crossbox solve boxed saved-page.html --all --limit 10";

/// The options that ask for several chains.
const LISTING: [&str; 3] = ["many", "limit", "max_words"];

#[derive(Args)]
#[command(
    mut_arg("format", allow_formats(Format::for_chains())),
    mut_arg("threads", explain_single_thread),
    mut_args(PageOptions::hide_those_for_crosswords),
    after_help = EXAMPLES
)]
pub(super) struct SolveBoxedArgs {
    /// A contest input, or the game's JSON or saved page [default: standard input]
    input: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
    /// Go on from these words, which you have already played. The whole chain is printed
    #[arg(long, value_name = "WORD,...")]
    played: Vec<String>,
    /// Find only the chains that have this word. They may be longer than the shortest of all
    #[arg(long, value_name = "WORD", conflicts_with = "editors")]
    containing: Option<String>,
    /// Show only each word's length and its first N letters [default: 1]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1", conflicts_with_all = LISTING)]
    hint: Option<String>,
    /// Give a hint for the Nth word alone. That word is never shown whole
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..), conflicts_with_all = LISTING)]
    hint_word: Option<u8>,
    /// Print the solution that the game's editor published. This needs the game's JSON or page
    #[arg(
        long,
        conflicts_with_all = LISTING,
        conflicts_with_all = ["sides", "rank", "common", "exclude", "exclude_from"]
    )]
    editors: bool,
    /// Among chains of equally many words, prefer familiar words or fewer letters [default: familiar]
    #[arg(long, value_name = "ORDER", conflicts_with = "count", hide_short_help = true)]
    rank: Option<RankingName>,
    #[command(flatten)]
    quantity: QuantityOptions,
    /// With --all or --count, include longer chains of up to N words. A chain is left out if it
    /// would be complete without one of its words
    #[arg(long, value_name = "N", requires = "many", value_parser = value_parser!(u8).range(1..=64), help_heading = "Solutions", hide_short_help = true)]
    max_words: Option<u8>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum RankingName {
    Familiar,
    Letters,
}

impl SolveBoxedArgs {
    pub(super) fn resolve(mut self) -> Result<Box<dyn Command>> {
        if let Some(stray) = &self.input
            && self.game.has_sides()
        {
            bail!(
                "--sides takes the place of an input, so `{}` is left over; \
                 join sides or words with commas, and no spaces",
                stray.display()
            );
        }
        let hint = self.take_hint()?;
        let destination = self.output.resolve(&Format::for_chains())?;
        let format = destination.format_or(Format::Words);
        let wanted = self.quantity.resolve(format)?;
        if hint.is_some() && (format.has_pages() || format == Format::Html) {
            bail!("a hint cannot be drawn as {format}; use --format picture, or leave out --hint");
        }

        Ok(Box::new(SolveBoxed {
            game: self.game.resolve(self.input)?,
            played: Input::from_text("--played", &self.played.join(",")),
            required_word: self.containing,
            wanted,
            ranking: self.rank.map(|name| match name {
                RankingName::Familiar => Ranking::Familiar,
                RankingName::Letters => Ranking::Letters,
            }),
            max_words: self.max_words.map(usize::from),
            hint,
            wants_editors: self.editors,
            destination,
            limits: self.limits.resolve(),
        }))
    }

    /// Reads the hint that was asked for, if any.
    ///
    /// The number after `--hint` is optional, so in `--hint FILE` clap takes the file for it. This
    /// moves such a value back to where it belongs.
    fn take_hint(&mut self) -> Result<Option<HintRequest>> {
        let word = self.hint_word.map(usize::from);
        let letters = match self.hint.take() {
            None if word.is_none() => return Ok(None),
            None => 1,
            Some(value) if let Ok(letters) = value.parse() => letters,
            Some(value) if self.input.is_none() && !self.game.has_sides() => {
                self.input = Some(value.into());
                1
            }
            Some(value) => bail!("--hint takes a number of letters, not `{value}`"),
        };
        Ok(Some(HintRequest { letters, word }))
    }
}
