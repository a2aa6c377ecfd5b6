//! Printing timings as a Markdown table, row by row.

use std::path::Path;

use anyhow::{Result, ensure};

use super::timing::Timed;

pub(super) fn name(input: &Path) -> String {
    input.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A time, or a dash for a run that gave no answer.
pub(super) fn milliseconds(seconds: Option<f64>) -> String {
    seconds.map_or("-".to_owned(), |seconds| format!("{:.1}", seconds * 1e3))
}

#[derive(Default)]
pub(super) struct Table {
    rows: usize,
    answered: [usize; 2],
    ratios: Vec<f64>,
    peer_alone: usize,
    /// Our times over the baseline's, where both answered.
    baseline_ratios: Vec<f64>,
    baseline_alone: usize,
}

impl Table {
    pub(super) fn new(title: &str, more: &[&str], has_baseline: bool) -> Self {
        let baseline: &[_] =
            if has_baseline { &["baseline, ms", "time over baseline's"] } else { &[] };
        let columns =
            [&["input", "crossbox, ms", "peer, ms", "times faster"], more, baseline].concat();
        println!("\n{title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
        Self::default()
    }

    pub(super) fn row(
        &mut self,
        name: &str,
        run: &Timed,
        peer: Option<f64>,
        more: &[String],
    ) -> Result<()> {
        let ours = run.if_answered();
        let ratio = ours.zip(peer).map(|(ours, peer)| peer / ours);
        let shown = ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.1}"));
        let mut cells =
            [&[name.to_owned(), milliseconds(ours), milliseconds(peer), shown], more].concat();
        if let Some(baseline) = &run.baseline {
            let theirs = baseline.if_answered();
            let ratio = ours.zip(theirs).map(|(ours, theirs)| ours / theirs);
            ensure!(
                ratio.is_none() || run.status == baseline.status,
                "the baseline's verdict differs on {name}"
            );
            cells.extend([
                milliseconds(theirs),
                ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.2}")),
            ]);
            self.baseline_ratios.extend(ratio);
            self.baseline_alone += usize::from(theirs.is_some() && ours.is_none());
        }
        println!("| {} |", cells.join(" | "));
        self.rows += 1;
        self.answered[0] += usize::from(ours.is_some());
        self.answered[1] += usize::from(peer.is_some());
        self.peer_alone += usize::from(peer.is_some() && ours.is_none());
        self.ratios.extend(ratio);
        Ok(())
    }

    pub(super) fn finish(self) {
        println!("\ncrossbox answered {} of {}.", self.answered[0], self.rows);
        if self.answered[1] > 0 {
            println!(
                "The peer answered {}, and {} that crossbox did not.",
                self.answered[1], self.peer_alone
            );
        }
        if let Some(least) = self.ratios.iter().copied().reduce(f64::min) {
            let mean = geometric_mean(&self.ratios);
            println!(
                "Where both answered: {mean:.1} times faster by geometric mean, {least:.1} at the least."
            );
        }
        if let Some(most) = self.baseline_ratios.iter().copied().reduce(f64::max) {
            let mean = geometric_mean(&self.baseline_ratios);
            println!(
                "It took {mean:.2} of the baseline's time by geometric mean, {most:.2} at most."
            );
        }
        if self.baseline_alone > 0 {
            println!("The baseline answered {} that crossbox did not.", self.baseline_alone);
        }
    }
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}
