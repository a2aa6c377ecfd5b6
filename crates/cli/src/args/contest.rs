//! The contest subcommands' arguments.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, Args, ValueEnum, value_parser};
use jobs::Format::{self, Contest, Json};

use super::common::{Destination, Effort, only};

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Problem {
    Boxed,
    Xword,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Protocol {
    Kattis,
    Testlib,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  crossbox judge boxed --protocol kattis < test.in
  crossbox judge boxed --protocol kattis test.in test.ans feedback/ < team.out
  crossbox judge xword --protocol testlib < test.in
  crossbox judge xword --protocol testlib test.in team.out test.ans report.xml -appes

Exit status with kattis: 42 valid or right, 43 invalid or wrong, 3 judge error.
With testlib: 0 valid or right, 1 wrong, 2 wrong output format, 3 invalid or judge error.")]
pub(crate) struct Judge {
    /// Boxed Letters or Cross Words
    pub(crate) problem: Problem,
    /// How the judge system calls its validators; DOMjudge uses kattis, and Polygon testlib
    #[arg(long, value_name = "NAME")]
    pub(crate) protocol: Protocol,
    /// The protocol's files and flags. With no files, the input on standard input is validated
    #[arg(value_name = "FILES")]
    pub(crate) passed: Vec<OsString>,
}

impl Judge {
    pub(crate) fn is_called(line: &[OsString]) -> bool {
        line.get(1).is_some_and(|command| command == "judge")
    }

    /// Moves whatever the judge system passes to after a `--`, as its flags may be anything and
    /// may stand anywhere. A `--help` among files is one of those: status 0 would accept an output.
    pub(crate) fn set_apart(line: Vec<OsString>) -> Vec<OsString> {
        let mut words = line.into_iter();
        let (mut own, mut passed) = (Vec::from_iter(words.by_ref().take(2)), Vec::new());
        let (mut has_problem, mut has_protocol) = (false, false);
        while let Some(word) = words.next() {
            match word.to_str().unwrap_or_default() {
                "boxed" | "xword" if !has_problem => has_problem = true,
                "--protocol" if !has_protocol => {
                    has_protocol = true;
                    own.extend([word].into_iter().chain(words.next()));
                    continue;
                }
                flag if flag.starts_with("--protocol=") && !has_protocol => has_protocol = true,
                "--" => continue,
                _ => {
                    passed.push(word);
                    continue;
                }
            }
            own.push(word);
        }
        if !matches!(&passed[..], [flag] if flag == "--help" || flag == "-h") {
            own.push("--".into());
        }
        [own, passed].concat()
    }
}

#[derive(Args)]
#[command(
    mut_arg("format", only(Self::FORMATS)),
    mut_arg("time_limit", |arg| arg.help("Stop each run of the program after this long").default_value("5")),
    mut_arg("threads", |arg| arg.hide(true)),
    mut_arg("paper", |arg| arg.hide(true)),
    mut_arg("large_print", |arg| arg.hide(true)),
    after_help = "\
Examples:
  crossbox stress boxed -- ./a.out
  crossbox stress xword --time-limit 10 -o failing.in -- python3 solution.py

Exit status: 0 if the program passes, 1 if it fails, 2 if it cannot be started."
)]
pub(crate) struct Stress {
    /// Boxed Letters or Cross Words
    pub(crate) problem: Problem,
    /// How many random inputs to try, beside the trap tests
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u64).range(..=1_000_000_000))]
    pub(crate) runs: u64,
    /// Each seed gives its own inputs, the same every time
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
    /// The program and its arguments. It reads standard input and writes standard output
    #[arg(last = true, required = true)]
    pub(crate) program: Vec<OsString>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

impl Stress {
    pub(crate) const FORMATS: &[Format] = &[Contest, Json];
}

#[derive(Args)]
pub(crate) struct Package {
    /// Write a whole contest problem, for Kattis or DOMjudge, into a new or empty folder
    #[arg(long, value_name = "FOLDER", help_heading = "Output")]
    pub(crate) package: Option<PathBuf>,
}

impl Package {
    /// Of the other options of `generate`, only the seed applies to a package.
    pub(crate) fn excludes(arg: Arg) -> Arg {
        match arg.get_id().as_str() {
            "package" | "seed" => arg,
            _ => arg.conflicts_with("package"),
        }
    }
}
