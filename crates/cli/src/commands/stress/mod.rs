//! `stress` looks for a small input on which a contestant's program fails.
//!
//! That input goes to the output, and what went wrong goes to standard error.

#[cfg(unix)]
mod orphans;
mod pipes;
mod process;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use formats::{clipped, counted};
use jobs::Format;
use jobs::contest::stress::{self, Ending, Failure, Finding, Settings, Stage};
use jobs::contest::{BoxedCase, XwordCase};
use serde_json::json;

use self::pipes::MAX_OUTPUT_BYTES;
use self::process::ChildProgram;
use super::{Command, Problem};
use crate::output::{Destination, Output, ignore_closed_pipe};
use crate::results::json;
use crate::run::Run;
use crate::status::Status;

/// How many lines of what the program printed are shown.
const SHOWN_LINES: usize = 60;
/// How many characters of each of those lines are shown.
const SHOWN_COLUMNS: usize = 200;

pub(crate) struct Stress {
    pub(crate) problem: Problem,
    /// The program and its arguments.
    pub(crate) program: Vec<OsString>,
    pub(crate) settings: Settings,
    pub(crate) destination: Destination,
}

impl Command for Stress {
    fn execute(&self, run: &Run) -> Result<Status> {
        let mut out = run.open(&self.destination, self.destination.format_or(Format::CONTEST))?;
        let budget = run.budget_for_child_processes()?;
        let mut program = ChildProgram::new(&self.program, &budget);
        let show_stage = |stage: Stage| {
            let activity = if stage.is_shrinking { "shrinking" } else { "testing" };
            run.show_steps(activity, stage.passed, stage.total);
        };

        let test = match self.problem {
            Problem::Boxed => stress::stress::<BoxedCase>,
            Problem::Xword => stress::stress::<XwordCase>,
        };
        let status = match test(&self.settings, &mut program, &budget, &show_stage)? {
            Finding::Passed(passed) => {
                run.say("passed", &format!("the program is right on all {passed} inputs"));
                write_if_json(&mut out, json!({ "verdict": "passed", "passed": passed }))?;
                Status::Yes
            }
            Finding::Interrupted(passed) => {
                let inputs = counted(passed as usize, "input");
                run.say("unknown", &format!("interrupted after the program had passed {inputs}"));
                write_if_json(&mut out, json!({ "verdict": "unknown", "passed": passed }))?;
                Status::Interrupted
            }
            Finding::Failed(failure) => {
                // This closes the progress bar, and tells whether the shrinking was interrupted.
                let is_interrupted = run.conclude(None) == Status::Interrupted;
                self.report_failure(run, &mut out, &failure)?;
                if is_interrupted { Status::Interrupted } else { Status::No }
            }
        };
        out.finish(status)
    }
}

impl Stress {
    fn report_failure(&self, run: &Run, out: &mut Output, failure: &Failure) -> Result<()> {
        if out.format() == Format::CONTEST {
            ignore_closed_pipe(out.write_all(failure.input.as_bytes()).and_then(|()| out.flush()))?;
        }

        let Diagnosis { verdict, message } = Diagnosis::of(failure, self.settings.time_limit);
        run.say(verdict, &message);
        quote(run, "the program printed", &failure.execution.output);
        if !failure.execution.errors.is_empty() {
            quote(run, "its standard error ends", &failure.execution.errors);
        }
        quote(run, "a right answer", failure.answer.as_bytes());

        let passed = counted(failure.passed as usize, "input");
        let failed = match failure.trap_aim {
            Some(aim) => {
                format!("a test for a known mistake, though yours may be another. {aim}")
            }
            None => "a random one".to_owned(),
        };
        run.note(&format!("it passed {passed}, then failed {failed}"));

        let fields = json!({
            "verdict": verdict,
            "message": message,
            "passed": failure.passed,
            "trap": failure.trap_aim,
            "input": failure.input,
            "output": first_lines(&failure.execution.output).join("\n"),
            "answer": failure.answer,
        });
        Ok(write_if_json(out, fields)?)
    }
}

struct Diagnosis {
    /// The kind of failure, in one word.
    verdict: &'static str,
    message: String,
}

impl Diagnosis {
    fn of(failure: &Failure, time_limit: Duration) -> Self {
        let has_read_input = failure.execution.has_read_input;
        let (verdict, mut message) = match &failure.execution.ending {
            Ending::Crashed(how) => ("crash", format!("the program {how}")),
            Ending::OutOfTime => {
                let seconds = time_limit.as_secs_f64();
                ("hang", format!("the program was still running at the time limit of {seconds} s"))
            }
            Ending::EndlessOutput => {
                let limit = MAX_OUTPUT_BYTES >> 20;
                (
                    "endless",
                    format!("the program's output seems endless, and was cut off at {limit} MiB"),
                )
            }
            Ending::Finished | Ending::Interrupted => {
                let fault = failure.fault.as_ref().map(ToString::to_string).unwrap_or_default();
                if !has_read_input {
                    let message = format!("the program never read its input, and {fault}");
                    return Self { verdict: "unread", message };
                }
                ("wrong", fault)
            }
        };
        if !has_read_input {
            message += "; it never read its input";
        }
        Self { verdict, message }
    }
}

fn write_if_json(out: &mut Output, fields: serde_json::Value) -> io::Result<()> {
    if out.format() != Format::Json {
        return Ok(());
    }
    ignore_closed_pipe(out.write_all(&json::to_bytes(fields)))
}

/// Shows the start of a text on standard error, under a heading.
fn quote(run: &Run, heading: &str, text: &[u8]) {
    let lines = first_lines(text);
    if lines.is_empty() {
        run.say(heading, "nothing");
    } else {
        let _ = writeln!(io::stderr(), "{heading}:\n  {}", lines.join("\n  "));
    }
}

/// The first lines of a program's output, made safe to show.
fn first_lines(output: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(output);
    let mut lines: Vec<String> =
        text.lines().take(SHOWN_LINES).map(|line| clipped(line, SHOWN_COLUMNS)).collect();
    if text.lines().nth(SHOWN_LINES).is_some() {
        lines.push("...".to_owned());
    }
    lines
}
