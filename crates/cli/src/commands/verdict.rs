//! Writing what `check` has found.

use std::io::Write;

use anyhow::Result;
use formats::printable;
use jobs::verdict::{Kind, Verdict};
use jobs::{Conclusion, Format, Medium};

use super::json::object;
use crate::args::common::{Destination, Effort};
use crate::output::Output;
use crate::report;
use crate::status::Status;
use crate::watch::Watch;

/// Starts the clock for a verdict.
pub(super) fn watch(effort: &Effort, destination: &Destination) -> Watch {
    let unknown = || object(Verdict::unknown(None));
    Watch::start(effort, destination.prints_json().then(unknown).unwrap_or_default())
}

/// `draw` makes the picture for a format that is drawn.
pub(super) fn write(
    verdict: &Verdict,
    mut out: Output,
    watch: &Watch,
    draw: impl FnOnce(Medium) -> Result<Vec<u8>>,
) -> Result<Status> {
    watch.claim_ending();
    watch.bar().clear();
    let status = match verdict.kind {
        Kind::Right | Kind::Solvable | Kind::Unique => Status::Yes,
        Kind::Wrong | Kind::Longer | Kind::Ambiguous | Kind::Impossible => Status::No,
        Kind::Unknown => watch.conclude(&Conclusion::Stopped(verdict.known.clone())),
    };
    let (name, medium): (&str, _) = (verdict.kind.into(), out.medium());
    if medium.format.is_drawn() {
        out.write_all(&draw(medium)?)?;
    }
    if medium.format == Format::Json {
        out.write_all(&object(verdict))?;
    } else if medium.format.has_pages() {
        report::say(name, &verdict.message);
        verdict.details.iter().for_each(report::note);
    } else {
        match &verdict.excerpt {
            Some(excerpt) if medium.colour => writeln!(out, "{excerpt}")?,
            Some(excerpt) => writeln!(out, "{}", anstream::adapter::strip_str(excerpt))?,
            None => writeln!(out, "{name}: {}", printable(&verdict.message))?,
        }
        verdict.details.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
    }
    out.finish(status)
}
