//! The protocol of Kattis and DOMjudge.
//!
//! A checker is passed `INPUT ANSWER FEEDBACK_DIR`, and reads the contestant's output from standard
//! input.

use std::io;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use jobs::contest::{TestCase, judge};

use super::{JUDGE_ERROR, Ruling, is_input_valid, names_files, read_test, write_report};
use crate::run::Run;
use crate::status::Status;

const ACCEPTED: Status = Status::Exact(42);
const REJECTED: Status = Status::Exact(43);

pub(super) fn judge<C: TestCase>(run: &Run, arguments: &[&Path]) -> Status {
    if !names_files(arguments) {
        return if is_input_valid::<C>(run, "") { ACCEPTED } else { REJECTED };
    }

    let ruling = check_output::<C>(run, arguments).unwrap_or_else(Ruling::JudgeError);
    let (status, heading) = match ruling {
        Ruling::Right(_) => (ACCEPTED, "right"),
        Ruling::Faulty(_) => (REJECTED, "wrong"),
        Ruling::JudgeError(_) => (JUDGE_ERROR, "judge error"),
    };
    run.say(heading, &ruling.message());
    status
}

/// Judges the output, and leaves the ruling in the feedback folder.
fn check_output<C: TestCase>(run: &Run, arguments: &[&Path]) -> Result<Ruling> {
    let [input, answer, feedback_folder, ..] = arguments else {
        bail!("expected INPUT ANSWER FEEDBACK_DIR, or no files");
    };
    ensure!(feedback_folder.is_dir(), "there is no folder {}", feedback_folder.display());

    let ruling = match read_test::<C>(run, input, answer) {
        Ok(case) => judge::check(&case, io::stdin().lock()).into(),
        Err(error) => Ruling::JudgeError(error),
    };
    write_report(&feedback_folder.join("judgemessage.txt"), &format!("{}\n", ruling.message()))?;
    Ok(ruling)
}
