//! The crossword subcommands' arguments.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use cli::jobs::Format::{
    self, Contest, Entries, Fillin, Ipuz, Jpz, Json, Picture, Puz, Svg, Text, Xd,
};
use cli::jobs::dictionary;
use cli::jobs::xword::load;
use core_xword::Grid;
use core_xword::fill::Shard;
use formats::Accents;
use formats::xword::ReadOptions;

use super::common::{Destination, Effort, Key, Quantity, Spelling, only, seconds};
use super::contest::Package;
use crate::input;

pub(crate) const SOLUTION_FORMATS: &[Format] =
    &[Entries, Format::Grid, Picture, Svg, Json, Puz, Ipuz, Xd, Jpz];
pub(crate) const PUZZLE_FORMATS: &[Format] =
    &[Fillin, Contest, Entries, Format::Grid, Picture, Svg, Json, Puz, Ipuz, Xd, Jpz];

#[derive(Args)]
pub(crate) struct Reading {
    /// Characters that are blocks in a drawn grid, beside `#`
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    pub(crate) block: Option<String>,
    #[command(flatten)]
    pub(crate) spelling: Spelling,
}

impl Reading {
    pub(crate) fn read(&self, path: Option<&Path>) -> Result<load::Source> {
        let mut options = ReadOptions::default();
        options.blocks = self.block.clone().unwrap_or_default();
        options.accents = self.spelling.accents();
        let input = input::read(path, "a crossword grid")?;
        Ok(load::Source { input, words: None, options, strict: false })
    }
}

// A grid and the words that go in it.
#[derive(Args)]
pub(crate) struct Source {
    /// A contest input, a drawn grid, or a .puz, .ipuz, .xd or .jpz file [default: standard input]
    pub(crate) input: Option<PathBuf>,
    /// The words to place, if they are not in the input
    #[arg(long, value_name = "FILE")]
    pub(crate) words: Option<PathBuf>,
    /// Hold the input to the contest's exact layout and limits
    #[arg(long, conflicts_with_all = ["words", "block", "fold_accents"])]
    pub(crate) strict: bool,
    #[command(flatten)]
    pub(crate) reading: Reading,
}

impl Source {
    pub(crate) fn read(&self) -> Result<load::Source> {
        let grid = self.reading.read(self.input.as_deref())?;
        let words = input::read_if_named(self.words.as_deref(), "a list of words")?;
        Ok(load::Source { words, strict: self.strict, ..grid })
    }
}

// The words that a grid may be filled from.
#[derive(Args)]
pub(crate) struct Dictionary {
    /// A list of `WORD;score` or bare words, in place of the built-in one; may be repeated, and
    /// later scores override earlier ones
    #[arg(long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    /// Leave out words that score less; a bare word scores 50
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    min_score: Option<i32>,
    /// Never use these words
    #[arg(long, value_name = "WORD,...")]
    exclude: Vec<String>,
}

impl Dictionary {
    pub(crate) fn read(&self, accents: Accents) -> Result<dictionary::Settings> {
        let (lists, exclude) = (input::read_lists(&self.dict)?, self.exclude.join(","));
        Ok(dictionary::Settings { lists, min_score: self.min_score, exclude, accents })
    }
}

#[derive(Args)]
#[command(
    mut_arg("format", only(SOLUTION_FORMATS)),
    after_help = "\
The output is `entries` for a contest input, and otherwise `grid`.

Examples:
  crossbox solve xword puzzle.txt
  crossbox solve xword grid.csv --words words.txt --count"
)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub(crate) source: Source,
    #[command(flatten)]
    pub(crate) quantity: Quantity,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

