//! What a constructor does before and after a design: searching for words, choosing a theme from
//! candidates, and opening a large table of clues.

use std::fmt::Write;
use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::bench::command::{FOUND, Placeholders};
use crate::bench::context::Bench;
use crate::bench::table::{milliseconds, percentile, print_heading, print_row};

const SEARCHES: [&str; 6] = [
    "c?t*",
    "--regex (.)\\1.*q",
    "--anagram listen",
    "--hidden ear",
    "--swap er:a",
    "--sides rin-dsb-utk-mca",
];
/// Each list of candidates has the best 200 entries of the built-in list that hold one of these.
const THEME_LETTERS: [&str; 12] =
    ["ear", "cat", "one", "red", "ice", "art", "age", "ten", "ant", "out", "era", "tin"];
const CLUE_COUNT: usize = 5_000_000;
const LIMIT: Duration = Duration::from_secs(30);

pub(in crate::bench) fn constructing(bench: &Bench) -> Result<()> {
    let dictionary = bench.given_dictionary()?.context("this suite needs --dict")?;
    let file = bench.scratch().join("input.txt");
    let placeholders =
        Placeholders::default().with_path("dict", &dictionary).with_path("file", &file);
    let time = |arguments: &str| -> Result<Option<f64>> {
        Ok(bench.crossbox(arguments, &placeholders).run(LIMIT)?.seconds_to_find())
    };

    print_heading("Constructing", &["task", "ms"]);
    for search in SEARCHES {
        print_row(&[
            format!("words {search}"),
            milliseconds(time(&format!("words {search} --dict {{dict}}"))?),
        ]);
    }

    let mut times = Vec::new();
    let seed = bench.options.fresh.unwrap_or(0);
    for letters in THEME_LETTERS {
        let search = format!("words *{letters}* --length 8-15 --limit 200 -o {{file}}");
        ensure!(
            bench.crossbox(&search, &placeholders).run(LIMIT)?.status == Some(FOUND),
            "{search} failed"
        );
        let seconds = time(&format!(
            "design --theme-from {{file}} --dict {{dict}} --min-score 50 --seed {seed} --time-limit 20"
        ))?;
        times.push(seconds.unwrap_or(f64::INFINITY));
    }
    for (name, share) in [("median", 0.5), ("longest", 1.0)] {
        print_row(&[
            format!("a theme from 200 candidates, {name}"),
            milliseconds(percentile(&times, share)),
        ]);
    }

    let mut table = "year\tanswer\tclue\n".to_owned();
    for row in 0..CLUE_COUNT {
        writeln!(table, "2001\tANSWER{}\tA clue of the usual length, no. {row}", row % 300_000)?;
    }
    fs::write(&file, table)?;
    print_row(&[
        "clues from five million".to_owned(),
        milliseconds(time("clues answer7 --from {file}")?),
    ]);
    Ok(())
}
