//! Options that mean the same in every subcommand that has them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, ValueEnum, value_parser};
use formats::{Accents, Language, page};
use jobs::lists::Exclusions;
use jobs::{Format, Wanted, dictionary};

use crate::output::{Output, keep_apart};
use crate::{input, report};

pub(crate) const VERDICT_FORMATS: &[Format] =
    &[Format::Text, Format::Picture, Format::Svg, Format::Pdf, Format::Json];

/// Limits `--format` to what one subcommand can write.
pub(crate) fn only(allowed: &'static [Format]) -> impl Fn(Arg) -> Arg {
    move |arg| {
        let names = PossibleValuesParser::new(allowed.iter().map(|format| format.name()));
        arg.value_parser(names.try_map(|name| name.parse::<Format>()))
    }
}

#[derive(Args)]
pub(crate) struct Destination {
    /// What to write
    #[arg(long, value_name = "NAME", help_heading = "Output")]
    format: Option<Format>,
    /// Write to a file, in the format of its extension unless --format is given
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// The paper of a PDF [default: a4]
    #[arg(long, value_name = "SIZE", ignore_case = true, help_heading = "Output")]
    paper: Option<Paper>,
    /// Set a PDF in type of 16 points or more
    #[arg(long, help_heading = "Output")]
    large_print: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Paper {
    A4,
    Letter,
}

impl Destination {
    /// The format that was asked for, by name or by extension, or else `plain`.
    pub(crate) fn format(&self, allowed: &[Format], plain: Format) -> Result<Format> {
        let chosen = match (self.format, &self.output) {
            (None, Some(path)) => Format::of_file(path, allowed)?,
            (format, _) => format,
        };
        Ok(chosen.unwrap_or(plain))
    }

    pub(crate) fn prints_json(&self) -> bool {
        self.format == Some(Format::Json)
            && self.output.as_deref().is_none_or(|path| path == Path::new("-"))
    }

    pub(crate) fn open(&self, format: Format) -> Result<Output> {
        self.open_beside(format, None)
    }

    pub(crate) fn open_beside(&self, format: Format, key: Option<&Output>) -> Result<Output> {
        let has_pages = format.has_pages() || key.is_some_and(|key| key.format().has_pages());
        if (self.paper.is_some() || self.large_print) && !has_pages {
            report::note(format!("--paper and --large-print do nothing to {}", format.name()));
        }
        Ok(Output::open(self.output.as_deref(), format)?.laid_out(self.print()))
    }

    fn print(&self) -> page::Print {
        let mut print = page::Print::default();
        print.is_large = self.large_print;
        if self.paper == Some(Paper::Letter) {
            print.paper = page::Paper::Letter;
        }
        print
    }
}

#[derive(Args)]
pub(crate) struct Key {
    /// Also write the answer to a file, in the format of its extension
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    key: Option<PathBuf>,
}

impl Key {
    /// Open it before the puzzle's own output.
    pub(crate) fn open(
        &self,
        puzzle: &Destination,
        allowed: &[Format],
        plain: Format,
    ) -> Result<Option<Output>> {
        let Some(path) = &self.key else { return Ok(None) };
        keep_apart(puzzle.output.as_deref(), path)?;
        let format = Format::of_file(path, allowed)?.unwrap_or(plain);
        Ok(Some(Output::open(Some(path), format)?.laid_out(puzzle.print())))
    }
}

#[derive(Args)]
pub(crate) struct Book {
    /// Make a PDF book of N different puzzles, with the answers at the back
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1000), help_heading = "Output")]
    puzzles: Option<u16>,
}

impl Book {
    /// The number of puzzles, if it is to be a book.
    pub(crate) fn length(&self, out: &Output, key: Option<&Output>) -> Result<Option<usize>> {
        let mut formats = key.into_iter().chain([out]).map(Output::format);
        if let Some(other) = formats.find(|&own| self.puzzles.is_some() && own != Format::Pdf) {
            bail!("--puzzles makes a book, which cannot be {}; name a .pdf file", other.name());
        }
        Ok(self.puzzles.map(usize::from))
    }
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("many").args(["all", "count"]))]
pub(crate) struct Quantity {
    /// Print every solution
    #[arg(long, help_heading = "Solutions")]
    all: bool,
    /// Print only how many solutions there are
    #[arg(long, help_heading = "Solutions")]
    count: bool,
    /// Stop --all or --count at N solutions
    #[arg(long, value_name = "N", requires = "many", value_parser = value_parser!(u64).range(1..), help_heading = "Solutions")]
    pub(crate) limit: Option<u64>,
}

impl Quantity {
    /// Refuses a format that cannot show a count, or more than one solution.
    pub(crate) fn wanted(&self, format: Format) -> Result<Wanted> {
        let (name, is_text) = (format.name(), format.holds_many() && !format.is_drawn());
        Ok(match (self.all, self.count) {
            (true, _) if format.holds_many() => Wanted::All(self.limit),
            (true, _) => {
                bail!("{name} holds one solution; leave out --all, or choose another --format")
            }
            (_, true) if is_text => Wanted::Count(self.limit),
            (_, true) => {
                bail!("--count prints a number, which cannot be {name}; use --format json or none")
            }
            _ => Wanted::One,
        })
    }
}

#[derive(Args)]
pub(crate) struct Effort {
    /// Give up after this long, with exit status 3; what is found by then varies between runs
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Search")]
    pub(crate) time_limit: Option<Duration>,
    /// Use at most N threads [default: all cores, once a crossword search has proved long]. With
    /// more than one, a long search may find its solutions in a different order each run
    #[arg(short = 'j', long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), help_heading = "Search")]
    pub(crate) threads: Option<u16>,
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, such as 10 or 0.5")
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Spelling {
    /// Read É as E, and so on; by default an accented letter is a letter of its own
    #[arg(long)]
    fold_accents: bool,
    /// Spell by a language's rules, such as tr, de or hi: for capitals, for what one cell holds,
    /// and for how --fold-accents spells a letter out
    #[arg(long, value_name = "TAG")]
    pub(crate) language: Option<Language>,
}

impl Spelling {
    pub(crate) fn resolve(self) -> formats::Spelling {
        formats::Spelling::new(self.accents(), self.language)
    }

    pub(crate) fn accents(self) -> Accents {
        if self.fold_accents { Accents::Fold } else { Accents::Keep }
    }
}

// Changes to the words that may be used, for either puzzle.
#[derive(Args)]
pub(crate) struct Amendments {
    /// Lay the --dict lists over the built-in one, not in its place
    #[arg(long)]
    pub(crate) with_builtin: bool,
    /// Never use these words
    #[arg(long, value_name = "WORD,...")]
    exclude: Vec<String>,
    /// Never use the words of this list; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude_from: Vec<PathBuf>,
}

impl Amendments {
    pub(crate) fn exclusions(&self) -> Result<Exclusions> {
        Ok(Exclusions {
            typed: self.exclude.join(","),
            lists: input::read_lists(&self.exclude_from)?,
        })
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
    #[command(flatten)]
    amendments: Amendments,
}

impl Dictionary {
    pub(crate) fn read(&self, spelling: Spelling) -> Result<dictionary::Settings> {
        Ok(dictionary::Settings {
            lists: input::read_lists(&self.dict)?,
            with_builtin: self.amendments.with_builtin,
            min_score: self.min_score,
            exclusions: self.amendments.exclusions()?,
            spelling: spelling.resolve(),
            ..Default::default()
        })
    }
}
