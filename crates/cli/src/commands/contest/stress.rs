//! `stress`: the failing input on standard output, and what went wrong on standard error.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use formats::{clipped, counted};
use indicatif::{ProgressBar, ProgressStyle};
use jobs::Format;
use jobs::contest::Case;
use jobs::contest::stress::{Ending, Failure, Finding, Settings, Stage, stress};
use serde_json::json;

use super::program::{Contestant, MAX_OUTPUT};
use crate::args::contest::Stress;
use crate::commands::json::object;
use crate::output::unless_unread;
use crate::report;
use crate::status::Status;

/// How much of what the program printed is shown.
const SHOWN_LINES: usize = 60;
const SHOWN_COLUMNS: usize = 200;

pub(super) fn run<C: Case>(args: &Stress) -> Result<Status> {
    let format = args.destination.format(Stress::FORMATS, Format::Contest)?;
    let mut out = args.destination.open(format)?;
    let time_limit = args.effort.time_limit.filter(|limit| !limit.is_zero());
    let time_limit = time_limit.context("--time-limit must leave the program some time")?;
    let settings = Settings { seed: args.seed, runs: args.runs, time_limit };

    let mut program = Contestant::new(&args.program)?;
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos} of {len}, {elapsed}")?;
    let bar = ProgressBar::no_length().with_style(style).with_message("testing");
    let finding = stress::<C>(&settings, &mut program, &|stage| match stage {
        Stage::Testing { passed, of } => {
            bar.set_length(of);
            bar.set_position(passed);
        }
        Stage::Shrinking => bar.set_message("shrinking"),
    });
    bar.finish_and_clear();

    let (status, fields) = match &finding? {
        &Finding::Passed(passed) => {
            report::say("passed", format!("the program is right on all {passed} inputs"));
            (Status::Yes, json!({ "verdict": "passed", "passed": passed }))
        }
        &Finding::Interrupted(passed) => {
            let so_far = counted(passed as usize, "input");
            report::say("unknown", format!("interrupted after the program had passed {so_far}"));
            (Status::Interrupted, json!({ "verdict": "unknown", "passed": passed }))
        }
        Finding::Failed(failure) => {
            let (verdict, message) = diagnose(failure, time_limit);
            if format == Format::Contest {
                unless_unread(out.write_all(failure.input.as_bytes()).and_then(|()| out.flush()))?;
            }
            explain(failure, verdict, &message);
            let fields = json!({
                "verdict": verdict,
                "message": message,
                "passed": failure.passed,
                "trap": failure.aim,
                "input": failure.input,
                "output": excerpt(&failure.run.output).join("\n"),
                "answer": failure.answer,
            });
            (if program.is_interrupted() { Status::Interrupted } else { Status::No }, fields)
        }
    };
    if format == Format::Json {
        unless_unread(out.write_all(&object(fields)))?;
    }
    out.finish(status)
}

/// The kind of failure in one word, and a sentence on it.
fn diagnose(failure: &Failure, time_limit: Duration) -> (&'static str, String) {
    let (verdict, message) = match &failure.run.ending {
        Ending::Crashed(how) => ("crash", format!("the program {how}")),
        Ending::OutOfTime => {
            let seconds = time_limit.as_secs_f64();
            ("hang", format!("the program was still running at the time limit of {seconds} s"))
        }
        Ending::Flooded => {
            let most = MAX_OUTPUT >> 20;
            (
                "endless",
                format!("the program's output seems endless, and was cut off at {most} MiB"),
            )
        }
        Ending::Finished | Ending::Interrupted => {
            ("wrong", failure.fault.as_ref().map(ToString::to_string).unwrap_or_default())
        }
    };
    match (failure.run.has_read, verdict) {
        (true, _) => (verdict, message),
        (false, "wrong") => ("unread", format!("the program never read its input, and {message}")),
        (false, _) => (verdict, format!("{message}; it never read its input")),
    }
}

fn explain(failure: &Failure, verdict: &str, message: &str) {
    report::say(verdict, message);
    quote("the program printed", &failure.run.output);
    if !failure.run.errors.is_empty() {
        quote("its standard error ends", &failure.run.errors);
    }
    quote("a right answer", failure.answer.as_bytes());
    let source = match failure.aim {
        Some(aim) => format!("a trap test, which mistakes other than its aim can fail too. {aim}"),
        None => "a random one".to_owned(),
    };
    report::note(format!(
        "it passed {}, then failed {source}",
        counted(failure.passed as usize, "input")
    ));
}

fn quote(heading: &str, text: &[u8]) {
    let lines = excerpt(text);
    if lines.is_empty() {
        return report::say(heading, "nothing");
    }
    let _ = writeln!(io::stderr(), "{heading}:\n  {}", lines.join("\n  "));
}

/// The first lines of a program's text, made safe to show.
fn excerpt(text: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(text);
    let mut lines = text.lines();
    let mut shown =
        Vec::from_iter(lines.by_ref().take(SHOWN_LINES).map(|line| clipped(line, SHOWN_COLUMNS)));
    shown.extend(lines.next().map(|_| "...".to_owned()));
    shown
}
