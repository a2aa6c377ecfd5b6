//! `solve xword --hint` gives the next entry of a fill-in, and the reason for it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use formats::printable;
use jobs::xword::hint::{HintedEntry, NextStep, hint};
use jobs::xword::progress::Attempt;
use jobs::{Format, Summary};
use serde_json::json;

use super::Command;
use super::solve_xword::load_with_attempt;
use crate::output::{Destination, Output};
use crate::results::{SearchWriter, json, unknown_search_json};
use crate::run::{Limits, Run};
use crate::sources::CrosswordFiles;
use crate::status::Status;

pub(crate) struct HintXword {
    pub(crate) puzzle: CrosswordFiles,
    /// The file with what the user has written in so far.
    pub(crate) attempt: Option<PathBuf>,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

impl Command for HintXword {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        unknown_search_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let (puzzle, attempt) =
            load_with_attempt(run, &self.puzzle, self.attempt.as_deref(), jobs::Wanted::One)?;
        let attempt = attempt.unwrap_or_else(|| Attempt::empty(&puzzle));
        let out = run.open(&self.destination, self.destination.format_or(Format::ENTRIES))?;

        match hint(&puzzle, &attempt, &run.budget()) {
            Ok(NextStep::Entry(hint)) => write_hint(run, out, &hint),
            Ok(NextStep::Finished) => {
                run.note("the grid is finished, and right");
                SearchWriter::new(run, out).finish(&Summary::default())
            }
            Ok(NextStep::Guess) => write_ambiguous(run, out),
            Err(jobs::Error::Unsolved(unsolved)) => {
                SearchWriter::new(run, out).finish(&unsolved.into())
            }
            Err(error) => Err(error.into()),
        }
    }
}

fn write_hint(run: &Run, mut out: Output, hint: &HintedEntry) -> Result<Status> {
    let HintedEntry { slot, word, reason, clue } = hint;
    if out.format() != Format::Json {
        writeln!(out, "{},{},{}", slot.number, slot.direction.initial(), printable(word))?;
        run.note(&format!("{slot}, from {}: {reason}", slot.start));
    }

    let mut writer = SearchWriter::new(run, out);
    let mut fields =
        json!({ "hint": { "slot": slot.to_string(), "word": word, "reason": reason } });
    if let Some(clue) = clue {
        fields["hint"]["clue"] = json!(clue);
    }
    let _ = writer.write_json_fields(fields);
    writer.finish(&Summary::default())
}

fn write_ambiguous(run: &Run, mut out: Output) -> Result<Status> {
    let reason = "no entry can be deduced, as there is more than one solution from here";
    run.say("ambiguous", reason);
    if out.format() == Format::Json {
        out.write_all(&json::to_bytes(json!({ "reason": reason, "status": "ambiguous" })))?;
    }
    out.finish(Status::No)
}
