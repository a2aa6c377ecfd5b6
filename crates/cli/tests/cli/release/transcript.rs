//! Reads a transcript, and runs its commands again.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::release::compare::Comparison;

/// One run in a transcript.
struct Record<'a> {
    command_line: &'a str,
    status: i32,
    output: &'a str,
}

impl<'a> Record<'a> {
    /// Parses a command line, then a line `exit N`, then the output.
    fn parse(text: &'a str) -> Self {
        let (command_line, rest) = text.split_once("\nexit ").unwrap();
        let (status, output) = rest.split_once('\n').unwrap_or((rest, ""));
        Self { command_line, status: status.parse().unwrap(), output }
    }
}

/// Runs each command of a transcript, in order.
///
/// `command_for` turns a recorded command line into the process to run. `runs` is the number of
/// records, so that none can go missing unnoticed.
///
/// # Panics
///
/// Panics if an exit status differs from the recorded one, or if `compare` rejects an output.
pub(crate) fn replay(
    path: &Path,
    runs: usize,
    command_for: impl Fn(&str) -> Command,
    compare: impl Fn(&str, &str) -> Comparison,
) {
    let text = format!("\n{}", fs::read_to_string(path).unwrap());
    let records: Vec<Record> = text.split("\n$ ").skip(1).map(Record::parse).collect();
    assert_eq!(records.len(), runs, "{} has lost or gained a run", path.display());

    for Record { command_line, status, output } in records {
        let ran = command_for(command_line).stdin(Stdio::null()).output().unwrap();

        let errors = String::from_utf8_lossy(&ran.stderr);
        assert_eq!(ran.status.code(), Some(status), "{command_line}: {errors}");

        if let Err(difference) = compare(output, &String::from_utf8_lossy(&ran.stdout)) {
            panic!("{command_line}: {difference}");
        }
    }
}
