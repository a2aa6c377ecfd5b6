//! The command line. Help, man pages and completions are all made from these definitions.
//!
//! A group of options resolves itself into a job's settings. `defer` builds only the subcommand
//! that is run, which keeps start-up short. So a subcommand is described here, and a struct of
//! options has no doc comment, which would take the description's place.

pub(crate) mod boxed;
pub(crate) mod common;
pub(crate) mod construct;
pub(crate) mod contest;
pub(crate) mod xword;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Where to start:
  The contest problems   crossbox solve boxed < input.txt
                         crossbox solve xword < input.txt
  Testing your program   crossbox stress boxed -- ./a.out
  Setting a contest      crossbox generate xword --package crosswords --seed 8361
  Today's Letter Boxed   crossbox solve boxed --sides rin-dsb-utk-mca --hint
  A class worksheet      crossbox generate xword --words class.csv -o sheet.pdf --key key.pdf
  Writing a fill-in      crossbox check xword puzzle.txt
  Constructing           crossbox edit monday.puz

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
#[command(defer = true)]
pub(crate) enum Command {
    /// Solve a Letter Boxed puzzle or a fill-in
    #[command(subcommand, after_help = "Example:\n  crossbox solve xword puzzle.txt")]
    Solve(Solve),
    /// Fill a crossword grid with words chosen from a dictionary
    Fill(construct::Fill),
    /// Place blocks round theme entries, in a pattern that is proved to fill
    Design(construct::Design),
    /// Construct a crossword in the terminal, with proofs as you type
    Edit(construct::Edit),
    /// Judge an answer or, without one, the puzzle
    #[command(subcommand, after_help = "Example:\n  crossbox check xword puzzle.txt answer.txt")]
    Check(Check),
    /// Make a puzzle
    #[command(subcommand, after_help = "Example:\n  crossbox generate boxed --seed 7")]
    Generate(Generate),
    /// Write a crossword in another format, or print it
    Convert(xword::Convert),
    /// Be a contest's input validator or output checker
    Judge(contest::Judge),
    /// Find a small contest input on which a program fails
    Stress(contest::Stress),
    /// Print the copyright notices of the built-in word list and the font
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
    ManPages { folder: PathBuf },
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Solve {
    /// Find a chain of the fewest words that uses every letter of the box
    Boxed(boxed::Solve),
    /// Place every listed word in the grid exactly once
    Xword(xword::Solve),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Check {
    /// Judge a chain or, without one, report the fewest words and how many ways there are
    Boxed(boxed::Check),
    /// Judge an answer or, without one, say whether a fill-in has exactly one solution
    Xword(xword::Check),
    /// Report on a constructor's grid, as an editor would
    Grid(construct::CheckGrid),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Generate {
    /// Make a box that common words solve, or a whole contest input
    Boxed(boxed::Generate),
    /// Make a crossword from words and clues, or a fill-in with exactly one solution
    Xword(Box<xword::Generate>),
}
