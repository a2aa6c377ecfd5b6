//! How many grids the built-in list fills, and with what, as judged by a constructor's list.

use anyhow::{Context, Result};

use super::table::name;
use super::timing::duel;
use super::{Bench, field};
use crate::project::root;
use crate::verify;

pub(super) fn coverage(bench: &Bench) -> Result<()> {
    let judge = bench.options.judge.as_ref().context("give a constructor's list with --judge")?;
    let judge = verify::scores(judge)?;
    let mut table = bench.table("The built-in list, all threads", &["entries", "in the judge's"]);
    let (mut filled, mut all_entries, mut all_accepted) = (0, 0, 0);
    for input in bench.inputs(|| Ok(root().join("fixtures/bench/grids")))? {
        let fill = bench.ours("fill {input} --min-score 50", &[field("input", &input)])?;
        let (run, _) = duel(&fill, None, bench.limit(10))?;
        let mut counts = ["-".to_owned(), "-".to_owned()];
        if run.status == Some(0) {
            let entries = verify::entries(&input, &run.stdout, |_| true)?;
            let accepted = entries.iter().filter(|&entry| judge.contains_key(entry)).count();
            filled += 1;
            all_entries += entries.len();
            all_accepted += accepted;
            counts = [entries.len().to_string(), accepted.to_string()];
        }
        table.row(&name(&input), &run, None, &counts)?;
    }
    table.finish();
    if filled > 0 {
        let share = 100.0 * all_accepted as f64 / all_entries as f64;
        println!("It filled {filled}, and {share:.1}% of their entries are in the judge's list.");
    }
    Ok(())
}
