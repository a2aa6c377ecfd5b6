//! The command line. The help, the man pages and the completions are all made from it.
//!
//! Each subcommand has a file here with its arguments. Its `resolve` method checks them against one
//! another and turns them into a [`Command`]. Arguments go no further than that.
//!
//! clap's `defer` builds only the subcommand that is run, which keeps start-up short. For that to
//! work, each subcommand is described in this file. A struct of arguments must have no doc comment,
//! because that would replace the description.

mod book;
mod check_boxed;
mod check_grid;
mod check_xword;
mod clues;
mod convert;
mod design;
mod edit;
mod fill;
mod generate_boxed;
mod generate_xword;
mod judge;
mod play;
mod shared;
mod solve_boxed;
mod solve_xword;
mod stress;
mod words;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use formats::LANGUAGE_NOTICE;
use formats::page::FONT_NOTICE;
use jobs::builtin;

use crate::commands::{self, Command, PrintText, Problem, SolveContest, WriteManPages};
use crate::report;
use crate::status::Status;

/// `cargo xtask notices` makes this from the lock file.
const CRATES_NOTICE: &str = include_str!("../../data/CRATES-NOTICE");

const WHERE_TO_START: &str = "\
Where to start:
  The contest problems   crossbox solve boxed < input.txt
                         crossbox solve xword < input.txt
  Testing your program   crossbox stress boxed -- ./a.out
  Setting a contest      crossbox generate xword --package crosswords --seed 8361
  Today's Letter Boxed   crossbox solve boxed --sides rin-dsb-utk-mca --hint
  Playing in a browser   crossbox play sunday.puz
  A class worksheet      crossbox generate xword --words class.csv -o sheet.pdf --key key.pdf
  A book to sell         crossbox generate xword --dense --puzzles 50 --paper 6x9 --bind -o book.pdf
  Writing a fill-in      crossbox check xword puzzle.txt
  Finding a theme        crossbox words --hidden ear --length 9-11
  Constructing           crossbox edit monday.ipuz

Exit status:
  0    The puzzle was solved or made, or the answer is right.
  1    The puzzle is proved impossible or ambiguous, or the answer is wrong.
  2    The arguments or an input could not be used.
  3    The time limit came first.
  130  You pressed Ctrl-C.";

