//! The suites whose runs take seconds, and are judged by what they reach in that time.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};

use crate::bench::command::{FOUND, IMPOSSIBLE, Placeholders, Timing};
use crate::bench::context::Bench;
use crate::bench::table::{NO_FIGURE, figure, name, print_heading, print_row};
use crate::verify;

const SEED_COUNT: u64 = 5;

/// Times the first fill of each grid, or the proof that there is none, with several seeds.
pub(in crate::bench) fn verdicts(bench: &Bench) -> Result<()> {
    let dictionary = bench.dictionary()?;
    let scores = verify::read_scores(&dictionary)?;
    print_heading("Hard fills, two threads", &["input", "verdict", "seconds, by seed"]);
    for input in bench.grids("grids")? {
        let placeholders = Placeholders::input(&input).with_path("dict", &dictionary);
        let mut times = Vec::new();
        let mut verdicts = HashSet::new();
        for seed in 0..SEED_COUNT {
            let arguments = format!("fill {{input}} --dict {{dict}} -j 2 --seed {seed}");
            let run =
                bench.crossbox(&arguments, &placeholders).run_with_baseline(bench.limit(20))?;
            times.push(cell_with_baseline(&run, |run| {
                if run.status == Some(FOUND) {
                    verify::fill_scores(&input, &scores, &run.stdout)?;
                    verdicts.insert("filled");
                } else if run.status == Some(IMPOSSIBLE) {
                    verdicts.insert("impossible");
                }
                Ok(figure(run.seconds_to_verdict(), 1))
            })?);
        }
        ensure!(verdicts.len() <= 1, "the runs disagree on {}", name(&input));
        let verdict = verdicts.into_iter().next().unwrap_or("unknown");
        print_row(&[name(&input), verdict.to_owned(), times.join(", ")]);
    }
    Ok(())
}

/// Reports the total score of the best fill that each grid gets in the time limit.
pub(in crate::bench) fn totals(bench: &Bench) -> Result<()> {
    let dictionary = bench.dictionary()?;
    let scores = verify::read_scores(&dictionary)?;
    let limit = bench.limit(10);
    let arguments = format!("fill {{input}} --dict {{dict}} -j 1 --improve {}", limit.as_secs());
    print_heading(&format!("The best fill in {limit:?}, one thread"), &["input", "total score"]);
    for input in bench.grids("grids")? {
        let placeholders = Placeholders::input(&input).with_path("dict", &dictionary);
        let run = bench.crossbox(&arguments, &placeholders).run_with_baseline(2 * limit)?;
        let total = cell_with_baseline(&run, |run| {
            if run.status != Some(FOUND) {
                return Ok(NO_FIGURE.to_owned());
            }
            let entry_scores = verify::fill_scores(&input, &scores, &run.stdout)?;
            Ok(entry_scores.iter().sum::<f64>().to_string())
        });
        print_row(&[name(&input), total.with_context(|| name(&input))?]);
    }
    Ok(())
}

/// A run's figure, followed by its baseline's in brackets if it has a baseline.
fn cell_with_baseline(
    run: &Timing,
    mut figure_of: impl FnMut(&Timing) -> Result<String>,
) -> Result<String> {
    let own = figure_of(run)?;
    match &run.baseline {
        Some(baseline) => Ok(format!("{own} ({})", figure_of(baseline)?)),
        None => Ok(own),
    }
}
