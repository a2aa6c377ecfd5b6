//! Writing what `check` has found.

use std::io::Write;

use anyhow::Result;
use cli::jobs::verdict::{Kind, Verdict};
use cli::jobs::{Conclusion, Format, Medium};
use formats::json::Object;
use formats::printable;

use super::results::write_fields;
use crate::output::Output;
use crate::watch::Watch;
use crate::{Status, report};

/// `draw` makes the picture for the `picture` and `svg` formats.
pub(super) fn write(
    verdict: &Verdict,
    mut out: Output,
    watch: &Watch,
    draw: impl FnOnce(Medium) -> String,
) -> Result<Status> {
    watch.clear();
    let status = match verdict.kind {
        Kind::Right | Kind::Solvable | Kind::Unique => Status::Yes,
        Kind::Wrong | Kind::Longer | Kind::Ambiguous | Kind::Impossible => Status::No,
        Kind::Unknown => watch.conclude(&Conclusion::Stopped(verdict.known.clone())),
    };
    let (name, medium): (&str, _) = (verdict.kind.into(), out.medium());
    if matches!(medium.format, Format::Picture | Format::Svg) {
        out.write_all(draw(medium).as_bytes())?;
    }
    if medium.format == Format::Json {
        let mut json = Object::default();
        write_fields(&mut json, &mut out, verdict)?;
        json.finish(&mut out)?;
    } else if medium.format == Format::Svg {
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
