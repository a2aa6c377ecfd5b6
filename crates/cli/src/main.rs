//! The `crossbox` command, which connects the [`jobs`] to arguments, files and a terminal.
//!
//! Every subcommand goes through the same three steps:
//!
//! 1. [`args`] parses the command line and turns it into a command. It opens no file.
//! 2. A [`Run`] is made. It owns the time limit, the signals, the progress bar and the outputs.
//! 3. The command, from [`commands`], reads its inputs through the run, has a job do the work, and
//!    writes what comes back.
//!
//! Standard output carries results only. Everything else goes to standard error.

mod args;
mod commands;
mod earlier_clues;
mod editor;
mod input;
mod output;
mod remedy;
mod report;
mod results;
mod run;
mod sources;
mod status;

use std::process::ExitCode;

use crate::run::Run;

fn main() -> ExitCode {
    let status = match args::parse() {
        Ok(command) => {
            let run = Run::new(command.limits(), command.output_if_abandoned());
            let result = command.execute(&run);
            run.finish(result)
        }
        Err(status) => status,
    };
    ExitCode::from(status.code())
}
