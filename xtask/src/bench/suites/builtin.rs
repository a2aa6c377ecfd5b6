//! The suites that fill grids from the built-in list.

use anyhow::{Context, Result};

use crate::bench::command::{FOUND, Placeholders};
use crate::bench::context::Bench;
use crate::bench::rounds::Rounds;
use crate::bench::table::{NO_FIGURE, figure, name};
use crate::verify;

/// Times grids that are made of many small regions, which all compete for the same good words.
pub(in crate::bench) fn regions(bench: &Bench) -> Result<()> {
    let mut table = bench.comparison("Grids of many regions, one thread", &["lowest score"]);
    for input in bench.grids("regions")? {
        let fill = bench.crossbox("fill {input} -j 1", &Placeholders::input(&input));
        let [run] = Rounds::new(bench.limit(20)).time([&fill], None)?.own;
        if run.status == Some(FOUND) {
            verify::fill_entries(&input, &run.stdout, |_| true)?;
        }
        table.add_row(&name(&input), &run, None, &[figure(run.number_after("lowest "), 0)])?;
    }
    table.print_summary();
    Ok(())
}

/// How many grids the list fills, and how many of their entries a constructor's list has.
pub(in crate::bench) fn coverage(bench: &Bench) -> Result<()> {
    let judge = bench.options.judge.as_ref().context("give a constructor's list with --judge")?;
    let judge = verify::read_scores(judge)?;
    let mut table =
        bench.comparison("The built-in list, all threads", &["entries", "in the judge's"]);
    let mut grids_filled = 0;
    let mut all_entries = 0;
    let mut all_accepted = 0;
    for input in bench.grids("grids")? {
        let fill = bench.crossbox("fill {input} --min-score 50", &Placeholders::input(&input));
        let [run] = Rounds::new(bench.limit(10)).time([&fill], None)?.own;
        let mut counts = [NO_FIGURE.to_owned(), NO_FIGURE.to_owned()];
        if run.status == Some(FOUND) {
            let entries = verify::fill_entries(&input, &run.stdout, |_| true)?;
            let accepted = entries.iter().filter(|&entry| judge.contains_key(entry)).count();
            grids_filled += 1;
            all_entries += entries.len();
            all_accepted += accepted;
            counts = [entries.len().to_string(), accepted.to_string()];
        }
        table.add_row(&name(&input), &run, None, &counts)?;
    }
    table.print_summary();
    if grids_filled > 0 {
        let share = 100.0 * all_accepted as f64 / all_entries as f64;
        println!(
            "It filled {grids_filled}, and {share:.1}% of their entries are in the judge's list."
        );
    }
    Ok(())
}