#[derive(Args)]
#[command(
    mut_arg("format", only(Self::FORMATS)),
    after_help = "\
Examples:
  crossbox check xword puzzle.txt
  crossbox check xword puzzle.txt --format picture
  crossbox check xword --strict input.txt answer.txt"
)]
pub(crate) struct Check {
    #[command(flatten)]
    pub(crate) source: Source,
    /// A list of entries or a filled grid, or `-` for standard input
    pub(crate) answer: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

impl Check {
    pub(crate) const FORMATS: &[Format] = &[Text, Picture, Svg, Json];
}

#[derive(Args)]
#[command(
    mut_arg("format", only(SOLUTION_FORMATS)),
    after_help = "\
In a drawn grid `#` is a block, `.` a cell to fill, and `*` a cell to leave for later.

Examples:
  crossbox fill grid.txt
  crossbox fill draft.puz --dict words.dict --min-score 50 --improve 2 -o done.puz
  crossbox fill corner.txt --dict words.dict --count --shard 1/8"
)]
pub(crate) struct Fill {
    /// A drawn grid, or a .puz, .ipuz, .xd or .jpz file; its letters stay [default: standard input]
    pub(crate) grid: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) dictionary: Dictionary,
    /// No two entries share a longer run of letters
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub(crate) max_shared_substring: Option<u16>,
    /// After the first fill, look this long for better-scoring ones; the result varies between runs
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with_all = ["many", "limit", "shard"])]
    pub(crate) improve: Option<Duration>,
    /// Each seed gives its own first fill; with --all, one above 0 also lists good fills first
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with_all = ["count", "shard"])]
    pub(crate) seed: u64,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) quantity: Quantity,
    /// With --all or --count: part K of N disjoint parts, the same on any machine
    #[arg(long, value_name = "K/N", requires = "many", value_parser = shard, help_heading = "Solutions")]
    pub(crate) shard: Option<Shard>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) effort: Effort,
    /// Report the time spent on loading the words and on searching
    #[arg(long, help_heading = "Search")]
    pub(crate) timings: bool,
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let parse = |(part, parts): (&str, &str)| {
        Shard::new(part.parse().ok()?, parts.parse::<u16>().ok()?.into())
    };
    text.split_once('/').and_then(parse).ok_or("give K/N, with K from 1 to N and N at most 65535")
}

#[derive(Args)]
#[command(
    mut_arg("format", only(PUZZLE_FORMATS)),
    mut_args(Package::excludes),
    after_help = "\
Examples:
  crossbox generate xword --words words.txt --size 15
  crossbox generate xword --digits --size 11 --seed 3 -o puzzle.svg --key answer.svg
  crossbox generate xword --package crosswords --seed 8361"
)]
pub(crate) struct Generate {
    /// The words to lay out, or `-` for standard input
    #[arg(long, value_name = "FILE", required_unless_present_any = ["digits", "package"])]
    pub(crate) words: Option<PathBuf>,
    /// Make a number fill-in on a symmetric grid
    #[arg(long, conflicts_with_all = ["words", "fold_accents"])]
    pub(crate) digits: bool,
    /// N or WIDTHxHEIGHT: the most for --words, and the exact size for --digits [default with
    /// --digits: 11]
    #[arg(long, value_name = "N", value_parser = size)]
    pub(crate) size: Option<(usize, usize)>,
    /// Each seed gives its own puzzle, the same every time
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
    #[command(flatten)]
    pub(crate) spelling: Spelling,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) key: Key,
    #[command(flatten)]
    pub(crate) package: Package,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=Grid::MAX_SIDE).contains(side));
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    side(width)
        .zip(side(height))
        .ok_or(format!("give N or WIDTHxHEIGHT, each from 1 to {}", Grid::MAX_SIDE))
}

#[derive(Args)]
#[command(
    mut_arg("format", only(PUZZLE_FORMATS)),
    after_help = "\
A fill-in is solved if the new format holds answers and not a list of words.
Pictures show the puzzle unsolved, unless --solved is given.

Examples:
  crossbox convert sunday.puz -o sunday.ipuz
  crossbox convert sunday.puz --format fillin
  crossbox convert sunday.xd -o puzzle.svg --key answers.svg"
)]
pub(crate) struct Convert {
    #[command(flatten)]
    pub(crate) source: Source,
    #[command(flatten)]
    pub(crate) destination: Destination,
    /// Write the answers, where the format would show the puzzle
    #[arg(long, help_heading = "Output")]
    pub(crate) solved: bool,
    #[command(flatten)]
    pub(crate) key: Key,
    #[command(flatten)]
    pub(crate) effort: Effort,
}
