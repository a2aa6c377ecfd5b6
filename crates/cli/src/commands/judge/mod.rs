//! `judge` is a contest's input validator or output checker.
//!
//! A judge system calls one program for both. With no files it is a validator, and reads the input
//! from standard input. With files it is a checker. Each system has its own order of files, its own
//! messages and its own exit statuses.

mod kattis;
mod testlib;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::Path;

use anyhow::{Context, Result};
use formats::printable;
use jobs::contest::judge::{self, Fault};
use jobs::contest::{BoxedCase, TestCase, XwordCase};

use super::{Command, Problem};
use crate::report;
use crate::run::Run;
use crate::status::Status;

/// This is testlib's `FAIL`. Kattis takes any status but its own two for a judge error as well.
const JUDGE_ERROR: Status = Status::Exact(3);

pub(crate) struct Judge {
    pub(crate) problem: Problem,
    pub(crate) protocol: Protocol,
    /// The files and flags that the judge system has passed.
    pub(crate) arguments: Vec<OsString>,
}

#[derive(Clone, Copy)]
pub(crate) enum Protocol {
    Kattis,
    Testlib,
}

impl Command for Judge {
    fn execute(&self, run: &Run) -> Result<Status> {
        let arguments: Vec<&Path> = self.arguments.iter().map(Path::new).collect();
        Ok(match (self.protocol, self.problem) {
            (Protocol::Kattis, Problem::Boxed) => kattis::judge::<BoxedCase>(run, &arguments),
            (Protocol::Kattis, Problem::Xword) => kattis::judge::<XwordCase>(run, &arguments),
            (Protocol::Testlib, Problem::Boxed) => testlib::judge::<BoxedCase>(run, &arguments),
            (Protocol::Testlib, Problem::Xword) => testlib::judge::<XwordCase>(run, &arguments),
        })
    }
}

/// Reports arguments that cannot be parsed. The usual status for that is 2, which would tell
/// testlib that the contestant is at fault.
pub(crate) fn refuse_arguments(error: &clap::Error) -> Status {
    let _ = write!(io::stderr(), "FAIL ");
    let _ = error.print();
    JUDGE_ERROR
}

/// What a checker has decided about an output.
enum Ruling {
    /// The output is right, for this reason.
    Right(String),
    Faulty(Fault),
    /// The output could not be judged, through no fault of the contestant's.
    JudgeError(anyhow::Error),
}

impl From<Result<String, Fault>> for Ruling {
    fn from(checked: Result<String, Fault>) -> Self {
        match checked {
            Ok(reason) => Self::Right(reason),
            Err(fault) => Self::Faulty(fault),
        }
    }
}

impl Ruling {
    fn message(&self) -> String {
        printable(&match self {
            Self::Right(reason) => reason.clone(),
            Self::Faulty(fault) => fault.to_string(),
            Self::JudgeError(error) => format!("{error:#}"),
        })
    }
}

/// Validates standard input. If it is invalid, this says why, after `error_prefix`.
fn is_input_valid<C: TestCase>(run: &Run, error_prefix: &str) -> bool {
    let validate = || -> Result<C> {
        let input = run.read(None, "a contest input")?;
        Ok(input.parse(judge::validate)?)
    };
    let Err(error) = validate() else { return true };
    let _ = write!(io::stderr(), "{error_prefix}");
    report::failure(&error);
    false
}

/// Reads a test's input, and checks it and the jury's answer.
fn read_test<C: TestCase>(run: &Run, input: &Path, answer: &Path) -> Result<C> {
    let input = run.read(Some(input), "a contest input")?;
    let answer = File::open(answer).with_context(|| format!("cannot read {}", answer.display()))?;
    Ok(judge::read_test(&input.bytes, BufReader::new(answer))?)
}

fn write_report(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// Whether the arguments are a checker's, even if they are faulty.
///
/// A validator is passed only flags, but those may be bare words. So an argument counts as a file
/// only if it exists or is written like a path.
fn names_files(arguments: &[&Path]) -> bool {
    let Some(first) = arguments.first() else { return false };
    let file_count = arguments.iter().filter(|argument| looks_like_file(argument)).count();
    // A file that follows a flag may be that flag's value.
    let files_needed = if is_flag(first) { 3 } else { 1 };
    file_count >= files_needed
}

fn looks_like_file(argument: &Path) -> bool {
    let extension = argument.extension().unwrap_or_default().to_string_lossy();
    argument.exists()
        || argument.to_string_lossy().contains(std::path::is_separator)
        || extension.starts_with(char::is_alphabetic)
}

fn is_flag(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    text.starts_with('-') || text.contains('=')
}
