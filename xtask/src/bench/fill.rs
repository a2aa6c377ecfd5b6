//! The dictionary-fill suites.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::table::{milliseconds, name};
use super::timing::{ENOUGH_SECONDS, Timed, duel, side_by_side};
use super::{Bench, field, workloads};
use crate::project::root;
use crate::verify::{self, Scores};

pub(super) fn dictionary(bench: &Bench) -> Result<PathBuf> {
    match &bench.options.dict {
        Some(path) => {
            path.canonicalize().with_context(|| format!("cannot read {}", path.display()))
        }
        None => workloads::common_words(bench.scratch.path()),
    }
}

fn fields(bench: &Bench, input: &Path, dictionary: &Path) -> Result<[(&'static str, String); 3]> {
    let (document, sized) = (verify::crossword(input)?, bench.scratch.path().join("sized.grid"));
    let grid = document.grid();
    fs::write(
        &sized,
        format!("{} {}\n{}", grid.height(), grid.width(), formats::xword::write_grid(grid)),
    )?;
    Ok([field("input", input), field("dict", dictionary), field("sized", &sized)])
}

/// The time and the mean score of a run that found a fill.
fn filled(input: &Path, scores: &Scores, run: Option<&Timed>) -> Result<Option<(f64, f64)>> {
    let run = run.filter(|run| run.status == Some(0) && !run.stdout.trim().is_empty());
    run.map(|run| {
        let scores = verify::fill(input, scores, &run.stdout)?;
        Ok((run.seconds, scores.iter().sum::<f64>() / scores.len() as f64))
    })
    .transpose()
}

pub(super) fn first(bench: &Bench) -> Result<()> {
    race(bench, "The first fill, one thread", "")
}

pub(super) fn quality(bench: &Bench) -> Result<()> {
    race(bench, "Improved fills, one thread", " --min-score 30 --improve 1")
}

fn race(bench: &Bench, title: &str, more_args: &str) -> Result<()> {
    let dictionary = dictionary(bench)?;
    let scores = verify::scores(&dictionary)?;
    let mut table =
        bench.table(title, &["loading, ms", "search, ms", "mean score", "peer's mean score"]);
    let mut leads = Vec::new();
    for input in bench.inputs(|| Ok(root().join("fixtures/bench/grids")))? {
        let fields = fields(bench, &input, &dictionary)?;
        let fill = bench
            .ours(&format!("fill {{input}} --dict {{dict}} -j 1 --timings{more_args}"), &fields)?;
        let (run, peer) = duel(&fill, bench.peer(&fields)?.as_ref(), bench.limit(10))?;
        let (ours, peer) =
            (filled(&input, &scores, Some(&run))?, filled(&input, &scores, peer.as_ref())?);
        let [loading, search] =
            ["loaded in", "searched for"].map(|label| milliseconds(run.number_after(label)));
        let [mean, peer_mean] =
            [ours, peer].map(|fill| fill.map_or("-".to_owned(), |(_, mean)| format!("{mean:.1}")));
        table.row(
            &name(&input),
            &run,
            peer.map(|peer| peer.0),
            &[loading, search, mean, peer_mean],
        )?;
        leads.extend(ours.zip(peer).map(|(ours, peer)| ours.1 - peer.1));
    }
    table.finish();
    if let Some(least) = leads.iter().copied().reduce(f64::min) {
        let mean = leads.iter().sum::<f64>() / leads.len() as f64;
        println!("Its mean score is {mean:.1} above the peer's, and {least:.1} at the least.");
    }
    Ok(())
}

/// A peer reports its count after `solutions:`.
pub(super) fn count(bench: &Bench) -> Result<()> {
    let dictionary = dictionary(bench)?;
    let mut table = bench.table("Every fill, one thread", &["fills", "two threads, ms", "gain"]);
    for input in bench.inputs(|| Ok(root().join("fixtures/bench/exhaustive")))? {
        let fields = fields(bench, &input, &dictionary)?;
        let on = |threads: u8| {
            bench.ours(&format!("fill {{input}} --dict {{dict}} --count -j {threads}"), &fields)
        };
        let runs = [Some(on(1)?), Some(on(2)?), bench.peer(&fields)?];
        let [one, two, peer] = side_by_side(
            runs.each_ref().map(Option::as_ref),
            bench.limit(120),
            8.0 * ENOUGH_SECONDS,
        )?;
        let (one, two) = one.zip(two).context("they ran at least once")?;
        let fills: f64 =
            one.stdout.trim().parse().with_context(|| format!("no count for {}", name(&input)))?;
        ensure!(one.stdout == two.stdout, "one thread and two disagree on {}", name(&input));
        let peer = peer.filter(|peer| peer.status.is_some());
        ensure!(
            peer.as_ref().is_none_or(|peer| peer.number_after("solutions:") == Some(fills)),
            "the peer's count differs on {}",
            name(&input)
        );
        let more = [
            fills.to_string(),
            milliseconds(Some(two.seconds)),
            format!("{:.2}", one.seconds / two.seconds),
        ];
        table.row(&name(&input), &one, peer.map(|peer| peer.seconds), &more)?;
    }
    table.finish();
    Ok(())
}
