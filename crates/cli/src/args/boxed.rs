//! The Letter Boxed subcommands' arguments.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Arg, Args, ValueEnum, value_parser};
use core_boxed::Ranking;
use formats::boxed::read_sides_as;
use jobs::Format::{self, Contest, Json, Pdf, Picture, Svg, Words};
use jobs::Input;
use jobs::boxed::game::{Origin, Settings};
use jobs::boxed::solve::Hint;

use super::common::{
    Amendments, Book, Destination, Effort, Key, Quantity, Spelling, VERDICT_FORMATS, only,
};
use super::contest::Package;
use crate::input;

// Where the box and its words come from, if not from the input file.
#[derive(Args)]
pub(crate) struct Source {
    /// The box's sides, clockwise from the top, separated by `-` or `,`, or by spaces within quotes
    #[arg(long)]
    sides: Option<String>,
    /// With --sides: a list of `WORD;score` or bare words, in place of the built-in one; may be
    /// repeated, and later scores override earlier ones
    #[arg(long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    #[command(flatten)]
    amendments: Amendments,
    /// Use common English words only
    #[arg(long)]
    common: bool,
    /// Hold the input to the contest's exact layout and limits
    #[arg(long, conflicts_with_all = ["sides", "fold_accents", "language"])]
    strict: bool,
    #[command(flatten)]
    spelling: Spelling,
}

impl Source {
    /// Reads the lists that go with `--sides`, or else the input at `path`.
    pub(crate) fn read(&self, path: Option<&Path>) -> Result<Settings> {
        let spelling = self.spelling.resolve();
        let are_sides = |name: &&str| !name.contains('/') && read_sides_as(name, spelling).is_ok();
        let missing = path.filter(|path| !path.exists()).and_then(Path::to_str);
        let origin = if let Some(sides) = self.sides.clone() {
            Origin::Sides {
                sides,
                lists: input::read_lists(&self.dict)?,
                with_builtin: self.amendments.with_builtin,
            }
        } else if !self.dict.is_empty() || self.amendments.with_builtin {
            bail!(
                "--dict and --with-builtin go with --sides; an input brings its own words, and no others are used"
            );
        } else if let Some(sides) = missing.filter(are_sides) {
            bail!("there is no file {sides}; if these are the box's sides, give --sides '{sides}'");
        } else {
            let input = input::read(path, "a contest input or the game's data, or else --sides")?;
            Origin::File { input, strict: self.strict }
        };
        let exclusions = self.amendments.exclusions()?;
        Ok(Settings { origin, exclusions, only_common: self.common, spelling })
    }
}

fn one_thread(threads: Arg) -> Arg {
    threads.help("Use at most N threads; Letter Boxed needs only one")
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Rank {
    Familiar,
    Letters,
}

impl From<Rank> for Ranking {
    fn from(rank: Rank) -> Self {
        if let Rank::Letters = rank { Self::Letters } else { Self::Familiar }
    }
}

#[derive(Args)]
#[command(
    mut_arg("format", only(Self::FORMATS)),
    mut_arg("threads", one_thread),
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
    hint: Option<String>,
    /// Hint at the Nth word alone, and never show all of it
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..), conflicts_with_all = ["many", "limit", "max_words"])]
    hint_word: Option<u8>,
    /// With the game's data: give the editor's own pair
    #[arg(long, conflicts_with_all = ["sides", "many", "limit", "max_words", "rank", "common", "exclude", "exclude_from"])]
    pub(crate) editors: bool,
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
    pub(crate) const FORMATS: &[Format] = &[Words, Picture, Svg, Pdf, Json];

    pub(crate) fn hint(&mut self) -> Result<Option<Hint>> {
        let word = self.hint_word.map(usize::from);
        Ok(self.hint_letters()?.map(|letters| Hint { letters, word }))
    }

    /// `--hint FILE` would otherwise take the input for its number.
    fn hint_letters(&mut self) -> Result<Option<usize>> {
        let Some(value) = &self.hint else { return Ok(self.hint_word.map(|_| 1)) };
        match value.parse() {
            Ok(letters) => Ok(Some(letters)),
            Err(_) if self.input.is_none() && self.source.sides.is_none() => {
                self.input = Some(value.into());
                Ok(Some(1))
            }
            Err(_) => bail!("--hint takes a number of letters, not `{value}`"),
        }
    }
}

#[derive(Args)]
#[command(
    mut_arg("format", only(VERDICT_FORMATS)),
    mut_arg("threads", one_thread),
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
    answer: Option<PathBuf>,
    /// The chain itself, in place of a file
    #[arg(long, value_name = "WORD,...")]
    chain: Option<String>,
    #[command(flatten)]
    pub(crate) source: Source,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

impl Check {
    /// Reads the game, and the chain if there is one.
    pub(crate) fn read(&self) -> Result<(Settings, Option<Input>)> {
        // With --sides there is no input, so the first file named is the answer.
        let (input, answer) = match (&self.source.sides, self.answer.as_deref()) {
            (Some(_), Some(_)) => {
                bail!("with --sides, name one file that holds the chain, or give --chain WORD,WORD")
            }
            (Some(_), None) => (None, self.input.as_deref()),
            (None, answer) => (self.input.as_deref(), answer),
        };
        let settings = self.source.read(input)?;
        let answer = match (&self.chain, answer) {
            (Some(_), Some(_)) => {
                bail!("give the chain either with --chain or in a file, not both")
            }
            (Some(chain), None) => Some(Input::typed("--chain", chain)),
            (None, Some(path)) if path != Path::new("-") && !path.exists() => {
                bail!(
                    "there is no file {}; to type the words themselves, use --chain",
                    path.display()
                )
            }
            (None, path) => input::read_if_named(path, "a chain of words")?,
        };
        Ok((settings, answer))
    }
}

#[derive(Args)]
#[command(
    mut_arg("format", only(Self::FORMATS)),
    mut_arg("threads", one_thread),
    mut_args(Package::excludes),
    after_help = "\
Examples:
  crossbox generate boxed --seed 7
  crossbox generate boxed --chain birthday,yolks -o gift.pdf --key answer.pdf
  crossbox generate boxed --puzzles 30 -o book.pdf
  crossbox generate boxed --format contest --size 72000 --fewest 4
  crossbox generate boxed --package boxedletters --seed 8361"
)]
pub(crate) struct Generate {
    /// Make a box for a chain that opens with these words; common words follow, up to --fewest in all
    #[arg(long, value_name = "WORD,...", conflicts_with = "size")]
    pub(crate) chain: Vec<String>,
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
    #[command(flatten)]
    pub(crate) key: Key,
    #[command(flatten)]
    pub(crate) book: Book,
    #[command(flatten)]
    pub(crate) package: Package,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

impl Generate {
    pub(crate) const FORMATS: &[Format] = &[Words, Contest, Picture, Svg, Pdf, Json];
}
