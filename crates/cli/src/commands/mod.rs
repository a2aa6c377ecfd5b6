//! One module for each subcommand.

mod boxed;
mod verdict;
mod xword;

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;

use crate::args::{Check, Cli, Command, Generate, Solve};
use crate::{Status, builtin};

pub(crate) fn run(command: Command) -> Result<Status> {
    match command {
        Command::Solve(Solve::Boxed(args)) => boxed::solve::run(args),
        Command::Solve(Solve::Xword(args)) => xword::solve::run(&args),
        Command::Check(Check::Boxed(args)) => boxed::check::run(&args),
        Command::Check(Check::Xword(args)) => xword::check::run(&args),
        Command::Generate(Generate::Boxed(args)) => boxed::generate::run(&args),
        Command::Generate(Generate::Xword(args)) => xword::generate::run(&args),
        Command::Fill(args) => xword::fill::run(&args),
        Command::Convert(args) => xword::convert::run(&args),
        Command::Notice => print(builtin::NOTICE.as_bytes()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "crossbox", &mut script);
            print(&script)
        }
        Command::ManPages { folder } => {
            clap_mangen::generate_to(Cli::command(), folder)?;
            Ok(Status::Yes)
        }
    }
}

fn print(bytes: &[u8]) -> Result<Status> {
    std::io::stdout().write_all(bytes)?;
    Ok(Status::Yes)
}

/// The `status` field of a search's JSON.
fn status_name(status: Status) -> &'static str {
    match status {
        Status::Yes => "solved",
        Status::No => "impossible",
        _ => "unknown",
    }
}
