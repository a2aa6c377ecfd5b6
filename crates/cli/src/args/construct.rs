//! The arguments of the subcommands that construct a crossword.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueEnum, value_parser};
use core_xword::fill::Shard;
use core_xword::rules::{self, Rules};
use jobs::Input;

use super::common::{
    Destination, Dictionary, Effort, Key, Quantity, VERDICT_FORMATS, only, seconds,
};
use super::xword::{Credits, Reading, SOLUTION_FORMATS, size};
use crate::input;

pub(crate) const DEFAULT_SIZE: (usize, usize) = (15, 15);

#[derive(Args)]
pub(crate) struct Preference {
    /// Add the words of this list, and place as many letters' worth of them as can be
    #[arg(long, value_name = "FILE")]
    prefer: Option<PathBuf>,
}

impl Preference {
    pub(crate) fn read(&self) -> Result<Option<Input>> {
        input::read_if_named(self.prefer.as_deref(), "a word list")
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Style {
    American,
    British,
}

#[derive(Clone, Copy, ValueEnum)]
enum Symmetry {
    Rotational,
    Mirror,
    None,
}

#[derive(Args)]
pub(crate) struct HouseRules {
    /// Every cell crossed, or a lattice
    #[arg(long, value_name = "NAME", default_value = "american", help_heading = "House rules")]
    style: Style,
    /// How the blocks lie: the same after a half turn, or with left and right swapped
    #[arg(long, value_name = "NAME", default_value = "rotational", help_heading = "House rules")]
    symmetry: Symmetry,
    /// The most entries [default for an American grid: 78 at 15×15, 140 at 21×21]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), help_heading = "House rules")]
    max_words: Option<u32>,
}

impl HouseRules {
    pub(crate) fn resolve(&self) -> Rules {
        let mut rules = Rules::default();
        rules.style = match self.style {
            Style::American => rules::Style::American,
            Style::British => rules::Style::British,
        };
        rules.symmetry = match self.symmetry {
            Symmetry::Rotational => rules::Symmetry::Rotational,
            Symmetry::Mirror => rules::Symmetry::Mirror,
            Symmetry::None => rules::Symmetry::None,
        };
        rules.max_words = self.max_words.map(|most| most as usize);
        rules
    }
}

#[derive(Args)]
#[command(
    mut_arg("format", only(SOLUTION_FORMATS)),
    mut_arg("limit", |limit| limit.help("Stop --all or --count at N solutions, or --suggest at the best N words")),
    after_help = "\
In a drawn grid `#` is a block, `.` a cell to fill, and `*` a cell to leave for later.

Examples:
  crossbox fill grid.txt
  crossbox fill draft.puz --dict words.dict --min-score 50 --improve 2 -o done.puz
  crossbox fill draft.puz --suggest 17A --limit 10
  crossbox fill done.puz --replace ETUI -o done.puz
  crossbox fill corner.txt --dict words.dict --count --shard 1/8"
)]
pub(crate) struct Fill {
    /// A drawn grid, or a .puz, .ipuz, .xd or .jpz file; its letters stay [default: standard input]
    pub(crate) grid: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) dictionary: Dictionary,
    #[command(flatten)]
    pub(crate) preference: Preference,
    /// No two entries share a longer run of letters
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub(crate) max_shared_substring: Option<u16>,
    /// No two entries are forms of one word, such as SET and SETS
    #[arg(long)]
    pub(crate) no_related: bool,
    /// List the words for a slot, such as 17A, that are proved to extend to a whole fill, best first
    #[arg(
        long,
        value_name = "SLOT",
        group = "many",
        conflicts_with_all = ["shard", "timings"],
        help_heading = "One entry"
    )]
    pub(crate) suggest: Option<String>,
    /// Take these entries out, named by word or slot, and change as few others as will do
    #[arg(long, value_name = "ENTRY,...", conflicts_with_all = ["many", "limit", "improve"], help_heading = "One entry")]
    pub(crate) replace: Vec<String>,
    /// With --replace: never change these; entries that are in no list are kept anyway
    #[arg(long, value_name = "ENTRY,...", requires = "replace", conflicts_with_all = ["many", "limit", "improve"], help_heading = "One entry")]
    pub(crate) keep: Vec<String>,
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
    pub(crate) credits: Credits,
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
    mut_arg("format", only(SOLUTION_FORMATS)),
    mut_arg("time_limit", |limit| limit.default_value("60")),
    mut_arg("block", |block| block.requires("grid")),
    after_help = "\
It prints the pattern with the theme in place, and only once it has filled it.

Examples:
  crossbox design --theme CHATTERBOX,GARMENTDISTRICT,KARATECHOP -o draft.txt --key filled.txt
  crossbox design --style british --size 13 --limit 3
  crossbox design draft.txt --dict words.dict --min-score 50"
)]
pub(crate) struct Design {
    /// A draft, whose blocks and letters stay, or `-` for standard input [default: an empty grid]
    pub(crate) grid: Option<PathBuf>,
    /// Entries to place, from the top down; they need not be listed
    #[arg(long, value_name = "WORD,...")]
    pub(crate) theme: Vec<String>,
    /// The grid's side, or its width and height [default: 15]
    #[arg(long, value_name = "N|WxH", value_parser = size, conflicts_with = "grid")]
    pub(crate) size: Option<(usize, usize)>,
    /// Print N different patterns, best first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..), help_heading = "Solutions")]
    pub(crate) limit: u16,
    /// Each seed gives its own patterns, the same every time
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
    #[command(flatten)]
    pub(crate) dictionary: Dictionary,
    #[command(flatten)]
    pub(crate) preference: Preference,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) rules: HouseRules,
    /// The most blocks
    #[arg(long, value_name = "N", help_heading = "House rules")]
    pub(crate) max_blocks: Option<usize>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) key: Key,
    #[command(flatten)]
    pub(crate) credits: Credits,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

#[derive(Args)]
#[command(
    mut_arg("format", only(VERDICT_FORMATS)),
    after_help = "\
The exit status is 0 if the grid breaks no rule, and 1 if it does. Warnings do not count.

Examples:
  crossbox check grid done.puz --dict words.dict
  crossbox check grid lattice.txt --style british --format picture"
)]
pub(crate) struct CheckGrid {
    /// A grid, filled or not, in any format [default: standard input]
    pub(crate) grid: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) dictionary: Dictionary,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) rules: HouseRules,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

#[derive(Args)]
#[command(after_help = "\
In the editor, ? lists the keys. Ctrl-S saves, in the format of the file's extension, and Ctrl-Q quits.

Examples:
  crossbox edit monday.puz
  crossbox edit mini.ipuz --size 5
  crossbox edit monday.puz --dict words.dict --min-score 50 --personal mine.dict")]
pub(crate) struct Edit {
    /// A crossword in any format, or the name of a new .puz, .ipuz, .xd or .jpz file
    pub(crate) file: PathBuf,
    /// For a new file: the grid's side, or its width and height [default: 15]
    #[arg(long, value_name = "N|WxH", value_parser = size)]
    pub(crate) size: Option<(usize, usize)>,
    /// Keep bans and new scores in this list of `WORD;score`, which lies over the others
    #[arg(long, value_name = "FILE")]
    pub(crate) personal: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) dictionary: Dictionary,
    #[command(flatten)]
    pub(crate) preference: Preference,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) rules: HouseRules,
    #[command(flatten)]
    pub(crate) credits: Credits,
}
