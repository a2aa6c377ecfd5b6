//! The arguments of `design`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use jobs::Format;
use jobs::xword::Size;

use super::shared::{
    CreditOptions, DictionaryOptions, GridOptions, HouseRuleOptions, KeyOptions, LimitOptions,
    OutputOptions, PreferOptions, allow_formats,
};
use crate::commands::{Command, Design, DraftSource};
use crate::sources::DictionaryFiles;

const AFTER_HELP: &str = "\
The result is a pattern of blocks with the theme in place. A pattern is printed only after it has
been filled once, and --key saves that fill.

Examples:
  crossbox design --theme CHATTERBOX,GARMENTDISTRICT,KARATECHOP -o draft.txt --key filled.txt
  crossbox design --theme-from candidates.dict --themers 5 --max-threes 20 -o draft.ipuz
  crossbox design --include JAZZHANDS,QUIZNIGHT --max-words 72
  crossbox design --style british --size 13 --limit 3
  crossbox design draft.txt --dict words.dict --min-score 50";

#[derive(Args)]
#[command(
    mut_arg("format", allow_formats(Format::for_solutions())),
    mut_arg("time_limit", |limit| limit.default_value("60")),
    mut_arg("block", |block| block.requires("grid")),
    after_help = AFTER_HELP
)]
pub(super) struct DesignArgs {
    /// A draft whose blocks and letters stay, or `-` for standard input [default: an empty grid]
    grid: Option<PathBuf>,
    /// Place these entries, in order from the top down. They need not be in the word list
    #[arg(long, value_name = "WORD,...")]
    theme: Vec<String>,
    /// Choose the theme from the entries of this list: the best-scoring ones that fit
    #[arg(long, value_name = "FILE", conflicts_with = "theme")]
    theme_from: Option<PathBuf>,
    /// Choose this many entries from --theme-from
    #[arg(long, value_name = "N", default_value_t = 4, requires = "theme_from", value_parser = value_parser!(u8).range(1..=30))]
    themers: u8,
    /// Place these entries anywhere, across or down. They need no partner of the same length
    #[arg(long, value_name = "WORD,...")]
    include: Vec<String>,
    /// Set the grid's side, or its width and height [default: 15]
    #[arg(long, value_name = "N|WxH", conflicts_with = "grid")]
    size: Option<Size>,
    /// Print N different patterns, with the best first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..), help_heading = "Solutions")]
    limit: u16,
    /// Each seed gives its own patterns, and gives the same ones every time
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    preference: PreferOptions,
    #[command(flatten)]
    reading: GridOptions,
    #[command(flatten)]
    rules: HouseRuleOptions,
    /// Allow at most N blocks
    #[arg(long, value_name = "N", help_heading = "House rules")]
    max_blocks: Option<usize>,
    /// Allow at most N entries of three letters
    #[arg(long, value_name = "N", help_heading = "House rules")]
    max_threes: Option<usize>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    key: KeyOptions,
    #[command(flatten)]
    credits: CreditOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

impl DesignArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let mut destination = self.output.resolve(&Format::for_solutions())?;
        self.key.add_to(&mut destination, &Format::for_solutions())?;
        for part in destination.key.as_deref().into_iter().chain([&destination]) {
            let format = part.format_or(Format::GRID);
            if self.limit > 1 && !format.holds_many() {
                bail!("{format} holds one grid; leave out --limit, or choose another format");
            }
        }

        let dictionary = DictionaryFiles {
            preferred: self.preference.prefer,
            ..self.dictionary.resolve(self.reading.spelling())
        };
        let draft = match self.grid {
            Some(path) => DraftSource::File(Box::new(self.reading.resolve(Some(path)))),
            None => DraftSource::Blank(self.size.unwrap_or(Size::DAILY)),
        };
        Ok(Box::new(Design {
            draft,
            credits: self.credits.resolve(),
            theme: self.theme.join(","),
            candidates: self.theme_from,
            theme_size: self.themers.into(),
            include: self.include.join(","),
            max_threes: self.max_threes,
            dictionary,
            rules: self.rules.resolve(),
            max_blocks: self.max_blocks,
            count: self.limit.into(),
            seed: self.seed,
            destination,
            limits: self.limits.resolve(),
        }))
    }
}
