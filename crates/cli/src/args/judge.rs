//! The arguments of `judge`.

use std::ffi::OsString;

use clap::{Args, ValueEnum};

use super::shared::ProblemName;
use crate::commands::{Command, Judge, Protocol};

const AFTER_HELP: &str = "\
Examples:
  crossbox judge boxed --protocol kattis < test.in
  crossbox judge boxed --protocol kattis test.in test.ans feedback/ < team.out
  crossbox judge xword --protocol testlib < test.in
  crossbox judge xword --protocol testlib test.in team.out test.ans report.xml -appes

With kattis, the exit status is 42 for a valid input or a right output, 43 for an invalid input or
a wrong output, and 3 for a judge error.

With testlib, it is 0 for a valid input or a right output, 1 for a wrong answer, 2 for a wrong
output format, and 3 for an invalid input or a judge error.";

#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct JudgeArgs {
    /// The problem, which is Boxed Letters or Cross Words
    problem: ProblemName,
    /// Follow this judge system's conventions. DOMjudge uses kattis, and Polygon uses testlib
    #[arg(long, value_name = "NAME")]
    protocol: ProtocolName,
    /// The files and flags that the judge system passes. With no files, standard input is validated
    #[arg(value_name = "FILES")]
    passed: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ProtocolName {
    #[value(alias = "domjudge")]
    Kattis,
    #[value(alias = "polygon")]
    Testlib,
}

impl JudgeArgs {
    pub(super) fn resolve(self) -> Box<dyn Command> {
        let protocol = match self.protocol {
            ProtocolName::Kattis => Protocol::Kattis,
            ProtocolName::Testlib => Protocol::Testlib,
        };
        Box::new(Judge { problem: self.problem.into(), protocol, arguments: self.passed })
    }
}

/// Moves the arguments that the judge system passed to after a `--`, so that clap leaves them alone.
///
/// Its flags may be anything, and may stand anywhere. Even `--help` counts as one of them, unless it
/// is alone. Printing the help would exit with status 0, and so would accept the output.
pub(super) fn separate_passed_arguments(command_line: Vec<OsString>) -> Vec<OsString> {
    let mut words = command_line.into_iter();
    let mut own: Vec<OsString> = words.by_ref().take(2).collect();
    let mut passed = Vec::new();
    let mut has_problem = false;
    let mut has_protocol = false;

    while let Some(word) = words.next() {
        match word.to_str().unwrap_or_default() {
            "boxed" | "xword" if !has_problem => {
                has_problem = true;
                own.push(word);
            }
            "--protocol" if !has_protocol => {
                has_protocol = true;
                own.push(word);
                own.extend(words.next());
            }
            flag if flag.starts_with("--protocol=") && !has_protocol => {
                has_protocol = true;
                own.push(word);
            }
            "--" => {}
            _ => passed.push(word),
        }
    }

    let asks_for_help = matches!(passed.as_slice(), [flag] if flag == "--help" || flag == "-h");
    if !asks_for_help {
        own.push("--".into());
    }
    own.extend(passed);
    own
}
