//! The crossword subcommands' arguments.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Arg, Args, ValueEnum};
use core_xword::Grid;
use core_xword::bank::Grade;
use formats::xword::ReadOptions;
use jobs::Format::{
    self, Contest, Entries, Fillin, Ipuz, Jpz, Json, Manuscript, Pdf, Picture, Puz, Svg, Xd,
};
use jobs::xword::load;

use super::common::{
    Book, Destination, Dictionary, Effort, Key, Quantity, Spelling, VERDICT_FORMATS, only,
};
use super::contest::Package;
use crate::{input, report};

pub(crate) const SOLUTION_FORMATS: &[Format] =
    &[Entries, Format::Grid, Picture, Svg, Pdf, Json, Puz, Ipuz, Xd, Jpz];
pub(crate) const PUZZLE_FORMATS: &[Format] =
    &[Fillin, Contest, Entries, Format::Grid, Picture, Svg, Pdf, Json, Puz, Ipuz, Xd, Jpz];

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
        let input = input::read(path, "a crossword grid")?;
        let (options, credits) = (self.options(), load::Credits::default());
        Ok(load::Source { input, words: None, options, strict: false, credits })
    }

    pub(crate) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.blocks = self.block.clone().unwrap_or_default();
        (options.accents, options.language) = (self.spelling.accents(), self.spelling.language);
        options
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
    #[arg(long, conflicts_with_all = ["words", "block", "fold_accents", "language"])]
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

// What a crossword says of itself.
#[derive(Args)]
pub(crate) struct Credits {
    /// The crossword's title
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    title: Option<String>,
    /// Who made it
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    author: Option<String>,
    /// Its copyright line
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    copyright: Option<String>,
}

impl Credits {
    pub(crate) fn resolve(&self) -> load::Credits {
        let Self { title, author, copyright } = self;
        load::Credits { title: title.clone(), author: author.clone(), copyright: copyright.clone() }
    }

    /// For a solution, whose plain formats stand for no file and so name no loss by themselves.
    pub(crate) fn mention_if_lost(&self, format: Format) {
        let are_given = self.title.is_some() || self.author.is_some() || self.copyright.is_some();
        if are_given && matches!(format, Format::Grid | Entries | Json) {
            report::note(format!(
                "{} does not show --title, --author or --copyright",
                format.name()
            ));
        }
    }
}

#[derive(Args)]
#[command(
    mut_arg("format", only(SOLUTION_FORMATS)),
    after_help = "\
The output is `entries` for a contest input, and otherwise `grid`.

Examples:
  crossbox solve xword puzzle.txt
  crossbox solve xword grid.csv --words words.txt --count
  crossbox solve xword puzzle.txt --progress mine.txt --hint"
)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub(crate) source: Source,
    /// Go on from this partly filled grid, or these entries such as `1,A,CAT`
    #[arg(long, value_name = "FILE")]
    pub(crate) progress: Option<PathBuf>,
    /// Give only the next entry that can be deduced, and the reason
    #[arg(long, conflicts_with_all = ["many", "limit", "title", "author", "copyright"])]
    pub(crate) hint: bool,
    #[command(flatten)]
    pub(crate) quantity: Quantity,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) credits: Credits,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

#[derive(Args)]
#[command(
    mut_arg("format", only(VERDICT_FORMATS)),
    after_help = "\
Examples:
  crossbox check xword puzzle.txt
  crossbox check xword puzzle.txt --progress mine.txt --format picture
  crossbox check xword --strict input.txt answer.txt"
)]
pub(crate) struct Check {
    #[command(flatten)]
    pub(crate) source: Source,
    /// A list of entries or a filled grid, or `-` for standard input
    pub(crate) answer: Option<PathBuf>,
    /// Say whether this partly filled grid, or these entries such as `1,A,CAT`, are right so far
    #[arg(long, value_name = "FILE", conflicts_with = "answer")]
    pub(crate) progress: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

#[derive(Args)]
#[command(
    mut_arg("format", only(PUZZLE_FORMATS)),
    mut_args(Package::excludes),
    mut_args(Generate::needs_dense),
    after_help = "\
Examples:
  crossbox generate xword --words words.txt --size 15
  crossbox generate xword --words class.csv --title Rivers -o sheet.pdf --key key.pdf
  crossbox generate xword --dense --difficulty easy --puzzles 50 -o book.pdf
  crossbox generate xword --digits --size 11 --seed 3 -o puzzle.svg --key answer.svg
  crossbox generate xword --package crosswords --seed 8361"
)]
pub(crate) struct Generate {
    /// The words to lay out, with their clues if they have any, or `-` for standard input
    #[arg(long, value_name = "FILE", required_unless_present_any = ["digits", "dense", "package"])]
    pub(crate) words: Option<PathBuf>,
    /// Make a number fill-in on a symmetric grid
    #[arg(long, conflicts_with_all = ["words", "fold_accents", "language"])]
    pub(crate) digits: bool,
    /// Make a word fill-in on a symmetric grid, as in a newspaper
    #[arg(long, conflicts_with_all = ["words", "digits"])]
    pub(crate) dense: bool,
    #[command(flatten)]
    pub(crate) dictionary: Dictionary,
    /// Give the fill-in exactly this grade, with starter words where it needs them
    #[arg(long, value_name = "GRADE")]
    pub(crate) difficulty: Option<Difficulty>,
    /// The grid's side, or its width and height: the most for --words, and otherwise exact
    /// [default: 11 for --digits, 13 for --dense]
    #[arg(long, value_name = "N|WxH", value_parser = size)]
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
    pub(crate) book: Book,
    #[command(flatten)]
    pub(crate) package: Package,
    #[command(flatten)]
    pub(crate) credits: Credits,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

impl Generate {
    fn needs_dense(arg: Arg) -> Arg {
        match arg.get_id().as_str() {
            "dict" | "min_score" | "with_builtin" | "exclude" | "exclude_from" => {
                arg.conflicts_with_all(["words", "digits"]).help_heading("Words for --dense")
            }
            _ => arg,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl From<Difficulty> for Grade {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Medium => Self::Medium,
            Difficulty::Hard => Self::Hard,
        }
    }
}

pub(crate) fn size(text: &str) -> Result<(usize, usize), String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=Grid::MAX_SIDE).contains(side));
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    side(width)
        .zip(side(height))
        .ok_or(format!("give N or WIDTHxHEIGHT, each from 1 to {}", Grid::MAX_SIDE))
}

#[derive(Args)]
#[command(
    mut_arg("format", only(Self::FORMATS)),
    after_help = "\
A fill-in is solved if the new format holds answers and not a list of words.
Pictures show the puzzle unsolved, unless --solved is given.

Examples:
  crossbox convert sunday.puz -o sunday.ipuz
  crossbox convert sunday.puz --format fillin
  crossbox convert sunday.xd -o puzzle.pdf --key answers.pdf
  crossbox convert sunday.xd --format manuscript -o submission.pdf"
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
    pub(crate) credits: Credits,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

impl Convert {
    pub(crate) const FORMATS: &[Format] = &[
        Fillin,
        Contest,
        Entries,
        Format::Grid,
        Picture,
        Svg,
        Pdf,
        Manuscript,
        Json,
        Puz,
        Ipuz,
        Xd,
        Jpz,
    ];
}
