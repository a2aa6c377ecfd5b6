//! Writing the next entry of a fill-in.

use std::io::Write;

use anyhow::{Result, ensure};
use core_xword::bank::Hint;
use formats::printable;
use jobs::xword::load::Puzzle;
use jobs::xword::progress::{self, Next, Written};
use jobs::{Format, Summary};
use serde_json::json;

use super::json::object;
use super::results::Results;
use crate::args::common::Destination;
use crate::report;
use crate::status::Status;
use crate::watch::Watch;

pub(super) fn give(
    to: &Destination,
    puzzle: &Puzzle,
    written: Option<Written>,
    watch: &Watch,
) -> Result<Status> {
    let format = to.format(&[Format::Entries, Format::Json], Format::Entries)?;
    ensure!(
        matches!(format, Format::Entries | Format::Json),
        "a hint is one entry, which cannot be {}; use --format json or none",
        format.name()
    );
    let mut results = Results::new(to.open(format)?, watch);
    let next = progress::hint(puzzle, written, &watch.budget())?;
    watch.claim_ending();
    watch.bar().clear();
    match next {
        Ok(Next::Entry(Hint { slot, word, reason, .. })) if format == Format::Json => {
            let _ = results.fields(
                json!({ "hint": { "slot": slot.to_string(), "word": word, "reason": reason } }),
            );
        }
        Ok(Next::Entry(Hint { slot, word, reason, .. })) => {
            let way = slot.direction.initial();
            writeln!(results.out, "{},{way},{}", slot.number, printable(&word))?;
            report::note(format!("{slot}, from {}: {reason}", slot.start));
        }
        Ok(Next::Finished) => report::note("the grid is finished, and right"),
        Ok(Next::Guess) => {
            let reason = "no entry can be deduced, as there is more than one solution from here";
            report::say("ambiguous", reason);
            if format == Format::Json {
                results
                    .out
                    .write_all(&object(json!({ "reason": reason, "status": "ambiguous" })))?;
            }
            return results.out.finish(Status::No);
        }
        Err(summary) => return results.finish(&summary),
    }
    results.finish(&Summary::default())
}
