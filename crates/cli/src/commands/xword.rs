//! The crossword subcommands.

use anyhow::{Result, bail};
use cli::jobs::contest::xword::Xword;
use cli::jobs::xword::load::{self, Source};
use cli::jobs::xword::render::{self, Edition};
use cli::jobs::xword::{check, convert, generate, solve};
use cli::jobs::{Conclusion, Format};
use formats::xword::{Layout, Sheet};

use super::grids::Grids;
use super::{results, verdict};
use crate::args::common::{Destination, Key};
use crate::args::xword::{Check, Convert, Generate, PUZZLE_FORMATS, SOLUTION_FORMATS, Solve};
use crate::output::Output;
use crate::watch::Watch;
use crate::{Status, input};

pub(super) fn solve(args: &Solve) -> Result<Status> {
    let source = Source { credits: args.credits.resolve(), ..args.source.read()? };
    let watch = results::watch(&args.effort, &args.destination);
    let puzzle = watch.run(|notes| source.puzzle(notes))?;
    let document = &puzzle.document;
    let plain = if document.layout() == Layout::Contest { Format::Entries } else { Format::Grid };
    let format = args.destination.format(SOLUTION_FORMATS, plain)?;
    let wanted = args.quantity.wanted(format)?;
    args.credits.mention_if_lost(format);
    let mut grids = Grids::new(args.destination.open(format)?, &watch, document, wanted)?;
    let summary = solve::solve(&puzzle, wanted, &watch.budget(), |grid| grids.write(grid));
    grids.finish(&summary)
}

pub(super) fn check(args: &Check) -> Result<Status> {
    let format = args.destination.format(Check::FORMATS, Format::Text)?;
    let source = args.source.read()?;
    let answer = input::read_if_named(args.answer.as_deref(), "an answer")?;
    let watch = verdict::watch(&args.effort, &args.destination);
    let (puzzle, out) = (watch.run(|notes| source.puzzle(notes))?, args.destination.open(format)?);
    let check::Finding { mut verdict, shown, marked, comparison } = match &answer {
        Some(answer) => {
            watch.run(|notes| check::judge_answer(&puzzle, answer, &source.options, notes))?
        }
        None => check::judge_puzzle(&puzzle, &watch.budget()),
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
    let watch = Watch::start(&args.effort, Vec::new());
    let read = |input| watch.run(|notes| load::words(input, None, args.spelling.resolve(), notes));
    let words = input.as_ref().map(read).transpose()?;
    let has_clues = words.as_ref().is_some_and(|words| words.clues().next().is_some());
    let settings = generate::Settings {
        format: args
            .destination
            .format(PUZZLE_FORMATS, if has_clues { Format::Xd } else { Format::Fillin })?,
        words,
        size: args.size,
        seed: args.seed,
        credits: args.credits.resolve(),
    };
    let (out, key) = open_with_key(&args.destination, &args.key, settings.format)?;
    let made = watch.run(|notes| generate::generate(&settings, &watch.budget(), notes))?;
    publish(made, out, key, &watch)
}

pub(super) fn convert(args: &Convert) -> Result<Status> {
    let format = args.destination.format(PUZZLE_FORMATS, Format::Grid)?;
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
    Ok((to.open(format)?, key))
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
    watch.claim_ending();
    let puzzle = watch.run(|notes| edition.puzzle(out.medium(), notes))?;
    let answers = key
        .as_ref()
        .map(|key| watch.run(|notes| render::answers(key.medium(), &edition.solved, notes)));
    Output::publish((out, puzzle), key.zip(answers.transpose()?))
}