/// Solve, check and make Letter Boxed puzzles and crosswords
#[derive(Parser)]
#[command(name = "crossbox", bin_name = "crossbox", version, after_help = WHERE_TO_START, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    subcommand: TopLevel,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum TopLevel {
    /// Solve a Letter Boxed puzzle or a fill-in
    #[command(subcommand, after_help = "Example:\n  crossbox solve xword puzzle.txt")]
    Solve(Solve),
    /// Fill a crossword grid with words chosen from a dictionary
    Fill(fill::FillArgs),
    /// Place blocks around theme entries, in a pattern that is proved to fill
    Design(design::DesignArgs),
    /// Construct a crossword in the terminal, and see as you type whether it can still be filled
    Edit(edit::EditArgs),
    /// Search a word list by pattern, anagram, hidden word or letter swap
    Words(words::WordsArgs),
    /// Show the definitions of an answer, and the clues that it has had
    Clues(clues::CluesArgs),
    /// Judge an answer, or judge the puzzle itself
    #[command(subcommand, after_help = "Example:\n  crossbox check xword puzzle.txt answer.txt")]
    Check(Check),
    /// Make a new puzzle
    #[command(subcommand, after_help = "Example:\n  crossbox generate boxed --seed 7")]
    Generate(Generate),
    /// Write a crossword in another format, or lay it out for printing
    Convert(convert::ConvertArgs),
    /// Bind crosswords, fill-ins and lists of words into one book
    Book(book::BookArgs),
    /// Play a crossword, a fill-in or a box in your browser
    Play(play::PlayArgs),
    /// Validate an input or check an output for a contest's judge system
    Judge(judge::JudgeArgs),
    /// Find a small contest input on which your program fails
    Stress(stress::StressArgs),
    /// Print the copyright notices of the word list, the font and the libraries
    #[command(after_help = "Example:\n  crossbox notice")]
    Notice,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(crossbox completions bash)")]
    Completions {
        /// The shell that the script is for
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    #[command(hide = true)]
    ManPages { folder: PathBuf },
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Solve {
    /// Find a chain of the fewest words that uses every letter of the box
    Boxed(solve_boxed::SolveBoxedArgs),
    /// Place every listed word in the grid exactly once
    Xword(solve_xword::SolveXwordArgs),
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Check {
    /// Judge a chain, or say how few words solve the box and in how many ways
    Boxed(check_boxed::CheckBoxedArgs),
    /// Judge an answer, or say whether a fill-in has exactly one solution
    Xword(check_xword::CheckXwordArgs),
    /// Report on a constructor's grid, as an editor would
    Grid(check_grid::CheckGridArgs),
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Generate {
    /// Make a box that common words solve, or make a contest input
    Boxed(Box<generate_boxed::GenerateBoxedArgs>),
    /// Make a crossword from words and clues, or make a fill-in that has exactly one solution
    Xword(Box<generate_xword::GenerateXwordArgs>),
}

/// Turns the program's arguments into a command. If they are faulty, this says why, and returns the
/// status to exit with. If they ask for help, it prints that and exits.
pub(crate) fn parse() -> Result<Box<dyn Command>, Status> {
    let command_line: Vec<OsString> = std::env::args_os().collect();
    if let Some(command) = contest_command(&command_line) {
        return Ok(Box::new(command));
    }
    let is_judge = command_line.get(1).is_some_and(|subcommand| subcommand == "judge");

    let cli = if is_judge {
        match Cli::try_parse_from(judge::separate_passed_arguments(command_line)) {
            Ok(cli) => cli,
            Err(error) if error.use_stderr() => {
                return Err(commands::judge::refuse_arguments(&error));
            }
            Err(help) => help.exit(),
        }
    } else {
        let matches = Cli::command().get_matches_from(command_line);
        note_caveat_of_language(&matches);
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    };
    cli.subcommand.resolve().map_err(|error| report::failure(&error))
}

/// Recognises `solve boxed` or `solve xword` with at most a file after it. Describing their options
/// to clap would take a fifth of the whole time that a contest input needs.
fn contest_command(command_line: &[OsString]) -> Option<SolveContest> {
    let (words, rest) = command_line.get(1..)?.split_first_chunk()?;
    let problem = match words.each_ref().map(|word| word.to_str()) {
        [Some("solve"), Some("boxed")] => Problem::Boxed,
        [Some("solve"), Some("xword")] => Problem::Xword,
        _ => return None,
    };
    let path = match rest {
        [] => None,
        [path] if !path.is_empty() && !path.as_encoded_bytes().starts_with(b"-") => {
            Some(path.into())
        }
        _ => return None,
    };
    Some(SolveContest { problem, path })
}

/// Many subcommands take `--language`, and each should say if the language is not fully known.
fn note_caveat_of_language(mut matches: &ArgMatches) {
    while let Some((_, inner)) = matches.subcommand() {
        matches = inner;
    }
    if let Some(language) = shared::language_in(matches)
        && let Some(caveat) = language.caveat()
    {
        report::say("note", &format!("--language: {caveat}"));
    }
}

impl TopLevel {
    fn resolve(self) -> Result<Box<dyn Command>> {
        match self {
            Self::Solve(Solve::Boxed(args)) => args.resolve(),
            Self::Solve(Solve::Xword(args)) => args.resolve(),
            Self::Fill(args) => args.resolve(),
            Self::Design(args) => args.resolve(),
            Self::Edit(args) => Ok(args.resolve()),
            Self::Words(args) => args.resolve(),
            Self::Clues(args) => args.resolve(),
            Self::Check(Check::Boxed(args)) => args.resolve(),
            Self::Check(Check::Xword(args)) => args.resolve(),
            Self::Check(Check::Grid(args)) => args.resolve(),
            Self::Generate(Generate::Boxed(args)) => args.resolve(),
            Self::Generate(Generate::Xword(args)) => args.resolve(),
            Self::Convert(args) => args.resolve(),
            Self::Book(args) => args.resolve(),
            Self::Play(args) => args.resolve(),
            Self::Judge(args) => Ok(args.resolve()),
            Self::Stress(args) => args.resolve(),
            Self::Notice => Ok(Box::new(PrintText {
                text: [builtin::NOTICE, FONT_NOTICE, LANGUAGE_NOTICE, CRATES_NOTICE]
                    .join("\n")
                    .into(),
            })),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "crossbox", &mut script);
                Ok(Box::new(PrintText { text: script }))
            }
            Self::ManPages { folder } => {
                Ok(Box::new(WriteManPages { interface: Cli::command(), folder }))
            }
        }
    }
}
