//! The Letter Boxed subcommands.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::{Result, bail};
use cli::jobs::boxed::game::Game;
use cli::jobs::boxed::solve::{self, Found, Question};
use cli::jobs::boxed::{check, draw, generate};
use cli::jobs::{Conclusion, Format, Input, Summary, Wanted};
use core_boxed::Board;
use formats::boxed::write_chain;
use serde_json::json;

use super::results::Results;
use super::verdict;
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
    let watch = Watch::start(&args.effort);
    let game = watch.run(|notes| Game::load(&settings, notes))?;
    let played =
        game.opening(&Input::typed("--played", &args.played.join(",")), settings.accents)?;
    let (ranking, max_words) = (args.rank.map(Into::into), args.max_words.map(usize::from));
    let question = Question { played, wanted, ranking, max_words, hint };

    let out = args.destination.open(format)?;
    let mut chains = Chains::new(out, &watch, game.board(), &question.played);
    chains.is_list = matches!(wanted, Wanted::All(_));
    let stop = || watch.should_stop();
    let summary = watch
        .run(|notes| solve::solve(&game, &question, &stop, notes, |found| chains.write(found)))?;
    chains.finish(&summary)
}

pub(super) fn check(args: &Check) -> Result<Status> {
    let format = args.destination.format(Check::FORMATS, Format::Text)?;
    let (settings, answer) = args.read()?;
    let watch = Watch::start(&args.effort);
    let game = watch.run(|notes| Game::load(&settings, notes))?;
    let (out, stop) = (args.destination.open(format)?, || watch.should_stop());
    let (verdict, chain) = match &answer {
        Some(answer) => check::judge_chain(&game, answer, settings.accents, &stop)?,
        None => (check::judge_box(&game, &stop), Vec::new()),
    };
    verdict::write(&verdict, out, &watch, |medium| draw(medium, game.board(), &chain))
}

pub(super) fn generate(args: &Generate) -> Result<Status> {
    let format = args.destination.format(Generate::FORMATS, Format::Words)?;
    if args.size.is_some() && format != Format::Contest {
        bail!(
            "--size is the length of a contest's word list; add --format contest, or leave it out"
        );
    }
    let key = args.key.open(&args.destination, Solve::FORMATS, Format::Words)?;
    let (mut out, watch) = (args.destination.open(format)?, Watch::start(&Effort::default()));
    let (size, fewest) = (args.size.map(|size| size as usize), args.fewest.into());
    let made = watch.run(|notes| match format {
        Format::Contest => generate::contest(size, fewest, args.seed, notes),
        _ => generate::everyday(fewest, args.seed),
    })?;

    let answer = Vec::from_iter(made.answer.iter().map(String::as_str));
    let write = |out, answer: Option<&[&str]>| {
        let mut chains = Chains::new(out, &watch, &made.board, &[]);
        let _ = chains.write(Found::Fewest(made.answer.len()));
        let _ = answer.map(|answer| chains.write(Found::Chain(answer)));
        chains.finish(&Summary::default())
    };
    key.map(|key| write(key, Some(&answer))).transpose()?;
    match format {
        Format::Json => return write(out, None),
        Format::Words | Format::Contest => out.write_all(made.text.as_bytes())?,
        _ => out.write_all(draw(out.medium(), &made.board, &[""; 0]).as_bytes())?,
    }
    out.finish(Status::Yes)
}

/// How chains and hints look in each format.
struct Chains<'a> {
    results: Results<'a>,
    board: &'a Board,
    played: &'a [String],
    is_list: bool,
}

impl<'a> Chains<'a> {
    fn new(out: Output, watch: &'a Watch, board: &'a Board, played: &'a [String]) -> Self {
        let mut results = Results::new(out, watch);
        let _ = results.fields(json!({ "sides": board.sides() }));
        Self { results, board, played, is_list: false }
    }

    #[inline]
    fn write(&mut self, found: Found) -> ControlFlow<()> {
        let Self { board, played, is_list, .. } = *self;
        match found {
            Found::Fewest(words) => {
                self.results.list = is_list.then_some("chains");
                self.results.fields(json!({ "fewest_words": words }))
            }
            Found::Chain(rest) => self.results.add(|out, json| {
                let chain = played.iter().map(String::as_str).chain(rest.iter().copied());
                Ok(match out.format() {
                    Format::Words => write_chain(out, chain, if is_list { b' ' } else { b'\n' }),
                    Format::Json if is_list => json.strings(out, &Vec::from_iter(chain)),
                    Format::Json => json.field(out, "chain", Vec::from_iter(chain)),
                    _ => {
                        out.write_all(draw(out.medium(), board, &Vec::from_iter(chain)).as_bytes())
                    }
                }?)
            }),
            Found::Hints(hints) if self.results.out.format() == Format::Json => {
                self.results.fields(json!({ "played": played, "hints": hints }))
            }
            Found::Hints(hints) => self.results.add(|out, _| {
                match out.format() {
                    Format::Picture => {
                        out.write_all(draw(out.medium(), board, played).as_bytes())?
                    }
                    _ => played.iter().try_for_each(|word| writeln!(out, "{word}"))?,
                }
                Ok(hints.iter().try_for_each(|h| writeln!(out, "{h} ({})", h.chars().count()))?)
            }),
        }
    }

    fn finish(mut self, summary: &Summary) -> Result<Status> {
        if self.is_list && matches!(summary.conclusion, Conclusion::Impossible(_)) {
            self.results.list = Some("chains");
        }
        self.results.finish(summary)
    }
}
