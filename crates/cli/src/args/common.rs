//! Options that mean the same in every subcommand that has them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, ValueEnum, value_parser};
use formats::Accents;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Words,
    Entries,
    Grid,
    Fillin,
    Contest,
    Picture,
    Svg,
    Json,
    Puz,
    Ipuz,
    Xd,
}

impl Format {
    pub(crate) fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    /// Whether a fill-in has to be solved to be written in this format, which has no word list.
    pub(crate) fn holds_answers_only(self) -> bool {
        matches!(self, Self::Grid | Self::Entries | Self::Puz | Self::Ipuz | Self::Xd)
    }

    /// Limits `--format` to what one subcommand can write.
    pub(crate) fn only(allowed: &'static [Self]) -> impl Fn(Arg) -> Arg {
        move |arg| {
            let names =
                PossibleValuesParser::new(allowed.iter().filter_map(Self::to_possible_value));
            arg.value_parser(names.try_map(|name| Self::from_str(&name, false)))
        }
    }

    /// The format that a file's extension asks for, if it names one.
    pub(crate) fn of_file(path: &Path, allowed: &[Self]) -> Result<Option<Self>> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match Self::from_str(&extension, false) {
            Ok(format) if allowed.contains(&format) => Ok(Some(format)),
            Err(_)
                if !["pdf", "png", "jpg", "jpeg", "html", "jpz", "csv"]
                    .contains(&extension.as_str()) =>
            {
                Ok(None)
            }
            _ => {
                let names = Vec::from_iter(allowed.iter().map(|format| format.name())).join(", ");
                bail!("cannot write a .{extension} file here; the formats are {names}")
            }
        }
    }
}

#[derive(Args)]
pub(crate) struct Destination {
    /// What to write
    #[arg(long, value_name = "NAME", help_heading = "Output")]
    pub(crate) format: Option<Format>,
    /// Write to a file, in the format of its extension unless --format is given
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub(crate) output: Option<PathBuf>,
}

impl Destination {
    pub(crate) fn keep_apart_from(&self, key: Option<&Path>) -> Result<()> {
        let whole = |path: Option<&Path>| std::path::absolute(path?).ok();
        if key.is_some() && whole(key) == whole(self.output.as_deref()) {
            bail!("--key and --output name the same file; give the key its own");
        }
        Ok(())
    }

    /// The format that was asked for, by name or by extension.
    pub(crate) fn chosen(&self, allowed: &[Format]) -> Result<Option<Format>> {
        match (self.format, &self.output) {
            (None, Some(path)) => Format::of_file(path, allowed),
            (format, _) => Ok(format),
        }
    }
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("many").args(["all", "count"]))]
pub(crate) struct Quantity {
    /// Print every solution
    #[arg(long, help_heading = "Solutions")]
    pub(crate) all: bool,
    /// Print only how many solutions there are
    #[arg(long, help_heading = "Solutions")]
    pub(crate) count: bool,
    /// Stop --all or --count at N solutions
    #[arg(long, value_name = "N", requires = "many", value_parser = value_parser!(u64).range(1..), help_heading = "Solutions")]
    pub(crate) limit: Option<u64>,
}

impl Quantity {
    /// Refuses a format that cannot show a count, or more than one solution.
    pub(crate) fn admit(&self, format: Format) -> Result<()> {
        let is_text =
            matches!(format, Format::Words | Format::Entries | Format::Grid | Format::Json);
        if self.count && !is_text {
            bail!(
                "--count prints a number, which cannot be {}; use --format json or none",
                format.name()
            );
        }
        if self.all && !is_text && format != Format::Picture {
            bail!(
                "{} holds one solution; leave out --all, or choose another --format",
                format.name()
            );
        }
        Ok(())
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
}

impl Spelling {
    pub(crate) fn accents(self) -> Accents {
        if self.fold_accents { Accents::Fold } else { Accents::Keep }
    }
}
