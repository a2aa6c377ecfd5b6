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
    let status =
        commands::run(args::Cli::parse().command).unwrap_or_else(|error| report::failure(&error));
    ExitCode::from(status as u8)
}
