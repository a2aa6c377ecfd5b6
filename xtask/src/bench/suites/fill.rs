//! The suites that fill a grid from a word list.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::bench::command::{FOUND, Placeholders, Timing};
use crate::bench::context::Bench;
use crate::bench::rounds::{ENOUGH_SECONDS, Medians, Rounds};
use crate::bench::table::{figure, mean, milliseconds, name};
use crate::verify::{self, Scores};

pub(in crate::bench) fn first(bench: &Bench) -> Result<()> {
    time_one_fill(bench, "The first fill, one thread", "")
}

pub(in crate::bench) fn quality(bench: &Bench) -> Result<()> {
    time_one_fill(bench, "Improved fills, one thread", "--min-score 30 --improve 1")
}

fn time_one_fill(bench: &Bench, title: &str, more_arguments: &str) -> Result<()> {
    let dictionary = bench.dictionary()?;
    let scores = verify::read_scores(&dictionary)?;
    let arguments = format!("fill {{input}} --dict {{dict}} -j 1 --timings {more_arguments}");
    let mut table =
        bench.comparison(title, &["loading, ms", "search, ms", "mean score", "peer's mean score"]);
    // For each grid that both filled, crossbox's mean score less the peer's.
    let mut leads = Vec::new();
    for input in bench.grids("grids")? {
        let placeholders = placeholders(bench, &input, &dictionary)?;
        let fill = bench.crossbox(&arguments, &placeholders);
        let Medians { own: [own], peer } =
            Rounds::new(bench.limit(10)).time([&fill], bench.peer(&placeholders)?.as_ref())?;

        let own_score = mean_score(&input, &scores, &own)?;
        let mut peer_score = None;
        let mut peer_seconds = None;
        if let Some(peer) = &peer {
            peer_score = mean_score(&input, &scores, peer)?;
            peer_seconds = peer_score.is_some().then_some(peer.seconds);
        }
        if let (Some(own_score), Some(peer_score)) = (own_score, peer_score) {
            leads.push(own_score - peer_score);
        }
        let more = [
            milliseconds(own.number_after("loaded in")),
            milliseconds(own.number_after("searched for")),
            figure(own_score, 1),
            figure(peer_score, 1),
        ];
        table.add_row(&name(&input), &own, peer_seconds, &more)?;
    }
    table.print_summary();
    if let Some(least) = leads.iter().copied().reduce(f64::min) {
        let lead = mean(&leads);
        println!("Its mean score is {lead:.1} above the peer's, and {least:.1} at the least.");
    }
    Ok(())
}

/// Verifies the fill that a run printed, and returns its mean score. Returns `None` if the run
/// found no fill.
fn mean_score(input: &Path, scores: &Scores, run: &Timing) -> Result<Option<f64>> {
    if run.status != Some(FOUND) || run.stdout.trim().is_empty() {
        return Ok(None);
    }
    Ok(Some(mean(&verify::fill_scores(input, scores, &run.stdout)?)))
}

/// Counts every fill. A peer reports its count after `solutions:`.
pub(in crate::bench) fn count(bench: &Bench) -> Result<()> {
    let dictionary = bench.dictionary()?;
    let rounds = Rounds { limit: bench.limit(120), enough_seconds: 8.0 * ENOUGH_SECONDS };
    let mut table =
        bench.comparison("Every fill, one thread", &["fills", "two threads, ms", "gain"]);
    for input in bench.grids("exhaustive")? {
        let name = name(&input);
        let placeholders = placeholders(bench, &input, &dictionary)?;
        let on_one = bench.crossbox("fill {input} --dict {dict} --count -j 1", &placeholders);
        let on_two = bench.crossbox("fill {input} --dict {dict} --count -j 2", &placeholders);
        let Medians { own: [one_thread, two_threads], peer } =
            rounds.time([&on_one, &on_two], bench.peer(&placeholders)?.as_ref())?;

        let fills: f64 =
            one_thread.stdout.trim().parse().with_context(|| format!("no count for {name}"))?;
        ensure!(one_thread.stdout == two_threads.stdout, "one thread and two disagree on {name}");
        let finished_peer = peer.filter(|peer| peer.status.is_some());
        if let Some(peer) = &finished_peer {
            let peer_fills = peer.number_after("solutions:");
            ensure!(peer_fills == Some(fills), "the peer's count differs on {name}");
        }
        let more = [
            fills.to_string(),
            milliseconds(Some(two_threads.seconds)),
            format!("{:.2}", one_thread.seconds / two_threads.seconds),
        ];
        table.add_row(&name, &one_thread, finished_peer.map(|peer| peer.seconds), &more)?;
    }
    table.print_summary();
    Ok(())
}

fn placeholders(bench: &Bench, input: &Path, dictionary: &Path) -> Result<Placeholders> {
    let grid = verify::read_grid(input)?;
    let rows = formats::xword::write_grid(&grid);
    let sized = bench.scratch().join("sized.grid");
    fs::write(&sized, format!("{} {}\n{rows}", grid.height(), grid.width()))?;
    Ok(Placeholders::input(input).with_path("dict", dictionary).with_path("sized", &sized))
}
