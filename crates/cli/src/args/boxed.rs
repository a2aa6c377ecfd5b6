//! The Letter Boxed subcommands' arguments.

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};

use super::common::Format::{self, Contest, Json, Picture, Svg, Text, Words};
use super::common::{Destination, Effort, Quantity, Spelling};

/// Where the box and its words come from, if not from the input file.
#[derive(Args)]
pub(crate) struct Source {
    /// The box's sides, clockwise from the top, separated by `-` or `,`, or by spaces within quotes
    #[arg(long)]
    pub(crate) sides: Option<String>,
    /// With --sides: a word list to use in place of the built-in one; may be repeated
    #[arg(long, value_name = "FILE")]
    pub(crate) dict: Vec<PathBuf>,
    /// Never use these words
    #[arg(long, value_name = "WORD,...")]
    pub(crate) exclude: Vec<String>,
    /// Use common English words only
    #[arg(long)]
    pub(crate) common: bool,
    /// Hold the input to the contest's exact layout and limits
    #[arg(long, conflicts_with_all = ["sides", "fold_accents"])]
    pub(crate) strict: bool,
    #[command(flatten)]
    pub(crate) spelling: Spelling,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Rank {
    Familiar,
    Letters,
}

/// Find a chain of the fewest words that uses every letter of the box
#[derive(Args)]
#[command(
    mut_arg("format", Format::only(Self::FORMATS)),
    after_help = "\
Examples:
  crossbox solve boxed --sides rin-dsb-utk-mca
  crossbox solve boxed --sides rin-dsb-utk-mca --played drumsticks --hint 2
  crossbox solve boxed saved-page.html --all --limit 10"
)]
pub(crate) struct Solve {
    /// A contest input, or the game's JSON or saved page [default: standard input]
    #[arg(conflicts_with = "sides")]
    pub(crate) input: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) source: Source,
    /// Finish from these words; the output is the whole chain
    #[arg(long, value_name = "WORD,...")]
    pub(crate) played: Vec<String>,
    /// Show only each word's length and its first N letters [default: 1]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1", conflicts_with_all = ["many", "limit", "max_words"])]
    pub(crate) hint: Option<String>,
    /// Among chains of equally many words, prefer familiar words or fewer letters [default: familiar]
    #[arg(long, value_name = "ORDER", conflicts_with = "count")]
    pub(crate) rank: Option<Rank>,
    #[command(flatten)]
    pub(crate) quantity: Quantity,
    /// With --all or --count: also longer chains, up to N words, from which no word can be dropped
    #[arg(long, value_name = "N", requires = "many", value_parser = value_parser!(u8).range(1..=64), help_heading = "Solutions")]
    pub(crate) max_words: Option<u8>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

impl Solve {
    pub(crate) const FORMATS: &[Format] = &[Words, Picture, Svg, Json];
}

/// Judge a chain or, without one, report the fewest words and how many ways there are
#[derive(Args)]
#[command(
    mut_arg("format", Format::only(Self::FORMATS)),
    after_help = "\
Examples:
  crossbox check boxed input.txt answer.txt
  crossbox check boxed --sides rin-dsb-utk-mca --chain drumsticks,suburban
  crossbox check boxed --strict input.txt"
)]
pub(crate) struct Check {
    /// A contest input, or the game's JSON or saved page; left out with --sides [default: standard
    /// input]
    pub(crate) input: Option<PathBuf>,
    /// A file that holds the chain, or `-` for standard input
    #[arg(conflicts_with = "chain")]
    pub(crate) answer: Option<PathBuf>,
    /// The chain itself, in place of a file
    #[arg(long, value_name = "WORD,...")]
    pub(crate) chain: Option<String>,
    #[command(flatten)]
    pub(crate) source: Source,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

impl Check {
    pub(crate) const FORMATS: &[Format] = &[Text, Picture, Svg, Json];
}

/// Make a box that common words solve, or a whole contest input
#[derive(Args)]
#[command(
    mut_arg("format", Format::only(Self::FORMATS)),
    after_help = "\
Examples:
  crossbox generate boxed --seed 7
  crossbox generate boxed --seed 7 -o box.svg --key answer.svg
  crossbox generate boxed --format contest --size 72000 --fewest 4"
)]
pub(crate) struct Generate {
    /// Each seed gives its own puzzle, the same every time
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
    /// The number of words in the shortest chain: up to 6, or 11 for a contest input
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=11))]
    pub(crate) fewest: u8,
    /// With --format contest: the number of words in the list [default: 200]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(crate) size: Option<u32>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    /// Also write the answer to a file, in the format of its extension
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub(crate) key: Option<PathBuf>,
}

impl Generate {
    pub(crate) const FORMATS: &[Format] = &[Words, Contest, Picture, Svg, Json];
}
