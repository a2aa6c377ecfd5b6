//! The command line. Help, man pages and completions are all made from these definitions.

pub(crate) mod boxed;
pub(crate) mod common;
pub(crate) mod xword;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  crossbox solve boxed --sides rin-dsb-utk-mca
  crossbox check xword puzzle.txt
  crossbox fill draft.puz -o done.puz

Exit status: 0 yes, 1 proved impossible or wrong, 2 bad usage or input, 3 out of time,
130 interrupted.";

/// Solve, check and make Letter Boxed puzzles and crosswords
#[derive(Parser)]
#[command(name = "crossbox", version, after_help = EXAMPLES, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Solve a Letter Boxed puzzle or a fill-in
    #[command(subcommand, after_help = "Example:\n  crossbox solve xword puzzle.txt")]
    Solve(Solve),
    Fill(xword::Fill),
    /// Judge an answer or, without one, the puzzle
    #[command(subcommand, after_help = "Example:\n  crossbox check xword puzzle.txt answer.txt")]
    Check(Check),
    /// Make a puzzle
    #[command(subcommand, after_help = "Example:\n  crossbox generate boxed --seed 7")]
    Generate(Generate),
    Convert(xword::Convert),
    /// Print the copyright notices of the built-in word list
    #[command(after_help = "Example:\n  crossbox notice")]
    Notice,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(crossbox completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    #[command(hide = true)]
    ManPages {
        folder: PathBuf,
    },
}

#[derive(Subcommand)]
pub(crate) enum Solve {
    Boxed(boxed::Solve),
    Xword(xword::Solve),
}

#[derive(Subcommand)]
pub(crate) enum Check {
    Boxed(boxed::Check),
    Xword(xword::Check),
}

#[derive(Subcommand)]
pub(crate) enum Generate {
    Boxed(boxed::Generate),
    Xword(xword::Generate),
}
