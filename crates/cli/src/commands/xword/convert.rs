//! `crossbox convert`.

use std::time::Instant;

use anyhow::{Result, bail};
use core_xword::Outcome;
use formats::counted;
use formats::xword::Document;

use super::check::GIVENS_TIME;
use super::load::{self, Puzzle};
use super::{reasons, render};
use crate::args::common::Format;
use crate::args::xword::{Convert, PUZZLE_FORMATS};
use crate::watch::Watch;
use crate::{Status, report};

pub(crate) fn run(args: &Convert) -> Result<Status> {
    let format = args.destination.chosen(PUZZLE_FORMATS)?.unwrap_or(Format::Grid);
    args.destination.keep_apart_from(args.key.as_deref())?;
    let lists_words = matches!(format, Format::Fillin | Format::Contest);
    let is_picture = matches!(format, Format::Picture | Format::Svg);
    if args.solved && lists_words {
        bail!("{} holds a puzzle and not its answers; leave out --solved", format.name());
    }
    let (document, name) = load::source(&args.source)?;
    let mut out = render::open(args.destination.output.as_deref(), format)?;
    let watch = Watch::start(&args.effort);

    let wants_answers = args.solved || args.key.is_some();
    if wants_answers && document.words().is_none() && !document.is_finished() {
        bail!("{name} does not hold all of its answers; `crossbox fill` can complete it");
    }
    let holds_answers_only = format.holds_answers_only();
    let mut solved = document.clone();
    if document.words().is_some() && (wants_answers || holds_answers_only) {
        match solve(&Puzzle::of(&document, &name)?, &watch) {
            Ok(solution) => solved = solution,
            Err(status) => return Ok(status),
        }
    }
    match format {
        _ if lists_words => {
            render::document(&mut out, format, &fill_in(&document, &name, format, &watch)?)?
        }
        _ if is_picture && args.solved => render::answers(&mut out, format, &solved)?,
        _ if is_picture => render::document(&mut out, format, &document.unsolved())?,
        _ => render::document(
            &mut out,
            format,
            if args.solved || holds_answers_only { &solved } else { &document },
        )?,
    }
    if let Some(path) = &args.key {
        render::key(path, format, &solved)?;
    }
    out.finish(Status::Yes)
}

fn solve(puzzle: &Puzzle, watch: &Watch) -> Result<Document, Status> {
    let outcome = puzzle.fill_in().solve(&watch.budget());
    watch.clear();
    match outcome {
        Outcome::Solved(grid) => {
            report::note(
                "the fill-in was solved, to write its answers; `crossbox check xword` tells if there are others",
            );
            Ok(puzzle.document.solved(grid))
        }
        Outcome::Impossible(obstacle) => {
            report::say("no solution", reasons::obstacle(puzzle.grid(), &obstacle));
            Err(Status::No)
        }
        Outcome::Stopped(slots) => Err(watch.stopped(&reasons::hardest(puzzle.grid(), &slots))),
    }
}

/// The document as a fill-in. A finished crossword gets the givens that keep its answers the only ones.
fn fill_in(document: &Document, name: &str, format: Format, watch: &Watch) -> Result<Document> {
    let puzzle = Puzzle::of(document, name)?;
    if document.words().is_some() {
        return Ok(puzzle.document);
    }
    let budget = watch.budget().until(Instant::now() + GIVENS_TIME);
    let givens = puzzle.fill_in().settling_givens(document.grid(), &budget);
    watch.clear();
    match givens.as_deref() {
        Some([]) => {}
        None => report::note("there was no time to prove that this fill-in has only one solution"),
        Some(_) if format == Format::Contest => {
            report::note("these words fit the grid in more than one way")
        }
        Some(givens) => {
            report::note(format!(
                "added {}, so that there is only one solution",
                counted(givens.len(), "given letter")
            ));
            return Ok(puzzle.document.with_givens(document.grid(), givens));
        }
    }
    Ok(puzzle.document)
}
