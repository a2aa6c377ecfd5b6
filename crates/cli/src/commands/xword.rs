//! The crossword subcommands.

use std::path::Path;

use super::grids::Grids;
use super::{hint, results, verdict};
use crate::args::common::{Destination, Key, VERDICT_FORMATS};
use crate::args::xword::{Check, Convert, Generate, PUZZLE_FORMATS, SOLUTION_FORMATS, Solve};
use crate::input;
use crate::output::Output;
use crate::status::Status;
use crate::watch::Watch;
use anyhow::{Result, bail};
use formats::xword::{Layout, Sheet};
use jobs::contest::xword::Xword;
use jobs::xword::generate::{self, Material};
use jobs::xword::load::{self, Puzzle, Source};
use jobs::xword::render::{self, Edition};
use jobs::xword::{check, convert, progress, solve};
use jobs::{Conclusion, Format, Wanted, dictionary};

pub(super) fn solve(args: &Solve) -> Result<Status> {
    let source = Source { credits: args.credits.resolve(), ..args.source.read()? };
    let (watch, puzzle, written) = load(&source, args.progress.as_deref(), || {
        results::watch(&args.effort, &args.destination)
    })?;
    if args.hint {
        return hint::give(&args.destination, &puzzle, written, &watch);
    }
    let document = &puzzle.document;
    let plain = if document.layout() == Layout::Contest { Format::Entries } else { Format::Grid };
    let format = args.destination.format(SOLUTION_FORMATS, plain)?;
    let wanted = args.quantity.wanted(format)?;
    args.credits.mention_if_lost(format);
    let mut grids = Grids::new(args.destination.open(format)?, &watch, document, wanted)?;
    let budget = watch.budget();
    let summary = match written
        .map(|written| progress::resume(&puzzle, &written, &budget))
        .transpose()
    {
        Ok(resumed) => solve::solve(resumed.as_ref().unwrap_or(&puzzle), wanted, &budget, |grid| {
            grids.write(grid)
        }),
        Err(mut summary) => {
            let is_none = matches!(
                (wanted, &summary.conclusion),
                (Wanted::Count(_), Conclusion::Impossible(_))
            );
            summary.count = is_none.then(|| "0".to_owned());
            summary
        }
    };
    grids.finish(&summary)
}

/// The puzzle, and the letters written in it so far. The clock starts once the files have come.
fn load(
    source: &Source,
    progress: Option<&Path>,
    start: impl FnOnce() -> Watch,
) -> Result<(Watch, Puzzle, Option<progress::Written>)> {
    let input = input::read_if_named(progress, "a partly filled grid")?;
    let watch = start();
    let puzzle = watch.run(|notes| source.puzzle(notes))?;
    let read = |input| watch.run(|notes| progress::read(&puzzle, input, &source.options, notes));
    let written = input.as_ref().map(read).transpose()?;
    Ok((watch, puzzle, written))
}

pub(super) fn check(args: &Check) -> Result<Status> {
    let format = args.destination.format(VERDICT_FORMATS, Format::Text)?;
    let source = args.source.read()?;
    let answer = input::read_if_named(args.answer.as_deref(), "an answer")?;
    let (watch, puzzle, written) = load(&source, args.progress.as_deref(), || {
        verdict::watch(&args.effort, &args.destination)
    })?;
    let out = args.destination.open(format)?;
    let check::Finding { mut verdict, shown, marked, comparison } = match (&answer, written) {
        (Some(answer), _) => {
            watch.run(|notes| check::judge_answer(&puzzle, answer, &source.options, notes))?
        }
        (None, Some(written)) => check::judge_progress(&puzzle, written, &watch.budget()),
        (None, None) => check::judge_puzzle(&puzzle, &watch.budget()),
    };
    if format == Format::Text {
        verdict.details.splice(..0, comparison);
    } else if format == Format::Json && verdict.solutions.is_some() {
        watch.run(|notes| render::mention_bars(format, &shown, notes));
    }
    verdict::write(&verdict, out, &watch, |medium| {
        let shown = puzzle.document.solved(shown);
        render::draw(medium, &Sheet::key(&shown).oriented_as(&puzzle.document).marking(marked))
    })
}

