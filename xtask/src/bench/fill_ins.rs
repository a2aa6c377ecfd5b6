//! The fill-in suites.

use std::fs;

use anyhow::{Result, ensure};

use super::table::name;
use super::timing::duel;
use super::{Bench, field};
use crate::project::root;
use crate::verify;

pub(super) fn newspaper(bench: &Bench) -> Result<()> {
    let mut table = bench.table("Newspaper-size fill-ins; the peer is `crossbox --version`", &[]);
    for input in bench.inputs(|| Ok(root().join("fixtures/bench/newspaper")))? {
        let solve = bench.ours("solve xword", &[field("input", &input)])?;
        let (ours, version) = duel(&solve, Some(&bench.ours("--version", &[])?), bench.limit(10))?;
        verify::fill_in(&input, &ours.stdout)?;
        table.row(&name(&input), &ours, version.map(|version| version.seconds), &[])?;
    }
    table.finish();
    Ok(())
}

/// A peer prints a grid or `no solution`, and may report its own search time as `time SECONDS`.
pub(super) fn hard(bench: &Bench) -> Result<()> {
    let limit = bench.limit(5);
    let known_impossible = fs::read_to_string(root().join("fixtures/bench/impossible.txt"))?;
    let mut table = bench.table("Hard fill-ins, one thread", &["verdict"]);
    for input in bench.inputs(|| Ok(root().join("fixtures/bench/fillins")))? {
        let fields = [field("input", &input)];
        let solve =
            bench.ours(&format!("solve xword -j 1 --time-limit {}", limit.as_secs()), &fields)?;
        // The peer keeps its own time, and building its model is not held against it.
        let (ours, peer) = duel(&solve, bench.peer(&fields)?.as_ref(), limit * 10)?;
        let peer = peer.filter(|peer| peer.status == Some(0) && !peer.stdout.contains("timeout"));
        let peer_refutes = peer.as_ref().map(|peer| peer.stdout.contains("no solution"));
        if let Some(peer) = peer.as_ref().filter(|_| peer_refutes == Some(false)) {
            verify::fill_in(&input, &peer.stdout)?;
        }
        let is_known_impossible = known_impossible.lines().any(|known| known == name(&input));
        let verdict = match ours.status {
            Some(0) => verify::fill_in(&input, &ours.stdout).map(|()| "solved")?,
            Some(1) if peer_refutes == Some(true) || is_known_impossible => "impossible",
            Some(1) => {
                ensure!(
                    peer_refutes.is_none(),
                    "the peer solves {}, which crossbox calls impossible",
                    name(&input)
                );
                "impossible (no second opinion)"
            }
            _ => "unknown",
        };
        let peer = peer.map(|peer| peer.number_after("time ").unwrap_or(peer.seconds));
        table.row(&name(&input), &ours, peer, &[verdict.to_owned()])?;
    }
    table.finish();
    Ok(())
}
