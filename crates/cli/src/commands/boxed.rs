//! The Letter Boxed subcommands.

use anyhow::{Result, bail};
use cli::jobs::boxed::game::Game;
use cli::jobs::boxed::solve::{self, Question};
use cli::jobs::boxed::{check, draw, generate};
use cli::jobs::contest::boxed::Boxed;
use cli::jobs::{Format, Input, Medium};
use serde_json::json;

use super::chains::Chains;
use super::json::object;
use super::{results, verdict};
use crate::Status;
use crate::args::boxed::{Check, Generate, Solve};
use crate::args::common::Effort;
use crate::output::Output;
use crate::watch::Watch;

pub(super) fn solve(mut args: Solve) -> Result<Status> {
    let hint = args.hint_letters()?;
    let format = args.destination.format(Solve::FORMATS, Format::Words)?;
    let wanted = args.quantity.wanted(format)?;
    if hint.is_some() && format == Format::Svg {
        bail!("a hint cannot be drawn as svg; use --format picture, or leave out --hint");
    }
    let settings = args.source.read(args.input.as_deref())?;
    let watch = results::watch(&args.effort, &args.destination);
    let game = watch.run(|notes| Game::load(&settings, notes))?;
    let played =
        game.opening(&Input::typed("--played", &args.played.join(",")), settings.spelling)?;
    let (ranking, max_words) = (args.rank.map(Into::into), args.max_words.map(usize::from));
    let question = Question { played, wanted, ranking, max_words, hint };

    let out = args.destination.open(format)?;
    let mut chains = Chains::new(out, &watch, game.board(), &question);
    let stop = || watch.should_stop();
    let summary = watch
        .run(|notes| solve::solve(&game, &question, &stop, notes, |found| chains.write(found)))?;
    chains.finish(&summary)
}

pub(super) fn check(args: &Check) -> Result<Status> {
    let format = args.destination.format(Check::FORMATS, Format::Text)?;
    let (settings, answer) = args.read()?;
    let watch = verdict::watch(&args.effort, &args.destination);
    let game = watch.run(|notes| Game::load(&settings, notes))?;
    let (out, stop) = (args.destination.open(format)?, || watch.should_stop());
    let (verdict, chain) = match &answer {
        Some(answer) => check::judge_chain(&game, answer, settings.spelling, &stop)?,
        None => (check::judge_box(&game, &stop)?, Vec::new()),
    };
    verdict::write(&verdict, out, &watch, |medium| draw(medium, game.board(), &chain))
}

pub(super) fn generate(args: &Generate) -> Result<Status> {
    if let Some(folder) = &args.package.package {
        return super::contest::package::<Boxed>(folder, args.seed);
    }
    let format = args.destination.format(Generate::FORMATS, Format::Words)?;
    if args.size.is_some() && format != Format::Contest {
        bail!(
            "--size is the length of a contest's word list; add --format contest, or leave it out"
        );
    }
    let key = args.key.open(&args.destination, Solve::FORMATS, Format::Words)?;
    let out = args.destination.open(format)?;
    let watch = Watch::start(&Effort::default(), Vec::new());
    let (size, fewest) = (args.size.map(|size| size as usize), args.fewest.into());
    let made = watch.run(|notes| match format {
        Format::Contest => generate::contest(size, fewest, args.seed, notes),
        _ => generate::everyday(fewest, args.seed),
    })?;

    let render = |medium: Medium, chain: &[String]| match medium.format {
        Format::Json => object(json!({
            "sides": made.board.sides(),
            "fewest_words": made.answer.len(),
            "chain": Some(chain).filter(|chain| !chain.is_empty()),
            "status": "solved",
        })),
        Format::Picture | Format::Svg => draw(medium, &made.board, chain).into(),
        _ if chain.is_empty() => made.text.clone().into(),
        _ => (chain.join("\n") + "\n").into(),
    };
    let (puzzle, answer) =
        (render(out.medium(), &[]), key.as_ref().map(|key| render(key.medium(), &made.answer)));
    Output::publish((out, puzzle), key.zip(answer))
}
