//! The options that say how much a search should find, and what it may spend.

use std::time::Duration;

use anyhow::{Result, bail};
use clap::{ArgGroup, Args, value_parser};
use jobs::{Format, Wanted};

use crate::run::Limits;

/// A longer time than this, which is about thirty years, could overflow the clock.
const MAX_SECONDS: f64 = 1e9;

// Other options refer to the group `many`, to require or to rule out a list of results.
#[derive(Args)]
#[command(group = ArgGroup::new("many").args(["all", "count"]))]
pub(crate) struct QuantityOptions {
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

impl QuantityOptions {
    /// Fails if the format cannot show what is wanted.
    pub(crate) fn resolve(self, format: Format) -> Result<Wanted> {
        if self.all {
            if !format.holds_many() {
                bail!("{format} holds one solution; leave out --all, or choose another --format");
            }
            return Ok(Wanted::All(self.limit));
        }
        if self.count {
            if !format.holds_many() || format.is_drawn() {
                bail!(
                    "--count prints a number, which cannot be {format}; use --format json or none"
                );
            }
            return Ok(Wanted::Count(self.limit));
        }
        Ok(Wanted::One)
    }
}

#[derive(Args)]
pub(crate) struct LimitOptions {
    /// Give up after this long, with exit status 3. What is found by then varies between runs
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = "Search")]
    time_limit: Option<Duration>,
    /// Use at most N threads. By default, a long crossword search uses all cores. With more than
    /// one thread, it may find its solutions in a different order on each run
    #[arg(short = 'j', long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), help_heading = "Search", hide_short_help = true)]
    threads: Option<u16>,
}

impl LimitOptions {
    pub(crate) fn resolve(self) -> Limits {
        Limits { time: self.time_limit, threads: self.threads.map(usize::from) }
    }
}

pub(crate) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if (0.0..=MAX_SECONDS).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err("give a number of seconds, such as 10 or 0.5"),
    }
}
