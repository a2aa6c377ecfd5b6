//! Printing timings as Markdown tables, a row at a time.

use std::path::Path;

use anyhow::{Result, ensure};

use super::command::Timing;

/// What a cell shows when there is no figure for it.
pub(super) const NO_FIGURE: &str = "-";

/// What an input is called in a table.
pub(super) fn name(input: &Path) -> String {
    input.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A figure with so many decimals, or a dash if there is none.
pub(super) fn figure(value: Option<f64>, decimals: usize) -> String {
    match value {
        Some(value) => format!("{value:.decimals$}"),
        None => NO_FIGURE.to_owned(),
    }
}

pub(super) fn milliseconds(seconds: Option<f64>) -> String {
    figure(seconds.map(|seconds| seconds * 1000.0), 1)
}

pub(super) fn print_heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n");
    println!("| {} |", columns.join(" | "));
    println!("|{}", "---|".repeat(columns.len()));
}

pub(super) fn print_row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}

pub(super) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub(super) fn geometric_mean(ratios: &[f64]) -> f64 {
    let logarithms: Vec<f64> = ratios.iter().map(|ratio| ratio.ln()).collect();
    mean(&logarithms).exp()
}

/// The value below which `share` of the values lie. A share of 0.5 gives the median.
pub(super) fn percentile(values: &[f64], share: f64) -> Option<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let last = sorted.len().checked_sub(1)?;
    Some(sorted[(last as f64 * share).round() as usize])
}

/// How another program's times compare with crossbox's, over the rows so far.
#[derive(Default)]
struct Rival {
    answered: usize,
    /// The inputs that it answered and crossbox did not.
    answered_alone: usize,
    /// Its time divided by crossbox's, for each input that both answered.
    ratios: Vec<f64>,
}

impl Rival {
    /// Records one input, and returns its ratio if both answered.
    fn record(&mut self, own_seconds: Option<f64>, rival_seconds: Option<f64>) -> Option<f64> {
        let rival_seconds = rival_seconds?;
        self.answered += 1;
        let Some(own_seconds) = own_seconds else {
            self.answered_alone += 1;
            return None;
        };
        let ratio = rival_seconds / own_seconds;
        self.ratios.push(ratio);
        Some(ratio)
    }

    fn least_ratio(&self) -> Option<f64> {
        self.ratios.iter().copied().reduce(f64::min)
    }
}

/// A table that sets crossbox's times beside a peer's and a baseline's, and sums them up.
#[derive(Default)]
pub(super) struct Comparison {
    rows: usize,
    answered: usize,
    peer: Rival,
    baseline: Rival,
}

impl Comparison {
    pub(super) fn start(title: &str, more_columns: &[&str], has_baseline: bool) -> Self {
        let mut columns = vec!["input", "crossbox, ms", "peer, ms", "times faster"];
        columns.extend(more_columns);
        if has_baseline {
            columns.extend(["baseline, ms", "time over baseline's"]);
        }
        print_heading(title, &columns);
        Self::default()
    }

    /// Prints a row. It fails if the baseline came to the opposite verdict.
    pub(super) fn add_row(
        &mut self,
        name: &str,
        own: &Timing,
        peer_seconds: Option<f64>,
        more_cells: &[String],
    ) -> Result<()> {
        let own_seconds = own.seconds_to_verdict();
        self.rows += 1;
        self.answered += usize::from(own_seconds.is_some());

        let times_faster = self.peer.record(own_seconds, peer_seconds);
        let mut cells = vec![
            name.to_owned(),
            milliseconds(own_seconds),
            milliseconds(peer_seconds),
            figure(times_faster, 1),
        ];
        cells.extend_from_slice(more_cells);
        if let Some(baseline) = &own.baseline {
            let baseline_seconds = baseline.seconds_to_verdict();
            let ratio = self.baseline.record(own_seconds, baseline_seconds);
            let verdicts_agree = ratio.is_none() || own.status == baseline.status;
            ensure!(verdicts_agree, "the baseline's verdict differs on {name}");
            cells.extend([milliseconds(baseline_seconds), figure(ratio.map(f64::recip), 2)]);
        }
        print_row(&cells);
        Ok(())
    }

    pub(super) fn print_summary(self) {
        println!("\ncrossbox answered {} of {}.", self.answered, self.rows);
        if self.peer.answered > 0 {
            println!(
                "The peer answered {}, and {} that crossbox did not.",
                self.peer.answered, self.peer.answered_alone
            );
        }
        if let Some(least) = self.peer.least_ratio() {
            let mean = geometric_mean(&self.peer.ratios);
            println!(
                "Where both answered: {mean:.1} times faster by geometric mean, \
                 {least:.1} at the least."
            );
        }
        if let Some(least) = self.baseline.least_ratio() {
            let mean = geometric_mean(&self.baseline.ratios).recip();
            let most = least.recip();
            println!(
                "It took {mean:.2} of the baseline's time by geometric mean, {most:.2} at most."
            );
        }
        if self.baseline.answered_alone > 0 {
            let count = self.baseline.answered_alone;
            println!("The baseline answered {count} that crossbox did not.");
        }
    }
}
