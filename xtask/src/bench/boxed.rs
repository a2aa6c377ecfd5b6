//! The Letter Boxed suites.

use std::collections::HashSet;
use std::fs;

use anyhow::{Context, Result, ensure};
use core_boxed::{Board, check_chain};
use formats::Accents;

use super::table::{milliseconds, name};
use super::timing::{ENOUGH_SECONDS, Run, duel, side_by_side};
use super::{Bench, field, workloads};
use crate::verify;

const OWN_SIDES: [&str; 4] =
    ["RIN-DSB-UTK-MCA", "ERT-AIS-NOL-CDP", "YFA-OTK-LGW-RNI", "JGH-NVY-EID-ORP"];

pub(super) fn contest(bench: &Bench) -> Result<()> {
    let mut table = bench.table("Contest inputs", &["wc -l, ms", "words"]);
    for input in bench.inputs(|| workloads::contest_inputs(bench.scratch.path()))? {
        let fields = [field("input", &input)];
        let count_lines =
            Run::new(["wc", "-l"].map(str::to_owned).into_iter(), &fields, bench.scratch.path())?;
        let (ours, peer) = (bench.ours("solve boxed", &fields)?, bench.peer(&fields)?);
        let [ours, peer, floor] = side_by_side(
            [Some(&ours), peer.as_ref(), Some(&count_lines)],
            bench.limit(10),
            4.0 * ENOUGH_SECONDS,
        )?;
        let ours = ours.context("it ran at least once")?;
        let words = verify::chain(&input, &ours.stdout)?;
        if let Some(peer) = &peer {
            ensure!(
                verify::chain(&input, &peer.stdout)? == words,
                "the two chains differ in length"
            );
        }
        let more = [milliseconds(floor.map(|floor| floor.seconds)), words.to_string()];
        table.row(&name(&input), &ours, peer.map(|peer| peer.seconds), &more)?;
    }
    table.finish();
    Ok(())
}

pub(super) fn sides(bench: &Bench) -> Result<()> {
    let mut games = Vec::new();
    if bench.options.inputs.is_some() {
        for input in bench.inputs(|| unreachable!("a folder was given"))? {
            let bytes = fs::read(&input)?;
            let game = formats::boxed::read(&bytes, Accents::Keep)?;
            let accepted: HashSet<String> =
                game.words().split_whitespace().map(str::to_owned).collect();
            games.push((game.board().clone(), Some(accepted)));
        }
    } else {
        for sides in OWN_SIDES {
            games.push((Board::new(sides.split('-'))?, None));
        }
    }
    let mut table = bench.table("From sides to the first answer", &["answer"]);
    let mut good_days = 0;
    for (board, accepted) in &games {
        let fields = [("sides", board.sides().join(","))];
        let (ours, peer) = duel(
            &bench.ours("solve boxed --sides {sides}", &fields)?,
            bench.peer(&fields)?.as_ref(),
            bench.limit(10),
        )?;
        let chain: Vec<&str> = ours.stdout.lines().collect();
        check_chain(board, &chain, |_| true)?;
        let is_accepted =
            |word: &&str| accepted.as_ref().is_some_and(|accepted| accepted.contains(*word));
        good_days += usize::from(chain.len() <= 2 && chain.iter().all(is_accepted));
        table.row(
            &board.to_string(),
            &ours,
            peer.and_then(|peer| peer.if_status(&[0])),
            &[chain.join(" ")],
        )?;
    }
    table.finish();
    if bench.options.inputs.is_some() {
        println!(
            "At most two words, all accepted by the game, on {good_days} of {} days.",
            games.len()
        );
    }
    Ok(())
}
