//! The publisher's suite, which makes whole books.

use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::bench::command::Placeholders;
use crate::bench::context::Bench;
use crate::bench::rounds::Rounds;
use crate::bench::table::{figure, print_heading, print_row};

/// The name of each book, its number of puzzles, and the arguments that make it.
const BOOKS: [(&str, usize, &str); 2] = [
    ("graded 13×13 fill-ins", 100, "generate xword --dense --difficulty medium"),
    ("boxes", 1000, "generate boxed"),
];

pub(in crate::bench) fn books(bench: &Bench) -> Result<()> {
    print_heading("Books, on all cores", &["book", "seconds", "baseline, s", "peak, MiB"]);
    let seed = bench.options.fresh.unwrap_or(0);
    for (name, count, arguments) in BOOKS {
        let arguments = format!("{arguments} --puzzles {count} --seed {seed} -o book.pdf");
        let peak = peak_mebibytes(bench, &arguments)?;
        let pdf = std::fs::read(bench.scratch().join("book.pdf"))?;
        let pages = String::from_utf8_lossy(&pdf).matches("/MediaBox").count();
        ensure!(pages > count, "the book of {name} has only {pages} pages");

        let command = bench.crossbox(&arguments, &Placeholders::default());
        let rounds = Rounds { limit: bench.limit(120), enough_seconds: 10.0 };
        let [timing] = rounds.time([&command], None)?.own;
        let baseline = timing.baseline.as_ref().and_then(|timing| timing.seconds_to_find());
        print_row(&[
            format!("{count} {name}"),
            figure(timing.seconds_to_find(), 1),
            figure(baseline, 1),
            figure(peak, 0),
        ]);
    }
    Ok(())
}

/// Runs crossbox once, and watches the most memory that it has held. Only Linux shows that.
fn peak_mebibytes(bench: &Bench, arguments: &str) -> Result<Option<f64>> {
    let mut command = Command::new(&bench.binary);
    command.args(arguments.split(' ')).current_dir(bench.scratch()).stderr(Stdio::null());
    let mut child = command.spawn()?;

    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
        let after_label = status.as_deref().ok().and_then(|status| status.split_once("VmHWM:"));
        let kibibytes =
            after_label.and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
        peak = kibibytes.or(peak);
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(peak.map(|kibibytes: f64| kibibytes / 1024.0))
}
