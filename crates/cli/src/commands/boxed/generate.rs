//! `crossbox generate boxed`.

use std::io::Write;

use anyhow::{Context, Result, anyhow, bail};
use core_boxed::{Board, Ranking, Solver, generate_board, generate_contest, shortest_chain};
use formats::boxed::write_contest;

use super::chains::Chains;
use super::draw;
use crate::args::boxed::{Generate, Solve};
use crate::args::common::Format;
use crate::output::Output;
use crate::{Status, builtin, report};

const DEFAULT_SIZE: u32 = 200;
const CONTEST_MAX_SIZE: usize = 72_000;
/// Boxes that need more words than this are too rare to find.
const MAX_EVERYDAY_WORDS: usize = 6;

pub(crate) fn run(args: &Generate) -> Result<Status> {
    let format = args.destination.chosen(Generate::FORMATS)?.unwrap_or(Format::Words);
    args.destination.keep_apart_from(args.key.as_deref())?;
    let key_format =
        args.key.as_deref().map(|path| Format::of_file(path, Solve::FORMATS)).transpose()?;
    let mut out = Output::open(args.destination.output.as_deref())?;
    let key = args.key.as_deref().map(|path| Output::open(Some(path))).transpose()?;

    let (board, answer) =
        if format == Format::Contest { contest(args, &mut out)? } else { everyday(args)? };
    if let Some(key) = key {
        let mut chains =
            Chains::new(key, key_format.flatten().unwrap_or(Format::Words), &board, &[])?;
        chains.field("fewest_words", answer.len())?;
        chains.one(&Vec::from_iter(answer.iter().map(String::as_str)))?;
        chains.finish(Status::Yes)?;
    }
    match format {
        Format::Contest => {}
        Format::Words => writeln!(out, "{board}")?,
        Format::Json => {
            let mut chains = Chains::new(out, format, &board, &[])?;
            chains.field("fewest_words", answer.len())?;
            return chains.finish(Status::Yes);
        }
        _ => out.write_all(draw(format, &board, &[""; 0], out.is_coloured()).as_bytes())?,
    }
    out.finish(Status::Yes)
}

fn contest(args: &Generate, out: &mut Output) -> Result<(Board, Vec<String>)> {
    let size = args.size.unwrap_or(DEFAULT_SIZE) as usize;
    let made = generate_contest(size, args.fewest.into(), args.seed);
    let (board, words) = made.map_err(|error| anyhow!("{error}; change --size or --fewest"))?;
    if size > CONTEST_MAX_SIZE {
        report::note(format!("the contest itself allows at most {CONTEST_MAX_SIZE} words"));
    }
    out.write_all(write_contest(&board, &words)?.as_bytes())?;
    let answer =
        shortest_chain(&board, &words.join("\n"))?.into_iter().map(str::to_owned).collect();
    Ok((board, answer))
}

fn everyday(args: &Generate) -> Result<(Board, Vec<String>)> {
    if args.size.is_some() {
        bail!(
            "--size is the length of a contest's word list; add --format contest, or leave it out"
        );
    }
    if usize::from(args.fewest) > MAX_EVERYDAY_WORDS {
        bail!(
            "--fewest goes up to {MAX_EVERYDAY_WORDS} for English words; --format contest allows more"
        );
    }
    let [common, rare] = builtin::common_and_rare();
    let made = generate_board(&common, &rare, args.fewest.into(), args.seed);
    let board = made.map_err(|error| anyhow!("{error}; try another --seed"))?;
    let lexicon = builtin::only_common(builtin::lexicon(&board));
    let answer = Solver::new(&lexicon, &|| false)
        .best(Ranking::Familiar)?
        .context("the new box has no chain")?;
    Ok((board, answer.into_iter().map(str::to_owned).collect()))
}
