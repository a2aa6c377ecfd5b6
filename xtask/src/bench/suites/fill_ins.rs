//! The fill-in suites.

use std::path::Path;

use anyhow::{Result, bail};

use crate::bench::command::{FOUND, IMPOSSIBLE, Placeholders, Timing};
use crate::bench::context::{Bench, own_workload};
use crate::bench::rounds::{Medians, Rounds};
use crate::bench::table::name;
use crate::bench::workloads;
use crate::project::read_text;
use crate::verify;

/// Times fill-ins that are so easy that starting the program is much of the work.
pub(in crate::bench) fn newspaper(bench: &Bench) -> Result<()> {
    let mut table =
        bench.comparison("Newspaper-size fill-ins. The peer is `crossbox --version`", &[]);
    for input in bench.inputs(&own_workload("newspaper"))? {
        let solve = bench.crossbox("solve xword", &Placeholders::input(&input));
        let version = bench.crossbox("--version", &Placeholders::default());
        let [solved, started] = Rounds::new(bench.limit(10)).time([&solve, &version], None)?.own;
        verify::fill_in(&input, &solved.stdout)?;
        table.add_row(&name(&input), &solved, Some(started.seconds), &[])?;
    }
    table.print_summary();
    Ok(())
}

/// Times hard fill-ins. A peer prints a grid, `no solution` or `timeout`. It may report its own
/// search time as `time SECONDS`, so that building its model is not held against it.
pub(in crate::bench) fn hard(bench: &Bench) -> Result<()> {
    let limit = bench.limit(5);
    let arguments = format!("solve xword -j 1 --time-limit {}", limit.as_secs());
    // Both programs keep their own time, so only one that hangs is killed.
    let rounds = Rounds::new(10 * limit);
    let mut table = bench.comparison("Hard fill-ins, one thread", &["verdict"]);
    for mut input in bench.inputs(&own_workload("fillins"))? {
        if let Some(seed) = bench.options.fresh {
            input = workloads::fill_in_like(&input, seed, bench.scratch())?;
        }
        let placeholders = Placeholders::input(&input);
        let solve = bench.crossbox(&arguments, &placeholders);
        let Medians { own: [own], peer } =
            rounds.time([&solve], bench.peer(&placeholders)?.as_ref())?;

        let peer = peer.filter(|peer| peer.status == Some(0) && !peer.stdout.contains("timeout"));
        let verdict = verified_verdict(&input, &own, peer.as_ref())?;
        let peer_seconds = peer.map(|peer| peer.number_after("time ").unwrap_or(peer.seconds));
        table.add_row(&name(&input), &own, peer_seconds, &[verdict.to_owned()])?;
    }
    table.print_summary();
    Ok(())
}

/// Checks both programs' answers, and words crossbox's verdict. `peer` is the peer's run if it
/// came to a verdict.
fn verified_verdict(input: &Path, own: &Timing, peer: Option<&Timing>) -> Result<&'static str> {
    let peer_solution = peer.filter(|peer| !peer.stdout.contains("no solution"));
    if let Some(solution) = peer_solution {
        verify::fill_in(input, &solution.stdout)?;
    }
    match own.status {
        Some(FOUND) => {
            verify::fill_in(input, &own.stdout)?;
            Ok("solved")
        }
        Some(IMPOSSIBLE) if peer_solution.is_some() => {
            bail!("the peer solves {}, which crossbox calls impossible", name(input))
        }
        Some(IMPOSSIBLE) if peer.is_some() || is_known_impossible(input)? => Ok("impossible"),
        Some(IMPOSSIBLE) => Ok("impossible (no second opinion)"),
        _ => Ok("unknown"),
    }
}

fn is_known_impossible(input: &Path) -> Result<bool> {
    let names = read_text(&own_workload("impossible.txt"))?;
    Ok(names.lines().any(|known| known == name(input)))
}
