//! Options that mean the same in every subcommand that has them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, value_parser};
use cli::jobs::lists::Exclusions;
use cli::jobs::{Format, Wanted};
use formats::{Accents, Language};

use crate::input;
use crate::output::{Output, keep_apart};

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
        Output::open(self.output.as_deref(), format)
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
        Output::open(Some(path), Format::of_file(path, allowed)?.unwrap_or(plain)).map(Some)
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
        let (name, is_text) = (
            format.name(),
            matches!(format, Format::Words | Format::Entries | Format::Grid | Format::Json),
        );
        Ok(match (self.all, self.count) {
            (true, _) if is_text || format == Format::Picture => Wanted::All(self.limit),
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

#[derive(Args, Default)]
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
