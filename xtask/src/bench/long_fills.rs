//! The suites whose runs take seconds, and are judged by what they reach in that time.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};

use super::fill::dictionary;
use super::table::name;
use super::timing::{Timed, once_each};
use super::{Bench, field};
use crate::project::root;
use crate::verify;

const SEEDS: u64 = 5;

/// A run's figure, and its baseline's in brackets.
fn with_baseline(run: &Timed, mut figure: impl FnMut(&Timed) -> Result<String>) -> Result<String> {
    let own = figure(run)?;
    let baseline = run.baseline.as_deref().map(figure).transpose()?;
    Ok(baseline.map_or(own.clone(), |baseline| format!("{own} ({baseline})")))
}

pub(super) fn verdicts(bench: &Bench) -> Result<()> {
    let dictionary = dictionary(bench)?;
    let scores = verify::scores(&dictionary)?;
    println!("\nHard fills, two threads\n\n| input | verdict | seconds, by seed |\n|---|---|---|");
    for input in bench.inputs(|| Ok(root().join("fixtures/bench/grids")))? {
        let fields = [field("input", &input), field("dict", &dictionary)];
        let (mut times, mut verdicts) = (Vec::new(), HashSet::new());
        for seed in 0..SEEDS {
            let fill = format!("fill {{input}} --dict {{dict}} -j 2 --seed {seed}");
            let run = once_each(&bench.ours(&fill, &fields)?, bench.limit(20))?;
            times.push(with_baseline(&run, |run| {
                let Some(seconds) = run.if_answered() else { return Ok("-".to_owned()) };
                verdicts.insert(match run.status {
                    Some(0) => verify::fill(&input, &scores, &run.stdout).map(|_| "filled")?,
                    _ => "impossible",
                });
                Ok(format!("{seconds:.1}"))
            })?);
        }
        ensure!(verdicts.len() < 2, "the runs disagree on {}", name(&input));
        let verdict = verdicts.into_iter().next().unwrap_or("unknown");
        println!("| {} | {verdict} | {} |", name(&input), times.join(", "));
    }
    Ok(())
}

pub(super) fn totals(bench: &Bench) -> Result<()> {
    let (dictionary, limit) = (dictionary(bench)?, bench.limit(10));
    let scores = verify::scores(&dictionary)?;
    println!("\nThe best fill in {limit:?}, one thread\n\n| input | total score |\n|---|---|");
    for input in bench.inputs(|| Ok(root().join("fixtures/bench/grids")))? {
        let fields = [field("input", &input), field("dict", &dictionary)];
        let fill = format!("fill {{input}} --dict {{dict}} -j 1 --improve {}", limit.as_secs());
        let total = with_baseline(&once_each(&bench.ours(&fill, &fields)?, 2 * limit)?, |run| {
            let scores = run.if_status(&[0]).map(|_| verify::fill(&input, &scores, &run.stdout));
            Ok(scores
                .transpose()?
                .map_or("-".to_owned(), |all| all.iter().sum::<f64>().to_string()))
        });
        println!("| {} | {} |", name(&input), total.with_context(|| name(&input))?);
    }
    Ok(())
}
