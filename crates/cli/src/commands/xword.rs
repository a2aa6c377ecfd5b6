//! The crossword subcommands.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::{Result, bail};
use cli::jobs::xword::render::{self, Edition};
use cli::jobs::xword::{check, convert, fill, generate, solve};
use cli::jobs::{Conclusion, Format, Summary, Wanted, dictionary};
use core_xword::Grid;
use formats::xword::{Document, Layout, Sheet, grid_json, write_entries, write_grid};

use super::results::Results;
use super::verdict;
use crate::args::common::{Destination, Key};
use crate::args::xword::{Check, Convert, Fill, Generate, PUZZLE_FORMATS, SOLUTION_FORMATS, Solve};
use crate::output::Output;
use crate::watch::Watch;
use crate::{Status, input, report};

pub(super) fn solve(args: &Solve) -> Result<Status> {
    let (source, watch) = (args.source.read()?, Watch::start(&args.effort));
    let puzzle = watch.run(|notes| source.puzzle(notes))?;
    let document = &puzzle.document;
    let plain = if document.layout() == Layout::Contest { Format::Entries } else { Format::Grid };
    let format = args.destination.format(SOLUTION_FORMATS, plain)?;
    let wanted = args.quantity.wanted(format)?;
    let mut results = open(args.destination.open(format)?, document, wanted, &watch)?;
    let summary =
        solve::solve(&puzzle, wanted, &watch.budget(), |grid| add(&mut results, document, grid));
    finish(results, document, &summary)
}

pub(super) fn fill(args: &Fill) -> Result<Status> {
    let format = args.destination.format(SOLUTION_FORMATS, Format::Grid)?;
    let question = fill::Question {
        wanted: args.quantity.wanted(format)?,
        shard: args.shard,
        seed: args.seed,
        improve: args.improve,
        max_shared_substring: args.max_shared_substring.map(usize::from),
    };
    let (source, started) = (args.reading.read(args.grid.as_deref())?, Instant::now());
    let (lists, watch) =
        (args.dictionary.read(source.options.accents)?, Watch::start(&args.effort));
    let draft = watch.run(|notes| fill::draft(&source, notes))?;
    let mut results = open(args.destination.open(format)?, &draft, question.wanted, &watch)?;
    let words = watch.run(|notes| dictionary::gather(lists, notes))?;
    let found = |grid: &Grid| add(&mut results, &draft, grid);
    let (summary, searched) = watch
        .run(|notes| fill::fill(draft.grid(), words, &question, &watch.budget(), notes, found))?;
    if args.timings {
        let [loaded, searched] = [started.elapsed() - searched, searched].map(|t| t.as_secs_f64());
        report::note(format!("loaded in {loaded:.4} s, searched for {searched:.4} s"));
    }
    finish(results, &draft, &summary)
}

fn open<'a>(
    out: Output,
    puzzle: &Document,
    wanted: Wanted,
    watch: &'a Watch,
) -> Result<Results<'a>> {
    render::admit(out.format(), puzzle)?;
    let mut results = Results::new(out, watch);
    results.list = (!matches!(wanted, Wanted::Count(_))).then_some("solutions");
    Ok(results)
}

fn add(results: &mut Results, puzzle: &Document, grid: &Grid) -> ControlFlow<()> {
    results.add(|out, json| {
        let bytes = match out.format() {
            Format::Json => return Ok(json.item(out, &grid_json(grid, puzzle))?),
            Format::Grid => write_grid(grid).into(),
            Format::Entries => write_entries(grid).into(),
            _ => report::noting(|notes| {
                render::answers(out.medium(), &puzzle.solved(grid.clone()), notes)
            })?,
        };
        Ok(out.write_all(&bytes)?)
    })
}

/// In place of a solution, a picture shows the slots at fault.
fn finish(mut results: Results, puzzle: &Document, summary: &Summary) -> Result<Status> {
    let slots = summary.slots.as_deref().unwrap_or_default();
    if results.out.format() == Format::Picture && results.out.results() == 0 && !slots.is_empty() {
        let picture = render::trouble(results.out.medium(), puzzle, slots);
        let _ = results.add(|out, _| Ok(out.write_all(picture.as_bytes())?));
    }
    results.finish(summary)
}

pub(super) fn check(args: &Check) -> Result<Status> {
    let format = args.destination.format(Check::FORMATS, Format::Text)?;
    let source = args.source.read()?;
    let answer = input::read_if_named(args.answer.as_deref(), "an answer")?;
    let watch = Watch::start(&args.effort);
    let (puzzle, out) = (watch.run(|notes| source.puzzle(notes))?, args.destination.open(format)?);
    let check::Finding { mut verdict, shown, marked, comparison } = match &answer {
        Some(answer) => check::judge_answer(&puzzle, answer, &source.options)?,
        None => check::judge_puzzle(&puzzle, &watch.budget()),
    };
    if format == Format::Text {
        verdict.details.splice(..0, comparison);
    }
    verdict::write(&verdict, out, &watch, |medium| {
        render::draw(medium, &Sheet::key(&puzzle.document.solved(shown)).marking(marked))
    })
}

pub(super) fn generate(args: &Generate) -> Result<Status> {
    let settings = generate::Settings {
        format: args.destination.format(PUZZLE_FORMATS, Format::Fillin)?,
        words: input::read_if_named(args.words.as_deref(), "a list of words")?,
        accents: args.spelling.accents(),
        size: args.size,
        seed: args.seed,
    };
    let (out, key) = open_with_key(&args.destination, &args.key, settings.format)?;
    let watch = Watch::start(&args.effort);
    let made = watch.run(|notes| generate::generate(&settings, &watch.budget(), notes))?;
    publish(made, out, key, &watch)
}

pub(super) fn convert(args: &Convert) -> Result<Status> {
    let format = args.destination.format(PUZZLE_FORMATS, Format::Grid)?;
    if args.solved && matches!(format, Format::Fillin | Format::Contest) {
        bail!("{} holds a puzzle and not its answers; leave out --solved", format.name());
    }
    let (source, watch) = (args.source.read()?, Watch::start(&args.effort));
    let document = watch.run(|notes| source.document(notes))?;
    let (out, key) = open_with_key(&args.destination, &args.key, format)?;
    let settings = convert::Settings { format, shows_answers: args.solved, has_key: key.is_some() };
    let (name, budget) = (&source.input.name, watch.budget());
    let made = watch.run(|notes| convert::convert(document, name, &settings, &budget, notes))?;
    publish(made, out, key, &watch)
}

/// The key is text to go with the puzzle's format, unless its extension says otherwise.
fn open_with_key(to: &Destination, key: &Key, format: Format) -> Result<(Output, Option<Output>)> {
    let plain = if format == Format::Contest { Format::Entries } else { Format::Grid };
    Ok((to.open(format)?, key.open(to, SOLUTION_FORMATS, plain)?))
}

fn publish(
    made: Result<Edition, Conclusion>,
    mut out: Output,
    key: Option<Output>,
    watch: &Watch,
) -> Result<Status> {
    let Edition { puzzle, solved } = match made {
        Ok(edition) => edition,
        Err(conclusion) => return Ok(watch.conclude(&conclusion)),
    };
    out.write_all(&report::noting(|notes| match &puzzle {
        Some(puzzle) => render::document(out.medium(), puzzle, notes),
        None => render::answers(out.medium(), &solved, notes),
    })?)?;
    if let Some(mut key) = key {
        key.write_all(&report::noting(|notes| render::answers(key.medium(), &solved, notes))?)?;
        key.finish(Status::Yes)?;
    }
    out.finish(Status::Yes)
}
