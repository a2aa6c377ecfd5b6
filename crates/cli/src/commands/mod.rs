//! The subcommands. Each resolves its flags, has a job do the work, and writes what comes back.

mod boxed;
mod chains;
mod construct;
mod contest;
mod edit;
mod grids;
mod hint;
mod json;
mod results;
mod verdict;
mod xword;

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use formats::page::FONT_NOTICE;
use jobs::builtin;

pub(crate) use self::contest::refuse_arguments;
use crate::args::{Check, Cli, Command, Generate, Solve};
use crate::status::Status;

pub(crate) fn run(command: Command) -> Result<Status> {
    match command {
        Command::Solve(Solve::Boxed(args)) => boxed::solve(args),
        Command::Solve(Solve::Xword(args)) => xword::solve(&args),
        Command::Check(Check::Boxed(args)) => boxed::check(&args),
        Command::Check(Check::Xword(args)) => xword::check(&args),
        Command::Generate(Generate::Boxed(args)) => boxed::generate(&args),
        Command::Generate(Generate::Xword(args)) => xword::generate(&args),
        Command::Check(Check::Grid(args)) => construct::check(&args),
        Command::Design(args) => construct::design(&args),
        Command::Edit(args) => edit::edit(&args),
        Command::Fill(args) => construct::fill(&args),
        Command::Convert(args) => xword::convert(&args),
        Command::Judge(args) => std::process::exit(contest::judge(&args).into()),
        Command::Stress(args) => contest::stress(&args),
        Command::Notice => print([builtin::NOTICE, FONT_NOTICE].join("\n").as_bytes()),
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
