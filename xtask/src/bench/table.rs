//! Printing timings as a Markdown table, row by row.

use std::path::Path;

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
}

impl Table {
    pub(super) fn new(title: &str, more: &[&str]) -> Self {
        let columns = [&["input", "crossbox, ms", "peer, ms", "times faster"], more].concat();
        println!("\n{title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
        Self::default()
    }

    pub(super) fn row(
        &mut self,
        name: &str,
        ours: Option<f64>,
        peer: Option<f64>,
        more: &[String],
    ) {
        let ratio = ours.zip(peer).map(|(ours, peer)| peer / ours);
        let shown = ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.1}"));
        let cells =
            [&[name.to_owned(), milliseconds(ours), milliseconds(peer), shown], more].concat();
        println!("| {} |", cells.join(" | "));
        self.rows += 1;
        self.answered[0] += usize::from(ours.is_some());
        self.answered[1] += usize::from(peer.is_some());
        self.peer_alone += usize::from(peer.is_some() && ours.is_none());
        self.ratios.extend(ratio);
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
            let mean = (self.ratios.iter().map(|ratio| ratio.ln()).sum::<f64>()
                / self.ratios.len() as f64)
                .exp();
            println!(
                "Where both answered: {mean:.1} times faster by geometric mean, {least:.1} at the least."
            );
        }
    }
}