pub(super) fn generate(args: &Generate) -> Result<Status> {
    if let Some(folder) = &args.package.package {
        return super::contest::package::<Xword>(folder, args.seed);
    }
    let input = input::read_if_named(args.words.as_deref(), "a list of words")?;
    let lists = dictionary::Settings { only_common: true, ..args.dictionary.read(args.spelling)? };
    let watch = Watch::start(&args.effort, Vec::new());
    let material = watch.run(|notes| match &input {
        Some(input) => {
            load::words(input, None, lists.spelling, notes).map(|list| Material::List(list.into()))
        }
        None if args.dense => {
            dictionary::gather(lists, notes).map(|words| Material::Dense(words.into()))
        }
        None => Ok(Material::Digits),
    })?;
    let is_crossword = material.clued_list().is_some() && args.difficulty.is_none();
    let settings = generate::Settings {
        format: args
            .destination
            .format(PUZZLE_FORMATS, if is_crossword { Format::Xd } else { Format::Fillin })?,
        material,
        size: args.size,
        grade: args.difficulty.map(Into::into),
        seed: args.seed,
        credits: args.credits.resolve(),
    };
    let (out, key) = open_with_key(&args.destination, &args.key, settings.format)?;
    let Some(length) = args.book.length(&out, key.as_ref())? else {
        let made = watch.run(|notes| generate::generate(&settings, &watch.budget(), notes))?;
        return publish(made, out, key, &watch);
    };
    match watch.run(|notes| generate::book(&settings, length, &watch.budget(), notes))? {
        Ok(book) => {
            results::publish((out, key), &watch, |out| book.whole(out), |key| book.answers(key))
        }
        Err(conclusion) => Ok(watch.conclude(&conclusion)),
    }
}

pub(super) fn convert(args: &Convert) -> Result<Status> {
    let format = args.destination.format(Convert::FORMATS, Format::Grid)?;
    if args.solved && matches!(format, Format::Fillin | Format::Contest) {
        bail!("{} holds a puzzle and not its answers; leave out --solved", format.name());
    }
    let source = Source { credits: args.credits.resolve(), ..args.source.read()? };
    let watch = Watch::start(&args.effort, Vec::new());
    let document = watch.run(|notes| source.document(notes))?;
    let (out, key) = open_with_key(&args.destination, &args.key, format)?;
    let key_format = key.as_ref().map(Output::format);
    let settings = convert::Settings { format, shows_answers: args.solved, key_format };
    let (name, budget) = (&source.input.name, watch.budget());
    let made = watch.run(|notes| convert::convert(document, name, &settings, &budget, notes))?;
    publish(made, out, key, &watch)
}

/// The key is text to go with the puzzle's format, unless its extension says otherwise.
fn open_with_key(to: &Destination, key: &Key, format: Format) -> Result<(Output, Option<Output>)> {
    let plain = if format == Format::Contest { Format::Entries } else { Format::Grid };
    let key = key.open(to, SOLUTION_FORMATS, plain)?;
    Ok((to.open_beside(format, key.as_ref())?, key))
}

fn publish(
    made: Result<Edition, Conclusion>,
    out: Output,
    key: Option<Output>,
    watch: &Watch,
) -> Result<Status> {
    let edition = match made {
        Ok(edition) => edition,
        Err(conclusion) => return Ok(watch.conclude(&conclusion)),
    };
    let puzzle = |medium| watch.run(|notes| edition.puzzle(medium, notes));
    results::publish((out, key), watch, puzzle, |medium| {
        watch.run(|notes| edition.key(medium, notes))
    })
}
