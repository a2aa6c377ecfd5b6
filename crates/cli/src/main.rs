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
mod status;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use crate::args::Cli;
use crate::args::contest::Judge;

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
