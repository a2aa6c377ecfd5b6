//! The arguments of `stress`.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use jobs::Format;
use jobs::contest::stress::Settings;

use super::shared::{LimitOptions, OutputOptions, ProblemName, allow_formats};
use crate::commands::{Command, Stress};

const AFTER_HELP: &str = "\
Examples:
  crossbox stress boxed -- ./a.out
  crossbox stress xword --time-limit 10 -o failing.in -- python3 solution.py

The exit status is 0 if the program passes, 1 if it fails, and 2 if it cannot be started.";

const TIME_LIMIT_HELP: &str = "Stop each run of the program after this long";
const FORMATS: [Format; 2] = [Format::CONTEST, Format::Json];

// The hidden options do nothing here. Earlier releases accepted them, so they still are.
#[derive(Args)]
#[command(
    mut_arg("format", allow_formats(FORMATS.to_vec())),
    mut_arg("time_limit", |arg| arg.help(TIME_LIMIT_HELP).default_value("5")),
    mut_arg("threads", |arg| arg.hide(true)),
    mut_args(super::shared::PageOptions::hide),
    after_help = AFTER_HELP
)]
pub(super) struct StressArgs {
    /// The problem, which is Boxed Letters or Cross Words
    problem: ProblemName,
    /// Try N random inputs, as well as the tests that are aimed at known mistakes
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u64).range(..=1_000_000_000))]
    runs: u64,
    /// Each seed gives its own inputs, and gives the same ones every time
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Your program and its arguments. It must read standard input and write standard output
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

impl StressArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let destination = self.output.resolve(&FORMATS)?;
        let time_limit = self.limits.resolve().time.unwrap_or_default();
        if time_limit.is_zero() {
            bail!("--time-limit must leave the program some time");
        }
        Ok(Box::new(Stress {
            problem: self.problem.into(),
            program: self.program,
            settings: Settings { seed: self.seed, runs: self.runs, time_limit },
            destination,
        }))
    }
}
