//! The Letter Boxed subcommands.

use anyhow::{Result, bail};
use formats::boxed::Card;
use jobs::boxed::game::Game;
use jobs::boxed::solve::{self, Question};
use jobs::boxed::{check, draw, generate};
use jobs::contest::boxed::Boxed;
use jobs::{Format, Input, Medium};
use serde_json::json;

use super::chains::Chains;
use super::json::object;
use super::{results, verdict};
use crate::args::boxed::{Check, Generate, Solve};
use crate::args::common::VERDICT_FORMATS;
use crate::status::Status;
use crate::watch::Watch;

pub(super) fn solve(mut args: Solve) -> Result<Status> {
    let hint = args.hint()?;
    let format = args.destination.format(Solve::FORMATS, Format::Words)?;
    let wanted = args.quantity.wanted(format)?;
    if hint.is_some() && format.has_pages() {
        bail!(
            "a hint cannot be drawn as {}; use --format picture, or leave out --hint",
            format.name()
        );
    }
    let settings = args.source.read(args.input.as_deref())?;
    let watch = results::watch(&args.effort, &args.destination);
    let game = watch.run(|notes| Game::load(&settings, notes))?;
    let played =
        game.opening(&Input::typed("--played", &args.played.join(",")), settings.spelling)?;
    let (ranking, max_words) = (args.rank.map(Into::into), args.max_words.map(usize::from));
    let question = Question { played, wanted, ranking, max_words, hint, is_editors: args.editors };

    let out = args.destination.open(format)?;
    let mut chains = Chains::new(out, &watch, game.board(), &question);
    let stop = || watch.should_stop();
    let summary = watch
        .run(|notes| solve::solve(&game, &question, &stop, notes, |found| chains.write(found)))?;
    chains.finish(&summary)
}

pub(super) fn check(args: &Check) -> Result<Status> {
    let format = args.destination.format(VERDICT_FORMATS, Format::Text)?;
    let (settings, answer) = args.read()?;
    let watch = verdict::watch(&args.effort, &args.destination);
    let game = watch.run(|notes| Game::load(&settings, notes))?;
    let (out, stop) = (args.destination.open(format)?, || watch.should_stop());
    let (verdict, chain) = match &answer {
        Some(answer) => check::judge_chain(&game, answer, &settings, &stop)?,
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
    if !args.chain.is_empty() && format == Format::Contest {
        bail!("--chain makes a box and no word list, so it cannot be a contest input");
    }
    let key = args.key.open(&args.destination, Solve::FORMATS, Format::Words)?;
    let out = args.destination.open_beside(format, key.as_ref())?;
    let book = args.book.length(&out, key.as_ref())?;
    let watch = Watch::start(&args.effort, Vec::new());
    let (fewest, seed) = (args.fewest.into(), args.seed);
    let (text, cards) = if format == Format::Contest {
        let size = args.size.map(|size| size as usize);
        let (text, card) = watch.run(|notes| generate::contest(size, fewest, seed, notes))?;
        (text, vec![card])
    } else {
        let opening =
            (!args.chain.is_empty()).then(|| Input::typed("--chain", &args.chain.join(",")));
        let settings = generate::Settings { opening, fewest, seed, count: book.unwrap_or(1) };
        match watch.run(|notes| generate::boxes(&settings, &|| watch.should_stop(), notes))? {
            Ok(cards) => (format!("{}\n", cards[0].board), cards),
            Err(conclusion) => return Ok(watch.conclude(&conclusion)),
        }
    };

    let Card { board, chain: answer, .. } = &cards[0];
    let json = |chain: Option<&[String]>| {
        object(
            json!({ "sides": board.sides(), "fewest_words": generate::fewest_words(&cards[0], !args.chain.is_empty()), "chain": chain, "status": "solved" }),
        )
    };
    let puzzle = |medium: Medium| match medium.format {
        Format::Json => Ok(json(None)),
        Format::Pdf => generate::print(medium, &cards, book.is_some()),
        Format::Picture | Format::Svg => draw(medium, board, &answer[..0]),
        _ => Ok(text.into()),
    };
    results::publish((out, key), &watch, puzzle, |medium| match medium.format {
        Format::Json => Ok(json(Some(answer))),
        Format::Pdf if book.is_some() => generate::print_answers(medium, &cards),
        format if format.is_drawn() => draw(medium, board, answer),
        _ => Ok((answer.join("\n") + "\n").into()),
    })
}
