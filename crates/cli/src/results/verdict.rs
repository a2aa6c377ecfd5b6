//! How a verdict looks in each format.

use std::io::Write;

use anyhow::Result;
use formats::printable;
use jobs::verdict::{Verdict, VerdictKind};
use jobs::{Cause, Format, RenderOptions, Unsolved};

use super::json;
use crate::output::{Destination, Output};
use crate::remedy;
use crate::run::Run;
use crate::status::Status;

/// What to print for a check that is abandoned. A program that asked for JSON always gets some.
pub(crate) fn unknown_json(destination: &Destination) -> Vec<u8> {
    if destination.is_json_on_stdout() {
        json::to_bytes(Verdict::unknown(None))
    } else {
        Vec::new()
    }
}

/// Writes a verdict and finishes the output. `draw` makes the picture or the page to play, if the
/// format has one.
pub(crate) fn write(
    run: &Run,
    mut out: Output,
    verdict: &Verdict,
    draw: impl FnOnce(RenderOptions) -> jobs::Result<Vec<u8>>,
) -> Result<Status> {
    run.end_search();
    let status = match verdict.kind {
        VerdictKind::Right | VerdictKind::Solvable | VerdictKind::Unique => Status::Yes,
        VerdictKind::Wrong
        | VerdictKind::Longer
        | VerdictKind::Ambiguous
        | VerdictKind::Impossible => Status::No,
        VerdictKind::Unknown => {
            let cause = Cause::Stopped(verdict.known.clone());
            run.conclude(Some(&Unsolved { cause, slots: None }))
        }
    };

    let format = out.format();
    if format.is_drawn() || format == Format::Html {
        out.write_all(&draw(out.options())?)?;
    }
    if format == Format::Json {
        out.write_all(&json::to_bytes(verdict))?;
    } else if format.has_pages() || format == Format::Html {
        say_beside_page(run, verdict.kind, &verdict.message, &verdict.details);
    } else {
        write_text(&mut out, verdict)?;
    }
    out.finish(status)
}

/// A page has only the picture of a verdict, so its words go to standard error.
pub(crate) fn say_beside_page<'a>(
    run: &Run,
    kind: VerdictKind,
    message: &str,
    details: impl IntoIterator<Item = &'a String>,
) {
    run.say(&kind.to_string(), message);
    for detail in details {
        run.note(detail);
    }
}

fn write_text(out: &mut Output, verdict: &Verdict) -> Result<()> {
    if let Some(excerpt) = &verdict.excerpt {
        let coloured = remedy::render_input_error(&verdict.kind.to_string(), excerpt);
        if out.options().colour {
            writeln!(out, "{coloured}")?;
        } else {
            writeln!(out, "{}", anstream::adapter::strip_str(&coloured))?;
        }
    } else {
        writeln!(out, "{}: {}", verdict.kind, printable(&verdict.message))?;
    }

    for detail in &verdict.details {
        writeln!(out, "{}", printable(detail))?;
    }
    Ok(())
}
