//! The `crossbox` command: arguments, files, messages and exit statuses, around the library's jobs.
//!
//! Standard output carries results only. Everything else goes to standard error.

mod args;
mod bar;
mod commands;
mod input;
mod output;
mod remedy;
mod report;
mod signals;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use crate::args::Cli;
use crate::args::contest::Judge;

/// How a run ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Yes = 0,
    /// Proved impossible, wrong or ambiguous.
    No = 1,
    BadInput = 2,
    OutOfTime = 3,
    Interrupted = 130,
}

fn main() -> ExitCode {
    let line = Vec::from_iter(std::env::args_os());
    let cli = match Judge::is_called(&line) {
        true => match Cli::try_parse_from(Judge::set_apart(line)) {
            Err(error) if error.use_stderr() => return commands::refuse_arguments(&error).into(),
            parsed => parsed.unwrap_or_else(|help| help.exit()),
        },
        false => Cli::parse_from(line),
    };
    let status = commands::run(cli.command).unwrap_or_else(|error| report::failure(&error));
    ExitCode::from(status as u8)
}
