//! The app's engine beside the native program, on the first fill of each grid.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::bench::command::{FOUND, Placeholders, number_after};
use crate::bench::context::Bench;
use crate::bench::rounds::Rounds;
use crate::bench::table::{figure, geometric_mean, milliseconds, name, print_heading, print_row};
use crate::project::{output, root};
use crate::web;

/// Both load the list and find one fill with no related entries, as the editor's verdict does. A
/// grid that the native program cannot fill in time is left out.
pub(in crate::bench) fn first_fill(bench: &Bench) -> Result<()> {
    web::build_app()?;
    let dictionary = bench.dictionary()?;
    let columns =
        ["input", "native search, ms", "in Node, ms", "ratio", "ratio with loading the list"];
    print_heading("The first fill in WebAssembly", &columns);

    let mut search_ratios = Vec::new();
    let mut whole_ratios = Vec::new();
    for input in bench.grids("grids")? {
        let placeholders = Placeholders::input(&input).with_path("dict", &dictionary);
        let arguments = "fill {input} --dict {dict} --no-related -j 1 --timings";
        let rounds = Rounds { limit: bench.limit(1), enough_seconds: 0.3 };
        let [native] = rounds.time([&bench.crossbox(arguments, &placeholders)], None)?.own;
        if native.status != Some(FOUND) {
            continue;
        }

        let script = root().join("crates/web/bench/first-fill.js");
        let report = output(Command::new("node").arg(script).arg(&input).arg(&dictionary))?;
        ensure!(report.starts_with("fillable"), "{}: {report}", name(&input));

        let native_seconds = |label| native.number_after(label).unwrap_or(f64::NAN);
        let wasm_seconds = |label| number_after(&report, label).unwrap_or(f64::NAN);
        let native_search = native_seconds("searched for");
        let wasm_search = wasm_seconds("searched for");
        let search_ratio = wasm_search / native_search;
        let whole_ratio = (wasm_seconds("loaded in") + wasm_search)
            / (native_seconds("loaded in") + native_search);
        search_ratios.push(search_ratio);
        whole_ratios.push(whole_ratio);
        print_row(&[
            name(&input),
            milliseconds(Some(native_search)),
            milliseconds(Some(wasm_search)),
            figure(Some(search_ratio), 2),
            figure(Some(whole_ratio), 2),
        ]);
    }

    let search = geometric_mean(&search_ratios);
    let whole = geometric_mean(&whole_ratios);
    println!("\nBy geometric mean, the ratio is {search:.2}, or {whole:.2} with loading.");
    Ok(())
}
